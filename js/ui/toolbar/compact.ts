/** Fits the toolbar into the fewest rows, whichever buttons it has and however large they are. */

import { setAttributes } from "../dom/elements";

/** What the bar gives up, in order. `styles.css` says what each means. */
const SAVINGS = [
  "extra-labels",
  "wide",
  "slider",
  "labels",
  "medium",
  "trimmings",
  "small",
  "narrow",
];
/** These move buttons into the menu. */
const NEED_MENU = ["wide", "medium", "small", "narrow"];

/** Gives up no more than gains a row. */
export function compact(bar: HTMLElement, hasMenu: boolean): void {
  const savings = SAVINGS.filter((saving) => hasMenu || !NEED_MENU.includes(saving));
  const apply = (count: number) =>
    setAttributes(bar, { "data-without": savings.slice(0, count).join(" ") });
  const heights = Array.from({ length: savings.length + 1 }, (_, count) => {
    apply(count);
    return bar.offsetHeight;
  });
  apply(heights.indexOf(Math.min(...heights)));
  const [first, second] = bar.children as HTMLCollectionOf<HTMLElement>;
  setAttributes(bar, { "data-wrapped": second.offsetTop > first.offsetTop });
}
