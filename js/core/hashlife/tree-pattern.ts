/** A pattern that is too large for tiles is held as a quadtree, in its `remote`. */

import { sameCells } from "../cell-sets";
import { Cells, onThePlane } from "../cells";
import type { SizeLimits } from "../formats/runs";
import type { Pattern } from "../pattern";
import { MAX_ROOT_LEVEL, type Quadtree } from "./quadtree";

export interface TreeLimits extends SizeLimits {
  /** The most nodes in one pattern. */
  readonly nodes: number;
  /** The most nodes in an engine's cache: a power of four. */
  readonly cachedNodes: number;
}

export const treeOf = ({ remote }: Pattern): Quadtree | undefined => remote?.tree;

/** Whether the page has all of its cells, as it has not if the pattern stays in Python. */
export const isHeld = ({ remote }: Pattern): boolean => !remote || remote.tree !== undefined;

/** Whether the page holds both, and they have the same cells. */
export function haveSameCells(a: Pattern, b: Pattern): boolean {
  const [one, other] = [treeOf(a), treeOf(b)];
  if (one && other) return one.equals(other);
  return !a.remote && !b.remote && sameCells(a.cells, b.cells);
}

/** `pattern` with the tree's cells: as tiles if they are within `limits`, and else as the tree. */
export function withTree(pattern: Pattern, tree: Quadtree, limits: SizeLimits): Pattern {
  const { population } = tree;
  const bounds = (population > limits.cells || tree.tileCount > limits.tiles) && tree.bounds;
  if (!bounds) return { ...pattern, cells: tree.cells(), remote: undefined };
  const remote = { tree, population, bounds, window: null, densityMaps: [] };
  return { ...pattern, cells: Cells.none, remote };
}

export function isWithinReach(tree: Quadtree): boolean {
  if (tree.level !== MAX_ROOT_LEVEL) return tree.level < MAX_ROOT_LEVEL;
  const [xMin, yMin, xMax, yMax] = tree.bounds ?? [0, 0, 0, 0];
  return onThePlane([xMin, yMin]) && onThePlane([xMax, yMax]);
}
