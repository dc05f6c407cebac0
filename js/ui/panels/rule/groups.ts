/** The rule's entries in groups, at three levels of detail, and pure changes to a rule. */

import { countBits } from "../../../core/cells";
import { Rule } from "../../../core/rule";
import { orbit, SHAPES, type Symmetry } from "../../../core/rule-shapes";

export type Level = "counts" | "shapes" | "entries";

export interface Group {
  readonly name: string;
  /** Neighbour bytes. The first is the one that is shown. */
  readonly bytes: readonly number[];
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Each level's groups, in the rows in which they are shown. */
export const ROWS: Record<Level, readonly (readonly Group[])[]> = {
  counts: COUNTS.map((count) => [
    { name: `${count}`, bytes: BYTES.filter((byte) => countBits(byte) === count) },
  ]),
  shapes: COUNTS.map((count) =>
    SHAPES.filter((shape) => shape.count === count).map(({ name, entries }) => ({
      name,
      bytes: entries,
    })),
  ),
  entries: BYTES.slice(0, 16).map((row) =>
    BYTES.slice(16 * row, 16 * row + 16).map((byte) => ({ name: `${byte}`, bytes: [byte] })),
  ),
};

/** The numbers of a group's entries in the dead or the live table. */
export const entriesOf = (alive: boolean, { bytes }: Pick<Group, "bytes">): number[] =>
  bytes.map((byte) => 256 * +alive + byte);

export const isSet = (rule: Rule, entry: number): boolean => rule.next(entry >= 256, entry & 255);

export const countSet = (rule: Rule, entries: readonly number[]): number =>
  entries.filter((entry) => isSet(rule, entry)).length;

const lockedWith = (entry: number, lock: Symmetry) =>
  entriesOf(entry >= 256, { bytes: orbit(entry & 255, lock) });

/** `rule` with `entries`, and all that `lock` ties to them, set to `value`. */
export function withEntries(
  rule: Rule,
  entries: readonly number[],
  value: boolean,
  lock: Symmetry,
): Rule {
  const changed = new Set(entries.flatMap((entry) => lockedWith(entry, lock)));
  return Rule.from((alive, byte) =>
    changed.has(256 * +alive + byte) ? value : rule.next(alive, byte),
  );
}

/** The nearest rule with that symmetry: tied entries follow their majority, and a tie is set. */
export function symmetric(rule: Rule, lock: Symmetry): Rule {
  return Rule.from((alive, byte) => {
    const tied = lockedWith(256 * +alive + byte, lock);
    return 2 * countSet(rule, tied) >= tied.length;
  });
}

// An even chance for every entry nearly always fills the plane with noise.
const BIRTH_CHANCE = 0.22;
const SURVIVAL_CHANCE = 0.45;

/** A random rule that `level` can express, with no birth on 0 or 1 neighbours, which would explode. */
export function randomRule(level: Level, lock: Symmetry): Rule {
  let rule = Rule.from(() => false);
  for (const alive of [false, true]) {
    const chosen = ROWS[level].flat().filter(({ bytes: [byte] }) => {
      const leads = level !== "entries" || byte === Math.min(...orbit(byte, lock));
      return (
        leads &&
        (alive || countBits(byte) > 1) &&
        Math.random() < (alive ? SURVIVAL_CHANCE : BIRTH_CHANCE)
      );
    });
    rule = withEntries(
      rule,
      chosen.flatMap((group) => entriesOf(alive, group)),
      true,
      lock,
    );
  }
  return rule;
}
