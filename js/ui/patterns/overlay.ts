/** What files and placing add to every board, whichever panel is open. */

import { changeDetector } from "../controls";
import { element, type Part } from "../dom";
import type { Screen } from "../screen";
import { placingBar } from "./placing-bar";
import { sheetDialog } from "./sheet";

export function patternsOverlay(screen: Screen, canvas: HTMLElement): Part {
  const parts = [placingBar(screen, canvas), sheetDialog(screen, canvas), toast(screen)];
  const update = () => {
    for (const part of parts) part.update();
  };
  return { element: element("div", {}, ...parts.map((part) => part.element)), update };
}

/** Good news, which goes by itself. */
function toast(screen: Screen): Part {
  const region = element("div", { role: "status" });
  const changed = changeDetector();
  region.addEventListener("animationend", () => region.replaceChildren());
  const update = () => {
    if (!changed(screen.toast) || !screen.toast) return;
    region.replaceChildren(element("p", { class: "toast floating" }, screen.toast.text));
  };
  return { element: region, update };
}
