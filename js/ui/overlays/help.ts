/** The help dialog: every key, from the commands' own descriptions. */

import { type Command, keyName } from "../commands/command";
import { commandGroups } from "../commands/commands";
import { isOffered } from "../commands/offered";
import { boardDialog } from "../dom/dialog";
import { element, type Part, tableRow } from "../dom/elements";
import { CURSOR_KEYS } from "../input/keys";
import type { Screen } from "../state/screen";

type Row = readonly [key: string, effect: string];

const POINTER: Row[] = [
  ["Shift-drag", "Move the view, as two fingers do"],
  ["Ctrl/⌘-drag", "Select"],
  ["Ctrl/⌘-wheel", "Zoom, as a pinch does"],
];

export function helpDialog(screen: Screen, canvas: HTMLElement): Part {
  const sections = element("div", { class: "sections" });
  const scroller = element(
    "div",
    { class: "scrolling", tabindex: 0, role: "region", "aria-label": "List of keys" },
    sections,
  );
  const dialog = boardDialog("help", canvas, scroller);
  dialog.element.addEventListener("keydown", (event) => {
    if (event.key !== "?") return;
    event.preventDefault();
    dialog.close();
  });

  const update = () => {
    if (!screen.helpRequested) return;
    screen.helpRequested = false;
    const groups = Object.entries(commandGroups(screen)).flatMap(([title, group]) => {
      const rows = Object.values<Command>(group).flatMap(rowsOf);
      return rows.length > 0 ? section(title, rows) : [];
    });
    sections.replaceChildren(
      section("Cursor", CURSOR_KEYS),
      ...groups,
      section("Pointer", POINTER),
    );
    dialog.open("Keys", scroller);
  };
  return { element: dialog.element, update };

  function rowsOf(command: Command): Row[] {
    const { keys = [], label, tip = label } = command;
    return keys.length > 0 && isOffered(screen, command) ? [[keyName(keys[0]), tip]] : [];
  }
}

function section(title: string, rows: readonly Row[]): HTMLElement {
  const lines = rows.map(([key, effect]) => tableRow(element("kbd", {}, key), effect));
  return element("table", {}, element("caption", {}, title), element("tbody", {}, ...lines));
}
