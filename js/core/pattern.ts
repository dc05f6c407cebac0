import { type Bounds, type Cell, type Cells, onThePlane } from "./cells";
import { type Remote, windowsOf } from "./remote";
import type { Rule } from "./rule";

/** What a pattern's file, or the library, says about it. */
export interface Info {
  readonly name: string;
  readonly author: string;
  readonly comments: readonly string[];
}

export const NO_INFO: Info = { name: "", author: "", comments: [] };

/** One generation of the plane. `cells` are those that differ from the background. */
export interface Pattern {
  readonly cells: Cells;
  readonly rule: Rule;
  readonly generation: number;
  readonly background: boolean;
  readonly info?: Info;
  /** Set when the pattern stays in Python or in a quadtree, and `cells` are only those near the view. */
  readonly remote?: Remote;
}

export const populationOf = ({ cells, remote }: Pattern): number | bigint =>
  remote?.population ?? cells.population;

export const boundsOf = ({ cells, remote }: Pattern): Bounds | null =>
  remote?.bounds ?? cells.bounds;

/** Whether `cell` is on the rule's bounded grid or, if it has none, within the plane's reach. */
export const hasPlace = ({ rule }: Pattern, cell: Cell): boolean =>
  rule.grid?.contains(cell) ?? onThePlane(cell);

/** Whether the page holds `cell` and its neighbours, as it may not of a pattern that stays in Python. */
export function isKnown({ remote }: Pattern, [x, y]: Cell): boolean {
  const holds = ([xMin, yMin, xMax, yMax]: Bounds) => xMin < x && x < xMax && yMin < y && y < yMax;
  return !remote || windowsOf(remote).some(holds);
}

/** Whether the page holds density maps of the pattern, and none of its cells. */
export const hasOnlyDensities = ({ remote }: Pattern): boolean =>
  !!remote && windowsOf(remote).length === 0;

export function isAlive({ cells, background }: Pattern, x: number, y: number): boolean {
  return cells.has(x, y) !== background;
}
