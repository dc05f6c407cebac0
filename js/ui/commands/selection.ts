/** The commands that make a selection, and act on it. */

import { copy, cut } from "../files/clipboard";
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
      tip: "Drag to select, as Ctrl/⌘-drag does",
      pressed: screen.tool === "select" || screen.tool === "moveSelection",
      run: () =>
        screen.set({ tool: ["select", "moveSelection"].includes(screen.tool) ? "draw" : "select" }),
    },
    selectAll: {
      label: "Select all",
      icon: "select",
      keys: ["mod+a"],
      run: () => selector.selectAll(),
    },
    moveSelection: {
      label: "Move selection",
      icon: "move",
      keys: ["v"],
      tip: "Move the selection with the arrows, or with a drag from anywhere",
      pressed: screen.tool === "moveSelection",
      ...edits,
      run: () => screen.set({ tool: screen.tool === "moveSelection" ? "select" : "moveSelection" }),
    },
    copySelection: {
      label: "Copy selection",
      icon: "copy",
      keys: ["mod+c"],
      native: true,
      tip: "Copy the selection as RLE",
      ...reads,
      run: () => copy(screen),
    },
    cut: {
      label: "Cut selection",
      icon: "cut",
      keys: ["mod+x"],
      native: true,
      ...edits,
      run: () => cut(screen),
    },
    rotate: {
      label: "Rotate selection",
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
      icon: "flip",
      keys: ["x"],
      ...edits,
      run: () => selector.flip("x"),
    },
    flipY: {
      label: "Flip top and bottom",
      icon: "flipY",
      keys: ["y"],
      ...edits,
      run: () => selector.flip("y"),
    },
    invert: {
      label: "Invert selection",
      icon: "invert",
      keys: ["i"],
      ...edits,
      run: () => selector.invert(),
    },
    fill: {
      label: "Fill selection at random",
      icon: "soup",
      keys: ["%"],
      ...edits,
      run: () => selector.fill(),
    },
    clearSelection: {
      label: "Clear selection",
      icon: "clear",
      keys: ["delete", "backspace"],
      tip: "Clear the selected cells",
      ...edits,
      run: () => selector.clear(),
    },
    deselect: {
      label: "Deselect",
      icon: "close",
      keys: ["escape"],
      ...reads,
      run: () => selector.select(null),
    },
  } satisfies Record<string, Command>;
}
