/** The numbers on the board as a table, for a screen reader. */

import { leading } from "../../../core/cell-sets";
import { isAlive } from "../../../core/pattern";
import { cellName, type Trace } from "../../../core/trace";
import { changeDetector } from "../../dom/controls";
import { element, type Part, tableRow } from "../../dom/elements";
import type { Screen } from "../../state/screen";
import type { Explainer } from "./explainer";
import { MAX_ENTRIES } from "./values";

export function tallyTable({ session }: Screen, explainer: Explainer): Part {
  const container = element("div", { class: "spoken" });
  const changed = changeDetector();
  const update = () => {
    const { stage } = explainer;
    const shown = (stage === "tally" || stage === "select") && !session.running && explainer.trace;
    if (changed(shown, stage))
      container.replaceChildren(shown ? table(shown, stage === "select") : "");
  };
  return { element: container, update };
}

function table(trace: Trace, decided: boolean): HTMLElement {
  const cells = leading(trace.stamped, MAX_ENTRIES);
  const size = trace.size("tally");
  const part = cells.length < size ? `the first ${cells.length} of ` : "";
  const nextColumn = (text: string) => (decided ? [text] : []);
  const headings = ["Cell", trace.bits ? "Total" : "Count", "Now", ...nextColumn("Next")];
  const rows = cells.map((cell) =>
    tableRow(
      cellName(cell),
      `${trace.total(cell)}`,
      isAlive(trace.pattern, ...cell) ? "alive" : "dead",
      ...nextColumn(trace.fate(cell)),
    ),
  );
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  return element(
    "table",
    {},
    element("caption", {}, `Tally: ${part}${size} cells, top row first`),
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...rows),
  );
}
