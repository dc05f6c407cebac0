/** The help sheet: every key, from the commands' own descriptions. */

import { type Command, keyName } from "./command";
import { commandGroups } from "./commands";
import { button, modalDialog } from "./controls";
import { element, type Part, tableRow } from "./dom";
import { icon } from "./icons";
import { CURSOR_KEYS } from "./keys";
import type { Screen } from "./screen";

type Row = readonly [key: string, effect: string];

const POINTER: Row[] = [
  ["Shift-drag", "Move the view, as two fingers do"],
  ["Ctrl/⌘-drag", "Select"],
  ["Ctrl/⌘-wheel", "Zoom, as a pinch does"],
];

export function helpSheet(screen: Screen, canvas: HTMLElement): Part {
  const sections = element("div", { class: "sections" });
  const close = button({ "aria-label": "Close" }, () => dialog.close(), icon("close"));
  const head = element("div", { class: "head" }, element("b", {}, "Keys"), close);
  const dialog = modalDialog({ class: "help", "aria-label": "Keys" }, head, sections);
  let opener: Element | null = null;
  dialog.addEventListener("close", () => {
    screen.set({ helping: false });
    if (!opener) canvas.focus({ preventScroll: true });
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "?") dialog.close();
  });

  let shown = false;
  const update = () => {
    if (screen.helping && !shown) {
      const groups = Object.entries(commandGroups(screen)).map(([title, group]) =>
        section(title, Object.values<Command>(group).flatMap(rowsOf)),
      );
      sections.replaceChildren(
        section("Cursor", CURSOR_KEYS),
        ...groups,
        section("Pointer", POINTER),
      );
      opener = (canvas.getRootNode() as ShadowRoot).activeElement;
      dialog.showModal();
    }
    shown = screen.helping;
  };
  return { element: dialog, update };

  function rowsOf({ keys, label, tip = label, edits }: Command): Row[] {
    return keys.length > 0 && (screen.editable || !edits) ? [[keyName(keys[0]), tip]] : [];
  }
}

function section(title: string, rows: readonly Row[]): HTMLElement {
  const lines = rows.map(([key, effect]) => tableRow(element("kbd", {}, key), effect));
  return element("table", {}, element("caption", {}, title), element("tbody", {}, ...lines));
}
