/** Marks an oscillator's rotor on the board, so that its live and dead cells can still be told apart. */

import { contains } from "../../core/bounds";
import type { Cell } from "../../core/cells";
import { visibleBounds } from "../draw/camera";
import { boxOf, drawOutline, GRID_ZOOM, type Surface } from "../draw/surface";

/** A cell that is too small for an outline needs a stronger tint. */
const TINT = { outlined: 0.25, plain: 0.55 };

export function drawRotor(surface: Surface, rotor: readonly Cell[]): void {
  const { context, camera, palette, ratio } = surface;
  const view = visibleBounds(camera);
  const cells = rotor.filter((cell) => contains(view, cell));
  const isOutlined = camera.zoom >= GRID_ZOOM * ratio;
  context.beginPath();
  for (const cell of cells) {
    const [left, top, width, height] = boxOf(surface, cell);
    context.rect(left, top, Math.max(1, width), Math.max(1, height));
  }
  context.fillStyle = palette.stamp;
  context.globalAlpha = isOutlined ? TINT.outlined : TINT.plain;
  context.fill();
  context.globalAlpha = 1;
  if (isOutlined) for (const cell of cells) drawOutline(surface, palette.stamp, 1.5, cell);
}
