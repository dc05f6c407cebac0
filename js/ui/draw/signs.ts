/** The signs that show a cell's fate without relying on colour. */

import type { Cell } from "../../core/cells";
import { boxOf, type Surface } from "./surface";

// Signs, on a square from -1 to 1.
export const PLUS = "M-1 0H1M0 -1V1";
export const CROSS = "M-.8 -.8L.8 .8M-.8 .8L.8 -.8";
export const TICK = "M-1 .1L-.3 .8L1 -.7";
export const EXCLAMATION = "M0 -1V.2M0 .95V1";

export function drawSign(
  surface: Surface,
  cell: Cell,
  sign: string,
  colour: string,
  inCorner: boolean,
): void {
  const { context } = surface;
  const [left, top, width, height] = boxOf(surface, cell);
  const [x, y, size] = inCorner ? [0.81, 0.19, 0.085] : [0.5, 0.5, 0.17];
  context.save();
  context.translate(left + width * x, top + height * y);
  context.scale(width * size, width * size);
  context.strokeStyle = colour;
  context.lineWidth = 0.45;
  context.lineCap = "round";
  context.stroke(new Path2D(sign));
  context.restore();
}
