/** LifeViewer's scripts, between [[ and ]] in comments: the twin of Python's `scripts.py`. */

import { errorAt } from "./text";

const SCRIPT = /\[\[\s.*?(?:\s\]\]|$)/gs;
/** A label's text is in quotes, and may have any word. */
const STRING_OR_COMMAND = /"[^"\n]*"|\b(PASTE|RANDOMI[SZ]E)\b/g;

export function commandThatAddsCells(text: string): { word: string; offset: number } | null {
  for (const script of text.matchAll(SCRIPT)) {
    for (const found of script[0].matchAll(STRING_OR_COMMAND)) {
      if (found[1]) return { word: found[1], offset: script.index + found.index };
    }
  }
  return null;
}

export function requireNoAddedCells(text: string): void {
  const command = commandThatAddsCells(text);
  if (!command) return;
  const cause = `this LifeViewer script adds cells with ${command.word}, and scripts are not run.`;
  const advice =
    "Copy the whole pattern out of LifeViewer, or delete the script to do without them.";
  throw errorAt(text, command.offset, `${cause} ${advice}`);
}

/** With a space between the brackets that would start a script. */
export const disabled = (words: string): string => words.replace(/\[(?=\[)/g, "[ ");
