/** Draws a goal's area, and tells the reader's own cells from the given ones. */

import type { Session } from "../../board/session";
import { contains } from "../../core/bounds";
import type { Cell } from "../../core/cells";
import { drawCells, visibleCells } from "../draw/cells";
import { areaOf, boxOf, drawOutline, GRID_ZOOM, type Surface } from "../draw/surface";
import { PALETTES } from "../draw/theme";

/** Each is blended so that it changes the paper, and leaves the cells their colour. */
const AREA_TINTS = { light: ["darken", "#FDF6DF"], dark: ["lighten", "#2A2717"] } as const;
const REMOVED_OPACITY = 0.25;

/** The cells are marked only at the answer's generation, and only if `marksCells`. */
export function drawGoal(
  surface: Surface,
  { puzzle, pattern }: Session,
  marksCells: boolean,
): void {
  if (!puzzle) return;
  const { context, palette, camera, ratio } = surface;
  const isAnswer = pattern.generation === puzzle.given.generation;
  context.save();
  if (puzzle.goal.area) {
    const box = areaOf(surface, puzzle.goal.area, 6);
    [context.globalCompositeOperation, context.fillStyle] =
      AREA_TINTS[palette.paper === PALETTES.dark.paper ? "dark" : "light"];
    if (isAnswer) context.fillRect(...box);
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = isAnswer ? 1 : 0.4;
    context.lineWidth = 2 * Math.round(ratio);
    context.strokeStyle = palette.yellow;
    context.strokeRect(...box);
  }
  if (isAnswer && marksCells) {
    const { added, removed } = puzzle.spent(pattern);
    drawCells(surface, added, palette.green);
    drawCells(surface, removed, palette.green, REMOVED_OPACITY);
    if (camera.zoom >= GRID_ZOOM * ratio) {
      context.setLineDash([3 * ratio, 2 * ratio]);
      for (const cell of visibleCells(surface, removed))
        drawOutline(surface, palette.green, 2, cell);
    }
  }
  context.restore();
}

/** A dot in a corner of each added cell. It shows on any fill, and leaves room for a digit or a sign. */
export function drawAddedDots(surface: Surface, { puzzle, pattern }: Session): void {
  const { context, palette, camera, ratio } = surface;
  if (pattern.generation !== puzzle?.given.generation || camera.zoom < GRID_ZOOM * ratio) return;
  for (const cell of visibleCells(surface, puzzle.spent(pattern).added)) {
    const [left, top, width] = boxOf(surface, cell);
    for (const [colour, radius] of [
      [palette.green, 0.2],
      [palette.paper, 0.11],
    ] as const) {
      context.fillStyle = colour;
      context.beginPath();
      context.arc(left + 0.22 * width, top + 0.22 * width, radius * width, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** What those marks say of `cell`, for a screen reader. */
export function describeGoalCell({ puzzle, pattern }: Session, cell: Cell): string {
  if (!puzzle || pattern.generation !== puzzle.given.generation) return "";
  const [isGiven, isThere] = [puzzle.given, pattern].map(({ cells }) => cells.has(...cell));
  const whose = isGiven ? (isThere ? "Given." : "Removed by you.") : isThere && "Added by you.";
  const { area } = puzzle.goal;
  return [whose, area && contains(area, cell) && "In the marked area."].filter(Boolean).join(" ");
}
