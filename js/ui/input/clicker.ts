/** A presenter's clicker: its two buttons, which send page keys or arrows, and its blank-screen key. */

import { chordOf } from "../commands/command";
import { isOnSlide, isProjected } from "../state/projection";
import type { Screen } from "../state/screen";
import { stepTour } from "../tour/bar";
import { BLANK_KEYS, CLICKER_ARROWS, CLICKER_KEYS, TEXT_FIELDS } from "./directions";

/** Passes a clicker's key to whatever surrounds the board, such as a slide deck. */
export type PassToDeck = (direction: 1 | -1) => void;

const ALWAYS_TAKES_ARROWS = `${TEXT_FIELDS}, .menu:has([aria-expanded='true'])`;
const TAKES_ARROWS = "input, .groups, .cards";

/** It listens in the capture phase, so that the control that was last clicked does not get the key. */
export function listenToClicker(app: HTMLElement, screen: Screen, passToDeck?: PassToDeck): void {
  const cameByKeyboard = watchArrival(app);
  const setBlank = (blank: boolean) => app.toggleAttribute("data-blank", blank);
  app.addEventListener("click", () => setBlank(false));
  app.addEventListener("fullscreenchange", () => setBlank(false));

  const use = (event: KeyboardEvent): boolean => {
    const { key } = event;
    const [target, chord] = [event.target as Element, chordOf(event)];
    if (chord !== key.toLowerCase() || app.querySelector("dialog[open]")) return false;
    const isBlank = app.hasAttribute("data-blank");
    if (
      isBlank ||
      (screen.fullScreen && BLANK_KEYS.includes(chord) && !target.matches(TEXT_FIELDS))
    ) {
      if (!event.repeat) setBlank(!isBlank);
      return true;
    }
    const arrowTurns = () => !event.shiftKey && !cameByKeyboard() && arrowsAreFree(screen, target);
    const direction =
      CLICKER_KEYS[key] ?? (key in CLICKER_ARROWS && arrowTurns() && CLICKER_ARROWS[key]);
    return direction ? turn(screen, direction, passToDeck) : false;
  };
  const onKey = (event: KeyboardEvent) => {
    if (!use(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  app.addEventListener("keydown", onKey, { capture: true });
}

/** Says whether the user reached the board by Tab or a screen reader, and has not clicked it since. */
function watchArrival(app: HTMLElement): () => boolean {
  // The board moves the focus itself too, so only the first arrival is judged by :focus-visible.
  let byKeyboard: boolean | undefined;
  const options = { capture: true };
  app.addEventListener("focusin", ({ target }) => {
    byKeyboard ??= (target as Element).matches(":focus-visible");
  });
  app.addEventListener("keydown", () => (byKeyboard ??= false), options);
  app.addEventListener("keyup", ({ key }) => (byKeyboard ||= key === "Tab"), options);
  app.addEventListener("pointerdown", () => (byKeyboard = false), options);
  return () => byKeyboard === true;
}

/** Whether the arrows have something to step through, and nothing else to move. */
function arrowsAreFree(screen: Screen, target: Element): boolean {
  const { session, panel, cursor, placement, tool } = screen;
  if (cursor || placement || target.closest(ALWAYS_TAKES_ARROWS)) return false;
  if (!isOnSlide() && !session.view._tour && !panel?.stepBy) return false;
  const movesThings = tool === "pan" || tool === "moveSelection";
  // Someone at a puzzle wants the cursor, and the next stop would replace their answer.
  const isBusy = movesThings || session.puzzle || target.closest(TAKES_ARROWS);
  return isProjected(screen) || !isBusy;
}

/** False if there is nothing to step through. */
function turn(screen: Screen, direction: 1 | -1, passToDeck?: PassToDeck): boolean {
  const { session, panel } = screen;
  // A tour keeps the keys at a stop that opens the explainer, since its stops name their stages.
  const tour = session.view._tour;
  if (tour ? stepTour(session, direction) : panel?.stepBy?.(direction, !passToDeck)) return true;
  if (!passToDeck) return Boolean(tour ?? panel?.stepBy);
  if (screen.fullScreen) screen.setFullScreen(false);
  passToDeck(direction);
  return true;
}
