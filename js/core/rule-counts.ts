/** B/S text: counts (B3/S23), counts of fewer neighbours (B2/S34H), and letters (B2-a/S12). */

import notation from "../../src/sparselife/core/rule_notation.json";
import { countBits } from "./cells";
import { Rule } from "./rule";
import { SHAPES } from "./rule-shapes";
import { RuleSyntaxError } from "./rule-syntax-error";

/** The neighbours that are counted, by the text's last letter. */
const MASKS = new Map(
  notation.neighbourhoods.map(({ suffix, mapBits }) => [
    suffix,
    mapBits.reduce((mask, bit) => mask | bit) & 255,
  ]),
);
const BYTES = Array.from({ length: 256 }, (_, neighbours) => neighbours);
const SHAPES_BY_COUNT = notation.shapes.map((_, count) =>
  SHAPES.filter((shape) => shape.count === count),
);
const TWO_PARTS = "it needs one B part and one S part";

/** Reads text in lower case with no spaces. A fault's index is into that text. */
export function readCounts(text: string): Rule {
  const suffix = /[hv]?$/.exec(text)?.[0] ?? "";
  const mask = MASKS.get(suffix.toUpperCase()) ?? 255;
  const body = text.slice(0, text.length - suffix.length);
  const [, firstLetter, first, slash, secondLetter, second, rest] =
    /^([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)$/.exec(body) ?? [];
  const secondStart = body.length - rest.length - second.length;
  const tables = [readPart(first, firstLetter.length, mask), readPart(second, secondStart, mask)];
  if (secondLetter && secondLetter === firstLetter)
    throw new RuleSyntaxError(TWO_PARTS, secondStart - 1);
  if (rest) throw new RuleSyntaxError(TWO_PARTS, body.length - rest.length);
  if (!slash && !(firstLetter && secondLetter)) throw new RuleSyntaxError(TWO_PARTS);
  // With no letters survival comes first: 23/3 is Life.
  if (firstLetter !== "b" && secondLetter !== "s") tables.reverse();
  return Rule.from((alive, neighbours) => tables[+alive].has(neighbours));
}

function readPart(part: string, start: number, mask: number): Set<number> {
  if (/^[^0-9]/.test(part)) throw new RuleSyntaxError("expected a count of neighbours", start);
  return new Set(
    [...part.matchAll(/([0-9])([^0-9]*)/g)].flatMap((group) =>
      readGroup(+group[1], group[2], start + group.index, mask),
    ),
  );
}

/** The neighbour bytes of one count, at `start`, and the letters that follow it. */
function readGroup(count: number, tail: string, start: number, mask: number): number[] {
  if (count > countBits(mask))
    throw new RuleSyntaxError(`a cell has only ${countBits(mask)} neighbours`, start);
  if (!tail) return BYTES.filter((neighbours) => countBits(neighbours & mask) === count);
  if (mask !== 255)
    throw new RuleSyntaxError("hexagonal and von Neumann rules take only counts", start + 1);
  const leftOut = tail.startsWith("-");
  const letters = tail.slice(+leftOut);
  const known = SHAPES_BY_COUNT[count].map(({ name }) => name.slice(1)).sort();
  const invalid = [...letters].findIndex((letter) => !known.includes(letter));
  if (invalid >= 0 || !letters) {
    const reason = known[0] ? `takes only the letters ${known.join("")}` : "takes no letters";
    throw new RuleSyntaxError(`the count ${count} ${reason}`, start + 1 + +leftOut + invalid);
  }
  return SHAPES_BY_COUNT[count]
    .filter(({ name }) => letters.includes(name[1]) !== leftOut)
    .flatMap(({ entries }) => entries);
}

/** The counts at which a cell is alive next, or null if its table depends on more than counts. */
export function countsOf(rule: Rule, alive: boolean): number[] | null {
  return countsWithin(rule, alive, 255);
}

function countsWithin(rule: Rule, alive: boolean, mask: number): number[] | null {
  const countOf = (neighbours: number) => countBits(neighbours & mask);
  const counts = new Set(BYTES.filter((byte) => rule.next(alive, byte)).map(countOf));
  const exact = BYTES.every((byte) => rule.next(alive, byte) === counts.has(countOf(byte)));
  return exact ? [...counts].sort() : null;
}

export function isIsotropic(rule: Rule): boolean {
  return [false, true].every((alive) =>
    SHAPES.every(({ entries }) =>
      entries.every((byte) => rule.next(alive, byte) === rule.next(alive, entries[0])),
    ),
  );
}

/** The simplest B/S text for the rule, or null if it has none. */
export function countsText(rule: Rule): string | null {
  for (const [suffix, mask] of MASKS) {
    const [birth, survival] = [false, true].map((alive) => countsWithin(rule, alive, mask));
    if (birth && survival) return `B${birth.join("")}/S${survival.join("")}${suffix}`;
  }
  return isIsotropic(rule) ? `B${letterPart(rule, false)}/S${letterPart(rule, true)}` : null;
}

/** As Golly writes it: letters in the alphabet's order, and "-" only where that is shorter. */
function letterPart(rule: Rule, alive: boolean): string {
  return SHAPES_BY_COUNT.map((shapes, count) => {
    const [kept, leftOut] = [true, false].map((value) =>
      shapes
        .filter(({ entries }) => rule.next(alive, entries[0]) === value)
        .map(({ name }) => name.slice(1))
        .sort(),
    );
    if (!kept.length) return "";
    if (!leftOut.length) return `${count}`;
    return count + (leftOut.length + 1 < kept.length ? ["-", ...leftOut] : kept).join("");
  }).join("");
}
