/** Reads and writes rule text as Python's `Rule` does, down to the words of each error. */

import notation from "../../src/sparselife/core/rule_notation.json";
import { readGrid } from "./grid";
import type { Rule } from "./rule";
import { countsOf, countsText, isIsotropic, readCounts } from "./rule-counts";
import { mapText, readMap } from "./rule-map";
import { nearestName, textOfName } from "./rule-names";
import { RuleSyntaxError } from "./rule-syntax-error";

export { countsOf };

export type Family = "counts" | "isotropic" | "positional";

export const UNKNOWN_NAME = "no rule of that name is known";

const LOOKALIKES: Record<string, string> = notation.lookalikes;
/** Golly adds states to a rule with these suffixes, to mark cells. The rule itself is unchanged. */
const MARKINGS = /(?<=.)[-_ ]*(?:history|super)$/i;
const MAX_LENGTH = 500;
const MAX_SHOWN = 100;

/** Throws an `Error` whose message says what is wrong with `text`, and where. */
export function parseRule(text: string): Rule {
  const characters = [...text.trim()]
    .slice(0, MAX_LENGTH + 1)
    .map((typed) => LOOKALIKES[typed] ?? typed);
  // One ASCII character for each that was typed, so that both languages count and fold alike.
  const spelling = characters.map((typed) => (/^[ -~]$/.test(typed) ? typed : "\0")).join("");
  try {
    if (spelling.length > MAX_LENGTH) throw new RuleSyntaxError("it is far too long");
    const colon = spelling.indexOf(":");
    if (colon === 0) throw new RuleSyntaxError("a grid goes after a rule, as in 'B3/S23:T40,30'");
    const rule = read(spelling.split(":", 1)[0].trimEnd().replace(MARKINGS, ""));
    return colon < 0 ? rule : rule.withGrid(readGrid(spelling.slice(colon + 1)));
  } catch (error) {
    throw error instanceof RuleSyntaxError
      ? new Error(errorMessage(characters, spelling, error))
      : error;
  }
}

/** The first of counts, hexagonal or von Neumann counts, letters and MAP that fits the rule. */
export function ruleText(rule: Rule): string {
  return (countsText(rule) ?? mapText(rule)) + (rule.grid ? `:${rule.grid.text}` : "");
}

/** What the rule can tell apart: how many neighbours, their shape, or their positions. */
export function familyOf(rule: Rule): Family {
  if (countsOf(rule, false) && countsOf(rule, true)) return "counts";
  return isIsotropic(rule) ? "isotropic" : "positional";
}

function read(spelling: string): Rule {
  if (!spelling) throw new RuleSyntaxError("it is empty");
  const lower = spelling.toLowerCase();
  for (const { pattern, reason } of notation.unsupported) {
    if (new RegExp(`^(?:${pattern})$`).test(lower)) throw new RuleSyntaxError(reason);
  }
  const named = textOfName(lower);
  if (named) return read(named);
  if (/^MAP|^[Mm]ap.{6}/.test(spelling)) return readMap(spelling);
  if (!/\/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$/.test(lower)) {
    throw new RuleSyntaxError(UNKNOWN_NAME);
  }
  try {
    return readCounts(lower.replaceAll(" ", ""));
  } catch (error) {
    if (!(error instanceof RuleSyntaxError) || error.index === undefined) throw error;
    throw new RuleSyntaxError(error.message, [...lower.matchAll(/[^ ]/g)][error.index].index);
  }
}

function errorMessage(
  characters: string[],
  spelling: string,
  { message, index }: RuleSyntaxError,
): string {
  const shown = characters.slice(0, MAX_SHOWN).join("");
  const cut = characters.length > MAX_SHOWN ? "…" : "";
  const where = index === undefined ? "" : ` ('${characters[index]}' at character ${index + 1})`;
  const name = !spelling.includes(":") && nearestName(spelling);
  let advice = name ? `Did you mean '${name}'?` : "Try 'B3/S23' or a name such as 'HighLife'.";
  if (message === UNKNOWN_NAME) advice += " For any other rule, give its B/S text.";
  const sentence = `'${shown}${cut}' is not a rule: ${message}${where}. ${advice}`;
  // Control characters could drive a terminal, and half a surrogate pair cannot be encoded.
  return sentence.replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd");
}
