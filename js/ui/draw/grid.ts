/** Draws the grid's lines, the axes and their labels. */

import { type Point, pixelX, pixelY, visibleBounds } from "./camera";
import { FONT, lineWidth, type Surface } from "./surface";

export function drawGrid(surface: Surface): void {
  const { context, camera, palette } = surface;
  const line = lineWidth(surface);
  if (line === 0) return;
  const [xMin, yMin, xMax, yMax] = visibleBounds(camera);
  const column = (x: number) =>
    context.fillRect(Math.round(pixelX(camera, x)), 0, line, camera.height);
  const row = (y: number) => context.fillRect(0, Math.round(pixelY(camera, y)), camera.width, line);
  context.fillStyle = palette.grid;
  for (let x = xMin; x <= xMax; x++) column(x);
  for (let y = yMin; y <= yMax; y++) row(y);
  context.fillStyle = palette.axis;
  if (xMin <= 0 && xMax >= 0) column(0);
  if (yMin <= 0 && yMax >= 0) row(0);
}

/**
 * Numbers the columns along the bottom and the rows up the left, `size` CSS pixels high. Returns
 * the pixels that they take, on the left and at the bottom.
 */
export function drawAxisLabels(surface: Surface, size: number): Point {
  const { context, camera, palette, ratio } = surface;
  const [xMin, yMin, xMax, yMax] = visibleBounds(camera);
  const text = (value: number) => `${value}`.replace("-", "−");
  const em = size * ratio;
  context.font = `${em}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const widest = (...values: number[]) =>
    Math.max(...values.map((value) => context.measureText(text(value)).width)) + 0.6 * em;
  const left = Math.round(widest(yMin, yMax));
  const bottomPixel = Math.round(camera.height - 1.5 * em);
  const middle = (bottomPixel + camera.height) / 2;

  context.fillStyle = palette.paper;
  context.fillRect(0, 0, left, bottomPixel);
  context.fillRect(0, bottomPixel, camera.width, camera.height);

  context.fillStyle = palette.quiet;
  const room = widest(xMin, xMax);
  const every = Math.ceil(room / camera.zoom);
  for (let x = xMin; x <= xMax; x++) {
    const at = pixelX(camera, x) + camera.zoom / 2;
    const fits = at > left + room / 2 && at < camera.width - 1.2 * em - room / 2;
    if (fits && x % every === 0) context.fillText(text(x), at, middle);
  }
  for (let y = yMin; y <= yMax; y++) {
    const at = pixelY(camera, y) - camera.zoom / 2;
    if (at > 2 * em && at < bottomPixel - em / 2) context.fillText(text(y), left / 2, at);
  }
  context.font = `italic 600 ${em}px ${FONT}`;
  context.fillText("x", camera.width - 0.7 * em, middle);
  context.fillText("y", left / 2, 0.8 * em);
  return [left, camera.height - bottomPixel];
}
