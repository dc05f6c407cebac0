/** The keyboard, and a presenter's clicker, while the focus is anywhere in the board. */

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

/** The keys that are no command's, as the help sheet lists them. */
export const CURSOR_KEYS = [
  ["Arrows", "Move the cursor"],
  ["Enter", "Do what a click on its cell would"],
  ["Shift-arrows", "Select"],
  ["Alt-arrows", "Move the selection"],
  ["Ctrl/⌘-arrows", "Move the view"],
  ["Page Down", "Go on in the explainer; Page Up goes back"],
] as const;

export function runKey(screen: Screen, event: KeyboardEvent, leave?: Leave): void {
  if (event.defaultPrevented) return;
  const { key, target } = event;
  const turns = key in TURNS && chordOf(event) === key.toLowerCase();
  const handled = turns
    ? turn(screen, TURNS[key], leave)
    : !usesKey(target, key) && press(screen, event);
  if (handled) event.preventDefault();
}

function usesKey(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLInputElement) return target.type === "text" || key.length > 1;
  if (target instanceof HTMLButtonElement) return key === " " || key === "Enter";
  const isBoards = key in ARROWS || key === "Enter";
  if (isBoards && !(target instanceof HTMLCanvasElement)) return true;
  return target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement;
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
  else if (chord === "enter" && !event.shiftKey) pressCursor(screen);
  else if (chord === "escape" && screen.large) screen.enlarge(false);
  else if (chord === "escape" && screen.steering) screen.set({ steering: false });
  else return false;
  // Enter belongs to a button that has the focus, so the cursor's keys take the focus to the board.
  if (event.key in ARROWS && event.target instanceof HTMLButtonElement) {
    event.target.closest(".app")?.querySelector<HTMLElement>(".board canvas")?.focus();
  }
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
