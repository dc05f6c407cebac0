/** A dialog with text to copy, or with a box to paste a pattern into. */

import { button, changeDetector } from "../dom/controls";
import { boardDialog } from "../dom/dialog";
import { element, type Part, setText } from "../dom/elements";
import { pasteText } from "../files/open";
import type { Screen } from "../state/screen";

export function textDialog(screen: Screen, canvas: HTMLElement): Part {
  const advice = element("p");
  const errorLine = element("p", { class: "complaint", role: "alert" });
  const box = element("textarea", { rows: 8, spellcheck: "false" });
  const accept = () => {
    try {
      pasteText(screen, box.value);
      dialog.close();
      canvas.focus({ preventScroll: true });
    } catch (error) {
      setText(errorLine, (error as Error).message);
      errorLine.scrollIntoView({ block: "nearest" });
    }
  };
  const use = button({ class: "primary" }, accept, "Use this pattern");
  const dialog = boardDialog("", canvas, advice, box, errorLine, use);

  const changed = changeDetector();
  const update = () => {
    const { textPrompt } = screen;
    if (!changed(textPrompt) || !textPrompt) return;
    const { title, label, text = "" } = textPrompt;
    setText(advice, textPrompt.advice);
    setText(errorLine, "");
    Object.assign(box, { value: text, readOnly: text !== "" });
    box.setAttribute("aria-label", label);
    use.hidden = box.readOnly;
    dialog.open(title, box);
    box.select();
    box.scrollTop = 0;
  };
  return { element: dialog.element, update };
}
