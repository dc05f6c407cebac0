/** The buttons that float over the board while something is selected. */

import { shows } from "../../board/view";
import { commandButtons } from "../commands/buttons";
import { element, type Part, setAttributes } from "../dom/elements";
import { pixelY } from "../draw/camera";
import type { Screen } from "../state/screen";

const BUTTONS = [
  ...(["moveSelection", "rotate", "flipX", "flipY", "copySelection", "cut", "paste"] as const),
  ...(["invert", "fill", "clearSelection", "identifySelection", "deselect"] as const),
];
/** CSS pixels above and below the bar, together. */
const MARGINS = 12;

export function selectionBar(screen: Screen): Part {
  const buttons = commandButtons(screen);
  const bar = element(
    "div",
    { class: "selecting raised", role: "group", "aria-label": "Selection", hidden: true },
    ...BUTTONS.map((name) => buttons.add(name)),
  );
  const update = () => {
    const { camera, selector } = screen;
    const { bounds } = selector;
    bar.hidden = !bounds || screen.placement !== null || !shows(screen.session.view, "edit");
    if (!bounds || bar.hidden) return;
    buttons.update();
    // The bar moves so as not to cover the selection, but never while the pointer is on it.
    if (bar.matches(":hover")) return;
    const [top, bottom] = [bounds[3] + 1, bounds[1]].map((y) => pixelY(camera, y));
    const room = bar.offsetHeight + MARGINS;
    setAttributes(bar, { "data-low": top < room && bottom < camera.height - room });
  };
  return { element: bar, update };
}
