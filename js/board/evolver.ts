/** Evolves a board that has no kernel: a generation at a time, or in leaps with HashLife. */

import { Leaper } from "../core/hashlife/leaper";
import { treeOf } from "../core/hashlife/tree-pattern";
import type { Pattern } from "../core/pattern";
import type { PlainEdit } from "./board";
import { TREE_LIMITS } from "./tree-limits";

/** The work, in generations times tiles, that the plain stepper does in about two milliseconds. */
const LITTLE_WORK = 256;

/** HashLife takes what is too large for tiles, and any run that is more than a little work. */
export function needsHashLife(pattern: Pattern, generations: number): boolean {
  const { cells, rule, remote } = pattern;
  if (rule.grid || remote) return treeOf(pattern) !== undefined;
  if (cells.population > TREE_LIMITS.cells || cells.tiles.size > TREE_LIMITS.tiles) return true;
  return generations > 1 && generations * Math.max(1, cells.tiles.size) >= LITTLE_WORK;
}

export class Evolver {
  readonly #leaper: Leaper;

  /** `patience` is how many milliseconds HashLife may take between two generations that it shows. */
  constructor(patience = Infinity, limits = TREE_LIMITS) {
    this.#leaper = new Leaper(limits, patience);
  }

  /**
   * An edit that takes `pattern` towards generation `to`. It goes nowhere if the deadline comes
   * first, and the next call goes on with the work. Throws a `RangeError` if it cannot go on.
   */
  towards(pattern: Pattern, to: number, deadline: number): PlainEdit & { kind: "advance" } {
    const most = Math.min(to, Number.MAX_SAFE_INTEGER) - pattern.generation;
    if (most < 1) throw new RangeError("generation 2^53 - 1 is the last");
    if (!needsHashLife(pattern, most)) return { kind: "advance", to: pattern.generation + 1 };
    const reached = this.#leaper.advance(pattern, most, deadline);
    return { kind: "advance", to: reached.generation, reached };
  }
}
