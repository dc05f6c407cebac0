/** The commands that make a selection, and act on it. */

import { copy, cut } from "../files/clipboard";
import { analyse } from "../overlays/analysis";
import type { Screen } from "../state/screen";
import type { Command } from "./command";

export function selectionCommands(screen: Screen) {
  const { selector } = screen;
  const reads = { hidden: !selector.bounds };
  const edits = { ...reads, edits: true };
  return {
    select: {
      label: "Select",
      icon: "select",
      keys: ["s"],
      keysStay: true,
      tip: "Drag to select, as Ctrl/⌘-drag does",
      pressed: screen.tool === "select" || screen.tool === "moveSelection",
      run: () =>
        screen.set({ tool: ["select", "moveSelection"].includes(screen.tool) ? "draw" : "select" }),
    },
    selectAll: {
      label: "Select all",
      icon: "select",
      keys: ["mod+a"],
      keysStay: true,
      run: () => selector.selectAll(),
    },
    moveSelection: {
      label: "Move selection",
      word: "Move",
      icon: "move",
      keys: ["v"],
      keysStay: true,
      tip: "Move the selection with the arrows, or with a drag from anywhere",
      pressed: screen.tool === "moveSelection",
      ...edits,
      run: () => screen.set({ tool: screen.tool === "moveSelection" ? "select" : "moveSelection" }),
    },
    copySelection: {
      label: "Copy selection",
      word: "Copy",
      icon: "copy",
      keys: ["mod+c"],
      keysStay: true,
      native: true,
      tip: "Copy the selection as RLE",
      ...reads,
      run: () => copy(screen),
    },
    cut: {
      label: "Cut selection",
      word: "Cut",
      icon: "cut",
      keys: ["mod+x"],
      native: true,
      ...edits,
      run: () => cut(screen),
    },
    rotate: {
      label: "Rotate selection",
      word: "Rotate",
      icon: "rotate",
      keys: [">"],
      tip: "Rotate the selection clockwise",
      ...edits,
      run: () => selector.rotate(-1),
    },
    rotateBack: {
      label: "Rotate the selection anticlockwise",
      icon: "rotate",
      keys: ["<"],
      ...edits,
      run: () => selector.rotate(1),
    },
    flipX: {
      label: "Flip left and right",
      word: "Flip",
      icon: "flip",
      keys: ["x"],
      ...edits,
      run: () => selector.flip("x"),
    },
    flipY: {
      label: "Flip top and bottom",
      word: "Flip",
      icon: "flipY",
      keys: ["y"],
      ...edits,
      run: () => selector.flip("y"),
    },
    invert: {
      label: "Invert selection",
      word: "Invert",
      icon: "invert",
      keys: ["i"],
      ...edits,
      run: () => selector.invert(),
    },
    fill: {
      label: "Fill selection at random",
      word: "Fill",
      icon: "soup",
      keys: ["%"],
      ...edits,
      run: () => selector.fill(),
    },
    clearSelection: {
      label: "Clear selection",
      word: "Clear",
      icon: "clear",
      keys: ["delete", "backspace"],
      tip: "Clear the selected cells",
      ...edits,
      run: () => selector.clear(),
    },
    identifySelection: {
      label: "Identify selection",
      word: "Identify",
      icon: "identify",
      tip: "Identify what the selected cells are",
      needsKernel: true,
      control: "panels",
      ...reads,
      run: () => analyse(screen, "identify"),
    },
    deselect: {
      label: "Deselect",
      icon: "close",
      keys: ["escape"],
      keysStay: true,
      ...reads,
      run: () => selector.select(null),
    },
  } satisfies Record<string, Command>;
}
