/** Arrows at the board's edge that point to cells off screen. */

import { overlap } from "../../core/bounds";
import type { Bounds } from "../../core/cells";
import type { Pattern } from "../../core/pattern";
import { type Camera, clamp, type Point, visibleBounds } from "./camera";
import { eachOccupied } from "./nearest";
import type { Surface } from "./surface";

export interface Arrow {
  /** In CSS pixels. */
  readonly at: Point;
  /** The nearest cells in its direction. */
  readonly target: Bounds;
}

/** CSS pixels from an arrow's middle to the edge, or to the axis numbers. */
const INSET = 13;

/** For each of eight directions, the nearest cells off screen, and their pixels from the middle. */
function offScreen(camera: Camera, { cells, remote }: Pattern, overview = remote?.densityMaps[0]) {
  const { width, height, zoom, center } = camera;
  const view = visibleBounds(camera);
  const nearest = new Map<number, { x: number; y: number; target: Bounds }>();
  const consider = (target: Bounds) => {
    if (overlap(view, target)) return;
    // The nearest cell of it, since the middle of a coarse block may lie in quite another direction.
    const along = (axis: number) =>
      (clamp(center[axis], target[axis] + 0.5, target[axis + 2] + 0.5) - center[axis]) * zoom;
    const [x, y] = [along(0), -along(1)];
    const eighth = Math.round((Math.atan2(y / height, x / width) * 4) / Math.PI) & 7;
    const best = nearest.get(eighth);
    if (!best || x * x + y * y < best.x ** 2 + best.y ** 2) nearest.set(eighth, { x, y, target });
  };
  eachOccupied(camera, cells, overview, consider, { skipsVisible: true });
  // Cells on both sides of the line between two eighths need only one arrow.
  const all = [...nearest.values()];
  return all.filter(({ x, y }, index) =>
    all
      .slice(0, index)
      .every(({ x: u, y: v }) => Math.abs(Math.atan2(x * v - y * u, x * u + y * v)) > 0.25),
  );
}

/** `labels` is the pixels that the axis numbers take, on the left and at the bottom. */
export function drawArrows(surface: Surface, pattern: Pattern, labels: Point): Arrow[] {
  const { context, camera, palette, ratio, excerpt } = surface;
  const [halfWidth, halfHeight] = [camera.width / 2, camera.height / 2];
  return offScreen(camera, pattern, excerpt?.densityMaps[0]).map(({ x, y, target }) => {
    const reach = Math.min(
      (halfWidth - INSET * ratio - (x < 0 ? labels[0] : 0)) / Math.abs(x),
      (halfHeight - INSET * ratio - (y > 0 ? labels[1] : 0)) / Math.abs(y),
    );
    const [left, top] = [halfWidth + x * reach, halfHeight + y * reach];
    context.save();
    context.translate(left, top);
    context.rotate(Math.atan2(y, x));
    context.scale(ratio, ratio);
    const arrow = new Path2D("M8 0L-6 6.5L-3 0L-6 -6.5Z");
    context.lineJoin = "round";
    context.lineWidth = 4;
    context.strokeStyle = palette.paper;
    context.stroke(arrow);
    context.fillStyle = palette.born;
    context.fill(arrow);
    context.restore();
    return { at: [left / ratio, top / ratio], target };
  });
}
