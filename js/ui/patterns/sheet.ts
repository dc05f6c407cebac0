/** The dialog that stands in for a clipboard or a download: text to select, or a box to paste into. */

import { button, changeDetector } from "../controls";
import { boardDialog } from "../dialog";
import { element, type Part, setText } from "../dom";
import type { Screen } from "../screen";
import { pasteText } from "./opening";

export type Sheet = { kind: "paste" } | { kind: "copy"; text: string; why: string };

export function sheetDialog(screen: Screen, canvas: HTMLElement): Part {
  const advice = element("p");
  const complaint = element("p", { class: "complaint", role: "alert" });
  const box = element("textarea", { rows: 8, spellcheck: "false", "aria-label": "Pattern text" });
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
    const copies = sheet.kind === "copy";
    setText(advice, copies ? `${sheet.why} Copy the text below.` : "RLE, plaintext or an apgcode.");
    setText(complaint, "");
    Object.assign(box, { value: copies ? sheet.text : "", readOnly: copies });
    use.hidden = copies;
    dialog.open(copies ? "The cells as RLE" : "Paste a pattern", box);
    box.select();
    box.scrollTop = 0;
  };
  return { element: dialog.element, update };
}
