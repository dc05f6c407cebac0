/** The frame's half of working in a slide deck: which keys go back to the deck, and how. */

import { type Direction, moveDeck, send } from "./messages";

const ARROW_DIRECTIONS: Record<string, Direction> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
const TAKES_ARROWS = "input[type='text'], textarea, select, dialog";

/** A browser may refuse a frame's call to focus its parent, so the holder is asked too. */
export function releaseKeyboard(): void {
  parent.focus();
  send(parent, { kind: "release" });
}

export function changeSlide(direction: Direction): void {
  releaseKeyboard();
  moveDeck(parent, direction);
}

/** After a click the arrows still change the slide. After Tab they move the board's cursor. */
export function passArrowsToDeck(isInDeck: () => boolean): void {
  let cameByTab = false;
  const options = { capture: true };
  addEventListener("keyup", ({ key }) => (cameByTab ||= key === "Tab"), options);
  addEventListener("pointerdown", () => (cameByTab = false), options);
  const onKey = (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (!(key in ARROW_DIRECTIONS) || ctrlKey || metaKey || altKey || shiftKey) return;
    if (!isInDeck() || cameByTab) return;
    if ((event.composedPath()[0] as Element).closest(TAKES_ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (document.fullscreenElement) void document.exitFullscreen();
    changeSlide(ARROW_DIRECTIONS[key]);
  };
  addEventListener("keydown", onKey, options);
}
