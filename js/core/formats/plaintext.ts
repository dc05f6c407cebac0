/** Plaintext (.cells) files: `!` comments, then a picture in `.` and `O`. */

import { type Reading, reading } from "./reading";
import { type Room, Runs } from "./runs";
import { errorAt, quoted } from "./text";

export function readPlaintext(text: string, room: Room): Reading {
  const runs = new Runs(room);
  let name = "";
  let y = 1;
  for (const line of text.matchAll(/^.*/gm)) {
    const row = line[0].trim();
    if (/^[!#]/.test(row)) name ||= /^!\s*Name:(.*)/i.exec(row)?.[1].trim() ?? "";
    else if (row || y < 1) {
      y--;
      const stray = row.search(/[^.*oOxX]/);
      if (stray >= 0) {
        const at = line.index + line[0].indexOf(row) + stray;
        throw errorAt(text, at, `${quoted(text, at)} does not belong in plaintext.`);
      }
      for (const run of row.matchAll(/[^.]+/g)) runs.add(run.index, y, run[0].length);
    }
  }
  return reading(runs.cells, { name });
}
