/** Beside the board: the source with its running line and value, or a prediction's verdicts. */

import { difference, leading } from "../../core/cell-sets";
import type { Cell, Cells } from "../../core/cells";
import { cellName, type Trace } from "../../core/trace";
import { changeDetector } from "../controls";
import { type Child, element, type Part } from "../dom";
import type { Screen } from "../screen";
import type { Explainer, Verdict } from "./explainer";
import { listing } from "./source";
import { stageValue, type Value } from "./values";

const KEYWORDS = /(\b(?:def|return|for|in|if|or|and|not|else)\b|->)/;
const MOST_VERDICTS = 60;
const VERDICT_WORDS = { right: "✓ Right", missed: "! Missed", extra: "× Extra" };

export function side(screen: Screen, explainer: Explainer): Part {
  const whole = element("div", {
    class: "source",
    tabindex: 0,
    role: "region",
    "aria-label": "Python source",
  });
  const cells = new Map<HTMLElement, Cell>();
  const contentChanged = changeDetector();
  const focusChanged = changeDetector();

  const item = (cell: Cell, style: string, ...children: Child[]) => {
    const made = element("li", { class: style }, ...children);
    cells.set(made, cell);
    return made;
  };
  const cellUnder = ({ target }: Event) =>
    cells.get((target as Element).closest("li") as HTMLElement) ?? null;
  whole.addEventListener("pointerover", (event) => screen.set({ pointed: cellUnder(event) }));
  whole.addEventListener("pointerleave", () => screen.set({ pointed: null }));
  whole.addEventListener("click", (event) => screen.set({ picked: cellUnder(event) }));

  const valueBlock = ({ title, entries, before, after }: Value) => {
    const rest = (count: number, word: string) =>
      count > 0 ? [element("li", { class: "rest" }, `… ${count} ${word}`)] : [];
    const items = entries.map(({ cell, text, fresh }) => item(cell, fresh ? "fresh" : "", text));
    const list = element(
      "ul",
      { tabindex: 0, "aria-label": title },
      ...rest(before, "earlier"),
      ...items,
      ...rest(after, "more"),
    );
    return element("div", { class: "value" }, element("b", {}, title), list);
  };

  const code = (trace: Trace) => {
    const { stage, stamper, stamps } = explainer;
    const { lines, running } = listing(stage, trace);
    const value = valueBlock(stageValue(trace, stage, stamper ? stamps : null));
    return lines.flatMap((line, index) =>
      index === running ? [codeLine(line, true), value] : [codeLine(line, false)],
    );
  };

  const verdicts = (trace: Trace) => {
    const extra = difference(explainer.marks, trace.next.cells);
    const groups: [Verdict, Cells][] = [
      ["missed", difference(trace.next.cells, explainer.marks)],
      ["extra", extra],
      ["right", difference(explainer.marks, extra)],
    ];
    const items = groups.flatMap(([verdict, group]) =>
      leading(group, MOST_VERDICTS).map((cell) =>
        item(cell, verdict, element("b", {}, VERDICT_WORDS[verdict]), " ", trace.why(cell)),
      ),
    );
    return [element("ul", { class: "verdicts", tabindex: 0, "aria-label": "Verdicts" }, ...items)];
  };

  const update = () => {
    const { trace, stage, stamper, stamps, tool, revealed, marks } = explainer;
    const judging = tool === "predict" && revealed;
    const rebuilt = contentChanged(trace, stage, stamper && stamps, judging && marks, screen.large);
    if (rebuilt) {
      // The entries are replaced, and the clicker's keys must not go with them.
      if (whole.matches(":focus-within")) whole.focus({ preventScroll: true });
      cells.clear();
      whole.replaceChildren(...(trace ? (judging ? verdicts(trace) : code(trace)) : []));
      scrollTo([...whole.querySelectorAll<HTMLElement>(".fresh")].at(-1));
    }
    const focus = screen.inspected && cellName(screen.inspected);
    if (!focusChanged(focus) && !rebuilt) return;
    for (const [entry, cell] of cells) entry.classList.toggle("pointed", cellName(cell) === focus);
    if (!screen.pointed && !rebuilt) scrollTo(whole.querySelector<HTMLElement>(".pointed"));
  };
  return { element: whole, update };
}

function codeLine(line: string, running: boolean): HTMLElement {
  const pieces = line.trimStart().split(KEYWORDS);
  const made = element(
    "code",
    { class: running ? "running" : undefined, "aria-current": running ? "step" : undefined },
    ...pieces.map((piece, index) => (index % 2 ? element("b", {}, piece) : piece)),
  );
  made.style.setProperty("--indent", `${(line.length - line.trimStart().length) / 2}ch`);
  return made;
}

/** Scrolls an entry's own list, and never the notebook. */
function scrollTo(entry?: HTMLElement | null): void {
  const list = entry?.parentElement;
  if (!entry || !list) return;
  const lowest = entry.offsetTop + entry.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(entry.offsetTop, Math.max(list.scrollTop, lowest));
}
