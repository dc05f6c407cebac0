/** The frame's half of working in a slide deck: which keys go back to the deck, and how. */

import { chordOf } from "../../ui/commands/command";
import { BLANK_KEYS, TEXT_FIELDS } from "../../ui/input/directions";
import { isOnSlide } from "../../ui/state/projection";
import { callDeck, type Direction, moveDeck, send } from "./messages";

/** A browser may refuse a frame's call to focus its parent, so the holder is asked too. */
export function releaseKeyboard(): void {
  parent.focus();
  send(parent, { kind: "release" });
}

export function changeSlide(direction: Direction): void {
  releaseKeyboard();
  moveDeck(parent, direction);
}

/** A board in full screen hides the deck, so it blanks the screen itself. */
export function passBlankKeyToDeck(): void {
  const onKey = (event: KeyboardEvent) => {
    if (!BLANK_KEYS.includes(chordOf(event)) || !isOnSlide() || document.fullscreenElement) return;
    if ((event.composedPath()[0] as Element).matches(TEXT_FIELDS)) return;
    event.preventDefault();
    event.stopPropagation();
    releaseKeyboard();
    callDeck(parent, "togglePause");
  };
  addEventListener("keydown", onKey, { capture: true });
}
