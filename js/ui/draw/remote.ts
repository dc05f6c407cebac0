/** Draws Python's density maps of a large pattern wherever the camera is now, so a pan never waits. */

import type { Bounds } from "../../core/cells";
import { blockBounds, type DensityMap, type Excerpt, mapBounds } from "../../core/remote";
import { clamp, middleOf, pixelX, pixelY, visibleBounds } from "./camera";
import { shade } from "./cells";
import { dotSide, drawDot, isolated } from "./dots";
import type { Surface } from "./surface";

/** The overview is coarse and only shown until the detail arrives, so it is drawn faintly. */
const OVERVIEW_OPACITY = 0.25;
const canvases = new WeakMap<DensityMap, { colour: string; canvas: HTMLCanvasElement }>();
const dots = new WeakMap<DensityMap, number[]>();

export function drawRemote(
  surface: Surface,
  { window, densityMaps }: Excerpt,
  colour: string,
): void {
  const { context, camera } = surface;
  const [overview, view] = densityMaps;
  const detailed = window ?? (view && mapBounds(view));
  if (view) drawDensities(surface, view, colour);
  if (!overview || !detailed) return;
  context.save();
  const rest = new Path2D();
  rest.rect(0, 0, camera.width, camera.height);
  rest.rect(...clipped(surface, detailed));
  context.clip(rest, "evenodd");
  context.globalAlpha = OVERVIEW_OPACITY;
  drawDensityMap(surface, overview, colour);
  context.restore();
}

export function drawDensities(surface: Surface, map: DensityMap, colour: string): void {
  drawDensityMap(surface, map, colour);
  drawDots(surface, map, colour);
}

/** The pixels of `bounds` that are on the board. */
function clipped({ camera }: Surface, [xMin, yMin, xMax, yMax]: Bounds) {
  const [left, right] = [xMin, xMax + 1].map((x) => clamp(pixelX(camera, x), 0, camera.width));
  const [top, bottom] = [yMax + 1, yMin].map((y) => clamp(pixelY(camera, y), 0, camera.height));
  return [left, top, right - left, bottom - top] as const;
}

function drawDensityMap(surface: Surface, map: DensityMap, colour: string): void {
  const { context, camera } = surface;
  const { left, bottom, columns, rows, shift } = map;
  const side = 2 ** shift;
  // Only the blocks in view are drawn, since a canvas loses its accuracy far off the screen.
  const [xMin, yMin, xMax, yMax] = visibleBounds(camera).map((edge) => Math.floor(edge / side));
  const [x0, x1] = [xMin, xMax + 1].map((x) => clamp(x, left, left + columns));
  const [y0, y1] = [yMin, yMax + 1].map((y) => clamp(y, bottom, bottom + rows));
  if (x0 === x1 || y0 === y1) return;
  const [from, to] = [x0, x1].map((x) => Math.round(pixelX(camera, x * side)));
  const [top, bottomPixel] = [y1, y0].map((y) => Math.round(pixelY(camera, y * side)));
  context.imageSmoothingEnabled = side * camera.zoom < 1;
  context.drawImage(
    canvasOf(map, colour),
    ...([x0 - left, bottom + rows - y1, x1 - x0, y1 - y0] as const),
    ...([from, top, Math.max(1, to - from), Math.max(1, bottomPixel - top)] as const),
  );
}

function drawDots(surface: Surface, map: DensityMap, colour: string): void {
  const { context, camera } = surface;
  const side = dotSide(surface);
  if (side <= camera.zoom * 2 ** map.shift) return;
  const blocks = dots.get(map) ?? isolated(map.densities, map.columns);
  dots.set(map, blocks);
  context.fillStyle = colour;
  for (const at of blocks) {
    const [x, y] = middleOf(blockBounds(map, at));
    drawDot(surface, pixelX(camera, x), pixelY(camera, y), side);
  }
}

function canvasOf(map: DensityMap, colour: string): HTMLCanvasElement {
  const known = canvases.get(map);
  if (known?.colour === colour) return known.canvas;
  const { columns, rows, densities } = map;
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const pixelOf = shade(colour);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const density = densities[row * columns + column];
      if (density > 0) pixels[(rows - 1 - row) * columns + column] = pixelOf(density / 255);
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvases.set(map, { colour, canvas });
  return canvas;
}
