/** What can be seen of a quadtree: as Python's `board/streaming.py`, for a page with no kernel. */

import { type Bounds, Cells } from "../cells";
import type { DensityMap } from "../remote";
import { LEAF_LEVEL, leafRow, type Quadtree } from "./quadtree";

const MAX_WINDOW_CELLS = 3_000_000;
const MAX_MAP_SIDE = 4096;

export const areaOf = ([xMin, yMin, xMax, yMax]: Bounds): number =>
  (xMax - xMin + 1) * (yMax - yMin + 1);

/** Whether the cells of `bounds` are few enough to take out of a tree for each frame. */
export const isWindow = (bounds: Bounds): boolean => areaOf(bounds) <= MAX_WINDOW_CELLS;

/** The cells in `windows`, and others near them. */
export function cellsIn(tree: Quadtree, windows: readonly Bounds[]): Cells {
  return new Cells(new Map(windows.flatMap((window) => [...tree.cells(window).tiles])));
}

/** The finest map of `bounds` in `most` blocks, each at least `leastSide` cells wide. */
export function densityMap(
  tree: Quadtree,
  bounds: Bounds,
  most: number,
  leastSide = 1,
): DensityMap {
  let shift = Math.max(0, Math.ceil(Math.log2(leastSide)));
  const inBlocks = () => bounds.map((edge) => Math.floor(edge / 2 ** shift)) as unknown as Bounds;
  const fits = ([xMin, yMin, xMax, yMax]: Bounds) =>
    areaOf(inBlocks()) <= most && Math.max(xMax - xMin, yMax - yMin) < MAX_MAP_SIDE;
  while (!fits(inBlocks())) shift++;
  const [left, bottom, right, top] = inBlocks();
  const [columns, rows, side] = [right - left + 1, top - bottom + 1, 2 ** shift];
  const area: Bounds = [left * side, bottom * side, (right + 1) * side - 1, (top + 1) * side - 1];

  const { counts, nodes } = tree;
  const totals = new Float32Array(columns * rows);
  // The root is not aligned with any block, since its centre is (0, 0).
  const blockLevel = Math.min(shift, tree.level - 1);
  tree.walk(area, (node, level, x, y) => {
    if (level > Math.max(blockLevel, LEAF_LEVEL)) return true;
    const column = Math.floor(x / side) - left;
    const row = Math.floor(y / side) - bottom;
    if (level <= blockLevel) {
      if (column >= 0 && row >= 0) totals[row * columns + column] += counts[node];
      return false;
    }
    for (let up = 0; up < 16; up++) {
      const blockRow = row + (up >> shift);
      if (blockRow < 0 || blockRow >= rows) continue;
      for (let bits = leafRow(nodes, node, up); bits !== 0; bits &= bits - 1) {
        const blockColumn = column + ((31 - Math.clz32(bits & -bits)) >> shift);
        if (blockColumn >= 0 && blockColumn < columns) totals[blockRow * columns + blockColumn]++;
      }
    }
    return false;
  });
  const densities = new Uint8Array(totals.length);
  const scale = 255 / 4 ** shift;
  for (let at = 0; at < totals.length; at++) {
    if (totals[at] > 0) densities[at] = Math.max(1, totals[at] * scale);
  }
  return { left, bottom, columns, rows, shift, densities };
}
