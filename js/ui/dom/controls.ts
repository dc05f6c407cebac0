/** The controls that panels are made of. */

import { type Child, element, type Part, setAttributes } from "./elements";

export function button(attributes: Record<string, string>, run: () => void, ...children: Child[]) {
  // Safari gives a clicked button the focus only if it has a tabindex.
  const node = element("button", { type: "button", tabindex: 0, ...attributes }, ...children);
  node.addEventListener("click", run);
  return node;
}

/** Uses aria-disabled, since a disabled button would lose the focus, and a clicker's keys with it. */
export function setEnabled(target: HTMLElement, enabled: boolean): void {
  setAttributes(target, { "aria-disabled": enabled ? undefined : "true" });
}

/** A row of buttons of which one is pressed. */
export function choice<Value>(
  label: string,
  options: [value: Value, word: string, tip: string][],
  state: { get(): Value; set(value: Value): void; allows?(value: Value): boolean },
): Part {
  const allows = (value: Value) => state.allows?.(value) ?? true;
  const buttons = options.map(([value, word, title]) =>
    button({ title }, () => allows(value) && state.set(value), word),
  );
  const update = () => {
    options.forEach(([value], index) => {
      setAttributes(buttons[index], { "aria-pressed": `${value === state.get()}` });
      setEnabled(buttons[index], allows(value));
    });
  };
  const group = element(
    "span",
    { class: "choice", role: "group", "aria-label": label },
    ...buttons,
  );
  return { element: group, update };
}

/** A grid for buttons with thumbnails, in which the arrow keys move the focus. */
export function cardGrid(label: string): HTMLElement {
  const grid = element("div", { class: "cards", role: "group", "aria-label": label });
  grid.addEventListener("keydown", (event) => {
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!by) return;
    event.preventDefault();
    const cards = [...grid.querySelectorAll("button")];
    cards[cards.indexOf(event.target as HTMLButtonElement) + by]?.focus();
  });
  return grid;
}

/** Returns a function that says whether any of its arguments differs from last time. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const changed = !last || values.some((value, index) => value !== last?.[index]);
    last = values;
    return changed;
  };
}
