/** The drawings that the records of all visits and tabs add up to, and which records can go. */

import { overflow } from "../../board/drawings";
import { LIMITS } from "../../board/limits";
import type { NewRecord } from "./storage";

/** Characters for one board's drawings, besides the newest and the first. A site has about 5 million. */
export const ROOM = 1_000_000;

/** A record of an edit. */
export interface Entry extends NewRecord {
  readonly rle: string;
  readonly inherited?: boolean;
}

export const isEmpty = ({ rle }: Entry): boolean => /^x = 0, y = 0,/m.test(rle);

/** Each record that holds an edit, with its RLE. */
export function entriesOf<Kind extends NewRecord>(records: readonly Kind[]): (Kind & Entry)[] {
  return records.flatMap((record) => {
    try {
      const { rle } = JSON.parse(record.text);
      return typeof rle === "string" ? [{ ...record, rle }] : [];
    } catch {
      return [];
    }
  });
}

/** The last version in each slot, newest first. */
export function lastVersions<Kind extends NewRecord>(records: readonly Kind[]): Kind[] {
  const sorted = [...records].sort((a, b) => b.time - a.time || +b.final - +a.final);
  return distinct(sorted, ({ slot }) => slot);
}

/** Newest first, and each once. */
export const drawingsIn = <Kind extends Entry>(entries: readonly Kind[]): Kind[] =>
  distinct(
    lastVersions(entries).filter((entry) => !isEmpty(entry)),
    ({ rle }) => rle,
  );

/**
 * The entries to keep, and the drawings that would be kept too if there were `room`.
 * What is inherited is kept as it is, and does not count.
 */
export function retain<Kind extends Entry>(entries: readonly Kind[], room = ROOM) {
  const versions = lastVersions(entries);
  const own = versions.filter(({ inherited }) => !inherited);
  const drawn = own.filter((entry) => !isEmpty(entry));
  // The latest edit, the drawings before it, and the first.
  const newest = drawingsIn(own).slice(0, 1 + LIMITS.drawings);
  const wanted = [...new Set([...newest, ...drawn.slice(-1)])];
  const tooLarge = overflow(wanted, ({ text }) => text.length, room);
  const fitting = wanted.filter((entry) => !tooLarge.includes(entry));
  // Another tab may yet change an entry that is not final, so that cannot stand for an equal one.
  const finals = fitting.flatMap(
    ({ rle }) => drawn.find((one) => one.final && one.rle === rle) ?? [],
  );
  const inherited = versions.filter((entry) => entry.inherited);
  return { kept: new Set([...own.slice(0, 1), ...fitting, ...finals, ...inherited]), tooLarge };
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
