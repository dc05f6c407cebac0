/** Arrows at the board's edge that point to cells off screen. */

import { overlap } from "../../core/bounds";
import type { Bounds } from "../../core/cells";
import type { Pattern } from "../../core/pattern";
import { type Camera, clamp, middleOf, type Point, visibleBounds } from "./camera";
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

/** The directions are told apart in so many sectors. */
const SECTORS = 64;
/** A block of an overview is too coarse to give a direction until it is this many sides away. */
const FAR_SIDES = 5;

/** For each of eight directions, the nearest cells off screen, and their pixels from the middle. */
function offScreen(camera: Camera, { cells, remote }: Pattern, overview = remote?.densityMaps[0]) {
  const { width, height, zoom, center } = camera;
  const view = visibleBounds(camera);
  const pixelsTo = ([x, y]: Point): Point => [(x - center[0]) * zoom, (center[1] - y) * zoom];
  const nearest = new Map<number, { x: number; y: number; target: Bounds }>();
  const consider = (target: Bounds, [x, y]: Point) => {
    const eighth = Math.round((Math.atan2(y / height, x / width) * 4) / Math.PI) & 7;
    const best = nearest.get(eighth);
    if (!best || x * x + y * y < best.x ** 2 + best.y ** 2) nearest.set(eighth, { x, y, target });
  };

  const blockSide = overview ? 2 ** overview.shift : Infinity;
  const coarse: [block: Bounds, at: Point][] = [];
  const sectorsWithCells = new Set<number>();
  const visit = (target: Bounds) => {
    if (overlap(view, target)) return;
    // The nearest cell of it, since the middle of a coarse block may lie in quite another direction.
    const along = (axis: number) => clamp(center[axis], target[axis] + 0.5, target[axis + 2] + 0.5);
    const at = pixelsTo([along(0), along(1)]);
    const isBlock = target[2] - target[0] + 1 === blockSide;
    const sides = Math.hypot(...at) / (blockSide * zoom);
    if (isBlock && sides < FAR_SIDES) coarse.push([target, at]);
    else {
      if (sides < 2 * FAR_SIDES) sectorsWithCells.add(sectorOf(at));
      consider(target, at);
    }
  };
  eachOccupied(camera, cells, overview, visit, { skipsVisible: true });
  // A line of cells may only clip a block's corner, so a near block counts only if no cells
  // just before it or just beyond it lie in its direction.
  for (const [block, at] of coarse) {
    const middle = pixelsTo(middleOf(block));
    const spread = (SECTORS / (2 * Math.PI)) * Math.atan2(blockSide * zoom, Math.hypot(...middle));
    const isExplained = [...sectorsWithCells].some((sector) => {
      const turn = Math.abs(sector - sectorOf(middle));
      return Math.min(turn, SECTORS - turn) <= spread + 1;
    });
    if (!isExplained) consider(block, at);
  }
  // Cells on both sides of the line between two eighths need only one arrow.
  const all = [...nearest.values()];
  return all.filter(({ x, y }, index) =>
    all
      .slice(0, index)
      .every(({ x: u, y: v }) => Math.abs(Math.atan2(x * v - y * u, x * u + y * v)) > 0.25),
  );
}

const sectorOf = ([x, y]: Point): number =>
  Math.round((Math.atan2(y, x) * SECTORS) / (2 * Math.PI)) & (SECTORS - 1);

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
