/** Draws a stage of the tally on the board. */

import { difference, leading } from "../../../core/cell-sets";
import { type Cell, Cells, readingOrder } from "../../../core/cells";
import { withCopies } from "../../../core/grid";
import { stamped } from "../../../core/neighbourhood";
import { isAlive, type Pattern } from "../../../core/pattern";
import { STAMP, type Trace } from "../../../core/trace";
import { drawCells, visibleCells } from "../../draw/cells";
import { drawFates } from "../../draw/changes";
import { drawPlane } from "../../draw/plane";
import { CROSS, drawSign, EXCLAMATION, TICK } from "../../draw/signs";
import { boxOf, DIGIT_ZOOM, drawOutline, FONT, lineWidth, type Surface } from "../../draw/surface";
import type { Explainer } from "./explainer";

/** A digit's height as a share of its cell's. */
const DIGIT_SHARE = 0.42;
/** CSS pixels a cell from which dots and signs can be told apart. */
const DOT_ZOOM = 14;

const same = (a: Cell, b: Cell) => readingOrder(a, b) === 0;
const zoomOf = ({ camera, ratio }: Surface) => camera.zoom / ratio;

/** `progress` runs from 0 to 1 over the newest stamp's animation. */
export function drawStage(
  surface: Surface,
  explainer: Explainer,
  trace: Trace,
  progress: number,
  hasAxes: boolean,
): void {
  const { stage } = explainer;
  const { palette } = surface;
  const shown = stage === "next" ? trace.next : trace.pattern;
  // A projector washes out the usual lines.
  const darker = { ...palette, grid: palette.axis, axis: palette.quiet };
  drawPlane(
    zoomOf(surface) < DOT_ZOOM ? surface : { ...surface, palette: darker },
    shown,
    false,
    hasAxes,
  );
  if (shown.rule.grid) drawCopies(surface, shown);
  if (explainer.showsGuesses) drawPrediction(surface, explainer, trace);
  else if (stage === "expand") drawExpansion(surface, explainer, trace, progress);
  else if (stage === "tally") drawTally(surface, trace);
  else if (stage === "select") drawSelection(surface, trace);
}

/** Faintly, just outside a joined edge, the cells that are seen across it. */
function drawCopies(surface: Surface, { cells, rule, background }: Pattern): void {
  const { paper, live } = surface.palette;
  const copies = difference(withCopies(cells, rule.grid), cells);
  drawCells(surface, copies, background ? paper : live, background ? 1 : 0.22);
}

/** Borders that show on live and dead cells alike, so that each dot is plainly in one square. */
function drawBorders(surface: Surface, cells: Cells): void {
  const { context, camera, palette } = surface;
  if (zoomOf(surface) < DOT_ZOOM) return;
  const line = Math.max(lineWidth(surface), Math.round(camera.zoom / 32));
  const shift = (line % 2) / 2 - lineWidth(surface);
  const squares = new Path2D();
  for (const cell of visibleCells(surface, cells)) {
    const [left, top, width, height] = boxOf(surface, cell);
    squares.rect(left + shift, top + shift, width, height);
  }
  context.lineWidth = line;
  context.strokeStyle = palette.axis;
  context.stroke(squares);
  context.strokeStyle = `${palette.quiet}99`;
  context.stroke(squares);
}

/** The colour that can be read on `cell`. */
const inkOn = ({ palette }: Surface, { pattern }: Trace, cell: Cell) =>
  isAlive(pattern, ...cell) ? palette.paper : palette.text;

