/** The places round the board that the open panel fills. */

import type { PanelName } from "../board/view";
import { chartPanel } from "./chart/panel";
import { element, setAttributes } from "./dom";
import { explainPanel } from "./explain/panel";
import type { Panel } from "./panel";
import { patternsPanel } from "./patterns/panel";
import { rulePanel } from "./rule/panel";
import type { Screen } from "./screen";

const PANELS: Record<PanelName, (screen: Screen) => Panel> = {
  explain: explainPanel,
  rule: rulePanel,
  patterns: patternsPanel,
  chart: chartPanel,
};
const PLACES = ["above", "beside", "below"] as const;

export function panelSlots(app: HTMLElement, screen: Screen) {
  const [above, beside, below] = PLACES.map((place) => element("div", { class: place }));
  const slots = { above, beside, below };
  // A panel is kept once made, so that it opens again as it was left.
  const made: Partial<Record<PanelName, Panel>> = {};
  let opening = true;

  const update = () => {
    const name = screen.session.view.panel;
    if (name) made[name] ??= PANELS[name](screen);
    const panel = (name && made[name]) ?? null;
    if (panel !== screen.panel) {
      Object.assign(screen, { panel, picked: null, pointed: null });
      // A board that opens on a panel keeps the view that it was given.
      screen.unframed ||= !opening && panel?.frame !== undefined;
      for (const place of PLACES) slots[place].replaceChildren(panel?.[place] ?? "");
    }
    opening = false;
    setAttributes(app, { "data-panel": name ?? false, "data-beside": !!panel?.beside });
    panel?.update();
  };
  return { ...slots, update };
}
