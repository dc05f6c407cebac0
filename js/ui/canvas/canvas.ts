/** The board itself: a canvas that follows its size and the screen's pixel density. */

import { colouredOf } from "../../board/colourer";
import type { Levels } from "../../board/levels";
import { shows } from "../../board/view";
import type { Cell } from "../../core/cells";
import { changeDetector } from "../dom/controls";
import { element, type Part, setAttributes } from "../dom/elements";
import { type Arrow, drawArrows } from "../draw/arrows";
import type { Camera, Point } from "../draw/camera";
import { drawChanges } from "../draw/changes";
import { drawDigits, hasDigits, redrawInsets } from "../draw/colouring";
import { drawDepartures } from "../draw/departures";
import { drawAxisLabels } from "../draw/grid";
import { drawMarks } from "../draw/marks";
import { drawPlane } from "../draw/plane";
import { drawPlacement, drawSelection } from "../draw/selection";
import { drawShading } from "../draw/shading";
import { areaOf, DIGIT_ZOOM, drawOutline, GRID_ZOOM, type Surface } from "../draw/surface";
import { PALETTES } from "../draw/theme";
import { drawAddedDots, drawGoal } from "../goal/draw";
import { reportsClicks } from "../input/clicks";
import { listenToPointer } from "../input/pointer";
import { drawIdentifiedRotor } from "../overlays/analysis";
import { labelSize } from "../state/projection";
import type { Screen, Tool } from "../state/screen";
import { stopGlide } from "../tour/camera";
import { approachCells } from "./approach";
import { follower } from "./follow";
import type { Pane } from "./pane";

export function boardCanvas(screen: Screen, signal: AbortSignal): Part {
  const { session } = screen;
  const canvas = element("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "Life board",
    "aria-description": "The arrow keys move a cursor from cell to cell. ? lists every key.",
  });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  listenToPointer(canvas, screen, signal);
  const follow = follower(screen);
  const glided = stopGlide(screen);

  // A long caption takes room from the board too, and must not make it fit again.
  const appResized = changeDetector();
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    session.setShown(screen, width > 0 && height > 0 ? { width, height } : null);
    const app = canvas.closest(".app");
    const refits = appResized(app?.clientWidth, app?.clientHeight) && screen.large;
    screen.set({
      size: { width, height },
      needsFit: screen.needsFit || (refits && screen.panel?.fitPose !== undefined),
    });
  });
  resizes.observe(canvas);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    session.setShown(screen, null);
  });
  const watchDensity = () => {
    screen.changed.emit();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchDensity, { once: true, signal });
  };
  watchDensity();

  const update = () => {
    if (session.fitRequest || screen.needsFit) {
      // A panel that has just opened has changed the size, and the observer has yet to report it.
      const { width, height } = getComputedStyle(canvas);
      const size = { width: Number.parseFloat(width), height: Number.parseFloat(height) };
      if (canvas.clientWidth > 0 && canvas.clientHeight > 0) {
        screen.size = size;
        screen.fit(false);
      }
    }
    follow.update();
    approachCells(screen);
    const ratio = devicePixelRatio;
    const width = Math.round(screen.size.width * ratio);
    const height = Math.round(screen.size.height * ratio);
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const palette = PALETTES[screen.scheme];
    const surface = {
      context,
      camera: scaled({ ...screen.size, ...glided(screen.camera) }, ratio),
      ratio,
      palette,
    };
    const coloured = screen.panel?.draw ? null : colouredOf(session);
    const levels = typeof coloured === "string" ? null : coloured;
    screen.arrows = (screen.panes.active ? drawPanes : draw)(surface, screen, levels);
    const isOnArrow = screen.pointer && !screen.pointerDown && screen.arrowAt(screen.pointer);
    setAttributes(canvas, {
      "data-drag": isOnArrow ? "arrow" : dragTool(screen),
      title: isOnArrow ? "Go to these cells" : undefined,
    });
  };
  return { element: canvas, update };
}

const scaled = ({ center, zoom, width, height }: Camera, ratio: number): Camera => ({
  center,
  zoom: zoom * ratio,
  width: Math.max(1, Math.round(width * ratio)),
  height: Math.max(1, Math.round(height * ratio)),
});

