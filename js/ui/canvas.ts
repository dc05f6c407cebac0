/** The board itself: a canvas that follows its size and the screen's pixel density. */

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

  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    session.setShown(screen, width > 0 && height > 0);
    screen.set({ size: { width, height } });
  });
  resizes.observe(canvas);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    session.setShown(screen, false);
  });
  const watchDensity = () => {
    screen.changed.emit();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchDensity, { once: true, signal });
  };
  watchDensity();

  const update = () => {
    const ratio = devicePixelRatio;
    const width = Math.round(screen.size.width * ratio);
    const height = Math.round(screen.size.height * ratio);
    if (width === 0 || height === 0) return;
    if (session.fitRequest) screen.fit();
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
  drawPlane(surface, pattern, screen.showsDifference);
  if (screen.hovered && !screen.moving && view.zoom >= GRID_ZOOM) {
    drawFrame(surface, surface.palette.born, 1.5, screen.hovered);
  }
  if (view.zoom >= DIGIT_ZOOM) drawAxisLabels(surface, 11);
  drawArrows(surface, pattern.cells);
}
