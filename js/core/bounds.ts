/** Rectangles of cells, inclusive. */

import type { Bounds, Cell } from "./cells";

export const between = (a: Cell, b: Cell): Bounds => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
];

export const shifted = ([xMin, yMin, xMax, yMax]: Bounds, [dx, dy]: Cell): Bounds => [
  xMin + dx,
  yMin + dy,
  xMax + dx,
  yMax + dy,
];

export const contains = ([xMin, yMin, xMax, yMax]: Bounds, [x, y]: Cell): boolean =>
  xMin <= x && x <= xMax && yMin <= y && y <= yMax;

export const sameBounds = (a: Bounds | null, b: Bounds | null): boolean => `${a}` === `${b}`;

export function overlap(a: Bounds, b: Bounds): Bounds | null {
  const [xMin, yMin] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  const [xMax, yMax] = [Math.min(a[2], b[2]), Math.min(a[3], b[3])];
  return xMin <= xMax && yMin <= yMax ? [xMin, yMin, xMax, yMax] : null;
}

export function sizeText([xMin, yMin, xMax, yMax]: Bounds): string {
  const sides = [xMax - xMin, yMax - yMin].map((span) => BigInt(span) + 1n);
  return sides.map((side) => side.toLocaleString("en")).join(" × ");
}

export const widened = ([xMin, yMin, xMax, yMax]: Bounds, by: number): Bounds => [
  xMin - by,
  yMin - by,
  xMax + by,
  yMax + by,
];

export function* places([xMin, yMin, xMax, yMax]: Bounds): Iterable<Cell> {
  for (let y = yMin; y <= yMax; y++) for (let x = xMin; x <= xMax; x++) yield [x, y];
}
