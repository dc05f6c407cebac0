/** Plaintext (.cells) files that cannot be anything else: the twin of Python's `plaintext.py`. */

import { onThePlane } from "../cells";
import { parseRule } from "../rule-text";
import { centredCorner, Metadata, type Reading } from "./metadata";
import { Runs, type SizeLimits } from "./runs";
import { notPlain } from "./text";

const COMMENT = /^[ \t]*!.*\n?/gm;
const ROWS = /^(?:[.*Oo\s]*|[.X\s]*|[.x\s]*)$/;
const POSITION = /^sparselife position=(-?\d{1,20}),(-?\d{1,20})$/i;
const MAY_STATE_RULE = /^[\s,;"']*(?:rule|[bs][\d/])/i;

export function isUnmistakable(text: string): boolean {
  const rows = text.replace(COMMENT, "");
  if (!rows.trim() || !ROWS.test(rows) || /\S[ \t]+\S|[^\S \t\n]/.test(rows)) return false;
  // With no dots, spaces or a second symbol may be the dead cells.
  const symbols = [..."*OoXx \t"].filter((symbol) => rows.includes(symbol));
  if (!rows.includes(".") && symbols.length > 1) return false;
  // A blank line is an empty row in a file that has plaintext's comments and is single spaced.
  const hasEmptyRows = rows.length < text.length && /\S[ \t]*\n[ \t]*\S/.test(text);
  return hasEmptyRows || !/\n[ \t]*\n/.test(rows.trim());
}

export function readPlaintext(text: string, limits: SizeLimits): Reading {
  const metadata = new Metadata(text);
  for (const [line] of text.matchAll(COMMENT)) {
    readComment(metadata, line.trim().replace(/^! ?/, ""));
  }
  const rows = text.replace(COMMENT, "").replace(/[ \t]/g, "").trim().split("\n");
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  // On a bounded grid the rows are centred as a whole, dead cells included.
  if (metadata.rule?.grid) metadata.topLeft ??= centredCorner(width, rows.length);
  const [left, top] = metadata.topLeft ?? [0, 0];
  const runs = new Runs(limits);
  for (const [down, row] of rows.entries()) {
    for (const run of row.matchAll(/[^.]+/g)) runs.add(left + run.index, top - down, run[0].length);
  }
  return metadata.joinedWith(runs.cells);
}

/** A rule is read as sparselife writes it. Python judges any other words that may state one. */
function readComment(metadata: Metadata, words: string): void {
  const [, column, row] = POSITION.exec(words) ?? [];
  if (column) {
    metadata.topLeft = [+column, 0 - +row];
    if (!onThePlane(metadata.topLeft)) throw notPlain();
  } else if (!metadata.rule && MAY_STATE_RULE.test(words)) {
    try {
      metadata.rule = parseRule(/^Rule: (\S+)$/.exec(words)?.[1] ?? "");
    } catch {
      throw notPlain();
    }
  } else {
    metadata.readCreditOrComment(words);
  }
}
