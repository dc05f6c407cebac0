/** The dead and the live table: a button for each group of entries. */

import { NEIGHBOURS } from "../../../core/rule";
import { changeDetector } from "../../dom/controls";
import { element, type Part, setAttributes, setText, svgElement } from "../../dom/elements";
import { ARROWS } from "../../input/directions";
import { type Editor, type EntrySet, oneEntry, tableName } from "./editor";
import { countSet, entriesOf, type Group, type Level, ROWS } from "./groups";

export interface Table extends Part {
  /** Outlines the groups that hold any of these entries. */
  mark(entries: readonly number[]): void;
}

export function table(editor: Editor, alive: boolean): Table {
  const sum = element("span");
  const body = element("div", { role: "group", "aria-label": `${tableName(alive)} table` });
  const purpose = element("span", { class: "purpose" }, alive ? "survives" : "is born");
  const head = element("p", {}, element("b", {}, tableName(alive)), " ", sum, purpose);
  const columns = element(
    "p",
    { class: "columns" },
    element("span", {}, "live neighbours"),
    element("span", {}, "entries set"),
  );
  const entrySets = new Map<Element, EntrySet>();
  let rows: HTMLElement[][] = [];
  const levelChanged = changeDetector();
  const contentChanged = changeDetector();

  const build = (level: Level) => {
    entrySets.clear();
    rows = ROWS[level].map((row) =>
      row.map((group) => {
        const entrySet = entrySetOf(level, alive, group);
        const { name } = entrySet;
        const node = element(
          "button",
          { type: "button", tabindex: -1, "aria-label": name, title: name },
          ...buttonContent(level, alive, group),
        );
        entrySets.set(node, entrySet);
        return node;
      }),
    );
    rows[0][0].tabIndex = 0;
    setAttributes(body, { class: `groups ${level}-level` });
    columns.hidden = level !== "counts";
    const share = () => (level === "counts" ? element("span") : "");
    // An entry's number is its row's plus its column's.
    const number = (text: string | number) =>
      level === "entries" ? element("small", { "aria-hidden": "true" }, `${text}`) : "";
    const lines = rows.map((row, index) => [number(16 * index), ...row, share()]);
    if (level === "entries") lines.unshift(["+", ...rows.keys()].map(number));
    body.replaceChildren(...lines.map((line) => element("div", {}, ...line)));
  };
  listenToPointer(
    body,
    editor,
    (target) => entrySets.get(target?.closest("button") as Element) ?? null,
  );
  listenToKeys(body, () => rows);

  const update = () => {
    const { level, rule, usage } = editor;
    if (levelChanged(level)) build(level);
    if (!contentChanged(level, rule, [...usage.used].join())) return;
    let total = 0;
    for (const [button, { entries }] of entrySets) {
      const set = countSet(rule, entries);
      const used = entries.some((entry) => usage.used.has(entry));
      total += set;
      setAttributes(button, {
        "aria-pressed": set === 0 || set === entries.length ? `${set > 0}` : "mixed",
        "aria-description": used ? "used by this pattern" : undefined,
        "data-used": used,
      });
      const share = level === "counts" && button.nextElementSibling;
      if (share) setText(share, `${set}/${entries.length}`);
    }
    setText(sum, `${total}/256`);
  };
  const mark = (marked: readonly number[]) => {
    for (const [button, { entries }] of entrySets) {
      button.classList.toggle(
        "marked",
        marked.length === 1 ? entries.includes(marked[0]) : marked.includes(entries[0]),
      );
    }
  };
  return { element: element("div", { class: "table" }, head, columns, body), update, mark };
}

function entrySetOf(level: Level, alive: boolean, group: Group): EntrySet {
  const entries = entriesOf(alive, group);
  if (level === "entries") return oneEntry(entries[0]);
  return {
    name: `${tableName(alive)} ${level === "counts" ? "count" : "shape"} ${group.name}`,
    entries,
  };
}

