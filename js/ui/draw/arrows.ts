/** Arrows at the board's edge that point to cells off screen. */

import { type Cells, eachInTile, TILE } from "../../core/cells";
import type { Pattern } from "../../core/pattern";
import type { Picture } from "../../core/remote";
import { type Camera, type Point, pixelX, pixelY } from "./camera";
import type { Surface } from "./surface";

/** For each of eight directions, the nearest cell off screen, in pixels from the middle. */
function offScreen(camera: Camera, cells: Cells, overview?: Picture): Point[] {
  const { width, height, zoom } = camera;
  const nearest = new Map<number, Point>();
  const consider = (left: number, top: number, margin: number) => {
    const x = left - width / 2;
    const y = top - height / 2;
    if (Math.abs(x) < width / 2 + margin && Math.abs(y) < height / 2 + margin) return;
    const eighth = Math.round((Math.atan2(y / height, x / width) * 4) / Math.PI) & 7;
    const best = nearest.get(eighth);
    if (!best || x * x + y * y < best[0] ** 2 + best[1] ** 2) nearest.set(eighth, [x, y]);
  };
  if (overview) {
    const { left, bottom, columns, shift, densities } = overview;
    const block = 2 ** shift;
    for (const [at, density] of densities.entries()) {
      if (density === 0) continue;
      const x = (left + (at % columns) + 0.5) * block;
      const y = (bottom + Math.floor(at / columns) + 0.5) * block;
      consider(pixelX(camera, x), pixelY(camera, y), (block * zoom) / 2);
    }
  }
  const side = TILE * zoom;
  for (const tile of cells.tiles.values()) {
    const left = pixelX(camera, tile.x * TILE);
    const bottom = pixelY(camera, tile.y * TILE);
    if (left >= 0 && left + side <= width && bottom <= height && bottom - side >= 0) continue;
    const far =
      left > width + side || left < -2 * side || bottom < -side || bottom > height + 2 * side;
    if (far || side < 16) consider(left + side / 2, bottom - side / 2, 0);
    else {
      eachInTile(tile, (column, row) =>
        consider(left + (column + 0.5) * zoom, bottom - (row + 0.5) * zoom, zoom / 2),
      );
    }
  }
  // Cells on both sides of the line between two eighths need only one arrow.
  const apart = ([x, y]: Point, [u, v]: Point) =>
    Math.abs(Math.atan2(x * v - y * u, x * u + y * v));
  const all = [...nearest.values()];
  return all.filter((one, index) => all.slice(0, index).every((other) => apart(one, other) > 0.25));
}

export function drawArrows(
  { context, camera, palette, ratio }: Surface,
  { cells, remote }: Pattern,
): void {
  const inset = 13 * ratio;
  for (const [x, y] of offScreen(camera, cells, remote?.pictures[0])) {
    const reach = Math.min(
      (camera.width / 2 - inset) / Math.abs(x),
      (camera.height / 2 - inset) / Math.abs(y),
    );
    context.save();
    context.translate(camera.width / 2 + x * reach, camera.height / 2 + y * reach);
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
  }
}
