/** What the board's stepper last printed, which a notebook hides when Play or Step called it. */

import { element, type Part, setText } from "../dom/elements";
import type { Screen } from "../state/screen";

export function printedOutput({ session }: Screen): Part {
  const title = element("p");
  const text = element("pre", { tabindex: 0, role: "region", "aria-label": "Printed" });
  const root = element("div", { class: "printed" }, title, text);
  const update = () => {
    const { stepper } = session;
    root.hidden = !stepper?.printed;
    if (!stepper?.printed) return;
    setText(title, `Given generation ${stepper.printed.generation}, ${stepper.name} printed:`);
    setText(text, stepper.printed.text);
  };
  return { element: root, update };
}
