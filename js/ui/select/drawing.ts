/** Draws the selection, and the cells that a drag is carrying. */

import type { Bounds, Cell, Cells } from "../../core/cells";
import { drawCells } from "../draw/cells";
import { areaOf, type Surface, shiftedBy } from "../draw/surface";

const TINT = 0.12;

export function drawSelection(surface: Surface, bounds: Bounds): void {
  const { context, palette, ratio } = surface;
  const box = areaOf(surface, bounds, 3);
  context.save();
  context.globalAlpha = TINT;
  context.fillStyle = palette.born;
  context.fillRect(...box);
  context.globalAlpha = 1;
  // A halo keeps the edge in sight on a crowded board.
  context.lineWidth = 4 * Math.round(ratio);
  context.strokeStyle = palette.paper;
  context.strokeRect(...box);
  context.lineWidth = 2 * Math.round(ratio);
  context.setLineDash([6 * ratio, 3 * ratio]);
  context.strokeStyle = palette.born;
  context.strokeRect(...box);
  context.restore();
}

/** Fades `cells` into `ground` where they lie, and shows them where they would land. */
export function drawCarried(surface: Surface, cells: Cells, by: Cell, ground: string): void {
  surface.context.globalAlpha = 0.8;
  drawCells(surface, cells, ground);
  drawCells(shiftedBy(surface, by), cells, surface.palette.born);
  surface.context.globalAlpha = 1;
}
