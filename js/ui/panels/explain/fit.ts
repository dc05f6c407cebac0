/** Chooses the view that the explainer opens with. */

import { widened } from "../../../core/bounds";
import { type Bounds, type Cell, Cells, TILE, type Tile } from "../../../core/cells";
import type { Pattern } from "../../../core/pattern";
import { type Camera, extent, fitted, type Pose, panned } from "../../draw/camera";
import { DIGIT_ZOOM } from "../../draw/surface";
import { DIGIT_SHARE } from "./drawing";

const LARGE_DIGIT_PIXELS = 32;

/** All the stamps, if their digits can then be read or `whole` asks for it; else a part, close up. */
export function explainerPose(
  pattern: Pattern,
  camera: Camera,
  large: boolean,
  whole: boolean,
  shown = extent(pattern),
): Pose {
  const labels = large ? 1.5 * LARGE_DIGIT_PIXELS : 16;
  const clear = { ...camera, width: camera.width - labels, height: camera.height - labels };
  const pose = poseWithin(pattern, clear, large, whole, shown);
  return pose.zoom < DIGIT_ZOOM || pattern.remote ? pose : panned(pose, labels / 2, -labels / 2);
}

function poseWithin(
  pattern: Pattern,
  camera: Camera,
  large: boolean,
  whole: boolean,
  shown: Bounds | null,
): Pose {
  const legible = large ? Math.ceil(LARGE_DIGIT_PIXELS / DIGIT_SHARE) : DIGIT_ZOOM + 4;
  const { cells } = pattern;
  const around = (bounds: Bounds) => fitted(widened(bounds, 1), camera, large ? 160 : 56);
  const bounds = cells.bounds ?? [-1, -1, 1, 1];
  const [xMin, yMin, xMax, yMax] = bounds;
  const [all, own] = [around(shown ?? bounds), around(bounds)];
  if (whole || all.zoom >= legible) return all;
  // Which cells of a large pattern the page holds depends on the view, so keep its centre.
  if (pattern.remote) return { center: camera.center, zoom: Math.max(legible, camera.zoom) };
  if (own.zoom >= legible) return own;
  const fits =
    (xMax - xMin + 1) * legible <= camera.width && (yMax - yMin + 1) * legible <= camera.height;
  if (fits || cells.population === 0) return { center: own.center, zoom: legible };
  const [x, y] = nearest(cells, camera.center);
  return { center: [x + 0.5, y + 0.5], zoom: legible };
}

function nearest({ tiles }: Cells, [fromX, fromY]: Pose["center"]): Cell {
  const distanceTo = ([x, y]: Cell) => Math.hypot(x - fromX, y - fromY);
  const tileDistance = ({ x, y }: Tile) => distanceTo([(x + 0.5) * TILE, (y + 0.5) * TILE]);
  const least = [...tiles.values()].reduce((a, tile) => Math.min(a, tileDistance(tile)), Infinity);
  // Every cell is less than a tile's side from its tile's middle, so farther tiles cannot win.
  const near = [...tiles].filter(([, tile]) => tileDistance(tile) <= least + 2 * TILE);
  return new Cells(new Map(near)).list().reduce((a, b) => (distanceTo(b) < distanceTo(a) ? b : a));
}
