/** Shows how one cell's neighbours form a byte, and the entry that decides it. */

import type { Session } from "../../board/session";
import { binary } from "../../core/neighbourhood";
import { WEIGHTS } from "../../core/trace";
import { button, setUsable } from "../controls";
import { element, type Part, setAttributes, setText } from "../dom";
import type { Editor, Selection } from "./editor";
import { countSet } from "./groups";

export interface Subject {
  selection: Selection;
  /** The cell that it was reached through, by name. */
  cell?: string;
  /** What the selection governs now, in words. */
  governs: string;
}

/** What each square of a cell's 3 × 3 is worth in its byte: the stamp's weights, turned back. */
const WORTHS = WEIGHTS.toReversed();

export function inspector(
  session: Session,
  editor: Editor,
  subjectNow: () => Subject | null,
): Part {
  const squares = WORTHS.map((worth) => element("span", {}, worth ? `${worth}` : ""));
  const picture = element("div", { class: "weights", "aria-hidden": "true" }, ...squares);
  const [first, second] = [element("p", { class: "caption" }), element("p", { class: "why" })];
  const flip = button({ class: "outlined" }, () => {
    const subject = subjectNow();
    if (subject) editor.flip(subject.selection.entries);
  });
  const update = () => {
    const subject = subjectNow();
    const entries = subject?.selection.entries ?? [];
    const entry = entries[0] ?? 0;
    WORTHS.forEach((worth, index) => {
      setAttributes(squares[index], { "data-live": (entry & (worth || 256)) !== 0 });
    });
    const [heading, detail] = subject
      ? describe(editor, subject)
      : [
          "Point at a cell to see the entry that decides it, or at an entry to see its cells.",
          editor.editable
            ? "To pick one without changing it, switch on Inspect."
            : "This board's rule cannot be changed.",
        ];
    setAttributes(words, { "aria-live": session.running ? "off" : "polite" });
    setText(first, heading);
    setText(second, detail);
    setText(flip, entries.length > 1 ? "Flip these entries" : "Flip this entry");
    setUsable(flip, subject !== null);
    setAttributes(flip, { hidden: !editor.editable });
  };
  const words = element("div", { class: "words" }, first, second);
  return { element: element("div", { class: "inspector" }, picture, words, flip), update };
}

function describe({ rule }: Editor, { selection, cell, governs }: Subject): [string, string] {
  const { name, entries } = selection;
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
  const worths = WORTHS.filter((worth) => byte & worth);
  const sum = worths.length > 1 ? ` = ${worths.join(" + ")}` : "";
  const neighbours = `byte ${binary(byte)}${sum} = ${byte}`;
  if (!cell)
    return [`${name} is ${set}: such a cell ${fate}.`, `Neighbour ${neighbours}. ${governs}`];
  return [
    `${cell} is ${alive ? "alive" : "dead"}, with neighbour ${neighbours}.`,
    `${name} is ${set}, so it ${fate}. ${governs}`,
  ];
}
