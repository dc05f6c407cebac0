/** Describes a rule by a named one. Python's `core/rule.py` does the same. */

import type { Rule } from "./rule";
import { RULE_NAMES } from "./rule-names";
import { parseRule, ruleText } from "./rule-text";

const FEW_ENTRIES = 8;

const ones = (byte: number): number => byte && (byte & 1) + ones(byte >> 1);
const distance = (a: Rule, b: Rule) =>
  a.bytes.reduce((sum, byte, index) => sum + ones(byte ^ b.bytes[index]), 0);

let named: { name: string; rule: Rule }[] | undefined;

/** Such as "Life but for 2 entries", if only MAP text can spell the rule and a name is that near. */
export function nearRuleText(rule: Rule): string | undefined {
  if (!ruleText(rule).startsWith("MAP")) return undefined;
  named ??= RULE_NAMES.map(({ name, text }) => ({ name, rule: parseRule(text) }));
  const distances = named.map((other) => distance(rule, other.rule));
  const least = Math.min(...distances);
  if (least === 0 || least > FEW_ENTRIES) return undefined;
  const name = named[distances.indexOf(least)].name + (rule.grid ? `:${rule.grid.text}` : "");
  return `${name} but for ${least} ${least === 1 ? "entry" : "entries"}`;
}
