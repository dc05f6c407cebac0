/** The buttons that float over the board while something is selected. */

import { pixelY } from "../camera";
import { commandButtons } from "../command-buttons";
import { element, type Part, setAttributes } from "../dom";
import type { Screen } from "../screen";

const BUTTONS = [
  ...(["carry", "rotate", "flipX", "flipY", "copySelection", "cut", "paste"] as const),
  ...(["invert", "fill", "clearSelection", "deselect"] as const),
];
/** The CSS pixels at the board's edge that the bar takes. */
const ROOM = 48;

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
    bar.hidden = !bounds || screen.placing !== null;
    if (!bounds) return;
    buttons.update();
    // It keeps off the selection, but never slips from under a pointer that is using it.
    if (bar.matches(":hover")) return;
    const [top, bottom] = [bounds[3] + 1, bounds[1]].map((y) => pixelY(camera, y));
    setAttributes(bar, { "data-low": top < ROOM && bottom < camera.height - ROOM });
  };
  return { element: bar, update };
}