function buttonContent(level: Level, alive: boolean, { name, bytes: [byte] }: Group): Node[] {
  const square = (dx: number, dy: number) => `M${4 * (dx + 1)} ${4 * (1 - dy)}h3.4v3.4h-3.4z`;
  const squares = (set: number) =>
    NEIGHBOURS.map(([dx, dy], bit) => (((byte >> bit) & 1) === set ? square(dx, dy) : "")).join("");
  const centre = "M5.7 4a1.7 1.7 0 1 0 .01 0z";
  const diagram = svgElement(
    "svg",
    { viewBox: "0 0 11.4 11.4", "aria-hidden": "true" },
    svgElement("path", { d: squares(1) + (alive ? centre : "") }),
    svgElement("path", { d: squares(0), opacity: 0.13 }),
  );
  return level === "entries" ? [diagram] : [diagram, element("span", {}, name)];
}

/** A click flips a group. A drag gives every group that it crosses the first one's new value. */
function listenToPointer(
  body: HTMLElement,
  editor: Editor,
  entrySetAt: (target: Element | null) => EntrySet | null,
): void {
  let drag: { from: EntrySet; last: [number, number]; value?: boolean } | null = null;
  let onlyPicks = false;
  const under = (x: number, y: number) =>
    entrySetAt((body.getRootNode() as ShadowRoot).elementFromPoint(x, y));

  body.addEventListener("pointerdown", ({ target, button, clientX, clientY, pointerType }) => {
    const from = entrySetAt(target as Element);
    // One of 256 entries is smaller than a finger, so the first tap only picks it.
    onlyPicks = pointerType === "touch" && editor.level === "entries" && from !== editor.picked;
    drag =
      from && button === 0 && !editor.inspecting && !onlyPicks
        ? { from, last: [clientX, clientY] }
        : null;
  });
  body.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    const pointed = under(clientX, clientY);
    editor.pointed = pointed;
    if (!drag || buttons !== 1) return;
    const [x, y] = drag.last;
    const samples = Math.ceil(Math.hypot(clientX - x, clientY - y) / 4);
    const crossed = new Set<EntrySet | null>();
    for (let i = 1; i <= samples; i++) {
      crossed.add(under(x + ((clientX - x) * i) / samples, y + ((clientY - y) * i) / samples));
    }
    drag.last = [clientX, clientY];
    crossed.delete(drag.from);
    const entries = [...crossed].flatMap((entrySet) => entrySet?.entries ?? []);
    if (entries.length === 0) return;
    if (drag.value === undefined) editor.beginDrag();
    drag.value ??= editor.flipped(drag.from.entries);
    editor.setEntries([...drag.from.entries, ...entries], drag.value);
  });
  body.addEventListener("click", ({ target, detail }) => {
    const picked = entrySetAt(target as Element);
    // A drag that ends where it began is a click too. The keyboard's clicks have no detail.
    if (!picked || (detail > 0 && drag?.value !== undefined)) return;
    editor.set({ picked });
    if (!editor.inspecting && !(onlyPicks && detail > 0)) editor.flip(picked.entries);
  });
  body.addEventListener("pointerleave", () => (editor.pointed = null));
  body.addEventListener("focusin", ({ target }) =>
    editor.set({ picked: entrySetAt(target as Element) }),
  );
}

/** The table is one stop for Tab, and the arrow keys move within it. */
function listenToKeys(body: HTMLElement, currentRows: () => HTMLElement[][]): void {
  body.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const all = currentRows().flat();
    const from = event.target as HTMLElement;
    const [across, up] = ARROWS[event.key];
    // Rows wrap on a narrow board, so up and down go by position.
    const beyond = all.filter((one) => (from.offsetTop - one.offsetTop) * up > 0);
    const line = beyond.at(up > 0 ? -1 : 0)?.offsetTop;
    const inLine = beyond.filter((one) => one.offsetTop === line);
    const nearest = inLine.findLast((one) => one.offsetLeft <= from.offsetLeft) ?? inLine[0];
    (across ? all[all.indexOf(from) + across] : nearest)?.focus();
  });
  body.addEventListener("focusin", ({ target }) => {
    for (const button of currentRows().flat()) button.tabIndex = button === target ? 0 : -1;
  });
}
