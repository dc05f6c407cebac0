/** The Drawings list: a dialog with a thumbnail of each drawing, which a click brings back. */

import { pairs } from "../../board/board";
import { type ListedDrawing, sessionDrawings } from "../../board/drawing-list";
import { Cells } from "../../core/cells";
import { button, cardGrid, changeDetector } from "../dom/controls";
import { boardDialog } from "../dom/dialog";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import { thumbnail } from "../dom/thumbnail";
import type { Screen } from "../state/screen";

const HOW = "Choose one to put it back on the board. Undo takes that back.";
const NONE = "No drawings yet. What you draw appears here, and stays after Play, Clear or Open.";
const WAITING = "Waiting for Python…";

export function drawingsDialog(screen: Screen, canvas: HTMLElement): Part {
  const { session, page } = screen;
  const source = page?.drawings ?? sessionDrawings(session);
  const advice = element("p", { class: "why", role: "status" });
  const cards = cardGrid("Drawings, newest first");
  const deletion = page && deletionRow(() => page.drawings.deleteAll());
  const dialog = boardDialog("drawings", canvas, advice, cards, deletion?.element ?? "");

  const card = (drawing: ListedDrawing) => {
    const { latest, generation, population, rule, background, cells } = drawing;
    const choose = () => {
      dialog.close();
      canvas.focus({ preventScroll: true });
      screen.set({ placement: null });
      drawing.bringBack();
    };
    const preview = thumbnail(Cells.of(pairs(cells)));
    setAttributes(preview, { "data-inverted": background });
    const line = (text: string) => element("span", {}, `${text} `);
    return button(
      { title: rule, ...(latest && { "aria-current": "true" }) },
      choose,
      preview,
      element("b", {}, latest ? "Latest edit " : "Earlier "),
      line(`Generation ${generation}`),
      line(`Population ${population}`),
      line(rule),
    );
  };
  const show = (drawings: readonly ListedDrawing[], text: string) => {
    const focused = [...cards.children].findIndex((one) => one.matches(":focus"));
    const made = drawings.map(card);
    const hadFocus = dialog.element.matches(":focus-within");
    cards.replaceChildren(...made);
    cards.hidden = made.length === 0;
    deletion?.reset(made.length > 0);
    setText(advice, text);
    // Keys must go on reaching the dialog, though what had the focus is gone.
    if (hadFocus) (made[focused] ?? made[0] ?? dialog.closer).focus({ preventScroll: true });
  };

  let requests = 0;
  const refresh = async () => {
    const request = ++requests;
    try {
      const drawings = await source.list();
      if (request === requests) show(drawings, drawings.length > 0 ? HOW : NONE);
    } catch (error) {
      if (request === requests) show([], (error as Error).message);
    }
  };

  const changed = changeDetector();
  const update = () => {
    const opens = screen.drawingsRequested;
    if (opens) {
      screen.drawingsRequested = false;
      show([], session.hasKernel ? WAITING : "");
      dialog.open("Drawings", dialog.closer);
    }
    if (dialog.element.hidden) return;
    if (!screen.editable) dialog.close();
    else if (changed(source.revision) || opens) void refresh();
  };
  return { element: dialog.element, update };
}

/** For a shared computer. It asks first, since nothing undoes it. */
function deletionRow(deleteAll: () => void) {
  const text = element("p", { class: "why", role: "status" });
  const asks = (asking: boolean) => {
    setText(text, asking ? "Delete them for good?" : "Kept in this browser.");
    [begin.hidden, keep.hidden, confirm.hidden] = [asking, !asking, !asking];
  };
  const switchTo = (asking: boolean) => () => {
    asks(asking);
    (asking ? keep : begin).focus();
  };
  const begin = button({ class: "outlined" }, switchTo(true), "Delete all");
  const keep = button({ class: "outlined" }, switchTo(false), "Keep them");
  const confirm = button({ class: "outlined" }, deleteAll, "Delete them");
  // Keep takes the place of Delete all, so a double click deletes nothing.
  const row = element("div", { class: "controls" }, text, confirm, keep, begin);
  const reset = (shown: boolean) => {
    asks(false);
    row.hidden = !shown;
    begin.hidden = !shown;
  };
  return { element: row, reset };
}
