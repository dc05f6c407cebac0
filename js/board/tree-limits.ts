import type { TreeLimits } from "../core/hashlife/tree-pattern";
import { LIMITS } from "./limits";

export const TREE_LIMITS: TreeLimits = {
  cells: LIMITS.playPopulation,
  tiles: LIMITS.playTiles,
  // 38 MB for a pattern, and 190 MB for a cache.
  nodes: 2 ** 19,
  cachedNodes: 2 ** 22,
};
