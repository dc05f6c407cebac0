/** The classic patterns, from the file that Python reads too. */

import entries from "../../../src/sparselife/formats/library.json";
import { Cells } from "../cells";
import type { Pattern } from "../pattern";
import { parseRule } from "../rule-text";
import { readRle } from "./rle";

export interface LibraryEntry {
  readonly name: string;
  readonly kind?: string;
  readonly description: string;
  readonly finder: string;
  readonly rule: string;
  readonly rle: string;
  readonly top_left?: readonly number[];
}

export const LIBRARY: readonly LibraryEntry[] = entries;

export function patternOf({ rle, rule, top_left: [left, top] = [0, 0] }: LibraryEntry): Pattern {
  const { pattern } = readRle(rle, { cells: Infinity, tiles: Infinity });
  const cells = Cells.of(pattern.cells.list().map(([x, y]) => [x + left, y + top]));
  return { ...pattern, cells, rule: parseRule(rule) };
}

/** The entries that hold every word of `query`: by name first, then by kind, then by the rest. */
export function search(query: string): LibraryEntry[] {
  const words = query.split(/\s+/).map(keyOf).filter(Boolean);
  if (words.length === 0) return [...LIBRARY];
  const holds = (...texts: (string | undefined)[]) => {
    const keys = texts.map((text = "") => keyOf(text));
    // A plural finds its singular: "guns", "still lifes".
    return words.every((word) => keys.some((key) => key.includes(word.replace(/(?<=...)s$/, ""))));
  };
  const tests = [
    ({ name }: LibraryEntry) => keyOf(name) === words.join(""),
    ({ name }: LibraryEntry) => holds(name),
    ({ name, kind }: LibraryEntry) => holds(name, kind),
    (e: LibraryEntry) => holds(e.name, e.kind, e.finder, e.rule, e.description),
  ];
  return [...new Set(tests.flatMap((test) => LIBRARY.filter(test)))];
}

/** Forgives case, accents, spaces and punctuation. */
function keyOf(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
