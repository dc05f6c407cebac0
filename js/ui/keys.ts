/** The keyboard, while the focus is in the board: which keys are the board's, and what they do. */

import type { Cell } from "../core/cells";
import { panned } from "./camera";
import { TURNS } from "./clicker";
import { type Command, chordOf, runCommand } from "./command";
import { commands } from "./commands";
import { moveCursor, pressCursor, stretchSelection } from "./cursor";
import { pressWhilePlacing } from "./patterns/placing-bar";
import type { Screen } from "./screen";

/** Hands a clicker's key to whatever surrounds the board, such as a slide deck. */
export type Leave = (direction: 1 | -1) => void;

const PAN_PIXELS = 60;
const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const FIELDS = "input[type='text'], textarea, select";

/** The keys that belong to no command, as the help dialog lists them. */
export const CURSOR_KEYS = [
  ["Arrows", "Move the cursor"],
  ["Enter", "Do what a click on its cell would"],
  ["Shift-arrows", "Select"],
  ["Alt-arrows", "Move the selection"],
  ["Ctrl/⌘-arrows", "Move the view"],
  ["Page Down", "Go on in the explainer; Page Up goes back"],
  ["Escape", "Give the keyboard back to the notebook"],
] as const;

export function listenToKeys(
  host: HTMLElement,
  app: HTMLElement,
  screen: Screen,
  signal: AbortSignal,
  leave?: Leave,
): void {
  // Notebook 7 runs its shortcuts in the capture phase, so stopping the event would be too late.
  // Plain characters are held back too: in Jupyter a mistyped Z would undo a change to the cells.
  const suppressShortcuts = (event: KeyboardEvent) => {
    if (!event.composedPath().includes(app)) return;
    const suppressed = isBoardKey(screen, event) || chordOf(event).length === 1;
    host.toggleAttribute("data-lm-suppress-shortcuts", suppressed);
  };
  addEventListener("keydown", suppressShortcuts, { capture: true, signal });

  // Browsers switch :focus-visible on at the next key, so it is read when the focus arrives.
  let focusedByKeyboard = false;
  app.addEventListener("focusin", ({ target }) => {
    focusedByKeyboard = (target as Element).matches(":focus-visible");
  });
  app.addEventListener("pointerdown", () => {
    focusedByKeyboard = false;
  });

  app.addEventListener("keydown", (event) => {
    const isOurs = isBoardKey(screen, event);
    // The board's keys are off while a dialog is open.
    if (isOurs && !event.defaultPrevented && !app.querySelector("dialog[open]")) {
      if (runKey(screen, event, focusedByKeyboard, leave)) event.preventDefault();
      else if (event.key === "Escape") return releaseFocus(host);
    }
    if (isOurs) event.stopPropagation();
  });
}

/** Includes the keys of commands that are hidden now, so that X never cuts a notebook's cell. */
function isBoardKey(screen: Screen, event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const chord = chordOf(event);
  if (/^F\d+$/.test(key)) return false;
  if ((event.composedPath()[0] as Element).matches(FIELDS)) {
    // A field needs every key but the shortcuts that do not edit text, such as Ctrl-S.
    return !/^mod\+(shift\+.|.)$/.test(chord) || /^mod\+([acvxyz]|shift\+[vz])$/.test(chord);
  }
  const modified = ctrlKey || metaKey || altKey;
  if (key === "Enter") return !modified && !shiftKey;
  if (key in ARROWS || (key.length > 1 && !modified)) return true;
  return Object.values<Command>(commands(screen)).some(({ keys }) => keys.includes(chord));
}

/** Gives the focus to Jupyter's cell. Other hosts take it when Escape reaches them. */
function releaseFocus(host: HTMLElement): void {
  host.shadowRoot?.querySelector<HTMLElement>(":focus")?.blur();
  host.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
}

/** True if the key did something. */
function runKey(screen: Screen, event: KeyboardEvent, byKeyboard: boolean, leave?: Leave): boolean {
  const { key } = event;
  const target = event.target as HTMLElement;
  if (key in TURNS && chordOf(event) === key.toLowerCase()) return turn(screen, TURNS[key], leave);
  const isButton = target instanceof HTMLButtonElement;
  const isCanvas = target instanceof HTMLCanvasElement;
  const toCanvas = () => {
    target.closest(".app")?.querySelector<HTMLElement>(".board canvas")?.focus({
      preventScroll: true,
    });
    return true;
  };
  if (target.matches(FIELDS)) return key === "Escape" && toCanvas();
  // After a click on a button, Space still means Play.
  if (isButton && (key === "Enter" || (key === " " && byKeyboard))) return false;
  // Sliders and scrolling lists keep their navigation keys.
  if (!isButton && !isCanvas && /^(Arrow|Enter|Home)/.test(key) && !target.matches(".app")) {
    return false;
  }
  if (!press(screen, event)) return false;
  // Otherwise the next Enter, or the release of Space, would press the button.
  if (isButton && (key in ARROWS || key === " ")) toCanvas();
  return true;
}

function turn(screen: Screen, direction: 1 | -1, leave?: Leave): boolean {
  if (screen.panel?.turn?.(direction, !leave)) return true;
  if (!leave) return screen.panel?.turn !== undefined;
  if (screen.large) screen.enlarge(false);
  leave(direction);
  return true;
}

function press(screen: Screen, event: KeyboardEvent): boolean {
  const chord = chordOf(event);
  if (pressWhilePlacing(screen, chord)) return true;
  const all: Command[] = Object.values(commands(screen));
  const command = all.find(
    ({ keys, native, absent }) => keys.includes(chord) && !native && !absent,
  );
  if (command) runCommand(command);
  else if (event.key in ARROWS) arrow(screen, event);
  else if (chord === "enter") pressCursor(screen);
  else if (chord === "escape" && screen.large) screen.enlarge(false);
  else if (chord === "escape" && screen.steering) screen.set({ steering: false });
  else return false;
  return true;
}

function arrow(screen: Screen, { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const { camera, tool, placing, selector } = screen;
  const by = ARROWS[key];
  const pan = () => screen.look(panned(camera, -by[0] * PAN_PIXELS, by[1] * PAN_PIXELS));
  if (ctrlKey || metaKey) pan();
  else if (placing) {
    screen.steering = true;
    placing.nudge(by);
  } else if (shiftKey) stretchSelection(screen, by);
  else if (altKey || tool === "carry") {
    if (screen.editable) selector.move(by);
  }
  // With several cells to a pixel, a cursor would not be seen to move.
  else if (tool === "move" || camera.zoom < 1) pan();
  else moveCursor(screen, by);
}
