/** Where the explainer looks. */

import { leading } from "../../core/cell-sets";
import type { Bounds, Cell } from "../../core/cells";
import type { Pattern } from "../../core/pattern";
import { type Camera, extent, fitted, type Pose, panned } from "../camera";
import { DIGIT_ZOOM } from "../draw/surface";
import { DIGIT_SHARE } from "./drawing";

const HALL_DIGIT_PIXELS = 32;
/** A large pattern opens on whichever of this many of its cells is nearest the middle. */
const CANDIDATES = 5000;

/** All the stamps, if their digits can then be read or `whole` asks for it; else a part, close up. */
export function framed(pattern: Pattern, camera: Camera, large: boolean, whole: boolean): Pose {
  const labels = large ? 1.5 * HALL_DIGIT_PIXELS : 16;
  const clear = { ...camera, width: camera.width - labels, height: camera.height - labels };
  const pose = framedIn(pattern, clear, large, whole);
  return pose.zoom < DIGIT_ZOOM || pattern.remote ? pose : panned(pose, labels / 2, -labels / 2);
}

function framedIn(pattern: Pattern, camera: Camera, large: boolean, whole: boolean): Pose {
  const legible = large ? Math.ceil(HALL_DIGIT_PIXELS / DIGIT_SHARE) : DIGIT_ZOOM + 4;
  const { cells } = pattern;
  const around = ([left, bottom, right, top]: Bounds) =>
    fitted([left - 1, bottom - 1, right + 1, top + 1], camera, large ? 160 : 56);
  const bounds = cells.bounds ?? [-1, -1, 1, 1];
  const [xMin, yMin, xMax, yMax] = bounds;
  const [all, own] = [around(extent(pattern) ?? bounds), around(bounds)];
  if (whole || all.zoom >= legible) return all;
  // The cells of a large pattern follow the view, so the view cannot follow them.
  if (pattern.remote) return { center: camera.center, zoom: Math.max(legible, camera.zoom) };
  if (own.zoom >= legible) return own;
  const fits =
    (xMax - xMin + 1) * legible <= camera.width && (yMax - yMin + 1) * legible <= camera.height;
  if (fits || cells.population === 0) return { center: own.center, zoom: legible };
  const away = ([x, y]: Cell) => Math.hypot(x - camera.center[0], y - camera.center[1]);
  const [x, y] = leading(cells, CANDIDATES).reduce((a, b) => (away(b) < away(a) ? b : a));
  return { center: [x + 0.5, y + 0.5], zoom: legible };
}
