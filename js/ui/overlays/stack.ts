import { element, type Part, updateEach } from "../dom/elements";
import type { Screen } from "../state/screen";
import { analysisCard } from "./analysis";
import { noticeBar, toast } from "./notices";
import { placementBar } from "./placement-bar";
import { selectionBar } from "./selection-bar";

/** The bars, the card and the messages over the board, from top to bottom. */
export function overlayStack(screen: Screen, canvas: HTMLElement): Part {
  const makers = [selectionBar, placementBar, analysisCard, toast, noticeBar];
  const parts = makers.map((make) => make(screen, canvas));
  return {
    element: element("div", { class: "stack" }, ...parts.map((part) => part.element)),
    update: () => updateEach(parts),
  };
}
