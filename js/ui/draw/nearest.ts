/** Finds the cells to steer the view towards. */

import { overlap, widened } from "../../core/bounds";
import { type Bounds, type Cells, eachInTile, TILE, tileBounds } from "../../core/cells";
import { blockBounds, type DensityMap } from "../../core/remote";
import { type Camera, middleOf, type Pose, visibleBounds, zoomed } from "./camera";

/** Pixels a tile from which its cells are told apart. */
const LARGE_TILE = 16;
/** After a zoom, some cell should be within this share of the view. */
const INNER_SHARE = 0.8;

/** Visits rectangles that hold cells: single cells where the camera can tell them apart. */
export function eachOccupied(
  camera: Camera,
  cells: Cells,
  map: DensityMap | undefined,
  visit: (bounds: Bounds) => void,
  { skipsVisible = false } = {},
): void {
  const { densities = [] } = map ?? {};
  for (let at = 0; map && at < densities.length; at++) {
    if (densities[at] > 0) visit(blockBounds(map, at));
  }
  const view = visibleBounds(camera);
  const near = widened(view, TILE);
  for (const tile of cells.tiles.values()) {
    const [x, y] = [tile.x * TILE, tile.y * TILE];
    const isInside = view[0] < x && x + TILE <= view[2] && view[1] < y && y + TILE <= view[3];
    if (isInside && skipsVisible) continue;
    if (TILE * camera.zoom < LARGE_TILE || !overlap(near, [x, y, x + TILE, y + TILE]))
      visit(tileBounds(tile));
    else eachInTile(tile, (column, row) => visit([x + column, y + row, x + column, y + row]));
  }
}

/** Zoomed about the middle or, if that would leave no cell in view, onto the nearest that is now. */
export function zoomedTowardsCells(
  camera: Camera,
  factor: number,
  cells: Cells,
  map?: DensityMap,
): Pose {
  const pose = zoomed(camera, factor);
  if (factor <= 1) return pose;
  const { center, zoom, width, height } = camera;
  // The offset is 1 at the edge of the view.
  let [nearest, least] = [center, 1];
  eachOccupied(camera, cells, map, (bounds) => {
    const middle = middleOf(bounds);
    const [dx, dy] = [middle[0] - center[0], middle[1] - center[1]];
    const offset = 2 * zoom * Math.max(Math.abs(dx) / width, Math.abs(dy) / height);
    if (offset < least) [nearest, least] = [middle, offset];
  });
  return least * factor <= INNER_SHARE ? pose : { center: nearest, zoom: pose.zoom };
}
