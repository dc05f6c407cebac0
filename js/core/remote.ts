import type { Bounds } from "./cells";

/** Densities from 0 to 255 of square blocks of side 2^shift, bottom row first. */
export interface Picture {
  /** In blocks. */
  readonly left: number;
  readonly bottom: number;
  readonly columns: number;
  readonly rows: number;
  readonly shift: number;
  readonly densities: Uint8Array;
}

/** What a page knows of a pattern that is too large to copy, and stays in Python. */
export interface Remote {
  readonly population: bigint;
  readonly bounds: Bounds;
  /** Where the page holds every cell. */
  readonly window: Bounds | null;
  /** An overview of the whole, and then perhaps a picture of the view. */
  readonly pictures: readonly Picture[];
}

export function pictureBounds({ left, bottom, columns, rows, shift }: Picture): Bounds {
  const side = 2 ** shift;
  return [left * side, bottom * side, (left + columns) * side - 1, (bottom + rows) * side - 1];
}
