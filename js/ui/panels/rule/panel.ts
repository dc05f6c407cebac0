/** The rule editor's panel: controls above the board, tables beside it, the inspector below. */

import { type Cell, Cells } from "../../../core/cells";
import { backgroundEntry, eachEntry, entryAt } from "../../../core/neighbourhood";
import { hasOnlyDensities, isKnown, type Pattern } from "../../../core/pattern";
import { cellName } from "../../../core/trace";
import { changeDetector } from "../../dom/controls";
import { element } from "../../dom/elements";
import { drawCells, visibleCells } from "../../draw/cells";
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

export function rulePanel(screen: Screen): Panel {
  const { session } = screen;
  const editor = new Editor(session);
  let subject: Subject | null = null;
  let governed = Cells.none;
  const dwell = new Dwell<{ name: string; cell?: Cell; entrySet?: EntrySet }>();
  const [cellPicked, entryPicked, governedChanged] = [
    changeDetector(),
    changeDetector(),
    changeDetector(),
  ];

  const tables = [false, true].map((alive) => table(editor, alive));
  const hexes = [false, true].map((alive) => hexField(session, editor, alive));
  const above = actions(editor, (entry) => editor.set({ picked: oneEntry(entry) }));
  const below = inspector(session, editor, () => subject);
  const columns = tables.map((part, side) => element("div", {}, part.element, hexes[side].element));

  const pointedOrPicked = (): [Cell | null, EntrySet | null] => {
    const { hovered, inspected, cursor } = screen;
    // A table that closes under the pointer gets no pointerleave event.
    if (hovered) editor.pointed = null;
    const { pointed, picked, inspecting } = editor;
    const underPointer = pointed
      ? { name: pointed.name, entrySet: pointed }
      : hovered && { name: cellName(hovered), cell: hovered };
    dwell.point(underPointer, performance.now());
    // What was pointed at stays when the pointer leaves, or Flip could never be reached.
    const { rested } = dwell;
    const isPicked =
      cursor || ((inspecting || session.puzzle?.isAboutRule) && (inspected || picked));
    if (underPointer || isPicked || !rested) return [pointed ? null : inspected, pointed ?? picked];
    const cell = rested.cell && isKnown(session.pattern, rested.cell) ? rested.cell : null;
    return [cell, rested.entrySet ?? null];
  };

  const findSubject = () => {
    const { pattern } = session;
    // Picking a cell unpicks the entry, and the other way round.
    const picksCell = cellPicked(screen.picked) && screen.picked;
    if (picksCell) editor.picked = null;
    const picksEntry = entryPicked(editor.picked) && editor.picked;
    if (picksEntry) screen.picked = null;
    if (picksCell || picksEntry) dwell.reset(performance.now());
    const [cell, chosen] = pointedOrPicked();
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

  return {
    above: above.element,
    beside: element("div", { class: "tables" }, ...columns, legend()),
    below: below.element,
    update() {
      editor.dropStaleState();
      if (!editor.usage.follow(session.board, USAGE_MS)) screen.changed.emit();
      subject = findSubject();
      for (const part of [above, below, ...tables, ...hexes]) part.update();
      for (const part of tables) part.mark(subject?.entrySet.entries ?? []);
    },
    draw(surface) {
      drawPlane(surface, session.pattern, screen.showsDifference);
      highlight(surface, governed);
    },
    picks: () => editor.inspecting || !!session.puzzle?.isAboutRule,
    fitPose: (whole) => {
      const { camera, fitPose: all } = screen;
      // The panel takes room from the board, so a view of the whole pattern needs a new fit.
      return whole || session.fitRequest || all.zoom >= camera.zoom / 4
        ? all
        : { center: camera.center, zoom: camera.zoom };
    },
  };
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
