/** The classic patterns, from the file that Python reads too. */

import entries from "../../../src/sparselife/formats/library.json";
import { moved } from "../cell-sets";
import type { Pattern } from "../pattern";
import { Metadata } from "./metadata";
import { readRle } from "./rle";

export interface LibraryEntry {
  readonly name: string;
  /** Another name, such as LWSS. */
  readonly alias?: string;
  readonly kind: string;
  readonly description: string;
  readonly finder: string;
  readonly rule: string;
  readonly rle: string;
  readonly top_left?: readonly number[];
}

export const LIBRARY: readonly LibraryEntry[] = entries.map((entry) => ({
  finder: "",
  rule: "B3/S23",
  ...entry,
}));

export function patternOf(entry: LibraryEntry): Pattern {
  const { rle, rule, top_left: [left, top] = [0, 0] } = entry;
  const metadata = new Metadata(rule);
  [metadata.name, metadata.author] = [entry.name, entry.finder];
  metadata.readComment(entry.description);
  metadata.readRule(rule);
  const { cells } = readRle(rle, { cells: Infinity, tiles: Infinity }).pattern;
  return metadata.joinedWith(moved(cells, [left, top])).pattern;
}

/** The entries that hold every word of `query`: by name first, then by kind, then by the rest. */
export function search(query: string): LibraryEntry[] {
  const words = query.split(/\s+/).map(keyOf).filter(Boolean);
  if (words.length === 0) return [...LIBRARY];
  const holds = (...texts: string[]) => {
    const keys = texts.map(keyOf);
    // A plural finds its singular: "guns", "still lifes".
    return words.every((word) => keys.some((key) => key.includes(word.replace(/(?<=...)s$/, ""))));
  };
  const tests = [
    ({ name, alias = "" }: LibraryEntry) => [name, alias].map(keyOf).includes(words.join("")),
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
