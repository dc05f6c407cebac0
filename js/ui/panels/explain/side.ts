/** Beside the board: the source with its running line and value, or a prediction's verdicts. */

import { difference, leading } from "../../../core/cell-sets";
import type { Cell, Cells } from "../../../core/cells";
import { cellName, type Trace } from "../../../core/trace";
import { changeDetector } from "../../dom/controls";
import { type Child, element, type Part } from "../../dom/elements";
import type { Screen } from "../../state/screen";
import type { Explainer, Verdict } from "./explainer";
import { type ScrollingList, scrollingList } from "./list";
import { listing } from "./source";
import { stageValue, type Value } from "./values";

const KEYWORDS = /(\b(?:def|return|for|in|if|or|and|not|else)\b|->)/;
const MAX_VERDICTS = 60;
const VERDICT_WORDS = { right: "✓ Right", missed: "! Missed", extra: "× Extra" };

export function side(screen: Screen, explainer: Explainer): Part {
  const root = element("div", {
    class: "source",
    tabindex: 0,
    role: "region",
    "aria-label": "Python source",
  });
  const cells = new Map<HTMLElement, Cell>();
  const contentChanged = changeDetector();
  const focusChanged = changeDetector();

  const item = (cell: Cell, style: string, ...children: Child[]) => {
    const node = element("li", { class: style }, ...children);
    cells.set(node, cell);
    return node;
  };
  const cellUnder = ({ target }: Event) =>
    cells.get((target as Element).closest("li") as HTMLElement) ?? null;
  root.addEventListener("pointerover", (event) => screen.set({ pointed: cellUnder(event) }));
  root.addEventListener("pointerleave", () => screen.set({ pointed: null }));
  root.addEventListener("click", (event) => screen.set({ picked: cellUnder(event) }));

  let list: ScrollingList | null = null;
  const valueBlock = ({ title, entries, before, after }: Value) => {
    const items = entries.map(({ cell, text, fresh }) => item(cell, fresh ? "fresh" : "", text));
    list = scrollingList("value", title, items, before, after);
    return list.element;
  };

  const code = (trace: Trace) => {
    const { stage, stamper, stamps } = explainer;
    const { lines, running } = listing(stage, trace);
    const value = valueBlock(stageValue(trace, stage, stamper ? stamps : null));
    // The running line is in the first function, and a blank line ends that.
    const end = lines.includes("") ? lines.indexOf("") : lines.length;
    return lines.flatMap((line, index) =>
      index === running
        ? [codeLine(line, "running"), value]
        : [codeLine(line, index < end ? "near" : "far")],
    );
  };

  const verdicts = (trace: Trace) => {
    const extra = difference(explainer.guesses, trace.next.cells);
    const groups: [Verdict, Cells][] = [
      ["missed", difference(trace.next.cells, explainer.guesses)],
      ["extra", extra],
      ["right", difference(explainer.guesses, extra)],
    ];
    const { showsPlainAnswer } = explainer;
    const word = (verdict: Verdict) =>
      showsPlainAnswer ? [] : [element("b", {}, VERDICT_WORDS[verdict]), " "];
    const items = groups.flatMap(([verdict, group]) =>
      leading(group, MAX_VERDICTS).map((cell) =>
        item(cell, verdict, ...word(verdict), trace.why(cell)),
      ),
    );
    const total = groups.reduce((sum, [, group]) => sum + group.population, 0);
    const title = showsPlainAnswer ? "The answer" : "Verdicts";
    list = scrollingList("verdicts", title, items, 0, total - items.length);
    return [list.element];
  };

  /** Leaves out the code that has no room, and brings the newest entries into view. */
  const arrange = () => {
    for (const detail of ["all", "function", "line"]) {
      root.dataset.detail = detail;
      if (root.scrollHeight <= root.clientHeight) break;
    }
    list?.show([...root.querySelectorAll<HTMLElement>(".fresh")].at(-1));
  };
  new ResizeObserver(arrange).observe(root);

  const update = () => {
    const { trace, stage, stamper, stamps, mode, revealed, guesses } = explainer;
    const showsVerdicts = mode === "predict" && revealed;
    const rebuilt = contentChanged(trace, stage, stamper && stamps, showsVerdicts && guesses);
    if (rebuilt) {
      // The entries are about to be replaced, and the focus must stay in the board.
      if (root.matches(":focus-within")) root.focus({ preventScroll: true });
      cells.clear();
      root.replaceChildren(...(trace ? (showsVerdicts ? verdicts(trace) : code(trace)) : []));
      arrange();
    }
    const focus = screen.inspected && cellName(screen.inspected);
    if (!focusChanged(focus) && !rebuilt) return;
    for (const [entry, cell] of cells) entry.classList.toggle("pointed", cellName(cell) === focus);
    if (!screen.pointed && !rebuilt) list?.show(root.querySelector<HTMLElement>(".pointed"));
  };
  return { element: root, update };
}

function codeLine(line: string, role: "running" | "near" | "far"): HTMLElement {
  const pieces = line.trimStart().split(KEYWORDS);
  const node = element(
    "code",
    { class: role, "aria-current": role === "running" ? "step" : undefined },
    ...pieces.map((piece, index) => (index % 2 ? element("b", {}, piece) : piece)),
  );
  node.style.setProperty("--indent", `${(line.length - line.trimStart().length) / 2}ch`);
  return node;
}
