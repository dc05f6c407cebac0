/** Draws the squares that an author has shaded, as Python's `pictures/shading.py` does. */

import STYLE from "../../../src/sparselife/board/marks.json";
import type { Shading } from "../../board/view";
import { contains } from "../../core/bounds";
import { type Cell, type Cells, keyOf } from "../../core/cells";
import { visibleBounds } from "./camera";
import { drawCells } from "./cells";
import { boxOf, lineWidth, type Surface } from "./surface";
import type { Scheme } from "./theme";

/** Goes over a plane on which `members` have been drawn, as dead cells if it is `inverse`. */
export function drawShading(
  surface: Surface,
  shading: Shading,
  scheme: Scheme,
  members: Cells,
  inverse: boolean,
): void {
  const { context, palette } = surface;
  const [ink, halo] = inverse ? [palette.paper, palette.live] : [palette.live, palette.paper];
  const visible = visibleBounds(surface.camera);
  const hasRoom = lineWidth(surface) > 0;
  const covered: Cell[] = [];
  for (const { fill, cells } of shading.groups) {
    context.fillStyle = fill[scheme];
    for (let at = 0; at < cells.length; at += 2) {
      const cell: Cell = [cells[at], cells[at + 1]];
      if (!contains(visible, cell)) continue;
      const [x, y, across, down] = boxOf(surface, cell);
      context.fillRect(x, y, Math.max(1, across), Math.max(1, down));
      if (hasRoom && members.has(...cell)) covered.push(cell);
    }
  }
  if (hasRoom) for (const cell of covered) drawInset(surface, cell, ink, halo);
  else drawCells(surface, members, ink, STYLE.shading.smallCellOpacity);
}

/** A smaller square, so that both the cell and its shade can be seen. */
export function drawInset(
  surface: Surface,
  cell: Cell,
  ink: string,
  halo: string,
  share = STYLE.shading.margin,
): void {
  const { context, ratio } = surface;
  const [x, y, across, down] = boxOf(surface, cell);
  const margin = Math.round(across * share);
  const fill = (colour: string, inset: number) => {
    context.fillStyle = colour;
    context.fillRect(x + inset, y + inset, across - 2 * inset, down - 2 * inset);
  };
  if (across >= STYLE.shading.haloFrom * ratio) fill(halo, margin - Math.round(ratio));
  fill(ink, margin);
}

const numbers = new WeakMap<Shading, Map<string, number>>();

/** The number by which `cell` is shaded, as text; "" if it has none. */
export function shadedNumber(shading: Shading | null, cell: Cell): string {
  if (!shading) return "";
  if (!numbers.has(shading)) {
    const entries = shading.groups.flatMap(({ cells, numbers }) =>
      numbers.map((number, n) => [keyOf(cells[2 * n], cells[2 * n + 1]), number] as const),
    );
    numbers.set(shading, new Map(entries));
  }
  const number = numbers.get(shading)?.get(keyOf(...cell));
  if (number === undefined) return "";
  return `${Number.isInteger(number) ? number : Number(number.toPrecision(6))}`.replace("-", "−");
}
