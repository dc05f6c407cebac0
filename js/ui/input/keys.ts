/** The keyboard, while the focus is in the board: which keys are the board's, and what they do. */

import { type Command, chordOf, runCommand } from "../commands/command";
import { commands } from "../commands/commands";
import { panned } from "../draw/camera";
import { runPlacementKey } from "../overlays/placement-bar";
import type { Screen } from "../state/screen";
import { listenToClicker, type PassToDeck } from "./clicker";
import { extendSelection, moveCursor, pressCursor } from "./cursor";
import { ARROWS, TEXT_FIELDS } from "./directions";

export type { PassToDeck };

const PAN_PIXELS = 60;
/** A held key stops zooming in once cells are this many pixels wide, or it would pass them. */
const HELD_ZOOM = 4;
/** A held key zooms at most this often, so that it can be let go in time. */
const HELD_ZOOM_MS = 200;
let zoomedAt = 0;

/** The keys that belong to no command, as the help dialog lists them. */
export const CURSOR_KEYS = [
  ["Arrows", "Move the cursor, or step through a tour or the explainer"],
  ["Enter", "Show the cursor, and then do what a click on its cell would"],
  ["Shift-arrows", "Select"],
  ["Alt-arrows", "Move the selection"],
  ["Ctrl/⌘-arrows", "Move the view"],
  ["Page Down", "Go on in a tour or the explainer; Page Up goes back"],
  ["Period", "Blank a slide or the full screen, as B does there"],
  ["Escape", "Give the keyboard back to the notebook"],
] as const;

export function listenToKeys(
  host: HTMLElement,
  app: HTMLElement,
  screen: Screen,
  signal: AbortSignal,
  passToDeck?: PassToDeck,
): void {
  // Notebook 7 runs its shortcuts in the capture phase, so stopping the event would be too late.
  // Plain characters are held back too: in Jupyter a mistyped Z would undo a change to the cells.
  const suppressShortcuts = (event: KeyboardEvent) => {
    if (!event.composedPath().includes(app)) return;
    const suppressed = isBoardKey(screen, event) || chordOf(event).length === 1;
    host.toggleAttribute("data-lm-suppress-shortcuts", suppressed);
  };
  addEventListener("keydown", suppressShortcuts, { capture: true, signal });

  listenToClicker(app, screen, passToDeck);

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
      if (runKey(screen, event, focusedByKeyboard)) event.preventDefault();
      else if (event.key === "Escape") return releaseFocus(host);
    }
    if (isOurs) event.stopPropagation();
    // Shift-Enter is the notebook's, but the browser would press a focused button as well.
    else if (event.key === "Enter") focusCanvas(app);
  });
}

/** Includes the keys of commands that are hidden now, so that X never cuts a notebook's cell. */
function isBoardKey(screen: Screen, event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const chord = chordOf(event);
  if (/^F\d+$/.test(key)) return false;
  if ((event.composedPath()[0] as Element).matches(TEXT_FIELDS)) {
    // A field needs every key but the shortcuts that do not edit text, such as Ctrl-S.
    return !/^mod\+(shift\+.|.)$/.test(chord) || /^mod\+([acvxyz]|shift\+[vz])$/.test(chord);
  }
  const modified = ctrlKey || metaKey || altKey;
  if (key === "Enter") return !modified && !shiftKey;
  if (key in ARROWS || (key.length > 1 && !modified)) return true;
  return Object.values<Command>(commands(screen)).some(({ keys }) => keys?.includes(chord));
}

function focusCanvas(inApp: HTMLElement): void {
  const canvas = inApp.closest(".app")?.querySelector<HTMLElement>(".board canvas");
  canvas?.focus({ preventScroll: true });
}

/** Gives the focus to Jupyter's cell. Other hosts take it when Escape reaches them. */
function releaseFocus(host: HTMLElement): void {
  host.shadowRoot?.querySelector<HTMLElement>(":focus")?.blur();
  host.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
}

/** True if the key did something. */
function runKey(screen: Screen, event: KeyboardEvent, byKeyboard: boolean): boolean {
  const { key } = event;
  const target = event.target as HTMLElement;
  const isButton = target instanceof HTMLButtonElement;
  const isCanvas = target instanceof HTMLCanvasElement;
  if (target.matches(TEXT_FIELDS)) {
    if (key === "Escape") focusCanvas(target);
    return key === "Escape";
  }
  // After a click on a button, Space still means Play.
  if (isButton && (key === "Enter" || (key === " " && byKeyboard))) return false;
  // Sliders and scrolling lists keep their navigation keys.
  if (!isButton && !isCanvas && /^(Arrow|Enter|Home)/.test(key) && !target.matches(".app")) {
    return false;
  }
  if (!runChord(screen, event)) return false;
  // Otherwise the next Enter, or the release of Space, would press the button.
  if (isButton && (key in ARROWS || key === " ")) focusCanvas(target);
  return true;
}

function runChord(screen: Screen, event: KeyboardEvent): boolean {
  const chord = chordOf(event);
  if (runPlacementKey(screen, chord)) return true;
  const named = commands(screen);
  const zoomsIn = named.zoomIn.keys?.includes(chord);
  if (zoomsIn || named.zoomOut.keys?.includes(chord)) {
    const isEarly = event.timeStamp < zoomedAt + HELD_ZOOM_MS;
    if (event.repeat && (isEarly || (zoomsIn && screen.camera.zoom >= HELD_ZOOM))) return true;
    zoomedAt = event.timeStamp;
  }
  const all: Command[] = Object.values(named);
  const command = all.find(
    ({ keys, native, hidden }) => keys?.includes(chord) && !native && !hidden,
  );
  if (command) runCommand(command);
  else if (event.key in ARROWS) runArrow(screen, event);
  else if (chord === "enter") pressCursor(screen);
  else if (chord === "escape" && screen.fullScreen) screen.setFullScreen(false);
  else if (chord === "escape" && screen.cursorShown) screen.set({ cursorShown: false });
  else return false;
  return true;
}

function runArrow(
  screen: Screen,
  { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent,
): void {
  const { camera, tool, placement, selector } = screen;
  const by = ARROWS[key];
  const pan = () => screen.setPose(panned(camera, -by[0] * PAN_PIXELS, by[1] * PAN_PIXELS));
  if (ctrlKey || metaKey) pan();
  else if (placement) {
    screen.cursorShown = true;
    placement.moveBy(by);
    screen.reveal(placement.at);
  } else if (shiftKey) extendSelection(screen, by);
  else if (altKey || tool === "moveSelection") {
    if (screen.editable) selector.move(by);
  }
  // With several cells to a pixel, a cursor would not be seen to move.
  else if (tool === "pan" || camera.zoom < 1) pan();
  else moveCursor(screen, by);
}
