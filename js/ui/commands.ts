/** What the buttons, the menu and the keys can do: each command is described once. */

import { panned } from "./camera";
import type { IconName } from "./icons";
import type { Screen } from "./screen";

export interface Command {
  label: string;
  icon: IconName;
  /** Values of `KeyboardEvent.key`, in lower case. The tooltip shows the first. */
  keys: string[];
  /** What the tooltip says, where the label is not enough. */
  tip?: string;
  pressed?: boolean;
  run(): void;
}

const PAN_PIXELS = 60;
const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [PAN_PIXELS, 0],
  ArrowRight: [-PAN_PIXELS, 0],
  ArrowUp: [0, PAN_PIXELS],
  ArrowDown: [0, -PAN_PIXELS],
};

/** The commands as they stand now. */
export function commands(screen: Screen) {
  const { session } = screen;
  const { playing } = session.view;
  const otherScheme = screen.scheme === "dark" ? "light" : "dark";
  return {
    play: {
      label: playing ? "Pause" : "Play",
      icon: playing ? "pause" : "play",
      keys: [" "],
      run: () => session.setView({ playing: !playing }),
    },
    step: {
      label: "Step",
      icon: "step",
      keys: ["n"],
      tip: "Step one generation",
      run: () => session.step(),
    },
    reset: {
      label: "Reset",
      icon: "reset",
      keys: ["r"],
      tip: "Reset to the pattern as last set or edited",
      run: () => session.edit([{ kind: "reset" }]),
    },
    move: {
      label: "Move",
      icon: "move",
      keys: ["m"],
      tip: "Drag to move the view, as Shift-drag does",
      pressed: screen.moving,
      run: () => screen.set({ moving: !screen.moving }),
    },
    zoomOut: {
      label: "Zoom out",
      icon: "zoomOut",
      keys: ["-", "_"],
      run: () => screen.zoomBy(1 / 2),
    },
    zoomIn: { label: "Zoom in", icon: "zoomIn", keys: ["+", "="], run: () => screen.zoomBy(2) },
    fit: {
      label: "Fit",
      icon: "fit",
      keys: ["f"],
      tip: "Fit every cell in view",
      run: () => screen.fit(),
    },
    soup: { label: "Random soup", icon: "soup", keys: [], run: () => screen.soup() },
    clear: {
      label: "Clear",
      icon: "clear",
      keys: [],
      run: () => session.edit([{ kind: "clear" }]),
    },
    theme: {
      label: otherScheme === "dark" ? "Dark theme" : "Light theme",
      icon: "theme",
      keys: [],
      run: () => session.setView({ theme: otherScheme }),
    },
  } satisfies Record<string, Command>;
}

export type CommandName = keyof ReturnType<typeof commands>;

export function keyName({ keys: [key] }: Command): string {
  return key === " " ? "Space" : (key ?? "").replace(/^./, (first) => first.toUpperCase());
}

/** Runs the command that `event` asks for, if any. */
export function runKey(screen: Screen, event: KeyboardEvent): void {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (target instanceof HTMLInputElement && (target.type === "text" || key.length > 1)) return;
  if (target instanceof HTMLButtonElement && (key === " " || key === "Enter")) return;
  const all: Command[] = Object.values(commands(screen));
  const command = all.find(({ keys }) => keys.includes(key.toLowerCase()));
  if (command) command.run();
  else if (key in ARROWS) screen.look(panned(screen.camera, ...ARROWS[key]));
  else return;
  event.preventDefault();
}
