/** MAP text: a rule's table in base64, numbered in Golly's order. */

import notation from "../../src/sparselife/core/rule_notation.json";
import { Rule } from "./rule";
import { RuleSyntaxError } from "./rule-syntax-error";

/** For each length of MAP, the bits of `256 * alive + neighbours` in its index, highest first. */
const ORDERS = new Map(
  notation.neighbourhoods.map(({ mapBits }) => [Math.ceil(2 ** mapBits.length / 6), mapBits]),
);

function mapIndex(entry: number, order: number[]): number {
  return order.reduce((index, bit) => 2 * index + (entry & bit ? 1 : 0), 0);
}

export function readMap(spelling: string): Rule {
  const digits = spelling.slice(3).replace(/==$/, "");
  const invalid = digits.search(/[^A-Za-z0-9+/]/);
  if (invalid >= 0) throw new RuleSyntaxError("MAP takes only base64", 3 + invalid);
  const order = ORDERS.get(digits.length);
  if (!order) {
    const lengths = "86 characters (22 if hexagonal, 6 if von Neumann)";
    throw new RuleSyntaxError(`MAP takes ${lengths}, not ${digits.length}`);
  }
  const bits = atob(digits);
  return Rule.from((alive, neighbours) => {
    const index = mapIndex(256 * +alive + neighbours, order);
    return (bits.charCodeAt(index >> 3) & (128 >> (index & 7))) !== 0;
  });
}

export function mapText(rule: Rule): string {
  const bits = new Uint8Array(64);
  for (let entry = 0; entry < 512; entry++) {
    const index = mapIndex(entry, notation.neighbourhoods[0].mapBits);
    if (rule.next(entry >= 256, entry & 255)) bits[index >> 3] |= 128 >> (index & 7);
  }
  return `MAP${btoa(String.fromCharCode(...bits)).slice(0, -2)}`;
}
