import type { Cells } from "../../core/cells";
import { svgElement } from "./elements";

/** The fewest cells across, so that a block does not fill its picture. */
const MIN_SPAN = 7;
/** The most cells across at which gaps between cells can be seen. */
const MAX_GAPPED_SPAN = 16;
/** Past this many cells across, a cell is drawn oversized so that it does not fade. */
const MAX_EXACT_SPAN = 60;

export function thumbnail(cells: Cells): SVGElement {
  const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 0, 0, 0];
  const [columns, rows] = [xMax - xMin + 1, yMax - yMin + 1];
  const [width, height] = [Math.max(columns, MIN_SPAN), Math.max(rows, MIN_SPAN)];
  const span = Math.max(width, height);
  const side = span <= MAX_GAPPED_SPAN ? 0.88 : Math.max(1, span / MAX_EXACT_SPAN);
  const squares = cells
    .list()
    .map(([x, y]) => `M${x - xMin} ${yMax - y}h${side}v${side}h-${side}z`);
  const viewBox = `${(columns - width) / 2} ${(rows - height) / 2} ${width} ${height}`;
  const path = svgElement("path", { d: squares.join("") });
  return svgElement("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, path);
}
