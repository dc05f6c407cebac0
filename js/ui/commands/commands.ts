/** What the buttons, the menu and the keys can do: each command is described once. */

import type { Colouring, PanelName } from "../../board/view";
import { copy, paste } from "../files/clipboard";
import { download, saveCopy, share } from "../files/export";
import { chooseFile } from "../files/open";
import { analyse } from "../overlays/analysis";
import type { Screen } from "../state/screen";
import type { Command } from "./command";
import { isOffered, under } from "./offered";
import { selectionCommands } from "./selection";
import { timeCommands } from "./time";

type Group = Record<string, Command>;

/** The commands in their current state, under the help dialog's headings. */
export function commandGroups(screen: Screen) {
  return {
    Time: timeCommands(screen),
    View: under("view", viewCommands(screen)),
    Board: under("menu", boardCommands(screen)),
    Selection: under("edit", selectionCommands(screen)),
    Panels: under("panels", panelCommands(screen)),
  };
}

export function commands(screen: Screen) {
  const { Time, View, Board, Selection, Panels } = commandGroups(screen);
  const all = { ...Time, ...View, ...Board, ...Selection, ...Panels };
  for (const command of Object.values<Command>(all)) {
    command.hidden ||= !isOffered(screen, command);
  }
  return all;
}

export type CommandName = keyof ReturnType<typeof commands>;

function viewCommands(screen: Screen) {
  const { session } = screen;
  const { follow, islands, changes, colouring, panel } = session.view;
  const otherScheme = screen.scheme === "dark" ? "light" : "dark";
  const colours = (own: Colouring) => ({
    pressed: colouring === own,
    // The explainer draws the cells in its own colours.
    disabled: panel === "explain",
    run: () => session.setView({ colouring: colouring === own ? null : own }),
  });
  return {
    pan: {
      label: "Move",
      icon: "move",
      keys: ["m"],
      keysStay: true,
      tip: "Move the view with a drag or the arrows",
      pressed: screen.tool === "pan",
      run: () => screen.set({ tool: screen.tool === "pan" ? "draw" : "pan" }),
    },
    zoomIn: {
      label: "Zoom in",
      icon: "zoomIn",
      keys: ["+", "="],
      keysStay: true,
      run: () => screen.zoomBy(2),
    },
    zoomOut: {
      label: "Zoom out",
      icon: "zoomOut",
      keys: ["-", "_"],
      keysStay: true,
      run: () => screen.zoomBy(1 / 2),
    },
    fit: {
      label: "Fit",
      icon: "fit",
      keys: ["f"],
      keysStay: true,
      tip: "Fit every cell in view",
      run: () => screen.fit(),
    },
    follow: {
      label: "Follow",
      icon: "follow",
      keys: ["t"],
      tip: "Follow: keep a moving pattern in view",
      pressed: follow,
      run: () => session.setView({ follow: !follow }),
    },
    islands: {
      label: "Islands",
      icon: "islands",
      keys: ["j"],
      tip: "Islands: give each far-apart group of cells a pane",
      pressed: islands,
      run: () => session.setView({ islands: !islands }),
    },
    nextIsland: {
      label: "Next island",
      icon: "islands",
      keys: ["k"],
      keysStay: true,
      tip: "Move the cursor to the next island",
      disabled: screen.panes.all.length < 2,
      run: () => screen.pickNextPane(),
    },
    changes: {
      label: "Born and dying",
      icon: "changes",
      keys: ["d"],
      tip: "Mark the cells that are born or die next",
      pressed: changes,
      run: () => session.setView({ changes: !changes }),
    },
    age: { label: "Colour by age", icon: "age", ...colours("age") },
    trail: { label: "Colour by trail", icon: "trail", ...colours("trail") },
    tally: { label: "Colour by tally", icon: "tally", ...colours("tally") },
    large: {
      label: screen.fullScreen ? "Leave full screen" : "Full screen",
      icon: screen.fullScreen ? "shrink" : "enlarge",
      keys: ["l"],
      run: () => screen.setFullScreen(!screen.fullScreen),
    },
    theme: {
      label: otherScheme === "dark" ? "Dark theme" : "Light theme",
      icon: "theme",
      run: () => session.setView({ theme: otherScheme }),
    },
  } satisfies Group;
}

