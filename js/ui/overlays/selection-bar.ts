/** The buttons that float over the board while something is selected. */

import { shows } from "../../board/view";
import { commandButtons } from "../commands/buttons";
import { element, type Part } from "../dom/elements";
import type { Screen } from "../state/screen";

const BUTTONS = [
  ...(["moveSelection", "rotate", "flipX", "flipY", "copySelection", "cut", "paste"] as const),
  ...(["invert", "fill", "clearSelection", "identifySelection", "deselect"] as const),
];

export function selectionBar(screen: Screen): Part {
  const buttons = commandButtons(screen);
  const bar = element(
    "div",
    { class: "selecting raised", role: "group", "aria-label": "Selection", hidden: true },
    ...BUTTONS.map((name) => buttons.add(name)),
  );
  const update = () => {
    const { selector, placement, session } = screen;
    bar.hidden = !selector.bounds || placement !== null || !shows(session.view, "edit");
    if (!bar.hidden) buttons.update();
  };
  return { element: bar, update };
}
