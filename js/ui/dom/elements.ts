/** Small helpers for building the interface. Strings always become text, never markup. */

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

export function svgElement(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** A row whose first cell heads it. */
export function tableRow(heading: Child, ...data: Child[]): HTMLElement {
  const cells = data.map((datum) => element("td", {}, datum));
  return element("tr", {}, element("th", { scope: "row" }, heading), ...cells);
}

/** `true` sets an attribute with no value; `false` and `undefined` remove it. */
export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : `${value}`;
    if (value === undefined || value === false) target.removeAttribute(name);
    else if (target.getAttribute(name) !== text) target.setAttribute(name, text);
  }
}

/** Leaves unchanged text alone, which avoids a new layout and a repeated announcement. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** A piece of the interface, whose `update` redraws it from the state. */
export interface Part {
  readonly element: HTMLElement;
  update(): void;
}

/** A part that throws is reported, and the rest are still updated. */
export function updateEach(parts: readonly Pick<Part, "update">[]): void {
  for (const part of parts) {
    try {
      part.update();
    } catch (error) {
      reportError(error);
    }
  }
}

/** If `change` removes or hides what has the focus inside `root`, gives the focus to `fallback`. */
export function preservingFocus(
  root: HTMLElement,
  fallback: HTMLElement,
  change: () => void,
): void {
  const focused = root.querySelector(":focus");
  change();
  if (!focused || focused === fallback) return;
  const focusedNow = root.querySelector(":focus");
  if (!focusedNow?.getClientRects().length) fallback.focus({ preventScroll: true });
}

export const prefersReducedMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
