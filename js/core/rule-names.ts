/** Rules that have names, and the nearest name to a mistyped one. */

import notation from "../../src/sparselife/core/rule_notation.json";

/** One for each distinct rule; `text` is canonical. */
export const RULE_NAMES: readonly { name: string; text: string }[] = notation.names.map(
  ({ name, text }) => ({ name, text }),
);

/** Those in the editor's menu. */
export const PRESETS = RULE_NAMES.filter((_, index) => !notation.names[index].isRare);

const IGNORED = /[ !"'(),.;?[\]`]/g;
/** Other punctuation is ignored only where it joins words: Conway++ and Life* are not Life. */
const JOINER = /(?<=[a-z0-9])(?!\+\+)[!-/:-@[-`{-~]+(?=[a-z0-9])/g;

const keyOf = (name: string) => name.toLowerCase().replace(IGNORED, "").replace(JOINER, "");

const KNOWN = new Map(
  notation.names.flatMap(({ name, text, aliases }) =>
    [name, ...aliases].map((alias) => [keyOf(alias), { name: alias, text }]),
  ),
);

export function textOfName(name: string): string | undefined {
  return KNOWN.get(keyOf(name))?.text;
}

/** A name that this one begins, or is within a few edits of. */
export function nearestName(name: string): string | undefined {
  const key = keyOf(name).slice(0, 40);
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const [knownKey, known] of KNOWN) {
    const distance = key.length > 2 && knownKey.startsWith(key) ? 1 : editDistance(key, knownKey);
    if (distance < least && 3 * distance <= knownKey.length + 2)
      [nearest, least] = [known.name, distance];
  }
  return nearest;
}

function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const letter of from) {
    const row = [above[0] + 1];
    for (let i = 0; i < to.length; i++) {
      row.push(Math.min(row[i] + 1, above[i + 1] + 1, above[i] + +(letter !== to[i])));
    }
    above = row;
  }
  return above[to.length];
}
