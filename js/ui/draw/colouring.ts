/** Draws squares in the colours of their age, trail or tally, as Python's `pictures/colouring.py` does. */

import STYLE from "../../../src/sparselife/board/marks.json";
import { ALIVE, type Levels, type LevelTile } from "../../board/levels";
import { COLOURING } from "../../board/lookback";
import type { Colouring } from "../../board/view";
import { contains } from "../../core/bounds";
import { type Cell, TILE } from "../../core/cells";
import { pixelX, pixelY, visibleBounds } from "./camera";
import { opaque, scratchFor } from "./cells";
import type { Fates } from "./changes";
import { dotSide, drawDot, isolated } from "./dots";
import { drawInset } from "./shading";
import { boxOf, FONT, lineWidth, type Surface } from "./surface";
import type { Scheme } from "./theme";

/** A live background is as dark, or as light, as the other theme's paper, and takes its colours. */
export const schemeOn = (scheme: Scheme, isLive: boolean): Scheme =>
  isLive === (scheme === "light") ? "dark" : "light";

interface Paints {
  readonly colouring: Colouring;
  readonly scale: readonly string[];
  /** Of a cell, and of the background. */
  readonly ink: string;
  readonly ground: string;
}

function paintsOf(
  { palette }: Surface,
  colouring: Colouring,
  scheme: Scheme,
  isLive: boolean,
): Paints {
  const [ink, ground] = isLive ? [palette.paper, palette.live] : [palette.live, palette.paper];
  return { colouring, scale: COLOURING.scales[colouring][schemeOn(scheme, isLive)], ink, ground };
}

export function drawLevels(
  surface: Surface,
  levels: Levels,
  scheme: Scheme,
  isLive: boolean,
): void {
  const tiles = levels.within(visibleBounds(surface.camera));
  if (tiles.length === 0) return;
  const draw = lineWidth(surface) > 0 ? drawSquares : drawPixels;
  draw(surface, tiles, paintsOf(surface, levels.colouring, scheme, isLive));
}

/** Under the tally a plain fill means a dead square, so live cells go over any other fill. */
export function redrawInsets(
  surface: Surface,
  levels: Levels,
  scheme: Scheme,
  isLive: boolean,
): void {
  if (levels.colouring !== "tally" || lineWidth(surface) === 0) return;
  const tiles = levels.within(visibleBounds(surface.camera));
  drawSquares(surface, tiles, paintsOf(surface, "tally", scheme, isLive), ALIVE);
}

/** The index of a level's colour in its scale. */
const stepOf = (colouring: Colouring, level: number): number =>
  COLOURING.scales[colouring].upTo.findIndex((most) => (level % ALIVE) - 1 <= most);

/** The visible squares of each level. */
function squaresByLevel({ camera }: Surface, tiles: LevelTile[]): Cell[][] {
  const visible = visibleBounds(camera);
  const byLevel: Cell[][] = [];
  for (const { x, y, levels } of tiles) {
    levels.forEach((level, at) => {
      if (level === 0) return;
      const cell: Cell = [x * TILE + (at % TILE), y * TILE + Math.floor(at / TILE)];
      byLevel[level] ??= [];
      if (contains(visible, cell)) byLevel[level].push(cell);
    });
  }
  return byLevel;
}

function drawSquares(surface: Surface, tiles: LevelTile[], paints: Paints, least = 0): void {
  const { context } = surface;
  const { colouring, scale, ink, ground } = paints;
  squaresByLevel(surface, tiles).forEach((cells, level) => {
    if (level < least) return;
    context.fillStyle = scale[stepOf(colouring, level)];
    for (const cell of cells) context.fillRect(...boxOf(surface, cell));
    if (level < ALIVE) return;
    for (const cell of cells) drawInset(surface, cell, ink, ground, COLOURING.inset.margin);
  });
}

export const hasDigits = ({ camera, ratio }: Surface, levels: Levels): boolean =>
  levels.colouring === "tally" && camera.zoom >= COLOURING.inset.digitsFrom * ratio;

