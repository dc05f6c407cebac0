/** The keyboard, and a presenter's clicker, while the focus is anywhere in the board. */

import type { Cell } from "../core/cells";
import { hasPlace } from "../core/pattern";
import { cellAt, following, panned } from "./camera";
import { TURNS } from "./clicker";
import { type Command, commands } from "./commands";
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

export function runKey(screen: Screen, event: KeyboardEvent, leave?: Leave): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const { key, target } = event;
  const handled =
    key in TURNS ? turn(screen, TURNS[key], leave) : !usesKey(target, key) && press(screen, event);
  if (handled) event.preventDefault();
}

function usesKey(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLInputElement) return target.type === "text" || key.length > 1;
  if (target instanceof HTMLButtonElement) return key === " " || key === "Enter";
  const scrolls = !(target instanceof HTMLCanvasElement) && key in ARROWS;
  return scrolls || target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement;
}

function turn(screen: Screen, direction: 1 | -1, leave?: Leave): boolean {
  if (screen.panel?.turn?.(direction, !leave)) return true;
  if (!leave) return screen.panel?.turn !== undefined;
  if (screen.large) screen.set({ large: false, unframed: true });
  leave(direction);
  return true;
}

function press(screen: Screen, { key }: KeyboardEvent): boolean {
  if (pressWhilePlacing(screen, key)) return true;
  const all: Command[] = Object.values(commands(screen));
  const command = all.find(({ keys }) => keys.includes(key.toLowerCase()));
  if (command) command.run();
  else if (key in ARROWS && screen.placing) screen.placing.nudge(ARROWS[key]);
  else if (key in ARROWS) arrow(screen, ARROWS[key]);
  else if (key === "Enter" && screen.picked && screen.panel?.picks()) screen.pick(screen.picked);
  else if (key === "Escape" && screen.large) screen.set({ large: false, unframed: true });
  else return false;
  return true;
}

/** Moves the picked cell where a panel picks cells, and otherwise the view. */
function arrow(screen: Screen, [dx, dy]: Cell): void {
  const { camera, picked } = screen;
  if (!screen.panel?.picks()) {
    screen.look(panned(camera, -dx * PAN_PIXELS, dy * PAN_PIXELS));
    return;
  }
  const cell: Cell = picked
    ? [picked[0] + dx, picked[1] + dy]
    : cellAt(camera, [camera.width / 2, camera.height / 2]);
  if (!hasPlace(screen.session.pattern, cell)) return;
  screen.set({ picked: cell });
  const pose = following(camera, cell);
  if (pose) screen.look(pose);
}
