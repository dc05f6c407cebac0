/** Draws a pattern straight from its quadtree, at a cost that follows the pixels and not the cells. */

import type { Cells } from "../../core/cells";
import { densityMap, isWindow } from "../../core/hashlife/excerpt";
import type { Quadtree } from "../../core/hashlife/quadtree";
import type { DensityMap } from "../../core/remote";
import { visibleBounds } from "./camera";
import { drawCells } from "./cells";
import { drawDensities } from "./remote";
import type { Surface } from "./surface";

const MAX_BLOCKS = 800_000;
/** Enough for every pane, so that moving the pointer computes nothing again. */
const REMEMBERED = 8;

let recent: { tree: Quadtree; key: string; seen: Cells | DensityMap }[] = [];

export function drawTree(surface: Surface, tree: Quadtree, colour: string): void {
  const { camera } = surface;
  const bounds = visibleBounds(camera);
  const key = `${bounds} ${camera.zoom}`;
  // A block is never smaller than a pixel, so scaling the map cannot lose a lone cell.
  const look = () =>
    isWindow(bounds) ? tree.cells(bounds) : densityMap(tree, bounds, MAX_BLOCKS, 1 / camera.zoom);
  const entry = recent.find((one) => one.tree === tree && one.key === key) ?? {
    tree,
    key,
    seen: look(),
  };
  recent = [entry, ...recent.filter((one) => one !== entry)].slice(0, REMEMBERED);
  if ("densities" in entry.seen) drawDensities(surface, entry.seen, colour);
  else drawCells(surface, entry.seen, colour);
}
