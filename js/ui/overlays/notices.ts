/** Messages over the board: an error, the hint on an empty board, and a toast. */

import { populationOf } from "../../core/pattern";
import { button, changeDetector } from "../dom/controls";
import { element, type Part, setText } from "../dom/elements";
import { icon } from "../dom/icons";
import type { Screen } from "../state/screen";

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
  const hint = element("p", { class: "hint" }, "Click or drag to draw cells, then press Play.");
  const update = () => {
    hint.hidden =
      !screen.editable ||
      screen.tool !== "draw" ||
      screen.cursorShown ||
      screen.preview !== null ||
      session.view.selection !== null ||
      screen.panel !== null ||
      screen.placement !== null ||
      populationOf(session.pattern) > 0 ||
      session.pattern.background;
  };
  return { element: hint, update };
}

/** A short message that fades out by itself. */
export function toast(screen: Screen): Part {
  const region = element("div", { role: "status" });
  const changed = changeDetector();
  region.addEventListener("animationend", () => region.replaceChildren());
  const update = () => {
    if (!changed(screen.toast) || !screen.toast) return;
    region.replaceChildren(element("p", { class: "toast floating raised" }, screen.toast.text));
  };
  return { element: region, update };
}
