/** Shows how one cell's neighbours form a byte, and the entry that decides it. */

import type { Session } from "../../../board/session";
import { binary } from "../../../core/neighbourhood";
import { WEIGHTS } from "../../../core/trace";
import { button, setEnabled } from "../../dom/controls";
import { element, type Part, setAttributes, setText } from "../../dom/elements";
import { isTouchScreen } from "../../dom/touch";
import type { Point } from "../../draw/camera";
import type { Editor, EntrySet } from "./editor";
import { countSet } from "./groups";

export interface Subject {
  entrySet: EntrySet;
  /** The cell that it was reached through, by name. */
  cell?: string;
  /** A sentence on the cells that these entries apply to now. */
  governs: string;
}

/** What each square of a cell's 3 × 3 adds to its byte: the stamp's weights, rotated by 180°. */
const BIT_VALUES = WEIGHTS.toReversed();

export function inspector(
  session: Session,
  editor: Editor,
  subjectNow: () => Subject | null,
): Part & { flipAt(): Point | null } {
  const squares = BIT_VALUES.map((value) => element("span", {}, value ? `${value}` : ""));
  const diagram = element("div", { class: "weights", "aria-hidden": "true" }, ...squares);
  const [first, second] = [element("p", { class: "caption" }), element("p", { class: "why" })];
  const flip = button({ class: "outlined" }, () => {
    const subject = subjectNow();
    if (subject) editor.flip(subject.entrySet.entries);
  });
  const update = () => {
    const subject = subjectNow();
    const entries = subject?.entrySet.entries ?? [];
    const entry = entries[0] ?? 0;
    BIT_VALUES.forEach((value, index) => {
      setAttributes(squares[index], { "data-live": (entry & (value || 256)) !== 0 });
    });
    const [heading, detail] = subject ? describe(editor, subject) : advice(editor);
    setAttributes(words, { "aria-live": session.running ? "off" : "polite" });
    setText(first, heading);
    setText(second, detail);
    setText(flip, entries.length > 1 ? "Flip these entries" : "Flip this entry");
    setEnabled(flip, subject !== null);
    setAttributes(flip, { hidden: !editor.editable });
  };
  const words = element("div", { class: "words" }, first, second);
  const flipAt = (): Point | null => {
    const { left, top, width, height } = flip.getBoundingClientRect();
    return width > 0 ? [left + width / 2, top + height / 2] : null;
  };
  return { element: element("div", { class: "inspector" }, diagram, words, flip), update, flipAt };
}

function advice({ editable, picksCells, inspecting, level }: Editor): [string, string] {
  const locked = "This board's rule cannot be changed.";
  if (!isTouchScreen()) {
    const pick = picksCells
      ? "Click a cell to keep it picked."
      : "To pick one without changing it, switch on Inspect.";
    return [
      "Point at a cell to see the entry that decides it, or at an entry to see its cells.",
      editable ? pick : locked,
    ];
  }
  const tapCell = `${picksCells ? "Tap" : "Switch on Inspect, and tap"} a cell to see the entry that decides it.`;
  if (inspecting) return [tapCell, editable ? "Tap an entry to see its cells." : locked];
  return [
    tapCell,
    level === "entries"
      ? "Tap an entry to pick it, and again to flip it."
      : "Tap an entry to flip it.",
  ];
}

function describe({ rule }: Editor, { entrySet, cell, governs }: Subject): [string, string] {
  const { name, entries } = entrySet;
  const alive = entries[0] >= 256;
  const set = countSet(rule, entries);
  const fate = [
    ["stays dead", "is born"],
    ["dies", "survives"],
  ][+alive][+(set > 0)];
  if (entries.length > 1) {
    const effect = set === 0 || set === entries.length ? `: such a cell ${fate}` : "";
    return [`${name} is ${entries.length} entries, of which ${set} are set${effect}.`, governs];
  }
  const byte = entries[0] & 255;
  const values = BIT_VALUES.filter((value) => byte & value);
  const sum = values.length > 1 ? ` = ${values.join(" + ")}` : "";
  const neighbours = `byte ${binary(byte)}${sum} = ${byte}`;
  if (!cell)
    return [`${name} is ${set}: such a cell ${fate}.`, `Neighbour ${neighbours}. ${governs}`];
  return [
    `${cell} is ${alive ? "alive" : "dead"}, with neighbour ${neighbours}.`,
    `${name} is ${set}, so it ${fate}. ${governs}`,
  ];
}
