/** Messages over the board: an error, the hint on an empty board, and a toast. */

import { shows } from "../../board/view";
import { populationOf } from "../../core/pattern";
import { button, changeDetector } from "../dom/controls";
import { element, type Part, setText } from "../dom/elements";
import { icon } from "../dom/icons";
import { forPointer, isTouchScreen } from "../dom/touch";
import type { Screen } from "../state/screen";

const PINCH = "Pinch to zoom. Two fingers move the view.";

export function noticeBar({ session }: Screen): Part {
  const text = element("span", { role: "alert", tabindex: 0 });
  const dismiss = button({ "aria-label": "Dismiss" }, () => session.tell(""), icon("close"));
  const bar = element("div", { class: "notice raised", hidden: true }, text, dismiss);
  const update = () => {
    bar.hidden = session.notice === "";
    setText(text, session.notice);
  };
  return { element: bar, update };
}

export function emptyHint(screen: Screen): Part {
  const { session } = screen;
  const hint = element("p", { class: "hint" });
  const update = () => {
    hint.hidden =
      !screen.editable ||
      screen.tool !== "draw" ||
      screen.cursorShown ||
      session.view._shading !== null ||
      session.puzzle !== null ||
      screen.preview !== null ||
      session.view.selection !== null ||
      screen.panel !== null ||
      screen.placement !== null ||
      populationOf(session.pattern) > 0 ||
      populationOf(session.board.start) > 0 ||
      session.pattern.background;
    if (hint.hidden) return;
    const then = shows(session.view, "play") ? ", then press Play" : "";
    const start = forPointer(`Click or drag to draw cells${then}.`);
    setText(hint, isTouchScreen() ? `${start} ${PINCH}` : start);
  };
  return { element: hint, update };
}

/** A short message that fades out by itself. */
export function toast(screen: Screen, canvas: HTMLElement): Part {
  const region = element("div", { class: "toasts", role: "status" });
  // Beside a panel, or with a puzzle, the board is small and the hint would cover what was tapped.
  const hint = () => {
    if (screen.panel || screen.session.puzzle) return;
    screen.showToast(PINCH);
    canvas.removeEventListener("touchstart", hint);
  };
  canvas.addEventListener("touchstart", hint, { passive: true });
  const changed = changeDetector();
  region.addEventListener("animationend", () => region.replaceChildren());
  const update = () => {
    const { toast } = screen;
    if (!changed(toast)) return;
    region.replaceChildren(toast ? element("p", { class: "toast raised" }, toast.text) : "");
  };
  return { element: region, update };
}
