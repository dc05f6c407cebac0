/** The row above the board that holds a tour's caption and its two buttons. */

import type { Session } from "../../board/session";
import { button, changeDetector, setEnabled } from "../dom/controls";
import { element, type Part, setText } from "../dom/elements";
import { icon } from "../dom/icons";
import type { Screen } from "../state/screen";

/** Goes to the next stop or the previous one. False at either end, or with no tour. */
export function stepTour(session: Session, direction: 1 | -1): boolean {
  const index = session.stopAskedFor + direction;
  if (!session.view._tour?.stops[index]) return false;
  session.goToStop(index);
  return true;
}

export function tourBar({ session }: Screen): Part {
  const caption = element("p");
  const count = element("span", { class: "count" });
  const spokenCount = element("span", { class: "spoken" });
  const live = element(
    "div",
    { "aria-live": "polite", "aria-atomic": "true" },
    spokenCount,
    caption,
  );
  const words = element("div", { class: "words" }, live);
  const previous = button(
    { class: "outlined", "aria-label": "Previous stop", title: "Previous stop (Page Up)" },
    () => stepTour(session, -1),
    icon("left"),
  );
  const next = button(
    { class: "primary", "aria-label": "Next stop", title: "Next stop (Page Down)" },
    () => stepTour(session, 1),
    icon("right"),
  );
  const buttons = element("span", { class: "end-buttons" }, previous, count, next);
  const root = element(
    "div",
    { class: "tour", role: "group", "aria-label": "Tour" },
    words,
    buttons,
  );
  const changed = changeDetector();

  const update = () => {
    const tour = session.view._tour;
    if (!changed(tour)) return;
    root.hidden = !tour;
    if (!tour) return setText(caption, "");
    const { stops, shown } = tour;
    // Every caption is laid out unseen, so that the row is as tall as the longest at each stop.
    for (const old of words.querySelectorAll("[data-caption]")) old.remove();
    words.append(...stops.map((stop) => element("div", { "data-caption": stop.caption })));
    setText(caption, stops[shown].caption);
    setText(count, `${shown + 1} / ${stops.length}`);
    count.style.minWidth = `${2 * `${stops.length}`.length + 2}ch`;
    setText(spokenCount, `Stop ${shown + 1} of ${stops.length}. `);
    setEnabled(previous, shown > 0);
    setEnabled(next, shown < stops.length - 1);
  };
  return { element: root, update };
}
