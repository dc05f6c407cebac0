/** Marks the cells that the next generation changes: born with a plus, dying hollow with a cross. */

import { overlap, widened } from "../../core/bounds";
import { cropped, difference } from "../../core/cell-sets";
import type { Cells } from "../../core/cells";
import type { Pattern } from "../../core/pattern";
import { stepPastTheEnd } from "../../core/stepper";
import { visibleBounds } from "./camera";
import { drawCells, visibleCells } from "./cells";
import { CROSS, drawSign, PLUS } from "./signs";
import { drawOutline, GRID_ZOOM, type Surface } from "./surface";

export interface Fates {
  readonly born: Cells;
  readonly dying: Cells;
}

/** With `inCorners`, the signs leave room for a digit. */
export function drawFates(surface: Surface, born: Cells, dying: Cells, inCorners = false): void {
  const { palette } = surface;
  const zoom = surface.camera.zoom / surface.ratio;
  drawCells(surface, born, palette.born);
  drawCells(surface, dying, zoom >= GRID_ZOOM ? palette.paper : palette.dying);
  if (zoom < GRID_ZOOM) return;
  for (const cell of visibleCells(surface, born)) {
    drawSign(surface, cell, PLUS, palette.paper, inCorners);
  }
  for (const cell of visibleCells(surface, dying)) {
    drawOutline(surface, palette.dying, Math.max(1.5, zoom / 18), cell);
    drawSign(surface, cell, CROSS, palette.dying, inCorners);
  }
}

/** When the background itself is about to change, so is nearly every cell, and none is marked. */
export const hasChanges = ({ rule, background }: Pattern): boolean =>
  rule.nextBackground(background) === background;

/** Returns the cells that it has marked. */
export function drawChanges(surface: Surface, pattern: Pattern, inCorners: boolean): Fates | null {
  const { rule, background } = pattern;
  const remote = surface.excerpt ?? pattern.remote;
  const view = visibleBounds(surface.camera);
  const loaded = remote?.window && widened(remote.window, -1);
  const area = remote ? loaded && overlap(view, loaded) : view;
  if (!area || !hasChanges(pattern)) return null;
  // A grid's edge may be joined to one that is off screen.
  const cells = rule.grid ? pattern.cells : cropped(pattern.cells, widened(area, 1));
  const [now, next] = [cells, stepPastTheEnd({ ...pattern, cells }).cells].map((all) =>
    cropped(all, area),
  );
  const [added, removed] = [difference(next, now), difference(now, next)];
  const [born, dying] = background ? [removed, added] : [added, removed];
  drawFates(surface, born, dying, inCorners);
  return { born, dying };
}
