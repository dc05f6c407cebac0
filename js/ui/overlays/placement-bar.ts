/** The buttons and keys for a pattern that is being placed. */

import { ruleText } from "../../core/rule-text";
import { button, changeDetector } from "../dom/controls";
import { element, type Part, setText } from "../dom/elements";
import { type IconName, icon } from "../dom/icons";
import type { Screen } from "../state/screen";

/** During a placement these keys come before the commands'. True if `key` is one of them. */
export function runPlacementKey(screen: Screen, key: string): boolean {
  const { placement } = screen;
  if (!placement) return false;
  if (key === "r") placement.rotate();
  else if (key === "f") placement.flip();
  else if (key === "enter") screen.place();
  else if (key === "escape") {
    screen.session.tell("");
    screen.set({ placement: null });
  } else return false;
  return true;
}

export function placementBar(screen: Screen, canvas: HTMLElement): Part {
  const tool = (label: string, key: string, iconName: IconName) =>
    button(
      { "aria-label": label, title: `${label} (${key})` },
      () => runPlacementKey(screen, key.toLowerCase()),
      icon(iconName),
    );
  const caption = element("span", { role: "status" });
  const open = button(
    { class: "outlined", title: "Put it in place of the board, under its own rule" },
    () => screen.placement?.source.open?.(),
    "Open instead",
  );
  const place = button(
    { class: "primary", title: "Place it here (Enter, or click the board)" },
    () => screen.place(),
    "Place",
  );
  const tools = [tool("Rotate", "R", "rotate"), tool("Flip", "F", "flip")];
  const bar = element(
    "div",
    {
      class: "placement raised",
      role: "group",
      "aria-label": "Pattern to place",
      hidden: true,
    },
    caption,
    element("span", { class: "tools" }, ...tools, place, open, tool("Cancel", "Escape", "close")),
  );
  const changed = changeDetector();

  const update = () => {
    const source = screen.placement?.source;
    if (changed(source)) {
      if (source) {
        canvas.focus({ preventScroll: true });
        canvas.scrollIntoView({ block: "nearest" });
      } else if (bar.matches(":focus-within")) {
        canvas.focus({ preventScroll: true });
      }
    }
    bar.hidden = !source;
    if (!source) return;
    const { rule } = source.pattern;
    const hasOtherRule = !rule.sameEntries(screen.session.pattern.rule);
    setText(caption, hasOtherRule ? `${source.name}, made for ${ruleText(rule)}` : source.name);
    open.hidden = !source.open;
  };
  return { element: bar, update };
}
