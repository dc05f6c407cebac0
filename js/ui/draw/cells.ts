/** Draws cells: as squares when near, and as a density map when far. */

import { type Cell, type Cells, countBits, eachInTile, TILE, type Tile } from "../../core/cells";
import { pixelX, pixelY, visibleBounds } from "./camera";
import { dotSide, drawDot, isolated } from "./dots";
import { boxOf, type Surface } from "./surface";

/** Device pixels a cell below which it is quicker to set pixels than to fill squares. */
const SQUARE_ZOOM = 4;
/** How dark a pixel with a single cell in it is, so that a lone cell never vanishes. */
const MIN_OPACITY = 0.7;

export function drawCells(surface: Surface, cells: Cells, colour: string, opacity = 1): void {
  const { context, camera } = surface;
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  if (camera.zoom < SQUARE_ZOOM) drawPixels(surface, visibleTiles(surface, cells), colour);
  else for (const cell of visibleCells(surface, cells)) context.fillRect(...boxOf(surface, cell));
  context.globalAlpha = 1;
}

export function visibleCells(surface: Surface, cells: Cells): Cell[] {
  const [xMin, yMin, xMax, yMax] = visibleBounds(surface.camera);
  const found: Cell[] = [];
  for (const tile of visibleTiles(surface, cells)) {
    eachInTile(tile, (column, row) => {
      const x = tile.x * TILE + column;
      const y = tile.y * TILE + row;
      if (x >= xMin && x <= xMax && y >= yMin && y <= yMax) found.push([x, y]);
    });
  }
  return found;
}

function visibleTiles({ camera }: Surface, cells: Cells): Tile[] {
  const [xMin, yMin, xMax, yMax] = visibleBounds(camera).map((n) => Math.floor(n / TILE));
  return [...cells.tiles.values()].filter(
    ({ x, y }) => x >= xMin && x <= xMax && y >= yMin && y <= yMax,
  );
}

/** The RGBA word for a pixel in `colour`. */
export function opaque(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16) | (255 << 24);
}

/** The RGBA word for a pixel of which `density`, more than 0, is covered in `colour`. */
export function shade(colour: string): (density: number) => number {
  const ink = opaque(colour) & 0xffffff;
  return (density) => ink | ((Math.min(1, MIN_OPACITY + (1 - MIN_OPACITY) * density) * 255) << 24);
}

/** Shared by every board and pane, so it only grows. */
let scratch: { canvas: HTMLCanvasElement; words: Uint32Array<ArrayBuffer>; sums: Float32Array };

/** Blank pixels, a blank number for each, and the function that draws the pixels `scale` times as large. */
export function scratchFor(width: number, height: number) {
  const old = scratch?.canvas ?? { width: 0, height: 0 };
  if (old.width < width || old.height < height) {
    const size = { width: Math.max(width, old.width), height: Math.max(height, old.height) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const area = size.width * size.height;
    scratch = { canvas, words: new Uint32Array(area), sums: new Float32Array(area) };
  }
  const { canvas, words, sums } = scratch;
  const pixels = words.subarray(0, width * height).fill(0);
  const draw = (context: CanvasRenderingContext2D, left: number, top: number, scale: number) => {
    const bytes = new Uint8ClampedArray(pixels.buffer, 0, pixels.byteLength);
    canvas.getContext("2d")?.putImageData(new ImageData(bytes, width, height), 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0, width, height, left, top, scale * width, scale * height);
  };
  return { pixels, counts: sums.subarray(0, width * height).fill(0), draw };
}

function drawPixels(surface: Surface, tiles: Tile[], colour: string): void {
  if (tiles.length === 0) return;
  const { width, height, zoom } = surface.camera;
  const { pixels, counts, draw } = scratchFor(width, height);
  for (const tile of tiles) countTile(surface, tile, counts);

  const pixelOf = shade(colour);
  const share = Math.min(1, zoom * zoom);
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] > 0) pixels[at] = pixelOf(counts[at] * share);
  }
  draw(surface.context, 0, 0, 1);

  const side = dotSide(surface);
  if (side === 0) return;
  for (const at of isolated(counts, width, surface.ratio)) {
    drawDot(surface, (at % width) + 0.5, Math.floor(at / width) + 0.5, side);
  }
}

/** Adds each of a tile's cells to the count of every pixel that it covers. */
function countTile({ camera }: Surface, tile: Tile, counts: Float32Array): void {
  const { width, height, zoom } = camera;
  const left = pixelX(camera, tile.x * TILE);
  const bottom = pixelY(camera, tile.y * TILE);
  const add = (x: number, y: number, cells: number) => {
    if (x >= 0 && x < width && y >= 0 && y < height) counts[y * width + x] += cells;
  };
  if (zoom * TILE < 1) {
    const population = tile.rows.reduce((sum, row) => sum + countBits(row), 0);
    add(Math.floor(left), Math.floor(bottom), population);
  } else if (zoom <= 1) {
    eachInTile(tile, (column, row) => {
      add(Math.floor(left + (column + 0.5) * zoom), Math.floor(bottom - (row + 0.5) * zoom), 1);
    });
  } else {
    eachInTile(tile, (column, row) => {
      const [x0, x1] = [Math.round(left + column * zoom), Math.round(left + (column + 1) * zoom)];
      const yEnd = Math.round(bottom - row * zoom);
      for (let y = Math.round(bottom - (row + 1) * zoom); y < yEnd; y++) {
        for (let x = x0; x < x1; x++) add(x, y, 1);
      }
    });
  }
}
