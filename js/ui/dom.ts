/** Small helpers for building the interface. Strings always become text, never markup. */

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

export function svgElement(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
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

/** Leaves unchanged text alone, which spares layout and screen readers. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** A piece of the interface, which `update` brings in line with the state. */
export interface Part {
  readonly element: HTMLElement;
  update(): void;
}

/** A part that throws is reported, and the rest are still brought up to date. */
export function updateEach(parts: readonly Pick<Part, "update">[]): void {
  for (const part of parts) {
    try {
      part.update();
    } catch (error) {
      reportError(error);
    }
  }
}

/** If `change` removes or hides what has the focus inside `whole`, gives the focus to `heir`. */
export function keepingFocus(whole: HTMLElement, heir: HTMLElement, change: () => void): void {
  const focused = whole.querySelector(":focus");
  change();
  if (!focused || focused === heir) return;
  const holder = whole.querySelector(":focus");
  if (!holder?.getClientRects().length) heir.focus({ preventScroll: true });
}

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
