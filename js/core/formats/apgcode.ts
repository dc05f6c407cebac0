/** Catagolue's codes, such as `xq4_153`: strips five cells high, a character to a column. */

import { Metadata, type Reading } from "./metadata";
import { Runs, type SizeLimits } from "./runs";
import { errorAt, quoted } from "./text";

export const APGCODE_START = /x([spq])(\d{1,9})_/i;
const MAX_LENGTH = 100_000;

/** The code may be followed by its rule, as in Catagolue's addresses: xq4_153/b3s23. */
export function readApgcode(text: string, limits: SizeLimits): Reading {
  const [prefix = "", kind, figure] = APGCODE_START.exec(text) ?? [];
  const start = text.indexOf(prefix) + prefix.length;
  const rest = text.slice(start).trimEnd();
  const [code] = rest.split("/", 1);
  if (code.length > MAX_LENGTH) throw new Error("An apgcode may have at most 100,000 characters.");
  if (!code.trim()) throw errorAt(text, start, "the apgcode ends before any cells.");
  const second = code.search(/(?<=\s)\S/);
  if (second >= 0)
    throw errorAt(text, start + second, "only one apgcode can be read, in one piece.");
  const metadata = new Metadata(text);
  const ruleAt = code.length + 1;
  if (code !== rest) metadata.at(start + ruleAt, () => metadata.readRule(rest.slice(ruleAt)));

  const runs = new Runs(limits);
  let [x, top] = [0, 0];
  for (const { 0: token, index } of code.matchAll(/y[0-9a-z]|\S/gi)) {
    // 0 to v are columns; w, x and y are gaps, and z starts the next strip.
    const value = Number.parseInt(token.slice(-1), 36);
    if (token.length === 2) x += 4 + value;
    else if (value === 35) [x, top] = [0, top - 5];
    else if (value === 32 || value === 33) x += value - 30;
    else if (value < 32) {
      for (let row = 0; row < 5; row++) if ((value >> row) & 1) runs.add(x, top - row);
      x++;
    } else {
      const problem = value === 34 ? "needs a digit or a letter after it" : "is not 0-9 or a-z";
      throw errorAt(text, start + index, `${quoted(code, index)} in an apgcode ${problem}.`);
    }
  }
  const { cells } = runs;
  if (/s/i.test(kind) && +figure !== cells.population) {
    const [promised, found] = [+figure, cells.population].map((n) => n.toLocaleString("en"));
    const cause = `the apgcode promises ${promised} cells, but has ${found}.`;
    throw errorAt(text, start - figure.length - 1, cause);
  }
  return metadata.joinedWith(cells);
}
