/** Catagolue's codes, such as `xq4_153`: strips five cells high, a character to a column. */

import { type Reading, reading } from "./reading";
import { type Room, Runs } from "./runs";
import { errorAt } from "./text";

export function readApgcode(text: string, room: Room): Reading {
  const runs = new Runs(room);
  const start = text.indexOf("_") + 1;
  let [x, top] = [0, 0];
  for (const token of text.slice(start).trimEnd().toLowerCase().matchAll(/y?./g)) {
    const [word] = token;
    const value = Number.parseInt(word.slice(-1), 36);
    if (word === "y") throw errorAt(text, start + token.index, "this y has no count after it.");
    if (word.length === 2) x += 4 + value;
    else if (word === "z") [x, top] = [0, top - 5];
    else if (value >= 32) x += value - 30;
    else {
      for (let bit = 0; bit < 5; bit++) if ((value >> bit) & 1) runs.add(x, top - bit);
      x++;
    }
  }
  return reading(runs.cells, { name: text.trim() });
}
