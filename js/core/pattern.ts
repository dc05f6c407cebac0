import type { Cells } from "./cells";
import type { Rule } from "./rule";

/** One generation of the plane. `cells` are those that differ from the background. */
export interface Pattern {
  readonly cells: Cells;
  readonly rule: Rule;
  readonly generation: number;
  readonly background: boolean;
}

export function isAlive({ cells, background }: Pattern, x: number, y: number): boolean {
  return cells.has(x, y) !== background;
}
