import type { Bounds } from "./cells";
import type { Quadtree } from "./hashlife/quadtree";

/** Densities from 0 to 255 of square blocks of side 2^shift, bottom row first. */
export interface DensityMap {
  /** In blocks. */
  readonly left: number;
  readonly bottom: number;
  readonly columns: number;
  readonly rows: number;
  readonly shift: number;
  readonly densities: Uint8Array;
}

/** What Python has sent of one part of the plane. */
export interface Excerpt {
  /** Where the page holds every cell. */
  readonly window: Bounds | null;
  /** An overview of the whole, and then perhaps a density map of the view. */
  readonly densityMaps: readonly DensityMap[];
}

/** Its excerpt is its cells or, if it is too large for that, an overview. */
export interface RemoteIsland extends Excerpt {
  readonly bounds: Bounds;
  readonly population: number;
}

/** What a page knows of a pattern that is too large for tiles. */
export interface Remote extends Excerpt {
  /** All of it, in a page with no kernel. Otherwise it stays in Python. */
  readonly tree?: Quadtree;
  readonly population: bigint;
  readonly bounds: Bounds;
  /** Sent while the `islands` trait is on: the largest, and how many there are in all. */
  readonly islands?: { readonly shown: readonly RemoteIsland[]; readonly count: number };
}

/** Each rectangle in which the page holds every cell. */
export const windowsOf = (remote: Remote): Bounds[] =>
  [remote, ...(remote.islands?.shown ?? [])].flatMap(({ window }) => (window ? [window] : []));

export function mapBounds({ left, bottom, columns, rows, shift }: DensityMap): Bounds {
  const side = 2 ** shift;
  return [left * side, bottom * side, (left + columns) * side - 1, (bottom + rows) * side - 1];
}

/** The cells of the block whose density is at `index`. */
export function blockBounds({ left, bottom, columns, shift }: DensityMap, index: number): Bounds {
  const side = 2 ** shift;
  const [x, y] = [left + (index % columns), bottom + Math.floor(index / columns)];
  return [x * side, y * side, (x + 1) * side - 1, (y + 1) * side - 1];
}
