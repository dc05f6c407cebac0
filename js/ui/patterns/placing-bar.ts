/** The buttons and keys that steer a pattern in hand. */

import { ruleText } from "../../core/rule-text";
import { button, changeDetector } from "../controls";
import { element, type Part, setText } from "../dom";
import { type IconName, icon } from "../icons";
import type { Screen } from "../screen";

/** While a pattern is in hand, these come before the board's own keys. */
const KEYS: Record<string, "rotate" | "flip" | "place" | "cancel"> = {
  r: "rotate",
  f: "flip",
  enter: "place",
  escape: "cancel",
};

/** Whether `key` did something to a pattern in hand. */
export function pressWhilePlacing({ placing }: Screen, key: string): boolean {
  const action = KEYS[key.toLowerCase()];
  if (action) placing?.[action]();
  return Boolean(action && placing);
}

export function placingBar(screen: Screen, canvas: HTMLElement): Part {
  const tool = (label: string, key: string, picture: IconName) =>
    button(
      { "aria-label": label, title: `${label} (${key})` },
      () => pressWhilePlacing(screen, key),
      icon(picture),
    );
  const words = element("span", { role: "status" });
  const open = button(
    { class: "outlined", title: "Put it in place of the board, under its own rule" },
    () => screen.placing?.offer.open?.(),
    "Open instead",
  );
  const place = button(
    { class: "primary", title: "Place it here (Enter, or click the board)" },
    () => screen.placing?.place(),
    "Place",
  );
  const tools = [tool("Rotate", "R", "rotate"), tool("Flip", "F", "flip")];
  const bar = element(
    "div",
    {
      class: "placing floating raised",
      role: "group",
      "aria-label": "Pattern in hand",
      hidden: true,
    },
    words,
    element("span", { class: "tools" }, ...tools, place, open, tool("Cancel", "Escape", "close")),
  );
  const changed = changeDetector();

  const update = () => {
    const offer = screen.placing?.offer;
    if (changed(offer)) {
      if (offer) {
        canvas.focus({ preventScroll: true });
        canvas.scrollIntoView({ block: "nearest" });
      } else if (bar.matches(":focus-within")) {
        canvas.focus({ preventScroll: true });
      }
    }
    bar.hidden = !offer;
    if (!offer) return;
    const { rule } = offer.pattern;
    const isForeign = !rule.sameEntries(screen.session.pattern.rule);
    setText(words, isForeign ? `${offer.name}, made for ${ruleText(rule)}` : offer.name);
    open.hidden = !offer.open;
  };
  return { element: bar, update };
}
