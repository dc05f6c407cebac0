/** Keeps a history within its budget: see Python's `board/forgetting.py`. */

import type { Pattern } from "../core/pattern";
import type { Board } from "./board";
import { LIMITS } from "./limits";
import { type Chapter, generationOf, type Timeline } from "./timeline";

const [DRAWINGS, CHECKPOINTS, TRAVEL, UNWEIGHED] = [1 / 2, 1 / 4, 1 / 8, 1 / 8].map(
  (share) => share * LIMITS.pageHistoryBytes,
);
/** A tile's rows, with the objects and the key round them. */
const TILE_BYTES = 500;
const OBJECT_BYTES = 1000;
/** What a step takes even if its board is kept anyway. */
const STEP_BYTES = 250;

export interface Step {
  /** Where undoing, or redoing, the step leads. */
  readonly timeline: Timeline;
  /** Whether the step only moves through the generations. */
  travels: boolean;
}

export const size = ({ cells }: Pattern): number => cells.tiles.size * TILE_BYTES + OBJECT_BYTES;
export const isDue = (unweighed: number): boolean => unweighed > UNWEIGHED;

/** Pays once for each pattern, however many boards hold it. */
class Purse {
  left = 0;
  readonly #paid = new Set<Pattern>();

  pays(boards: Iterable<Board>, regardless = false): boolean {
    const patterns = new Set([...boards].flatMap(({ pattern, start }) => [pattern, start]));
    const unpaid = [...patterns].filter((pattern) => !this.#paid.has(pattern));
    const price = unpaid.reduce((sum, pattern) => sum + size(pattern), 0);
    if (price > Math.max(this.left, 0) && !regardless) return false;
    this.left -= price;
    for (const pattern of unpaid) this.#paid.add(pattern);
    return true;
  }
}

/** Drops what is furthest from the present, and returns the steps that stay. */
export function forget(now: Timeline, stacks: Step[][]): Step[][] {
  const purse = new Purse();
  purse.pays(needs(now), true);

  purse.left = TRAVEL;
  const merged = stacks.map((steps) => mergeTravel(steps, purse));

  purse.left = DRAWINGS;
  const kept = merged.map((steps) => {
    const recent = steps.length - LIMITS.keptSteps;
    const dropped = steps.findLastIndex(
      (step, n) => !purse.pays(needs(step.timeline), n >= recent),
    );
    return steps.slice(dropped + 1);
  });
  const chapters = new Set<Chapter>();
  for (const { timeline } of [...kept.flat(), { timeline: now }].reverse()) {
    for (const chapter of timeline.latest.andEarlier()) {
      if (chapters.has(chapter)) break;
      chapters.add(chapter);
      if (chapter.previous && !purse.pays([chapter.previous.first])) chapter.previous = null;
    }
  }

  purse.left = CHECKPOINTS;
  const charted = new Set(now.latest.andEarlier());
  for (const chapter of new Set([now.chapter, ...chapters])) {
    chapter.thin(generationOf(now.board));
    while (!purse.pays(chapter.checkpoints.values())) {
      chapter.checkpoints = new Map([...chapter.checkpoints].filter((_, n) => n % 2));
    }
    if (charted.has(chapter)) continue;
    chapter.populations.clear();
    chapter.counting = null;
  }
  return kept;
}

/** Makes one step of each run of travelling steps that the purse cannot keep apart. */
function mergeTravel(steps: Step[], purse: Purse): Step[] {
  const stays = (step: Step, age: number, all: Step[]) => {
    const isMidway = step.travels && all[age + 1]?.travels;
    if (isMidway && !(purse.left > 0 && purse.pays([step.timeline.board]))) return false;
    purse.left -= STEP_BYTES;
    return true;
  };
  return [...steps].reverse().filter(stays).reverse();
}

function* needs({ board, chapter, latest }: Timeline): Generator<Board> {
  yield board;
  for (const other of latest.andEarlier()) {
    yield other.first;
    if (other === chapter) return;
  }
}
