/** The dialog that stands in for a clipboard or a download: text to select, or a box to paste into. */

import { button, changeDetector, modalDialog } from "../controls";
import { element, type Part, setAttributes, setText } from "../dom";
import type { Screen } from "../screen";
import { pasteText } from "./opening";

export type Sheet = { kind: "paste" } | { kind: "copy"; text: string; why: string };

export function sheetDialog(screen: Screen, canvas: HTMLElement): Part {
  const [title, advice] = [element("b"), element("p")];
  const complaint = element("p", { class: "complaint", role: "alert" });
  const box = element("textarea", { rows: 8, spellcheck: "false", "aria-label": "Pattern text" });
  const accept = () => {
    try {
      pasteText(screen, box.value);
      dialog.close();
    } catch (error) {
      setText(complaint, (error as Error).message);
    }
  };
  const use = button({ class: "primary" }, accept, "Use this pattern");
  const close = button({ class: "outlined" }, () => dialog.close(), "Close");
  const buttons = element("div", { class: "controls" }, close, use);
  const dialog = modalDialog({}, title, advice, box, complaint, buttons);
  dialog.addEventListener("close", () => {
    box.value = "";
    canvas.focus({ preventScroll: true });
  });

  const changed = changeDetector();
  const update = () => {
    const { sheet } = screen;
    if (!changed(sheet) || !sheet) return;
    const copies = sheet.kind === "copy";
    const heading = copies ? "The cells as RLE" : "Paste a pattern";
    setText(title, heading);
    setAttributes(dialog, { "aria-label": heading });
    setText(advice, copies ? `${sheet.why} Copy the text below.` : "RLE, plaintext or an apgcode.");
    setText(complaint, "");
    Object.assign(box, { value: copies ? sheet.text : "", readOnly: copies });
    use.hidden = copies;
    dialog.showModal();
    box.focus();
    box.select();
    box.scrollTop = 0;
  };
  return { element: dialog, update };
}
