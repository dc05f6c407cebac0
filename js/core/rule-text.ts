/** Reads and writes rule text, as Python's `Rule` does. */

import { countBits } from "./cells";
import { Rule } from "./rule";

/** What each of our neighbour bits is worth in a MAP index; the centre is worth 16. */
const MAP_WEIGHTS = [256, 128, 64, 32, 8, 4, 2, 1];

function mapIndex(alive: boolean, neighbours: number): number {
  return MAP_WEIGHTS.reduce(
    (sum, weight, bit) => sum + weight * ((neighbours >> bit) & 1),
    +alive * 16,
  );
}

/** Throws an `Error` whose message says what is wrong with `text`. */
export function parseRule(text: string): Rule {
  const trimmed = text.trim();
  const refuse = (cause: string) =>
    new Error(`'${trimmed}' is not a rule: ${cause}. Try 'B3/S23'.`);
  if (trimmed.startsWith("MAP")) {
    if (!/^MAP[A-Za-z0-9+/]{86}(==)?$/.test(trimmed))
      throw refuse("MAP takes 86 base64 characters");
    const bits = atob(trimmed.slice(3));
    return Rule.from((alive, neighbours) => {
      const index = mapIndex(alive, neighbours);
      return (bits.charCodeAt(index >> 3) & (128 >> (index & 7))) !== 0;
    });
  }
  const forms = [
    /^b(?<birth>\d*)(?:\/s?|s)(?<survival>\d*)$/i,
    /^s?(?<survival>\d*)\/b?(?<birth>\d*)$/i,
    /^s(?<survival>\d*)b(?<birth>\d*)$/i,
    /^(?<birth>\d*)\/s(?<survival>\d*)$/i,
  ];
  const counts = forms.map((form) => form.exec(trimmed)?.groups).find(Boolean);
  if (!counts) throw refuse("it needs the counts for birth and for survival");
  if (trimmed.includes("9")) throw refuse("a cell has only 8 neighbours");
  return Rule.from((alive, neighbours) =>
    (alive ? counts.survival : counts.birth).includes(`${countBits(neighbours)}`),
  );
}

/** The counts at which a cell is alive next, or null if its table is not a matter of counts. */
export function countsOf(rule: Rule, alive: boolean): number[] | null {
  const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => rule.next(alive, (1 << count) - 1));
  for (let neighbours = 0; neighbours < 256; neighbours++) {
    if (rule.next(alive, neighbours) !== counts.includes(countBits(neighbours))) return null;
  }
  return counts;
}

export function ruleText(rule: Rule): string {
  const birth = countsOf(rule, false);
  const survival = countsOf(rule, true);
  if (birth && survival) return `B${birth.join("")}/S${survival.join("")}`;
  const bits = new Uint8Array(64);
  for (let entry = 0; entry < 512; entry++) {
    const index = mapIndex(entry >= 256, entry & 255);
    if (rule.next(entry >= 256, entry & 255)) bits[index >> 3] |= 128 >> (index & 7);
  }
  return `MAP${btoa(String.fromCharCode(...bits)).slice(0, 86)}`;
}
