/** Far out, cells with little near them are drawn as dots. As Python's `pictures/density.py`. */

import type { Surface } from "./surface";

/** The side, in CSS pixels, of the squares in which inked pixels are counted. */
const BUCKET = 16;
/** More ink than this in a square and its neighbours can be seen as it is, and dots would hide it. */
const LONE_PIXELS = 12;

/** A dot's side in device pixels, or 0 if a glider is large enough without. */
export function dotSide({ camera, ratio }: Surface): number {
  const zoom = camera.zoom / ratio;
  return Math.round(ratio * (zoom >= 1 ? 0 : zoom >= 0.5 ? 2 : zoom >= 0.25 ? 4 : 5));
}

/** The index of each nonzero value with few others near it. There are `ratio` to a CSS pixel. */
export function isolated(values: ArrayLike<number>, columns: number, ratio = 1): number[] {
  const [rows, bucket] = [values.length / columns, Math.round(BUCKET * ratio)];
  // A border of empty squares saves checking for the edges.
  const across = Math.ceil(columns / bucket) + 2;
  const inked = new Uint16Array(across * (Math.ceil(rows / bucket) + 2));
  for (let row = 0; row < rows; row++) {
    countRow(
      values,
      row * columns,
      columns,
      bucket,
      inked,
      (Math.floor(row / bucket) + 1) * across + 1,
    );
  }
  const found: number[] = [];
  const inRow = (at: number) => inked[at - 1] + inked[at] + inked[at + 1];
  inked.forEach((own, at) => {
    if (!own || inRow(at - across) + inRow(at) + inRow(at + across) > LONE_PIXELS * ratio) return;
    const [left, top] = [((at % across) - 1) * bucket, (Math.floor(at / across) - 1) * bucket];
    for (let row = top; row < Math.min(top + bucket, rows); row++) {
      for (let column = left; column < Math.min(left + bucket, columns); column++) {
        if (values[row * columns + column] > 0) found.push(row * columns + column);
      }
    }
  });
  return found;
}

/** Adds a row's ink to its squares, from `first` on. A small function is compiled sooner. */
function countRow(
  values: ArrayLike<number>,
  start: number,
  columns: number,
  bucket: number,
  inked: Uint16Array,
  first: number,
): void {
  for (let column = 0; column < columns; column++) {
    if (values[start + column] > 0) inked[first + ((column / bucket) | 0)]++;
  }
}

/** In the context's fill colour, centred on this pixel. */
export function drawDot({ context }: Surface, x: number, y: number, side: number): void {
  context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
}
