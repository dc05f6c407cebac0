import type { Cells } from "../cells";
import type { Pattern } from "../pattern";
import { parseRule } from "../rule-text";

/** What a reader makes of a file. */
export interface Reading {
  readonly pattern: Pattern;
  readonly name: string;
  /** False if the rule is Life only because the file names none. */
  readonly statesRule: boolean;
}

export function reading(cells: Cells, facts: Partial<Pattern> & { name?: string } = {}): Reading {
  const { rule = parseRule("B3/S23"), generation = 0, background = false, name = "" } = facts;
  return { pattern: { cells, rule, generation, background }, name, statesRule: !!facts.rule };
}
