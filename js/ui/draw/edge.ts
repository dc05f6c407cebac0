/** Draws a bounded grid's edge, and shades what is outside it. */

import type { Grid } from "../../core/grid";
import { clamp, pixelX, pixelY } from "./camera";
import type { Surface } from "./surface";

const SHADE = 0.16;
/** In CSS pixels: the edge's line, a chevron, and the least side that has room for chevrons. */
const [LINE, CHEVRON, MIN_SIDE] = [2, 5, 48];

/** A wall is solid. Joined edges are dashed, and matching chevrons show how they join. */
export function drawEdge(surface: Surface, grid: Grid): void {
  const { context, camera, palette, ratio } = surface;
  const [xMin, yMin, xMax, yMax] = grid.bounds;
  const line = Math.round(LINE * ratio);
  // A canvas loses its accuracy far off the screen.
  const clamped = (pixel: number, size: number) =>
    Math.round(clamp(pixel, -9 * line, size + 9 * line));
  const [left, right] = [xMin, xMax + 1].map((x) => clamped(pixelX(camera, x), camera.width));
  const [top, bottom] = [yMax + 1, yMin].map((y) => clamped(pixelY(camera, y), camera.height));

  context.save();
  const outside = new Path2D();
  outside.rect(0, 0, camera.width, camera.height);
  outside.rect(left, top, right - left, bottom - top);
  context.fillStyle = palette.paper;
  context.fill(outside, "evenodd");
  context.fillStyle = palette.quiet;
  context.globalAlpha = SHADE;
  context.fill(outside, "evenodd");
  context.globalAlpha = 1;

  const isJoined = grid.kind !== "plane";
  context.strokeStyle = palette.quiet;
  context.lineWidth = line;
  if (isJoined) context.setLineDash([3 * line, 2 * line]);
  const [x, y] = [left - line / 2, top - line / 2];
  const [across, down] = [right - left + line, bottom - top + line];
  context.strokeRect(x, y, across, down);
  context.setLineDash([]);

  if (isJoined && Math.min(across, down) >= MIN_SIDE * ratio) {
    const [middleX, middleY] = [x + across / 2, y + down / 2];
    const isSphere = grid.kind === "sphere";
    drawChevrons(surface, middleX, y, 0, 1);
    drawChevrons(surface, middleX, y + down, grid.twists[0] ? 2 : 0, isSphere ? 2 : 1);
    drawChevrons(surface, x, middleY, 1, isSphere ? 1 : 2);
    drawChevrons(surface, x + across, middleY, grid.twists[1] ? 3 : 1, 2);
  }
  context.restore();
}

/** They point right, turned clockwise by so many quarters. */
function drawChevrons(surface: Surface, x: number, y: number, turns: number, count: number): void {
  const { context, ratio } = surface;
  context.save();
  context.translate(x, y);
  context.rotate((turns * Math.PI) / 2);
  context.scale(CHEVRON * ratio, CHEVRON * ratio);
  context.lineWidth = LINE / CHEVRON;
  context.stroke(new Path2D(count === 1 ? "M-.5 -1l1 1l-1 1" : "M-1.1 -1l1 1l-1 1M.1 -1l1 1l-1 1"));
  context.restore();
}
