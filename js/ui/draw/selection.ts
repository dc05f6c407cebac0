/** Draws the selection, and previews of cells that are being moved or placed. */

import type { Bounds, Cell, Cells } from "../../core/cells";
import { drawCells } from "./cells";
import { areaOf, drawOutline, type Surface, shiftedBy } from "./surface";

const TINT = 0.12;
const PREVIEW_OPACITY = 0.8;

export function drawSelection(surface: Surface, bounds: Bounds): void {
  const { context, palette, ratio } = surface;
  const box = areaOf(surface, bounds, 3);
  context.save();
  context.globalAlpha = TINT;
  context.fillStyle = palette.born;
  context.fillRect(...box);
  context.globalAlpha = 1;
  // A halo keeps the edge visible on a crowded board.
  context.lineWidth = 4 * Math.round(ratio);
  context.strokeStyle = palette.paper;
  context.strokeRect(...box);
  context.lineWidth = 2 * Math.round(ratio);
  context.setLineDash([6 * ratio, 3 * ratio]);
  context.strokeStyle = palette.born;
  context.strokeRect(...box);
  context.restore();
}

/** Fades `cells` into the colour `ground`, and draws them again shifted by `by`. */
export function drawMovedCells(surface: Surface, cells: Cells, by: Cell, ground: string): void {
  drawCells(surface, cells, ground, PREVIEW_OPACITY);
  drawCells(shiftedBy(surface, by), cells, surface.palette.born, PREVIEW_OPACITY);
}

/** The preview of a pattern that is being placed with its middle at `at`. */
export function drawPlacement(surface: Surface, cells: Cells, at: Cell): void {
  const { context, palette, ratio } = surface;
  const shifted = shiftedBy(surface, at);
  const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 0, 0, 0];
  drawCells(shifted, cells, palette.born, PREVIEW_OPACITY);
  context.setLineDash([4 * ratio, 3 * ratio]);
  drawOutline(shifted, palette.born, 1, [xMin, yMax], [xMax, yMin]);
  context.setLineDash([]);
}