/** Writes each square's tally. `fates` are the cells that have been filled as born or dying. */
export function drawDigits(
  surface: Surface,
  levels: Levels,
  isLive: boolean,
  fates: Fates | null,
): void {
  const { context, camera, palette } = surface;
  const { digitShare, lastOnPaper } = COLOURING.inset;
  context.font = `600 ${Math.round(digitShare * camera.zoom)}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  const rise = context.measureText("0").actualBoundingBoxAscent;
  squaresByLevel(surface, levels.within(visibleBounds(camera))).forEach((cells, level) => {
    const tally = (level % ALIVE) - 1;
    const isOnInk = (level >= ALIVE || tally > lastOnPaper) !== isLive;
    for (const cell of cells) {
      const [left, top, width, height] = boxOf(surface, cell);
      const isFilled = fates?.born.has(...cell) || (isOnInk && !fates?.dying.has(...cell));
      context.fillStyle = isFilled ? palette.paper : palette.live;
      context.fillText(`${tally}`, left + width / 2, top + (height + rise) / 2);
    }
  });
}

/** Where a pixel holds several squares, it shows the highest rank: the newest, or the most stamped. */
function ranking({ colouring, scale, ink }: Paints) {
  const underInk = (colour: string) => blend(colour, ink, STYLE.shading.smallCellOpacity);
  const isTally = colouring === "tally";
  const colours = isTally ? [...scale, ...scale.map(underInk)] : [...scale].reverse();
  const ranks = Uint8Array.from({ length: 2 * ALIVE }, (_, level) => {
    const step = stepOf(colouring, level);
    if (level === 0) return 0;
    return isTally ? 1 + step + (level >= ALIVE ? scale.length : 0) : scale.length - step;
  });
  return { ranks, colours };
}

/** An image with a pixel for each square, which is then enlarged; or, far out, for several. */
function drawPixels(surface: Surface, tiles: LevelTile[], paints: Paints): void {
  const { context, camera } = surface;
  const [xMin, yMin, xMax, yMax] = visibleBounds(camera);
  const isFar = camera.zoom < 1;
  const [width, height] = isFar
    ? [camera.width, camera.height]
    : [xMax - xMin + 1, yMax - yMin + 1];
  const side = Math.min(1, camera.zoom);
  const { ranks, colours } = ranking(paints);
  const { pixels, counts: highest, draw } = scratchFor(width, height);
  const words = Uint32Array.from([0, ...colours.map(opaque)]);
  const columns = new Int32Array(TILE);
  for (const { x, y, levels } of tiles) {
    const left = isFar ? pixelX(camera, x * TILE) : x * TILE - xMin;
    const bottom = isFar ? pixelY(camera, y * TILE) : yMax + 1 - y * TILE;
    for (let column = 0; column < TILE; column++) {
      const at = Math.floor(left + (column + 0.5) * side);
      columns[column] = at < width ? at : -1;
    }
    for (let row = 0; row < TILE; row++) {
      const line = Math.floor(bottom - (row + 0.5) * side);
      if (line < 0 || line >= height) continue;
      for (let column = 0; column < TILE; column++) {
        const rank = ranks[levels[row * TILE + column]];
        if (rank === 0 || columns[column] < 0) continue;
        const at = line * width + columns[column];
        if (rank <= highest[at]) continue;
        highest[at] = rank;
        pixels[at] = words[rank];
      }
    }
  }
  if (isFar) draw(context, 0, 0, 1);
  else {
    const corner = [pixelX(camera, xMin), pixelY(camera, yMax + 1)].map(Math.round);
    draw(context, corner[0], corner[1], camera.zoom);
  }

  const dot = dotSide(surface);
  if (!isFar || dot === 0) return;
  const lone = isolated(highest, width, surface.ratio);
  for (const at of lone.sort((a, b) => highest[a] - highest[b])) {
    context.fillStyle = colours[highest[at] - 1];
    drawDot(surface, (at % width) + 0.5, Math.floor(at / width) + 0.5, dot);
  }
}

/** As Python's `palette.blend`, which rounds a half to the even number. */
function blend(under: string, over: string, opacity: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [under, over].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return from + (to - from) * opacity;
  });
  const digits = [...Uint8ClampedArray.from(channels)].map((n) => n.toString(16).padStart(2, "0"));
  return `#${digits.join("")}`;
}
