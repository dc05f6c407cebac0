/** The slots around the board that the open panel fills. */

import type { PanelName } from "../../board/view";
import { element, setAttributes } from "../dom/elements";
import type { Panel } from "../state/panel";
import type { Screen } from "../state/screen";
import { chartPanel } from "./chart/panel";
import { explainPanel } from "./explain/panel";
import { patternsPanel } from "./patterns/panel";
import { rulePanel } from "./rule/panel";

const PANELS: Record<PanelName, (screen: Screen, app: HTMLElement) => Panel> = {
  explain: explainPanel,
  rule: rulePanel,
  patterns: patternsPanel,
  chart: chartPanel,
};
const SLOTS = ["above", "beside", "below"] as const;

export function panelSlots(app: HTMLElement, screen: Screen) {
  const [above, beside, below] = SLOTS.map((slot) => element("div", { class: slot }));
  const slots = { above, beside, below };
  // A panel is kept once made, so that it opens again as it was left.
  const cache: Partial<Record<PanelName, Panel>> = {};
  let isFirstUpdate = true;

  const update = () => {
    const name = screen.session.view.panel;
    if (name) cache[name] ??= PANELS[name](screen, app);
    const panel = (name && cache[name]) ?? null;
    if (panel !== screen.panel) {
      screen.panel?.close?.();
      panel?.open?.(isFirstUpdate);
      Object.assign(screen, { panel, picked: null, pointed: null });
      // A board that opens on a panel keeps the view that it was given.
      screen.needsFit ||= !isFirstUpdate && panel?.fitPose !== undefined;
      for (const slot of SLOTS) slots[slot].replaceChildren(panel?.[slot] ?? "");
    }
    isFirstUpdate = false;
    setAttributes(app, { "data-panel": name ?? false, "data-beside": !!panel?.beside });
    panel?.update();
  };
  return { ...slots, update };
}
