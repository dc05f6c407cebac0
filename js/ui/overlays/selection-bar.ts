/** The buttons that float over the board while something is selected. */

import { commandButtons } from "../commands/buttons";
import { element, type Part, setAttributes } from "../dom/elements";
import { pixelY } from "../draw/camera";
import type { Screen } from "../state/screen";

const BUTTONS = [
  ...(["moveSelection", "rotate", "flipX", "flipY", "copySelection", "cut", "paste"] as const),
  ...(["invert", "fill", "clearSelection", "deselect"] as const),
];
/** The bar's height with its margin, in CSS pixels. */
const BAR_HEIGHT = 48;

export function selectionBar(screen: Screen): Part {
  const buttons = commandButtons(screen);
  const bar = element(
    "div",
    { class: "selecting floating raised", role: "group", "aria-label": "Selection", hidden: true },
    ...BUTTONS.map((name) => buttons.add(name)),
  );
  const update = () => {
    const { camera, selector } = screen;
    const { bounds } = selector;
    bar.hidden = !bounds || screen.placement !== null;
    if (!bounds) return;
    buttons.update();
    // The bar moves so as not to cover the selection, but never while the pointer is on it.
    if (bar.matches(":hover")) return;
    const [top, bottom] = [bounds[3] + 1, bounds[1]].map((y) => pixelY(camera, y));
    setAttributes(bar, { "data-low": top < BAR_HEIGHT && bottom < camera.height - BAR_HEIGHT });
  };
  return { element: bar, update };
}
