/** The rows under the board that say which numbers its colours stand for. */

import { cellName } from "../../core/trace";
import { changeDetector } from "../dom/controls";
import { element, type Part, setAttributes, setText, updateEach } from "../dom/elements";
import { shadedNumber } from "../draw/shading";
import type { Screen } from "../state/screen";
import { colouringLegend, swatch } from "./colouring-legend";

export function shadingLegend(screen: Screen): Part {
  const parts = [colouringLegend(screen), shadingRow(screen)];
  return {
    element: element("div", { class: "legends" }, ...parts.map((part) => part.element)),
    update: () => updateEach(parts),
  };
}

function shadingRow(screen: Screen): Part {
  const scale = element("span", { class: "scale", role: "img" });
  const reading = element("span", { class: "reading" });
  const row = element("div", { class: "shading-legend", hidden: true }, scale, reading);
  const changed = changeDetector();

  const update = () => {
    const { session, scheme, panel } = screen;
    const shading = panel?.draw ? null : session.view._shading;
    const cell = screen.cursor ?? screen.hovered;
    const number = cell && shadedNumber(shading, cell);
    setText(reading, number ? `${cellName(cell)}: ${number}` : "");
    // A new row can move the canvas, which would bend a stroke.
    if (screen.pointerDown || !changed(shading, scheme)) return;
    const { fills = [], texts = [] } = shading?.legend ?? {};
    row.hidden = texts.length === 0;
    const swatches = fills.map((fill) => swatch(fill[scheme]));
    const entries =
      fills.length > texts.length
        ? [
            element(
              "span",
              {},
              texts[0],
              element("span", { class: "range" }, ...swatches),
              texts[1],
            ),
          ]
        : texts.map((text, index) => element("span", {}, swatches[index], text));
    scale.replaceChildren(...entries);
    setAttributes(scale, { "aria-label": `Shaded from ${texts[0]} to ${texts.at(-1)}` });
  };
  return { element: row, update };
}