/** What a plain drag would do, which the mouse cursor shows. */
function dragTool(screen: Screen): Tool {
  const { tool, hovered, editable, camera } = screen;
  if (tool === "pan" || tool === "moveSelection") return tool;
  const picks = tool === "draw" && screen.panel?.picks?.();
  if (hovered && screen.isOnSelection(hovered) && !screen.placement && !picks)
    return "moveSelection";
  return tool === "draw" && (camera.zoom < 1 || !(editable || picks || reportsClicks(screen)))
    ? "pan"
    : tool;
}

/** Returns the arrows of the active pane. */
function drawPanes(whole: Surface, screen: Screen, levels: Levels | null): Arrow[] {
  const { context, ratio, palette } = whole;
  const { panes } = screen;
  context.fillStyle = palette.chrome;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return panes.all.flatMap((pane) => {
    const camera = scaled(pane.camera, ratio);
    const line = Math.ceil(ratio);
    context.save();
    context.translate(Math.round(pane.box[0] * ratio), Math.round(pane.box[1] * ratio));
    context.fillStyle = palette.axis;
    context.fillRect(-line, -line, camera.width + 2 * line, camera.height + 2 * line);
    context.beginPath();
    context.rect(0, 0, camera.width, camera.height);
    context.clip();
    const arrows = draw(
      { ...whole, camera, excerpt: panes.excerptFor(pane) },
      screen,
      levels,
      pane,
    );
    context.restore();
    return pane === panes.active ? arrows : [];
  });
}

function draw(surface: Surface, screen: Screen, levels: Levels | null, pane?: Pane): Arrow[] {
  const { zoom } = pane?.camera ?? screen.camera;
  const { pattern, view } = screen.session;
  const { panel, placement, preview, hovered, inspected, cursor } = screen;
  const { born } = surface.palette;
  const colours = levels ? { levels, scheme: screen.scheme } : undefined;
  if (panel?.draw) panel.draw(surface);
  else drawPlane(surface, pattern, screen.showsDifference, shows(view, "axes"), colours);
  const inverse = pattern.background && !screen.showsDifference;
  if (view._shading && !panel?.draw) {
    drawShading(surface, view._shading, screen.scheme, pattern.cells, inverse);
  }
  drawGoal(surface, screen.session, !panel?.draw);
  if (levels && screen.session.puzzle) redrawInsets(surface, levels, screen.scheme, inverse);
  const isTallied = levels !== null && hasDigits(surface, levels);
  const fates = screen.showsChanges ? drawChanges(surface, pattern, isTallied) : null;
  if (isTallied) drawDigits(surface, levels, inverse, fates);
  if (!panel?.draw) drawAddedDots(surface, screen.session);
  if (screen.session.stepper && !panel?.draw) drawDepartures(surface, screen.session.stepper);
  preview?.draw?.(surface);
  if (!panel?.draw) drawIdentifiedRotor(surface, screen);
  drawMarks(surface, view._marks);
  const selection = preview?.selection ?? view.selection;
  if (selection) drawSelection(surface, selection);
  if (placement) drawPlacement(surface, placement.cells, placement.at);
  else {
    const outlinesHover = ["draw", "select"].includes(dragTool(screen)) && !preview;
    if (hovered && outlinesHover && zoom >= GRID_ZOOM) drawOutline(surface, born, 1.5, hovered);
    if (panel?.draw && inspected) drawOutline(surface, born, screen.large ? 5 : 3, inspected);
    if (cursor) drawCursor(surface, cursor);
  }
  // A pane's caption says where it is.
  const isNumbered = zoom >= DIGIT_ZOOM && shows(view, "axes") && (!pane || pane.isAdjusted);
  const labels: Point = isNumbered ? drawAxisLabels(surface, labelSize(screen, zoom)) : [0, 0];
  const hasArrows = shows(view, "view") && (!pane || pane.isHeld);
  return hasArrows ? drawArrows(surface, pattern, labels) : [];
}

/** A ring round the cell, with a halo that shows it on live cells and dead alike. */
function drawCursor(surface: Surface, [x, y]: Cell): void {
  const { context, palette, ratio } = surface;
  const box = areaOf(surface, [x, y, x, y], 10);
  for (const [colour, width] of [
    [palette.paper, 6],
    [palette.born, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * ratio;
    context.strokeRect(...box);
  }
}
