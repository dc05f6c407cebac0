/** Plays an answer to a goal, and says what it does: the twin of Python's `board/verdict.py`. */

import SENTENCES from "../../src/sparselife/board/verdicts.json";
import { sameBounds } from "../core/bounds";
import { moved, sameCells } from "../core/cell-sets";
import type { Cell } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { step } from "../core/stepper";
import { LIMITS } from "./limits";

export interface Verdict {
  readonly passed: boolean;
  readonly summary: string;
  /** The generation that decided it. */
  readonly generation: number;
}

/** It yields before each generation that it computes, so that its caller can take a break. */
export type Judging = Generator<void, Verdict>;

type Name = keyof typeof SENTENCES;
type Values = Record<string, number | bigint | string>;

export const sentence = (name: Name, values: Values = {}): string =>
  SENTENCES[name].replace(/\{(\w+)\}/g, (_, key) => {
    const value = values[key];
    return typeof value === "string" ? value : value.toLocaleString("en");
  });

export const amount = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export function dies(answer: Pattern, within: number): Judging {
  return run(
    answer,
    within,
    (now) => {
      if (now.cells.population === 0 && now.background === answer.background)
        return verdict(true, "gone", now);
      return tooLarge(now);
    },
    (last) => atTheEnd("left", answer, last),
  );
}

export function grows(answer: Pattern, to: number, within: number): Judging {
  let peak = 0;
  return run(
    answer,
    within,
    (now) => {
      if (now.background === answer.background) peak = Math.max(peak, now.cells.population);
      return peak >= to ? verdict(true, "reaches", now) : cutShort(answer, now);
    },
    (last) => verdict(false, "peak", last, { cells: amount(peak, "cell") }),
  );
}

export function becomes(answer: Pattern, to: Pattern, within: number): Judging {
  const shapes = orientations(to);
  return run(
    answer,
    within,
    (now) =>
      isAlike(now, to) && isAnyOf(now, shapes)
        ? verdict(true, "isShape", now)
        : cutShort(answer, now),
    (last) => atTheEnd("otherShape", to, last),
  );
}

/** Whether it is that kind of object from the start. */
export function repeats(
  answer: Pattern,
  kind: string,
  wantedPeriod: number | undefined,
  within: number,
): Judging {
  const hasReturned = (now: Pattern) => {
    const period = now.generation - answer.generation;
    if (period === 0 || !isAlike(now, answer) || !isMoved(answer, now)) return null;
    const inPlace = period === 1 ? "still life" : "oscillator";
    const found = sameBounds(now.cells.bounds, answer.cells.bounds) ? inPlace : "spaceship";
    return verdict(found === kind && (wantedPeriod ?? period) === period, found, now, { period });
  };
  const isStill = kind === "still life";
  return run(
    answer,
    isStill ? 1 : (wantedPeriod ?? within),
    (now) => cutShort(answer, now) ?? hasReturned(now),
    (last) => verdict(false, isStill ? "changes" : "noRepeat", last),
  );
}

/** Shows each generation to `decide`, until it has a verdict. */
function* run(
  answer: Pattern,
  steps: number,
  decide: (now: Pattern) => Verdict | null,
  otherwise: (last: Pattern) => Verdict,
): Judging {
  for (let now = answer; ; now = step(now)) {
    const decided = decide(now);
    if (decided || now.generation === answer.generation + steps) return decided ?? otherwise(now);
    yield;
  }
}

function verdict(passed: boolean, name: Name, now: Pattern, values: Values = {}): Verdict {
  const { generation } = now;
  const cells = amount(now.cells.population, "cell");
  const summary = sentence(name, { generation, cells, ...values });
  return { passed, summary: passed ? sentence("solved", { summary }) : summary, generation };
}

function tooLarge(now: Pattern): Verdict | null {
  const most = LIMITS.goal.population;
  if (now.cells.population <= most) return null;
  return verdict(false, "tooLarge", now, { cells: amount(most, "cell") });
}

/** The failure of a run that has no cells left, or too many. */
function cutShort(answer: Pattern, now: Pattern): Verdict | null {
  if (now.cells.population > 0) return tooLarge(now);
  if (answer.cells.population === 0) return verdict(false, "noCells", now);
  return atTheEnd("gone", answer, now);
}

/** On the other background, the members are not the cells that the goal speaks of. */
function atTheEnd(name: Name, wanted: Pattern, now: Pattern): Verdict {
  const background = now.background ? "liveBackground" : "deadBackground";
  return verdict(false, now.background === wanted.background ? name : background, now);
}

const isAlike = (a: Pattern, b: Pattern): boolean =>
  a.cells.population === b.cells.population && a.background === b.background;

/** Whether `later` is `first`, moved. Only along an endless side can it go on moving for ever. */
function isMoved(first: Pattern, later: Pattern): boolean {
  const { grid } = first.rule;
  const [from, to] = [first, later].map(({ cells }) => cells.bounds ?? [0, 0]);
  const by: Cell = [grid?.width ? 0 : to[0] - from[0], grid?.height ? 0 : to[1] - from[1]];
  return sameCells(moved(first.cells, by), later.cells);
}

/** Each turn and mirror image. */
function orientations({ cells }: Pattern): Cell[][] {
  const found = [cells.list()];
  for (let index = 0; index < 7; index++)
    found.push(found[index].map(([x, y]) => (index % 2 ? [y, x] : [-x, y])));
  return found;
}

/** Whether it is one of these, moved. On a torus with no shift it may lie across the edges. */
function isAnyOf({ cells, rule: { grid } }: Pattern, shapes: Cell[][]): boolean {
  const isTorus = grid?.kind === "torus" && !grid.shifts.some(Boolean);
  const [width, height] = isTorus ? [grid.width, grid.height] : [0, 0];
  const around = (at: number, side: number) => (side ? ((at % side) + side) % side : at);
  const wrapped = ([x, y]: Cell) => `${around(x, width)},${around(y, height)}`;
  const places = cells.list();
  const members = new Set(places.map(wrapped));
  const fits = (shape: Cell[], [left, bottom]: Cell) =>
    shape.every(([x, y]) =>
      members.has(wrapped([left + (x - shape[0][0]), bottom + (y - shape[0][1])])),
    );
  // A shape that is wider than the torus may put two of its cells on one.
  const whole = shapes.filter((shape) => new Set(shape.map(wrapped)).size === members.size);
  return whole.some((shape) => places.some((place) => fits(shape, place)));
}
