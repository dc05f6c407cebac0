/** A list that scrolls, under a heading that says how much of it is out of sight. */

import { element, setAttributes, setText } from "../../dom/elements";

export interface ScrollingList {
  readonly element: HTMLElement;
  /** Scrolls the list, and never the notebook, to `item`. Call it after any change of size too. */
  show(item?: HTMLElement | null): void;
}

/** `before` and `after` count the entries that are left out of `items`. */
export function scrollingList(
  style: string,
  title: string,
  items: readonly HTMLElement[],
  before: number,
  after: number,
): ScrollingList {
  const rest = (count: number, word: string) =>
    count > 0 ? [element("li", { class: "rest" }, `… ${count} ${word}`)] : [];
  const list = element(
    "ul",
    { tabindex: 0, "aria-label": title },
    ...rest(before, "earlier"),
    ...items,
    ...rest(after, "more"),
  );
  const unseen = element("span", { class: "unseen", "aria-hidden": "true" });
  const heading = element("p", {}, element("b", {}, title), unseen);

  const count = () => {
    const [top, bottom] = [list.scrollTop - 2, list.scrollTop + list.clientHeight + 2];
    const above = before + items.filter((item) => item.offsetTop < top).length;
    const below = after + items.filter((item) => bottomOf(item) > bottom).length;
    const counts = [above && `↑${above}`, below && `↓${below}`].filter(Boolean);
    setText(unseen, counts.length === 1 ? `${counts[0]} more` : counts.join(" "));
    setAttributes(list, { "data-above": top > 0, "data-below": bottom < list.scrollHeight });
  };
  list.addEventListener("scroll", count);
  return {
    element: element("div", { class: `listed ${style}` }, heading, list),
    show(item) {
      if (item) {
        const lowest = bottomOf(item) - list.clientHeight;
        list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, lowest));
      }
      count();
    },
  };
}

const bottomOf = (item: HTMLElement) => item.offsetTop + item.offsetHeight;
