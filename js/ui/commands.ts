/** What the buttons, the menu and the keys can do: each command is described once. */

import type { PanelName } from "../board/view";
import type { IconName } from "./icons";
import { chooseFile, copy, download, paste } from "./patterns/transfer";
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

/** The commands as they stand now. */
export function commands(screen: Screen) {
  const { session } = screen;
  const playing = session.running;
  const otherScheme = screen.scheme === "dark" ? "light" : "dark";
  const opens = (panel: PanelName) => ({
    pressed: session.view.panel === panel,
    run: () => {
      if (session.view.panel === panel) session.setView({ panel: null });
      else if (panel === "explain") session.setView({ panel, playing: false });
      else session.setView({ panel });
    },
  });
  return {
    explain: {
      label: "Explain",
      icon: "explain",
      keys: ["e"],
      tip: "Explain how the next generation is computed",
      ...opens("explain"),
    },
    rule: {
      label: "Rule",
      icon: "rule",
      keys: ["u"],
      tip: "See and edit the rule",
      ...opens("rule"),
    },
    patterns: {
      label: "Patterns",
      icon: "patterns",
      keys: ["p"],
      tip: "Find a classic pattern, and place it",
      ...opens("patterns"),
    },
    open: {
      label: "Open",
      icon: "open",
      keys: ["o"],
      tip: "Open a pattern file in place of the board",
      run: () => chooseFile(screen),
    },
    paste: {
      label: "Paste",
      icon: "paste",
      keys: [],
      tip: "Paste RLE, plaintext or an apgcode (Ctrl/⌘-V)",
      run: () => paste(screen),
    },
    copy: {
      label: "Copy as RLE",
      icon: "copy",
      keys: [],
      tip: "Copy the board as RLE (Ctrl/⌘-C)",
      run: () => copy(screen),
    },
    download: {
      label: "Download",
      icon: "download",
      keys: [],
      tip: "Download the board as an RLE file",
      run: () => download(screen),
    },
    large: {
      label: screen.large ? "Leave full screen" : "Full screen",
      icon: screen.large ? "shrink" : "enlarge",
      keys: ["l"],
      run: () => screen.set({ large: !screen.large, unframed: true }),
    },
    play: {
      label: playing ? "Pause" : "Play",
      icon: playing ? "pause" : "play",
      keys: [" "],
      run: () => (playing ? session.pause() : session.setView({ playing: true })),
    },
    step: {
      label: "Step",
      icon: "step",
      keys: ["n"],
      tip: "Step one generation",
      run: () => session.step(),
    },
    goTo: { label: "Go to generation", icon: "goTo", keys: ["g"], run: () => screen.goTo.emit() },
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
