/**
 * The stops of a tour that are not on show, which appear only on paper. An embed's holder puts them
 * beside the frame, since a frame cannot grow for printing and a page break would cut through it.
 */

import { element } from "../../ui/dom/elements";

export interface PrintedStop {
  readonly caption: string;
  /** A PNG, as a data URL. */
  readonly picture: string;
  readonly status: string;
}

const STYLE = `:host { display: none }
@media print { :host { display: block } }
figure { margin: 12px 0; border: 1px solid #bcc4ce; border-radius: 6px; break-inside: avoid;
  background: #fff; color: #1f2933; font: 13px / 1.4 system-ui, sans-serif }
p { margin: 6px 10px }
p:first-child { font-size: 19px; white-space: pre-line }
img { display: block; width: 100%; max-height: 80vh; object-fit: contain }`;

/** Puts stops before and after `board`, in place of any that it had. */
export function printStopsAround(
  board: Element,
  before: PrintedStop[],
  after: PrintedStop[],
): void {
  for (const old of board.parentElement?.querySelectorAll(":scope > .sparselife-stops") ?? [])
    old.remove();
  if (before.length > 0) board.before(figures(before));
  if (after.length > 0) board.after(figures(after));
}

function figures(stops: PrintedStop[]): HTMLElement {
  const host = element("div", { class: "sparselife-stops" });
  const figure = ({ caption, picture, status }: PrintedStop) => {
    // A frame must not make its document fetch anything.
    const image = element("img", { src: picture.startsWith("data:image/png;") && picture });
    return element("figure", {}, element("p", {}, caption), image, element("p", {}, status));
  };
  host.attachShadow({ mode: "closed" }).append(element("style", {}, STYLE), ...stops.map(figure));
  return host;
}
