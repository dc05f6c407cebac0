/** The rule editor's panel: controls above the board, tables beside it, the inspector below. */

import { shows } from "../../../board/view";
import { widened } from "../../../core/bounds";
import { type Cell, Cells } from "../../../core/cells";
import { backgroundEntry, eachEntry, entryAt } from "../../../core/neighbourhood";
import { hasOnlyDensities, isKnown, type Pattern } from "../../../core/pattern";
import { cellName } from "../../../core/trace";
import { changeDetector } from "../../dom/controls";
import { element } from "../../dom/elements";
import { fitted } from "../../draw/camera";
import { drawCells, visibleCells } from "../../draw/cells";
import { drawChanges, hasChanges } from "../../draw/changes";
import { drawPlane } from "../../draw/plane";
import { boxOf, drawOutline, GRID_ZOOM, type Surface } from "../../draw/surface";
import type { Panel } from "../../state/panel";
import type { Screen } from "../../state/screen";
import { actions } from "./actions";
import { Dwell } from "./dwell";
import { Editor, type EntrySet, oneEntry } from "./editor";
import { hexField } from "./hex";
import { inspector, type Subject } from "./inspector";
import { table } from "./tables";

const USAGE_MS = 6;

export function rulePanel(screen: Screen, app: HTMLElement): Panel {
  const { session } = screen;
  const editor = new Editor(session);
  let subject: Subject | null = null;
  let governed = Cells.none;
  const [cellPicked, entryPicked, governedChanged, subjectChanged] = [
    changeDetector(),
    changeDetector(),
    changeDetector(),
    changeDetector(),
  ];

  const tables = [false, true].map((alive) => table(editor, alive));
  const hexes = [false, true].map((alive) => hexField(session, editor, alive));
  const above = actions(editor, (entry) => editor.set({ picked: oneEntry(entry) }));
  const below = inspector(session, editor, () => subject);
  const columns = tables.map((part, side) => element("div", {}, part.element, hexes[side].element));
  const scroller = element("div", { class: "tables scrolling" }, ...columns, legend());

  /** The entries that the pointer last rested on. `screen.pointed` is the cell, if it was one. */
  let rested: EntrySet | null = null;
  const dwell = new Dwell(() => {
    const { hovered } = screen;
    // What was picked on purpose stays, so that nothing on the way to Flip can replace it.
    const isPinned = editor.editable && editor.picksCells && (screen.picked || editor.picked);
    if (screen.panel !== panel || isPinned || !(hovered || editor.pointed)) return false;
    rested = hovered ? null : editor.pointed;
    screen.set({ pointed: hovered });
    return true;
  });
  app.addEventListener("pointermove", ({ clientX, clientY, pointerType }) => {
    if (screen.panel === panel && pointerType !== "touch")
      dwell.move([clientX, clientY], below.flipAt());
  });
  app.addEventListener("pointerdown", ({ clientX, clientY }) => dwell.press([clientX, clientY]));

  const findSubject = () => {
    const { pattern } = session;
    // Picking a cell unpicks the entry, and the other way round.
    const picksCell = cellPicked(screen.picked) && screen.picked;
    if (picksCell) editor.picked = null;
    const picksEntry = entryPicked(editor.picked) && editor.picked;
    if (picksEntry) screen.picked = null;
    if (picksCell || picksEntry) [rested, screen.pointed] = [null, null];
    const place = rested ? null : (screen.pointed ?? screen.picked);
    const cell = place && isKnown(pattern, place) ? place : null;
    const chosen = rested ?? editor.picked;
    const entrySet = cell ? oneEntry(entryAt(pattern, cell)) : chosen;
    if (governedChanged(pattern.cells, pattern.background, entrySet?.name)) {
      governed = entrySet ? governedBy(pattern, entrySet.entries) : Cells.none;
    }
    if (!entrySet) return null;
    const { population } = governed;
    const unseen = hasOnlyDensities(pattern);
    const governs = entrySet.entries.includes(backgroundEntry(pattern))
      ? "It governs the whole background."
      : unseen
        ? "Zoom in to see the cells that it governs."
        : `It governs ${population} cell${population === 1 ? "" : "s"} ${pattern.remote ? "near the view" : "now"}.`;
    return { entrySet, governs, cell: cell ? cellName(cell) : undefined };
  };

  const panel: Panel = {
    above: above.element,
    beside: scroller,
    below: below.element,
    close() {
      // A table that closes under the pointer gets no pointerleave event.
      [rested, editor.pointed] = [null, null];
    },
    update() {
      editor.dropStaleState();
      if (!editor.usage.follow(session.board, USAGE_MS)) screen.changed.emit();
      subject = findSubject();
      for (const part of [above, below, ...tables, ...hexes]) part.update();
      for (const part of tables) part.mark(subject?.entrySet.entries ?? []);
      if (subjectChanged(subject?.cell) && subject?.cell) showMarked(scroller);
    },
    draw(surface) {
      drawPlane(surface, session.pattern, screen.showsDifference, shows(session.view, "axes"));
      if (session.view.changes && hasChanges(session.pattern))
        drawChanges(surface, session.pattern, false);
      highlight(surface, governed);
    },
    picks: () => editor.picksCells,
    fitPose: (whole) => {
      const { camera, extent, size, fitPose } = screen;
      // The cells that can be born lie just outside the pattern.
      const all = extent ? fitted(widened(extent, 1), size, fitPose.zoom) : fitPose;
      // The panel takes room from the board, so a view of the whole pattern needs a new fit.
      return whole || session.fitRequest || all.zoom >= camera.zoom / 4
        ? all
        : { center: camera.center, zoom: camera.zoom };
    },
  };
  return panel;
}

/** Scrolls the tables, and nothing around them, to the entry that decides a cell. */
function showMarked(scroller: HTMLElement): void {
  const marked = scroller.querySelector<HTMLElement>(".marked");
  if (!marked) return;
  const top = marked.offsetTop - scroller.scrollTop;
  if (top < 0 || top + marked.offsetHeight > scroller.clientHeight)
    scroller.scrollTop = marked.offsetTop - scroller.clientHeight / 2;
}

function legend(): HTMLElement {
  const key = (attributes: Record<string, string>, word: string) =>
    element("span", {}, element("i", attributes), word);
  return element(
    "p",
    { class: "legend" },
    key({ class: "alive" }, "alive next"),
    key({ class: "mixed" }, "mixed"),
    key({ "data-used": "" }, "used by this pattern"),
  );
}

function governedBy(pattern: Pattern, entries: readonly number[]): Cells {
  const wanted = new Set(entries);
  const cells: Cell[] = [];
  eachEntry(pattern, (entry, x, y) => wanted.has(entry) && cells.push([x, y]));
  return Cells.of(cells);
}

function highlight(surface: Surface, cells: Cells): void {
  const { context, camera, palette, ratio } = surface;
  if (camera.zoom < GRID_ZOOM * ratio) {
    drawCells(surface, cells, palette.stamp);
    return;
  }
  for (const cell of visibleCells(surface, cells)) {
    const [left, top, width, height] = boxOf(surface, cell);
    drawOutline(surface, palette.stamp, 2, cell);
    context.fillStyle = palette.stamp;
    context.fillRect(left + width * 0.3, top + height * 0.3, width * 0.4, height * 0.4);
  }
}
