/** Something that a button, a menu entry or a key can do, and how its keys are written. */

import type { Control } from "../../board/view";
import type { IconName } from "../dom/icons";

export interface Command {
  label: string;
  /** What its button shows, where the label is too long. */
  word?: string;
  icon: IconName;
  /** As `chordOf` writes them. The tooltip shows the first. */
  keys?: string[];
  /** Whether its keys are handled through the browser's clipboard event instead. */
  native?: boolean;
  /** What the tooltip says, where the label is not enough. */
  tip?: string;
  pressed?: boolean;
  /** Whether it changes the cells or the rule, which hides it on a board that is not editable. */
  edits?: boolean;
  needsKernel?: boolean;
  /** The name in `controls` that shows its button. */
  control?: Control;
  /** Whether its keys work without its button, as drawing, selecting, panning and zooming do. */
  keysStay?: boolean;
  hidden?: boolean;
  disabled?: boolean;
  run(): void;
}

const KEY_NAMES: Record<string, string> = { " ": "Space", mod: "Ctrl/⌘", "-": "−" };

/** A key in lower case, such as "n" or "mod+shift+z". Alone, Shift only chooses the character. */
export function chordOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // AltGr, which some keyboards need for a sign, arrives as Ctrl and Alt.
  if (ctrlKey && altKey && /^[^\p{L}\d]$/u.test(key)) return key;
  const mod = ctrlKey || metaKey;
  const held = [mod && "mod", altKey && "alt", mod && shiftKey && "shift"];
  return [...held.filter(Boolean), key.toLowerCase()].join("+");
}

export function keyName(chord: string): string {
  return chord
    .split(/\+(?=.)/)
    .map((key) => KEY_NAMES[key] ?? key.replace(/^./, (first) => first.toUpperCase()))
    .join("-");
}

export function runCommand(command: Command): void {
  if (!command.hidden && !command.disabled) command.run();
}
