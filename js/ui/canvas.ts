/** The board itself: a canvas that follows its size and the screen's pixel density. */

import { changeDetector } from "./controls";
import { element, type Part, setAttributes } from "./dom";
import { drawArrows } from "./draw/arrows";
import { drawAxisLabels } from "./draw/grid";
import { drawPlane } from "./draw/plane";
import { DIGIT_ZOOM, drawFrame, GRID_ZOOM, type Surface } from "./draw/surface";
import { listenToPointer } from "./pointer";
import type { Screen } from "./screen";
import { PALETTES } from "./theme";

export function boardCanvas(screen: Screen, signal: AbortSignal): Part {
  const { session } = screen;
  const canvas = element("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "Life board",
  });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  listenToPointer(canvas, screen);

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
    const ratio = devicePixelRatio;
    const width = Math.round(screen.size.width * ratio);
    const height = Math.round(screen.size.height * ratio);
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const { center, zoom } = screen.camera;
    const camera = { center, zoom: zoom * ratio, width, height };
    setAttributes(canvas, { "data-moving": screen.moving || zoom < 1 });
    draw({ context, camera, ratio, palette: PALETTES[screen.scheme] }, screen);
  };
  return { element: canvas, update };
}

function draw(surface: Surface, screen: Screen): void {
  const { pattern, view } = screen.session;
  if (screen.panel) screen.panel.draw(surface);
  else drawPlane(surface, pattern, screen.showsDifference);
  if (screen.placing) screen.placing.draw(surface);
  else if (screen.hovered && !screen.moving && view.zoom >= GRID_ZOOM) {
    drawFrame(surface, surface.palette.born, 1.5, screen.hovered);
  }
  if (screen.panel && screen.inspected && !screen.placing)
    drawFrame(surface, surface.palette.born, screen.large ? 5 : 3, screen.inspected);
  if (view.zoom >= DIGIT_ZOOM)
    drawAxisLabels(surface, screen.large ? Math.min(32, view.zoom * 0.42) : 11);
  drawArrows(surface, pattern);
}
