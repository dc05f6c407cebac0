import { type Cell, Cells } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { parseRule } from "../core/rule-text";

/** Numbers from 0 up to 1 that are the same on every run. */
export function seeded(seed: number): () => number {
  let state = Math.abs(seed) * 7919 + 104729;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function patternOf(cells: Cell[], rule = parseRule("B3/S23")): Pattern {
  return { cells: Cells.of(cells), rule, generation: 0, background: false };
}
