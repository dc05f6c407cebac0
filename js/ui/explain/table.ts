/** The numbers on the board as a table, for a screen reader. */

import { leading } from "../../core/cell-sets";
import { isAlive } from "../../core/pattern";
import { cellName, type Trace } from "../../core/trace";
import { changeDetector } from "../controls";
import { element, type Part, tableRow } from "../dom";
import type { Screen } from "../screen";
import type { Explainer } from "./explainer";
import { MOST_ENTRIES } from "./values";

export function tallyTable({ session }: Screen, explainer: Explainer): Part {
  const holder = element("div", { class: "spoken" });
  const changed = changeDetector();
  const update = () => {
    const { stage } = explainer;
    const shown = (stage === "tally" || stage === "select") && !session.running && explainer.trace;
    if (changed(shown, stage))
      holder.replaceChildren(shown ? table(shown, stage === "select") : "");
  };
  return { element: holder, update };
}

function table(trace: Trace, decided: boolean): HTMLElement {
  const cells = leading(trace.stamped, MOST_ENTRIES);
  const size = trace.size("tally");
  const part = cells.length < size ? `the first ${cells.length} of ` : "";
  const fourth = (text: string) => (decided ? [text] : []);
  const headings = ["Cell", trace.bits ? "Total" : "Count", "Now", ...fourth("Next")];
  const rows = cells.map((cell) =>
    tableRow(
      cellName(cell),
      `${trace.total(cell)}`,
      isAlive(trace.pattern, ...cell) ? "alive" : "dead",
      ...fourth(trace.fate(cell)),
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
