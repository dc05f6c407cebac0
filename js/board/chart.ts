/** Population against generation on a board with no kernel: the twin of Python's `board/chart.py`. */

import { populationOf } from "../core/pattern";
import { applyEdit, type Board } from "./board";
import type { History } from "./history";
import { LIMITS } from "./limits";
import { type Chapter, generationOf } from "./timeline";

export interface Chart {
  readonly first: number;
  readonly last: number;
  /** The generations at which the cells or the rule were changed. */
  readonly edits: readonly number[];
  readonly points: readonly (readonly [generation: number, population: number])[];
  /** Whether every point has been counted. Asking again counts more. */
  readonly complete: boolean;
}

/** The two ends, and the multiples of a power of two between them. */
function charted(first: number, last: number): number[] {
  let every = 1;
  while (every * LIMITS.chartPoints < last - first) every *= 2;
  const generations = [first];
  for (let next = first - (first % every) + every; next < last; next += every) {
    generations.push(next);
  }
  return last > first ? [...generations, last] : generations;
}

/** Past the deadline, it gives only the points that are known. */
export function chart(history: History, deadline: number): Chart {
  const { now } = history;
  const { first, last } = now;
  const generations = charted(first, last);
  const chapters = [...now.latest.andEarlier()].reverse();
  const starts = chapters.map((chapter) => generationOf(chapter.first));
  let index = 0;
  const points = chapters.flatMap((chapter, n) => {
    const known = chapter.populations;
    chapter.populations = new Map();
    let board: Board | undefined;
    for (; generations[index] < (starts[n + 1] ?? Infinity); index++) {
      const generation = generations[index];
      let population = known.get(generation);
      if (population === undefined && performance.now() < deadline) {
        board = chapter.checkpoints.get(generation) ?? board ?? resumed(chapter, generation);
        while (generationOf(board) < generation && performance.now() < deadline) {
          board = applyEdit(board, { kind: "advance", to: generationOf(board) + 1 });
        }
        if (generationOf(board) === generation) population = Number(populationOf(board.pattern));
      }
      if (population !== undefined) chapter.populations.set(generation, population);
    }
    if (board) {
      chapter.counting = chapter.populations.has(generations[index - 1]) ? null : board;
      chapter.remember(board, generationOf(now.board));
      history.weigh(board);
    }
    return [...chapter.populations];
  });
  const edits = starts.slice(1).reverse().slice(0, LIMITS.chartPoints);
  return { first, last, edits, points, complete: points.length === generations.length };
}

function resumed(chapter: Chapter, generation: number): Board {
  const { counting } = chapter;
  const nearest = chapter.nearest(generation);
  if (!counting || generationOf(counting) > generation) return nearest;
  return generationOf(counting) > generationOf(nearest) ? counting : nearest;
}
