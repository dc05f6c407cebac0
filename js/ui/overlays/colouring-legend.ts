/** The row under the board that says what the colouring's colours mean, or why there are none. */

import { colouredOf } from "../../board/colourer";
import { COLOURING } from "../../board/lookback";
import { cellName } from "../../core/trace";
import { changeDetector } from "../dom/controls";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import { schemeOn } from "../draw/colouring";
import type { Screen } from "../state/screen";

const { lookback, maxCells, maxTiles } = COLOURING;
const [cells, tiles] = [maxCells, maxTiles].map((most) => most.toLocaleString("en"));
/** These take the scale's place. */
const REFUSALS: Record<string, string> = {
  tooLarge: `${COLOURING.tooLarge}: more than ${cells} cells, or spread over more than ${tiles} squares of 32 × 32.`,
  tooSlow: `Too slow to look back from here. The colours return after ${lookback} more generations.`,
};
/** These pass soon, so they leave the scale where it is. */
const DELAYS: Record<string, string> = {
  computing: "Looking back…",
  waiting: "Waiting for Python…",
};

export function swatch(colour: string): HTMLElement {
  const square = element("i");
  square.style.backgroundColor = colour;
  return square;
}

export function colouringLegend(screen: Screen): Part {
  const scale = element("span", { class: "scale" });
  const reading = element("span", { class: "reading" });
  const row = element("div", { class: "colouring-legend", hidden: true }, scale, reading);
  const changed = changeDetector();

  const update = () => {
    const { session, panel } = screen;
    const coloured = panel?.draw ? null : colouredOf(session);
    // The next frame goes on with the work.
    if (coloured === "computing") screen.changed.emit();
    const cell = screen.cursor ?? screen.hovered;
    const number = cell && typeof coloured === "object" ? coloured?.numberAt(cell) : null;
    const state = typeof coloured === "string" ? coloured : "";
    const value = number && number > lookback ? `${number}+` : number;
    setText(
      reading,
      cell && (value ?? null) !== null ? `${cellName(cell)}: ${value}` : (DELAYS[state] ?? ""),
    );

    const { background, rule } = session.pattern;
    const colouring = coloured && session.view.colouring;
    const scheme = schemeOn(screen.scheme, background && !screen.showsDifference);
    const hasBackground = background || rule.nextBackground(false);
    const refusal = REFUSALS[state];
    // A new row can move the canvas, which would bend a stroke.
    if (screen.pointerDown || !changed(colouring, scheme, hasBackground, refusal)) return;
    row.hidden = !colouring;
    if (!colouring) return;
    const own = COLOURING.scales[colouring];
    const title = hasBackground ? own.titleOnBackground : own.title;
    const entries = own.texts.map((text, step) =>
      element("span", {}, swatch(own[scheme][step]), text),
    );
    scale.replaceChildren(...(refusal ? [refusal] : [element("b", {}, title), ...entries]));
    setAttributes(scale, {
      role: refusal ? "status" : "img",
      "aria-label": refusal ? undefined : `${title}: from ${own.texts[0]} to ${own.texts.at(-1)}`,
    });
  };
  return { element: row, update };
}
