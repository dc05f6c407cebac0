/** Draws a teacher's highlights and labels, as Python's `export/overlay.py` lays them out. */

import STYLE from "../../../src/sparselife/board/marks.json";
import type { Marks } from "../../board/view";
import type { Cell } from "../../core/cells";
import { clamp } from "./camera";
import { type Box, boxOf, DIGIT_ZOOM, FONT, lineWidth, type Surface } from "./surface";
import type { Palette } from "./theme";

/** CSS pixels that the axis labels usually cover, on the left and at the bottom. */
const AXIS_ROOM = [28, 18];

/** Each board's marks as last drawn. They do not change during play, so they are cached. */
const layers = new WeakMap<object, { canvas: HTMLCanvasElement; drawnFor: unknown[] }>();

export function drawMarks(surface: Surface, marks: Marks | null): void {
  if (!marks) {
    layers.delete(surface.context);
    return;
  }
  const { center, zoom, width, height } = surface.camera;
  const drawnFor = [marks, surface.palette, surface.ratio, ...center, zoom, width, height];
  const old = layers.get(surface.context);
  const canvas = old?.canvas ?? document.createElement("canvas");
  if (drawnFor.some((value, index) => value !== old?.drawnFor[index])) {
    // Giving a canvas its size clears it.
    const context = Object.assign(canvas, { width, height }).getContext("2d");
    if (!context) return;
    drawHighlights({ ...surface, context }, marks.highlights);
    drawLabels({ ...surface, context }, marks.labels);
    layers.set(surface.context, { canvas, drawnFor });
  }
  surface.context.drawImage(canvas, 0, 0);
}

/** Draws each cell's border as a filled box, then clears the insides and tints them. */
function drawHighlights(surface: Surface, highlights: Marks["highlights"]): void {
  const { context: layer, camera, palette, ratio } = surface;
  const { wash, ring, gap, gapBelowZoom } = STYLE.highlight;
  const inner = camera.zoom < gapBelowZoom * ratio ? Math.round(gap * ratio) : 0;
  const outer = inner + Math.round(ring * ratio);
  const board: Box = [0, 0, camera.width, camera.height];
  for (const [colour, cells] of highlights) {
    const boxes = cells
      .map((cell) => squareOf(surface, cell))
      .filter((box) => overlaps(box, board));
    layer.fillStyle = palette[colour as keyof Palette];
    layer.globalAlpha = 1;
    for (const box of boxes) layer.fillRect(...grown(box, outer));
    layer.globalAlpha = wash;
    for (const box of boxes) {
      layer.clearRect(...grown(box, inner));
      layer.fillRect(...grown(box, inner));
    }
  }
  layer.globalAlpha = 1;
}

/** Each label goes in its cell if it fits, and otherwise in the nearest free position. */
function drawLabels(surface: Surface, labels: Marks["labels"]): void {
  const { context, camera, palette, ratio } = surface;
  const { share, sizes } = STYLE.label;
  const [pad, pin] = [STYLE.label.pad, STYLE.label.pin].map((size) => Math.round(size * ratio));
  const size = Math.floor(clamp(camera.zoom * share, sizes[0] * ratio, sizes[1] * ratio));
  const [left, bottomPixel] = AXIS_ROOM.map((room) =>
    camera.zoom >= DIGIT_ZOOM * ratio ? Math.round(room * ratio) : 0,
  );
  const board: Box = [left, 0, camera.width - left, camera.height - bottomPixel];
  context.font = `${size}px ${FONT}`;
  context.textAlign = "center";

  const tags = labels.flatMap(([cell, text]) => {
    const square = squareOf(surface, cell);
    if (!overlaps(centred(square, 1, 1), board)) return [];
    const down = size + 2 * pad;
    const across = clamp(Math.ceil(context.measureText(text).width) + 3 * pad, down, board[2]);
    const fits = across + 2 * pad <= square[2];
    return { text, square, fits, textBox: centred(square, across, down) };
  });
  const taken = tags.map(({ square, fits, textBox }) =>
    fits ? textBox : centred(square, pin, pin),
  );
  context.fillStyle = palette.stamp;
  const textBoxes = tags.map(({ square, fits, textBox }) => {
    if (fits) return textBox;
    const head = centred(square, pin, pin);
    const free = positionsAround(square[2] > pin ? square : head, textBox, ratio)
      .map((place) => clampedTo(place, board))
      .find((place) => !taken.some((old) => overlaps(place, old)));
    fillRounded(context, head, pad);
    if (free) {
      context.fillRect(...leaderLine(square, free, Math.round(2 * ratio)));
      taken.push(free);
    }
    return free;
  });
  textBoxes.forEach((textBox, index) => {
    if (!textBox) return;
    const [x, y, across, down] = textBox;
    context.fillStyle = palette.stamp;
    fillRounded(context, textBox, pad);
    context.fillStyle = palette.paper;
    fillRounded(context, grown(textBox, -Math.round(ratio)), pad - ratio);
    context.fillStyle = palette.text;
    context.fillText(tags[index].text, x + across / 2, y + down / 2 + 0.35 * size, across - pad);
  });
}

function fillRounded(context: CanvasRenderingContext2D, box: Box, radius: number): void {
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
}

/** A cell's square, with the grid's lines on all four sides, and never less than a pixel. */
function squareOf(surface: Surface, cell: Cell): Box {
  const [x, y, across, down] = grown(boxOf(surface, cell), lineWidth(surface));
  return [x, y, Math.max(1, across), Math.max(1, down)];
}

/** Above, below, right and left, and then further above and below. */
function positionsAround(square: Box, [x, y, across, down]: Box, ratio: number): Box[] {
  const [left, top, width, height] = grown(square, Math.round(STYLE.label.stalk * ratio));
  const corners = Array.from({ length: STYLE.label.rows }, (_, row) => {
    const further = row * (down + Math.round(STYLE.label.pad * ratio));
    return [
      [x, top - down - further],
      [x, top + height + further],
    ];
  }).flat();
  corners.splice(2, 0, [left + width, y], [left - across, y]);
  return corners.map(([x, y]) => [x, y, across, down]);
}

function leaderLine(square: Box, textBox: Box, width: number): Box {
  const start = centred(square, width, width);
  const [[x, y], [endX, endY]] = [start, clampedTo(start, textBox)];
  return [
    Math.min(x, endX),
    Math.min(y, endY),
    Math.abs(x - endX) + width,
    Math.abs(y - endY) + width,
  ];
}

const clampedTo = ([x, y, across, down]: Box, [left, top, width, height]: Box): Box => [
  clamp(x, left, left + width - across),
  clamp(y, top, top + height - down),
  across,
  down,
];

const centred = ([x, y, width, height]: Box, across: number, down: number): Box => [
  x + Math.floor((width - across) / 2),
  y + Math.floor((height - down) / 2),
  across,
  down,
];

const grown = ([x, y, across, down]: Box, reach: number): Box => [
  x - reach,
  y - reach,
  across + 2 * reach,
  down + 2 * reach,
];

const overlaps = (a: Box, b: Box): boolean =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
