/** Plaintext (.cells) files: `!` comments, and a picture in `.` and `O`. */

import { Facts, type Reading } from "./facts";
import { type Room, Runs } from "./runs";
import { blanked, errorAt, noCells, quoted } from "./text";

const COMMENT = /^[ \t]*[!#].*/gm;
/** Any other letter, or a gap inside a row. */
const INVALID = /[^.*OoXx \t\n]|(?<=\S)[ \t]+(?=\S)/;

export function readPlaintext(text: string, room: Room): Reading {
  const facts = new Facts(text);
  const comments = (text.match(COMMENT) ?? []).map((line) => line.trim());
  for (const comment of comments) {
    if (comment[0] === "#") facts.readHashComment(comment);
    else facts.readCreditOrComment(comment.replace(/^! ?/, ""));
  }
  checkPicture(text, text.replace(COMMENT, blanked));

  let drawing = text.replace(/^[ \t]*[!#].*\n?/gm, "");
  // A blank line is an empty row, unless one follows every line, even the comments.
  if (comments.length > 0 && !/\S[ \t]*\n[ \t]*\S/.test(text)) {
    drawing = drawing.replace(/\n[ \t]*\n/g, "\n");
  }
  const runs = new Runs(room);
  for (const [down, row] of drawing.trim().split("\n").entries()) {
    for (const run of row.trim().matchAll(/[^.]+/g)) runs.add(run.index, 0 - down, run[0].length);
  }
  return facts.joinedWith(runs.cells);
}

/** `drawing` is `text` with its comments blanked. */
function checkPicture(text: string, drawing: string): void {
  if (!drawing.trim()) throw noCells(text);
  const at = drawing.search(INVALID);
  if (at >= 0) {
    const cause = "does not belong in a row, which has . (dead) and O or * (live).";
    throw errorAt(text, at, `${quoted(drawing, at)} ${cause}`);
  }
  if (drawing.includes(".")) return;
  // With no dots anywhere, uneven spaces may well be dead cells.
  let usual: string | undefined;
  for (const row of drawing.matchAll(/^[ \t]*\S/gm)) {
    const spaces = /^\t*( *)/.exec(row[0])?.[1];
    usual ??= spaces;
    if (spaces !== usual) {
      const cause = "these spaces could be indentation or dead cells. Write dead cells as dots.";
      throw errorAt(text, row.index, cause);
    }
  }
}