function drawExpansion(
  surface: Surface,
  explainer: Explainer,
  trace: Trace,
  progress: number,
): void {
  const { context, palette } = surface;
  const { stamper, stamps } = explainer;
  const { cells } = trace.pattern;
  const partly = stamper && stamps < cells.population;
  const { grid } = trace.pattern.rule;
  const stampers = partly ? Cells.of(leading(cells, stamps)) : cells;
  const covered = partly ? stamped(stampers, grid) : trace.stamped;
  const sources = withCopies(stampers, grid);
  const newest = stamper ? trace.sources(stamper) : [];
  drawCells(
    surface,
    difference(covered, cells),
    palette.stamp,
    zoomOf(surface) < DOT_ZOOM ? 0.5 : 0.06,
  );
  drawBorders(surface, covered);
  const weighted =
    stamper && trace.bits && zoomOf(surface) >= DIGIT_ZOOM ? trace.stamp(stamper) : [];
  for (const cell of zoomOf(surface) < DOT_ZOOM ? [] : visibleCells(surface, covered)) {
    const showsWeight = weighted.some((entry) => same(entry.cell, cell));
    // A dot sits on the side of the cell that its stamp came from.
    for (const [dx, dy] of STAMP) {
      const source: Cell = [cell[0] + dx, cell[1] + dy];
      if (!sources.has(...source) || (trace.bits && dx === 0 && dy === 0)) continue;
      const [left, top, width, height] = boxOf(surface, cell);
      const size = showsWeight
        ? 0.05
        : 0.095 * (newest.some((other) => same(other, source)) ? progress : 1);
      const reach = showsWeight ? 0.37 : 0.29;
      context.fillStyle = palette.stamp;
      context.beginPath();
      context.arc(
        left + width * (0.5 + reach * dx),
        top + height * (0.5 - reach * dy),
        width * size,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
  for (const { cell } of weighted) {
    // At a corner, or on a tiny grid, one stamp can land on a cell more than once.
    const weight = weighted.reduce(
      (sum, entry) => sum + (same(entry.cell, cell) ? entry.weight : 0),
      0,
    );
    drawText(surface, cell, `${weight}`, inkOn(surface, trace, cell));
  }
  const [left, bottom, right, top] = grid?.bounds ?? [-Infinity, -Infinity, Infinity, Infinity];
  for (const [x, y] of newest) {
    const growth = 0.35 * (1 - progress);
    drawOutline(
      surface,
      palette.stamp,
      Math.max(3, zoomOf(surface) / 14),
      [Math.max(x - 1, left) - growth, Math.min(y + 1, top) + growth],
      [Math.min(x + 1, right) + growth, Math.max(y - 1, bottom) - growth],
    );
  }
}

function drawTally(surface: Surface, trace: Trace): void {
  const legible = zoomOf(surface) >= DIGIT_ZOOM;
  drawCells(
    surface,
    difference(trace.stamped, trace.pattern.cells),
    surface.palette.stamp,
    legible ? 0.06 : 0.5,
  );
  drawBorders(surface, trace.stamped);
  for (const cell of legible ? visibleCells(surface, trace.stamped) : []) {
    drawText(surface, cell, `${trace.total(cell)}`, inkOn(surface, trace, cell));
  }
}

function drawSelection(surface: Surface, trace: Trace): void {
  const { palette } = surface;
  const [before, after] = [trace.pattern, trace.next].map((pattern) =>
    trace.liveAmongStamped(pattern),
  );
  const legible = zoomOf(surface) >= DIGIT_ZOOM;
  drawFates(surface, difference(after, before), difference(before, after), legible);
  for (const cell of legible ? visibleCells(surface, trace.stamped) : []) {
    const fate = trace.fate(cell);
    const ink = {
      "is born": palette.paper,
      survives: palette.paper,
      dies: palette.alarm,
      "stays dead": palette.quiet,
    }[fate];
    drawText(surface, cell, `${trace.total(cell)}`, ink, fate === "stays dead" ? 400 : 600);
  }
}

function drawPrediction(surface: Surface, explainer: Explainer, { next }: Trace): void {
  const { palette, context } = surface;
  const isJudged = explainer.revealed && !explainer.showsPlainAnswer;
  const missed = explainer.revealed ? difference(next.cells, explainer.guesses) : Cells.none;
  for (const cell of [explainer.guesses, missed].flatMap((cells) => visibleCells(surface, cells))) {
    const verdict = isJudged ? explainer.verdict(cell) : null;
    const [left, top, width, height] = boxOf(surface, cell);
    const colour = verdict === "missed" || verdict === "extra" ? palette.dying : palette.born;
    context.beginPath();
    context.arc(left + width / 2, top + height / 2, Math.max(width * 0.33, 2), 0, 2 * Math.PI);
    // A disc for a cell that was marked, and a ring for one that was not.
    context.fillStyle = verdict === "missed" ? palette.paper : colour;
    context.fill();
    context.strokeStyle = colour;
    context.lineWidth = Math.max(1, width / 16);
    context.stroke();
    if (!verdict) continue;
    const sign = { right: TICK, extra: CROSS, missed: EXCLAMATION }[verdict];
    drawSign(surface, cell, sign, verdict === "missed" ? colour : palette.paper, false);
  }
}

function drawText(surface: Surface, cell: Cell, text: string, colour: string, weight = 600): void {
  const { context, camera } = surface;
  const [left, top, width, height] = boxOf(surface, cell);
  const size = Math.ceil(camera.zoom * DIGIT_SHARE);
  context.font = `${weight} ${size}px ${FONT}`;
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.fillStyle = colour;
  context.fillText(text, left + width / 2, top + height / 2 + 0.36 * size, 0.84 * width);
}
