/** Population against generation on a board with no kernel: the twin of Python's `board/chart.py`. */

import { populationOf } from "../core/pattern";
import { applyEdit, type Board } from "./board";
import { Evolver } from "./evolver";
import { LIMITS } from "./limits";
import { generationOf, type Timeline } from "./timeline";
import { TREE_LIMITS } from "./tree-limits";

export interface Chart {
  readonly first: number;
  readonly last: number;
  /** The generations at which the cells or the rule were changed. */
  readonly edits: readonly number[];
  readonly points: readonly (readonly [generation: number, population: number])[];
  /** Whether every point has been counted. Pending again counts more. */
  readonly complete: boolean;
}

/** The two ends, and the multiples of a power of two between them. */
function sampled(first: number, last: number): number[] {
  let every = 1;
  while (every * LIMITS.chartPoints < last - first) every *= 2;
  const generations = [first];
  for (let next = first - (first % every) + every; next < last; next += every) {
    generations.push(next);
  }
  return last > first ? [...generations, last] : generations;
}

/** Remembers what it has counted, so that each call goes on from the last. */
export class ChartCounter {
  /** By generation, with the first board of the segment that each was counted in. */
  #counts = new Map<number, readonly [first: Board, population: number]>();
  /** Counting needs no tiles, so what HashLife gives stays a quadtree. */
  readonly #evolver = new Evolver(Infinity, { ...TREE_LIMITS, cells: 0 });
  #resume?: readonly [first: Board, reached: Board];

  /** Past the deadline, it gives only the points that are known. */
  count(timeline: Timeline, deadline: number): Chart {
    const { first, last, checkpoints } = timeline;
    const generations = sampled(first, last);
    const segments = [...timeline.latest.andEarlier()];
    const edits = segments.slice(0, -1).map((segment) => generationOf(segment.first));
    const known = this.#counts;
    this.#counts = new Map();
    for (const generation of generations) {
      while (segments.length > 1 && edits[segments.length - 2] <= generation) segments.pop();
      const segment = segments[segments.length - 1];
      const count = known.get(generation);
      if (count?.[0] === segment.first) this.#counts.set(generation, count);
      else if (performance.now() < deadline) {
        const board = this.#walk(
          checkpoints.nearest(segment, generation),
          segment.first,
          generation,
          deadline,
        );
        if (generationOf(board) < generation) continue;
        this.#counts.set(generation, [segment.first, Number(populationOf(board.pattern))]);
      }
    }
    const points = [...this.#counts].map(([generation, [, n]]) => [generation, n] as const);
    const complete = points.length === generations.length;
    return { first, last, edits: edits.slice(0, LIMITS.chartPoints), points, complete };
  }

  /** Steps towards generation `to`, from `board` or from where the last count got to. */
  #walk(board: Board, first: Board, to: number, deadline: number): Board {
    const [countedFrom, reached = board] = this.#resume ?? [];
    const isCloser = generationOf(board) < generationOf(reached) && generationOf(reached) <= to;
    if (countedFrom === first && isCloser) board = reached;
    while (generationOf(board) < to && performance.now() < deadline) {
      board = applyEdit(board, this.#evolver.towards(board.pattern, to, deadline));
    }
    this.#resume = [first, board];
    return board;
  }
}
