/** The geometry of keeping a generation's stamps in view, clear of the axis labels. */

import { widened } from "../../../core/bounds";
import { type Bounds, type Cell, Cells, TILE, type Tile } from "../../../core/cells";
import type { Pattern } from "../../../core/pattern";
import { type Camera, clamp, extent, fitted, type Pose } from "../../draw/camera";
import { DIGIT_ZOOM } from "../../draw/surface";

export interface Viewport extends Camera {
  readonly projected: boolean;
  /** The height of the axis labels' type at a zoom. */
  labelSize(zoom: number): number;
}

/** The least space round the stamps, in cells. */
const MARGIN = 0.2;
const USUAL_ZOOM = 56;

/** The cells that a generation stamps, leaving aside what wraps round a grid. */
export const stampedBounds = ({ cells }: Pattern): Bounds =>
  widened(cells.bounds ?? [-1, -1, 1, 1], 1);

/** All the stamps, if their digits can then be drawn or `whole` asks for it; else a part, close up. */
export function explainerPose(
  pattern: Pattern,
  view: Viewport,
  whole: boolean,
  shown = extent(pattern),
): Pose {
  const own = stampedBounds(pattern);
  const all = shown ? widened(shown, 1) : own;
  const pose = closest(all, view);
  if (pose || whole) return pose ?? fitted(all, view, DIGIT_ZOOM - 1);
  const legible = view.projected ? maxZoom(view) : DIGIT_ZOOM + 4;
  // Which cells of a large pattern the page holds depends on the view, so keep its centre.
  if (pattern.remote) return { center: view.center, zoom: Math.max(legible, view.zoom) };
  const ownPose = closest(own, view);
  if (ownPose || pattern.cells.population === 0) return ownPose ?? fitted(own, view, legible);
  const [x, y] = nearest(pattern.cells, view.center);
  return { center: [x + 0.5, y + 0.5], zoom: legible };
}

/** The view moved as little as will show `bounds`; null if they are too large at its zoom. */
export function nudged(bounds: Bounds, view: Viewport): Pose | null {
  const ranges = centres(bounds, view, view.zoom);
  if (!ranges) return null;
  const [x, y] = ranges.map(([low, high], axis) => clamp(view.center[axis], low, high));
  return { center: [x, y], zoom: view.zoom };
}

/** A projected board has room for about six rows. */
const maxZoom = ({ projected, height }: Viewport) =>
  projected ? Math.round(clamp(height / 6.5, USUAL_ZOOM, 160)) : USUAL_ZOOM;

/** The closest view that centres `bounds`; null if its cells would be too small for digits. */
function closest(bounds: Bounds, view: Viewport): Pose | null {
  for (let zoom = maxZoom(view); zoom >= DIGIT_ZOOM; zoom--) {
    const middle = centres(bounds, view, zoom)?.map(([low, high]) => low + (high - low) / 2);
    if (middle) return { center: [middle[0], middle[1]], zoom };
  }
  return null;
}

/** For x and for y, the range of the centres from which all of `bounds` shows. */
function centres(bounds: Bounds, view: Viewport, zoom: number): [number, number][] | null {
  const em = zoom < DIGIT_ZOOM ? 0 : view.labelSize(zoom);
  const rows = Math.ceil(view.height / zoom);
  const digits = Math.max(`${bounds[1] - rows}`.length, `${bounds[3] + rows}`.length);
  const labels = [(0.7 * digits + 0.6) * em, 1.5 * em];
  const ranges = [view.width, view.height].map((pixels, axis): [number, number] => [
    bounds[axis + 2] + (1 + MARGIN - pixels / 2 / zoom),
    bounds[axis] + ((pixels / 2 - labels[axis]) / zoom - MARGIN),
  ]);
  return ranges.every(([low, high]) => low <= high) ? ranges : null;
}

export function nearest({ tiles }: Cells, [fromX, fromY]: Pose["center"]): Cell {
  const distanceTo = ([x, y]: Cell) => Math.hypot(x - fromX, y - fromY);
  const tileDistance = ({ x, y }: Tile) => distanceTo([(x + 0.5) * TILE, (y + 0.5) * TILE]);
  const least = [...tiles.values()].reduce((a, tile) => Math.min(a, tileDistance(tile)), Infinity);
  // Every cell is less than a tile's side from its tile's middle, so farther tiles cannot win.
  const near = [...tiles].filter(([, tile]) => tileDistance(tile) <= least + 2 * TILE);
  return new Cells(new Map(near)).list().reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
}
