/** The dialog that stands in for a clipboard or a download: text to select, or a box to paste into. */

import { button, changeDetector } from "../controls";
import { boardDialog } from "../dialog";
import { element, type Part, setText } from "../dom";
import type { Screen } from "../screen";
import { pasteText } from "./opening";

export interface Sheet {
  title: string;
  advice: string;
  /** The text box's accessible name. */
  label: string;
  /** The text to copy. Without it, the box is for pasting a pattern. */
  text?: string;
}

export function sheetDialog(screen: Screen, canvas: HTMLElement): Part {
  const advice = element("p");
  const complaint = element("p", { class: "complaint", role: "alert" });
  const box = element("textarea", { rows: 8, spellcheck: "false" });
  const accept = () => {
    try {
      pasteText(screen, box.value);
      dialog.close();
      canvas.focus({ preventScroll: true });
    } catch (error) {
      setText(complaint, (error as Error).message);
      complaint.scrollIntoView({ block: "nearest" });
    }
  };
  const use = button({ class: "primary" }, accept, "Use this pattern");
  const dialog = boardDialog("", canvas, advice, box, complaint, use);

  const changed = changeDetector();
  const update = () => {
    const { sheet } = screen;
    if (!changed(sheet) || !sheet) return;
    const { title, label, text = "" } = sheet;
    setText(advice, sheet.advice);
    setText(complaint, "");
    Object.assign(box, { value: text, readOnly: text !== "" });
    box.setAttribute("aria-label", label);
    use.hidden = box.readOnly;
    dialog.open(title, box);
    box.select();
    box.scrollTop = 0;
  };
  return { element: dialog.element, update };
}
