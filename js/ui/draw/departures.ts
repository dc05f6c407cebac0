/** Marks where a stepper departs from the rule: extra cells filled, and missing ones hollow. */

import type { StepperStatus } from "../../board/frame";
import { Cells } from "../../core/cells";
import { drawCells, visibleCells } from "./cells";
import { CROSS, drawSign, EXCLAMATION } from "./signs";
import { drawOutline, GRID_ZOOM, type Surface } from "./surface";

export function drawDepartures(surface: Surface, stepper: StepperStatus): void {
  const { palette } = surface;
  const [missing, extra] = [Cells.of(stepper.missing), Cells.of(stepper.extra)];
  const zoom = surface.camera.zoom / surface.ratio;
  drawCells(surface, extra, palette.dying);
  if (zoom < GRID_ZOOM) {
    drawCells(surface, missing, palette.born);
    return;
  }
  for (const cell of visibleCells(surface, extra)) {
    drawSign(surface, cell, CROSS, palette.paper, false);
  }
  for (const cell of visibleCells(surface, missing)) {
    drawOutline(surface, palette.born, Math.max(1.5, zoom / 12), cell);
    drawSign(surface, cell, EXCLAMATION, palette.born, false);
  }
}
