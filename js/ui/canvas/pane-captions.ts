/** The words round the panes: where each island is, the distance to the next, and how many more. */

import { gapBetween, ISLANDS } from "../../board/islands";
import { button } from "../dom/controls";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import { middleOf } from "../draw/camera";
import type { Screen } from "../state/screen";

/** In CSS pixels: the height of a caption's type, and the widest that a digit of it is. */
const [TEXT_SIZE, DIGIT_WIDTH] = [12, 7];

/** In full if that takes at most `room` characters, and otherwise as ≈1.2e12. */
function figure(value: number, room: number): string {
  const full = value.toLocaleString("en");
  const short = `≈${value.toExponential(1).replace("+", "")}`;
  return (full.length <= Math.max(room, short.length) ? full : short).replace("-", "−");
}

export function paneCaptions(screen: Screen): Part {
  const items = Array.from({ length: ISLANDS.shown }, () => {
    const [place, gap] = ["place", "gap"].map((name) => element("span", { class: name }));
    return { item: element("li", {}, place, " ", gap), place, gap };
  });
  const more = button({ title: "Show the next islands" }, () => screen.panes.turnPage());
  const range = element("span");
  const rest = element("li", { class: "rest" }, more, " ", range);
  const list = element(
    "ol",
    { class: "islands", "aria-label": "Islands", hidden: true },
    ...items.map(({ item }) => item),
    rest,
  );
  const update = () => {
    const { all, active, count, skipped, scale } = screen.panes;
    list.hidden = count < 2;
    if (list.hidden) return;
    list.style.fontSize = `${scale * TEXT_SIZE}px`;
    const characters = (pixels: number) => pixels / scale / DIGIT_WIDTH;
    items.forEach(({ item, place, gap }, index) => {
      const [pane, next] = [all[index], all[index + 1]];
      item.hidden = !pane;
      if (!pane) return;
      const [left, , width] = pane.box;
      const { bounds } = pane.island;
      Object.assign(item.style, { left: `${left}px`, width: `${width}px` });
      setAttributes(item, { "aria-current": pane === active && screen.cursorShown && "true" });
      const middle = pane.isHeld ? pane.camera.center : middleOf(bounds);
      const [x, y] = middle.map((at) => figure(Math.floor(at), characters(width) - 2));
      setText(place, `x ${x}\ny ${y}`);
      const room = next && characters(Math.min(width, next.box[2])) - 6;
      setText(gap, next ? `${figure(gapBetween(bounds, next.island.bounds), room)} apart` : "");
    });
    rest.hidden = count === all.length;
    setText(more, `+${figure(count - all.length, 5)} more`);
    const last = Math.min(count, skipped + all.length);
    setText(range, skipped > 0 ? `${skipped + 1}–${last} of\u00a0${figure(count, 4)}` : "");
  };
  return { element: list, update };
}
