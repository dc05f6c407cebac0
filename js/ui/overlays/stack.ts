import { shifted } from "../../core/bounds";
import { boundsOf } from "../../core/pattern";
import { element, type Part, updateEach } from "../dom/elements";
import { isTouchScreen } from "../dom/touch";
import type { Screen } from "../state/screen";
import { analysisCard } from "./analysis";
import { keepClear, type Overlay } from "./clearance";
import { noticeBar, toast } from "./notices";
import { placementBar } from "./placement-bar";
import { selectionBar } from "./selection-bar";

/** The bars, the card and the messages over the board, and the dock under it for those with no room. */
export function overlayStack(screen: Screen, canvas: HTMLElement): Part {
  const makers = [selectionBar, placementBar, analysisCard, toast, noticeBar];
  const parts = makers.map((make) => make(screen, canvas));
  const stack = element("div", { class: "stack" }, ...parts.map((part) => part.element));
  const dock = element("div", { class: "dock" });
  const [selecting, placing, card] = [".selecting", ".placement", ".analysis"].map(
    (selector) => stack.querySelector(selector) as HTMLElement,
  );
  // A finger leaves :hover on what it tapped.
  const isPointedAt = (bar: HTMLElement) => !isTouchScreen() && bar.matches(":hover");
  const overlays: Overlay[] = [
    {
      element: selecting,
      places: ["top", "bottom"],
      subject: () => screen.selector.bounds,
      isHeld: () => isPointedAt(selecting),
    },
    {
      element: placing,
      places: ["top", "bottom"],
      subject() {
        const { placement } = screen;
        return placement?.cells.bounds ? shifted(placement.cells.bounds, placement.at) : null;
      },
      // The pattern follows a mouse, so the bar would move away from one that came to press it.
      isHeld: () => screen.pointer !== null || isPointedAt(placing),
    },
    {
      element: card,
      places: ["top right", "top left", "bottom right", "bottom left"],
      subject: () => screen.selector.bounds ?? boundsOf(screen.session.pattern),
    },
  ];
  const placers = overlays.map((overlay) => ({ update: keepClear(screen, overlay, dock) }));
  const update = () => {
    if (!dock.parentElement) stack.closest(".body")?.after(dock);
    updateEach([...parts, ...placers]);
  };
  return { element: stack, update };
}
