/** Plaintext (.cells) files: `!` comments, and a picture in `.` and `O`. */

import { Metadata, type Reading } from "./metadata";
import { Runs, type SizeLimits } from "./runs";
import { blanked, errorAt, noCells, notPlain, quoted } from "./text";

const COMMENT = /^[ \t]*[!#].*/gm;
/** A comment that may be a row of a picture drawn in #. */
export const HASH_ROW = /^[ \t]*#(?:[^a-z\n]|[bdfox])*$/im;
/** Any other letter, or a gap inside a row. */
const INVALID = /[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;

const POSITION = /^sparselife position=(-?\d{1,20}),(-?\d{1,20})$/i;
const MAY_STATE_RULE = /^[\s,;"']*(?:rule|[bs][\d/])/i;

export function readPlaintext(text: string, limits: SizeLimits): Reading {
  const metadata = new Metadata(text);
  const comments = (text.match(COMMENT) ?? []).map((line) => line.trim());
  for (const comment of comments) {
    if (comment[0] === "#") metadata.readHashComment(comment);
    else readComment(metadata, comment.replace(/^! ?/, ""));
  }
  const picture = text.replace(COMMENT, blanked);
  checkPicture(text, picture);
  const symbols = [..."*OoXx"].filter((symbol) => picture.includes(symbol));
  if (symbols.length > 1 && !picture.includes(".")) {
    metadata.warning = `${symbols.join(" and ")} were both read as alive. If one is dead, write it as a dot.`;
  }

  let drawing = text.replace(/^[ \t]*[!#].*\n?/gm, "");
  // A blank line is an empty row, unless one follows every line, even the comments.
  if (comments.length > 0 && !/\S[ \t]*\n[ \t]*\S/.test(text)) {
    drawing = drawing.replace(/\n[ \t]*\n/g, "\n");
  }
  const runs = new Runs(limits);
  const [left, top] = metadata.topLeft ?? [0, 0];
  for (const [down, row] of drawing.trim().split("\n").entries()) {
    for (const run of row.trim().matchAll(/[^.]+/g))
      runs.add(left + run.index, top - down, run[0].length);
  }
  return metadata.joinedWith(runs.cells);
}

/** The twin of Python's `read_plaintext_comment`, for a rule as sparselife writes it. */
function readComment(metadata: Metadata, words: string): void {
  const [, column, row] = POSITION.exec(words) ?? [];
  if (column) {
    metadata.topLeft = [+column, 0 - +row];
  } else if (!metadata.rule && MAY_STATE_RULE.test(words)) {
    try {
      metadata.readRule(words.replace(/^Rule: /, ""));
    } catch {
      throw notPlain();
    }
  } else {
    metadata.readCreditOrComment(words);
  }
}

/** `drawing` is `text` with its comments blanked. */
function checkPicture(text: string, drawing: string): void {
  const hasBoth = drawing.includes(".") && /[*ox]/i.test(drawing);
  // With one symbol, the other may be # or a spreadsheet's blank, which Python reads.
  const isOneARow = !/\S\S/.test(drawing) && /\t\S|\S\t/.test(drawing);
  if (!hasBoth && (HASH_ROW.test(text) || isOneARow)) throw notPlain();
  if (!drawing.trim()) throw noCells(text);
  const at = drawing.search(INVALID);
  if (at >= 0) {
    if (!hasBoth || !/[a-z?]/i.test(drawing[at])) throw notPlain();
    const cause = "does not belong in a row, which has . (dead) and O or * (live).";
    const advice = "To read one symbol as alive and all others as dead, name it with live=.";
    throw errorAt(text, at, `${quoted(drawing, at)} ${cause} ${advice}`);
  }
  if (drawing.includes(".")) return;
  // With no dots anywhere, uneven spaces may well be dead cells.
  let usual: string | undefined;
  for (const row of drawing.matchAll(/^[ \t]*\S/gm)) {
    const spaces = /^\t*( *)/.exec(row[0])?.[1];
    usual ??= spaces;
    if (spaces !== usual) {
      if (/ $/m.test(drawing)) throw notPlain();
      const cause = "these spaces could be indentation or dead cells. Write dead cells as dots";
      throw errorAt(text, row.index, `${cause}, or name the live symbol with live=.`);
    }
  }
}