function boardCommands(screen: Screen) {
  const { session } = screen;
  const {
    original,
    pattern: { generation },
    board: { start },
  } = session;
  return {
    undo: {
      label: "Undo",
      icon: "undo",
      keys: ["mod+z"],
      keysStay: true,
      edits: true,
      disabled: !session.canUndo,
      run: () => session.undo(),
    },
    redo: {
      label: "Redo",
      icon: "redo",
      keys: ["mod+shift+z", "mod+y"],
      keysStay: true,
      edits: true,
      disabled: !session.canRedo,
      run: () => session.redo(),
    },
    soup: { label: "Random soup", icon: "soup", edits: true, run: () => screen.randomSoup() },
    clear: {
      label: "Clear",
      icon: "clear",
      edits: true,
      run: () => session.edit([{ kind: "clear" }]),
    },
    startOver: {
      label: "Start over",
      icon: "reset",
      tip: "Go back to the cells that the notebook's code gave. Undo brings your work back",
      edits: true,
      hidden: !session.canStartOver,
      run: () => session.startOver(),
    },
    drawings: {
      label: "Drawings",
      icon: "drawings",
      tip: "See what you have drawn, and bring one back",
      edits: true,
      run: () => screen.set({ drawingsRequested: true }),
    },
    open: {
      label: "Open",
      icon: "open",
      keys: ["o"],
      tip: "Open a pattern file in place of the board",
      edits: true,
      run: () => chooseFile(screen),
    },
    copy: {
      label: "Copy as RLE",
      icon: "copy",
      keys: ["mod+c"],
      keysStay: true,
      native: true,
      tip: "Copy the selection, or else the board, as RLE",
      run: () => copy(screen),
    },
    paste: {
      label: "Paste",
      icon: "paste",
      keys: ["mod+v"],
      native: true,
      tip: "Paste RLE, plaintext or an apgcode",
      edits: true,
      run: () => paste(screen),
    },
    download: {
      label: "Download",
      icon: "download",
      tip: "Download the generation on show as an RLE file",
      run: () => download(screen, session.pattern),
    },
    downloadOriginal: {
      label: "Download as drawn",
      icon: "download",
      tip: "Download the pattern as it was before any play",
      hidden: !original || original.generation === generation,
      run: () => original && download(screen, original),
    },
    downloadEdited: {
      label: "Download last edit",
      icon: "download",
      tip: "Download the pattern as last edited, which Reset goes to",
      hidden: [generation, original?.generation].includes(start.generation),
      run: () => download(screen, start),
    },
    saveCopy: {
      label: "Save a copy",
      icon: "page",
      tip: "Save this page, with your changes, as one HTML file",
      hidden: !screen.page,
      run: () => saveCopy(screen),
    },
    share: {
      label: "Share",
      icon: "link",
      tip: "Get a link to this pattern, rule and view",
      hidden: !screen.page?.link,
      run: () => share(screen),
    },
  } satisfies Group;
}

function panelCommands(screen: Screen) {
  const { session } = screen;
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
    predict: {
      label: "Predict",
      icon: "explain",
      keys: ["q"],
      keysStay: true,
      tip: "Predict the next generation, in the explainer",
      run: () => screen.panel?.predict?.(),
    },
    rule: {
      label: "Rule",
      icon: "rule",
      keys: ["u"],
      tip: "See the rule, entry by entry",
      ...opens("rule"),
    },
    patterns: {
      label: "Patterns",
      icon: "patterns",
      keys: ["p"],
      control: "panels",
      tip: "Find a classic pattern, and place it",
      // A panel that Python has opened can still be closed.
      edits: session.view.panel !== "patterns",
      ...opens("patterns"),
    },
    chart: {
      label: "Chart",
      icon: "chart",
      keys: ["c"],
      tip: "Chart the population, and go to any generation",
      ...opens("chart"),
    },
    identify: {
      label: "Identify",
      icon: "identify",
      keys: ["w"],
      needsKernel: true,
      tip: "Identify what the selection, or the board, is",
      run: () => analyse(screen, "identify"),
    },
    census: {
      label: "Census",
      icon: "census",
      keys: ["#"],
      needsKernel: true,
      tip: "Count the objects in the selection, or on the board",
      run: () => analyse(screen, "census"),
    },
    help: {
      label: "Keys",
      icon: "help",
      keys: ["?"],
      keysStay: true,
      control: "menu",
      tip: "List every key",
      run: () => screen.set({ helpRequested: true }),
    },
  } satisfies Group;
}
