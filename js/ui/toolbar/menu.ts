import { button } from "../dom/controls";
import { element, setAttributes } from "../dom/elements";
import { icon } from "../dom/icons";

const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The More button, and the columns of entries that it opens. */
export function menu(...columns: HTMLElement[][]): HTMLElement {
  const opener = button(
    { "aria-label": "More", title: "More", "aria-expanded": "false" },
    () => {
      opener.focus({ preventScroll: true });
      show(list.hidden === true);
    },
    icon("more"),
  );
  const list = element(
    "div",
    { class: "entries raised scrolling", hidden: true },
    ...columns.map((entries) => element("div", {}, ...entries)),
  );
  // Safari may give a clicked button no focus. It then comes here, and so stays in the menu.
  const root = element("span", { class: "menu", tabindex: -1 }, opener, list);
  const hideOnPressOutside = (event: PointerEvent) => {
    if (!event.composedPath().includes(root)) show(false);
  };
  const show = (open: boolean) => {
    // A tap need not move the focus, so `focusout` is not enough.
    if (open) addEventListener("pointerdown", hideOnPressOutside, true);
    else removeEventListener("pointerdown", hideOnPressOutside, true);
    list.hidden = !open;
    list.style.setProperty("--top", `${opener.offsetTop + opener.offsetHeight + 2}px`);
    setAttributes(opener, { "aria-expanded": `${open}` });
  };
  const close = () => {
    opener.focus();
    show(false);
  };
  // Before the entry acts, since it may send the focus elsewhere.
  list.addEventListener("click", close, { capture: true });
  root.addEventListener("keydown", (event) => {
    const by = MOVES[event.key];
    if (list.hidden || !(by || event.key === "Escape")) return;
    event.preventDefault();
    if (!by) return close();
    const shown = [...list.querySelectorAll("button")].filter((entry) => entry.offsetParent);
    const from = shown.indexOf(event.target as HTMLButtonElement);
    shown.at((from < 0 ? Math.min(by, 0) : from + by) % shown.length)?.focus();
  });
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!root.contains(relatedTarget as Node | null)) show(false);
  });
  return root;
}
