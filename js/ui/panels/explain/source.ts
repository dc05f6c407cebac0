/** The real Python of the tally, and the line of it that each stage runs. */

import TALLY from "../../../../src/sparselife/core/tally.py";
import { type Stage, type Trace, totalsKept } from "../../../core/trace";

export interface Listing {
  lines: string[];
  running: number;
}

const LIFE_TEST = "count == 3 or (count == 4 and cell in population)";

/** The functions on show, and how the running line begins. */
function excerpt(
  stage: Stage,
  { bits, pattern, next }: Trace,
): [functions: string[], running: string] {
  const onGrid = pattern.rule.grid ? "_on_grid" : "";
  if (!bits) {
    const step = `step${onGrid}`;
    const stages: Record<Stage, [string[], string]> = {
      population: [[step], "def step"],
      expand: [[step, `expand${onGrid}`], "entries ="],
      tally: [[step, "tally"], "counts ="],
      select: [["select", step], "if count"],
      next: [[step], "return set"],
    };
    return stages[stage];
  }
  const tally = `weighted_tally${onGrid}`;
  const step =
    onGrid || pattern.background || next.background ? "step_on_background" : "step_by_table";
  const stages: Record<Stage, [string[], string]> = {
    population: [[step], "def step"],
    expand: [[tally, "expand"], "totals[entry]"],
    tally: [[step, tally], step === "step_by_table" ? "for cell, neighbours" : "totals ="],
    select: [[step], "if rule["],
    next: [[step], "return {"],
  };
  return stages[stage];
}

export function listing(stage: Stage, trace: Trace): Listing {
  const [functions, begins] = excerpt(stage, trace);
  const source = functions.map(sourceOf).join("\n\n");
  const lines = (stage === "next" ? withComprehensionOnOneLine(source) : source).split("\n");
  const running = lines.findIndex((line) => line.trimStart().startsWith(begins));
  const kept = totalsKept(trace.pattern);
  if (kept && !trace.bits) lines[running] = lines[running].replace(LIFE_TEST, selectTest(kept));
  return { lines, running };
}

/** A function without its docstring, since the caption says the same. */
function sourceOf(name: string): string {
  const from = TALLY.indexOf(`def ${name}(`);
  const [definition] = TALLY.slice(from).split(/\r?\n\r?\n/);
  return definition
    .replace(/\r/g, "")
    .replace(/\n +""".*"""/, "")
    .trimEnd();
}

/** So that it is whole where there is room for the running line alone. */
function withComprehensionOnOneLine(source: string): string {
  return source.replace(/\{\n([^}]*)\}/, (_, body) => `{${body.trim().replace(/\n +/g, " ")}}`);
}

/** The test that select makes under a rule of counts, written as Life's is. */
function selectTest({ dead, live }: { dead: number[]; live: number[] }): string {
  const is = (counts: number[]) =>
    counts.length === 1 ? `count == ${counts[0]}` : `count in {${counts.join(", ")}}`;
  const cases: [number[], string][] = [
    [dead.filter((count) => live.includes(count)), ""],
    [live.filter((count) => !dead.includes(count)), " and cell in population"],
    [dead.filter((count) => !live.includes(count)), " and cell not in population"],
  ];
  const tests = cases.filter(([counts]) => counts.length > 0);
  const bracketed = tests.map(([counts, state]) =>
    state && tests.length > 1 ? `(${is(counts)}${state})` : is(counts) + state,
  );
  return bracketed.join(" or ") || "False";
}
