/** A stored view holds the cells that it showed, since its zoom in pixels suits only one screen. */

import { type Bounds, REACH } from "../core/cells";
import type { View } from "./view";

/** The cells that are wholly in a view of `size`. Null if there are none. */
export function regionOf(
  { center, zoom }: Pick<View, "center" | "zoom">,
  size: readonly [width: number, height: number],
): Bounds | null {
  const [[xMin, xMax], [yMin, yMax]] = size.map((pixels, axis) => {
    const half = pixels / zoom / 2;
    const [first, last] = [Math.ceil(center[axis] - half), Math.floor(center[axis] + half) - 1];
    return [Math.max(first, -REACH), Math.min(last, REACH)];
  });
  return readRegion([xMin, yMin, xMax, yMax]);
}

/** Null unless `value` is a rectangle of cells. */
export function readRegion(value: unknown): Bounds | null {
  if (!Array.isArray(value) || value.length !== 4 || !value.every(Number.isSafeInteger))
    return null;
  const [xMin, yMin, xMax, yMax] = value;
  return xMin <= xMax && yMin <= yMax ? [xMin, yMin, xMax, yMax] : null;
}
