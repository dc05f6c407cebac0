/**
 * A dialog that is modal within the board. `showModal()` would centre it in the window, which in
 * VS Code is a frame as tall as the whole notebook.
 */

import { button } from "./controls";
import { type Child, element, setAttributes, setText } from "./elements";
import { icon } from "./icons";

const FOCUSABLE = ":is(button, textarea, [tabindex='0']):not([hidden])";

/** `element` must be a child of the app. On closing, the focus goes back, or else to `canvas`. */
export function boardDialog(style: string, canvas: HTMLElement, ...children: Child[]) {
  const title = element("b");
  const closer = button({ "aria-label": "Close", title: "Close (Escape)" }, close, icon("close"));
  const head = element("div", { class: "head" }, title, closer);
  const dialog = element("dialog", { class: `raised ${style}`, tabindex: -1 }, head, ...children);
  const backdrop = element("div", { class: "backdrop", tabindex: -1, hidden: true }, dialog);
  let opener: HTMLElement | null = null;

  const setOpen = (open: boolean) => {
    dialog.open = open;
    backdrop.hidden = !open;
    for (const sibling of backdrop.parentElement?.children ?? []) {
      setAttributes(sibling, { inert: open && !sibling.matches(".backdrop") });
    }
  };
  function open(heading: string, focus: HTMLElement): void {
    if (!dialog.open) opener = backdrop.parentElement?.querySelector(":focus") ?? null;
    setText(title, heading);
    setAttributes(dialog, { "aria-label": heading });
    setOpen(true);
    focus.focus();
  }
  function close(): void {
    setOpen(false);
    (opener?.offsetParent ? opener : canvas).focus({ preventScroll: true });
  }

  backdrop.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    if (event.key === "Escape") return close();
    const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const from = stops.indexOf(event.target as HTMLElement);
    stops.at(event.shiftKey ? Math.max(from, 0) - 1 : (from + 1) % stops.length)?.focus();
  });
  return { element: backdrop, closer, open, close };
}
