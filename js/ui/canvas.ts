/** The board itself: a canvas that follows its size and the screen's pixel density. */

import type { Cell } from "../core/cells";
import { changeDetector } from "./controls";
import { element, type Part, setAttributes } from "./dom";
import { drawArrows } from "./draw/arrows";
import { drawChanges } from "./draw/changes";
import { drawAxisLabels } from "./draw/grid";
import { drawMarks } from "./draw/marks";
import { drawPlane } from "./draw/plane";
import { areaOf, DIGIT_ZOOM, drawFrame, GRID_ZOOM, type Surface } from "./draw/surface";
import { follower } from "./follow";
import { listenToPointer } from "./pointer";
import type { Screen, Tool } from "./screen";
import { drawSelection } from "./select/drawing";
import { PALETTES } from "./theme";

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
  const following = follower(screen);

  // A long caption takes room from the board too, and must not cost the user their view.
  const appResized = changeDetector();
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    session.setShown(screen, width > 0 && height > 0 ? { width, height } : null);
    const app = canvas.closest(".app");
    const reframes = appResized(app?.clientWidth, app?.clientHeight) && screen.large;
    screen.set({
      size: { width, height },
      unframed: screen.unframed || (reframes && screen.panel?.frame !== undefined),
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
    if (session.fitRequest || screen.unframed) {
      // A panel that opened in this frame has changed the size ahead of the observer.
      const { width, height } = getComputedStyle(canvas);
      const size = { width: Number.parseFloat(width), height: Number.parseFloat(height) };
      if (canvas.clientWidth > 0 && canvas.clientHeight > 0) {
        screen.size = size;
        screen.fit(false);
      }
    }
    following.update();
    const ratio = devicePixelRatio;
    const width = Math.round(screen.size.width * ratio);
    const height = Math.round(screen.size.height * ratio);
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const { center, zoom } = screen.camera;
    const camera = { center, zoom: zoom * ratio, width, height };
    setAttributes(canvas, { "data-drag": dragOf(screen) });
    draw({ context, camera, ratio, palette: PALETTES[screen.scheme] }, screen);
  };
  return { element: canvas, update };
}

/** What a plain drag would do, which the mouse's shape tells. */
function dragOf(screen: Screen): Tool {
  const { tool, hovered, editable, camera } = screen;
  if (tool === "move" || tool === "carry") return tool;
  const picks = tool === "draw" && screen.panel?.picks?.();
  if (hovered && screen.grabs(hovered) && !screen.placing && !picks) return "carry";
  return tool === "draw" && (camera.zoom < 1 || !(editable || picks)) ? "move" : tool;
}

function draw(surface: Surface, screen: Screen): void {
  const { pattern, view } = screen.session;
  const { panel, placing, draft, hovered, inspected, cursor } = screen;
  const { born } = surface.palette;
  if (panel?.draw) panel.draw(surface);
  else drawPlane(surface, pattern, screen.showsDifference);
  if (screen.showsChanges) drawChanges(surface, pattern);
  draft?.draw?.(surface);
  drawMarks(surface, view._marks);
  const selection = draft?.selection ?? view.selection;
  if (selection) drawSelection(surface, selection);
  if (placing) placing.draw(surface);
  else {
    const aims = ["draw", "select"].includes(dragOf(screen)) && !draft;
    if (hovered && aims && view.zoom >= GRID_ZOOM) drawFrame(surface, born, 1.5, hovered);
    if (panel?.draw && inspected) drawFrame(surface, born, screen.large ? 5 : 3, inspected);
    if (cursor) drawCursor(surface, cursor);
  }
  if (view.zoom >= DIGIT_ZOOM)
    drawAxisLabels(surface, screen.large ? Math.min(32, view.zoom * 0.42) : 11);
  drawArrows(surface, pattern);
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
