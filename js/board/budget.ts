/** The memory that a history may take: the twin of Python's `board/budget.py`. */

import type { Pattern } from "../core/pattern";
import type { Board } from "./board";
import { LIMITS } from "./limits";

export const HISTORY_BYTES = LIMITS.pageHistoryBytes;
export const STEP_OVERHEAD = 250;
/** A tile's rows, with the objects and the key round them. */
const TILE_BYTES = 500;
const PATTERN_OVERHEAD = 1000;

export const size = ({ cells, remote }: Pattern): number =>
  (remote?.tree?.bytes ?? 0) + cells.tiles.size * TILE_BYTES + PATTERN_OVERHEAD;

/** Adds up the size of boards. A pattern counts once, however many boards hold it. */
export class Budget {
  used = 0;
  readonly #counted = new Set<Pattern>();

  constructor(private readonly limit: number) {}

  /** Counts `board` if it fits, and says whether it did. */
  take({ pattern, start }: Board, { overhead = 0, force = false } = {}): boolean {
    const added = [...new Set([pattern, start])].filter((one) => !this.#counted.has(one));
    const cost = added.reduce((sum, one) => sum + size(one), overhead);
    if (cost > 0 && this.used + cost > this.limit && !force) return false;
    this.used += cost;
    for (const one of added) this.#counted.add(one);
    return true;
  }
}
