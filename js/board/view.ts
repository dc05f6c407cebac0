/** The traits of the view, which Python and the page both assign. */

import { type Bounds, type Cell, REACH } from "../core/cells";
import { STAGES, type Stage } from "../core/trace";
import { LIMITS } from "./limits";

const PANEL_NAMES = ["explain", "rule", "patterns", "chart"] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

export const COLOURINGS = ["age", "trail", "tally"] as const;
export type Colouring = (typeof COLOURINGS)[number];

export type Control =
  | ("play" | "step" | "back" | "reset" | "speed")
  | ("edit" | "view" | "panels" | "menu" | "axes" | "status");

export const shows = ({ controls }: View, control: Control): boolean =>
  controls?.includes(control) ?? true;

/** What Python's `Marks.to_json` writes, which is null if there are none. */
export interface Marks {
  readonly highlights: readonly (readonly [colour: string, cells: readonly Cell[]])[];
  readonly labels: readonly (readonly [cell: Cell, text: string])[];
}

/** `cells` are x and y in turn. */
export interface PatternData {
  readonly cells: readonly number[];
  readonly rule: string;
  readonly generation: number;
  readonly background: boolean;
}

/** A goal and its given cells, as Python's `Puzzle.to_json` writes them. */
export interface PuzzleData {
  readonly kind: "dies" | "still life" | "oscillator" | "spaceship" | "becomes" | "grows";
  readonly within: number;
  readonly period?: number;
  readonly to?: PatternData | number;
  readonly add: number;
  readonly remove: number;
  readonly flips: number;
  readonly area?: Bounds;
  readonly population?: readonly [least: number, most: number];
  readonly task: string;
  readonly given: PatternData;
}

/** A stop of a tour, as Python's `board/tour.py` has resolved it. */
export interface Stop {
  readonly caption: string;
  readonly view: Pick<
    View,
    "center" | "zoom" | "panel" | "stage" | "playing" | "speed" | "_puzzle"
  >;
  /** What the zoom is fitted to, if it was not chosen. */
  readonly fit: Bounds | null;
  /** Whether the explainer is open and chooses the view, as it does until a stop gives one. */
  readonly explainerFrames: boolean;
}

export interface Tour {
  readonly stops: readonly Stop[];
  /** The index of the stop on show. */
  readonly shown: number;
  /** The number of the request to fit that asks for this stop's view; 0 for none. */
  readonly fitRequest: number;
}

type Fill = Readonly<Record<"light" | "dark", string>>;

/** What Python's `Shading.to_json` writes. */
export interface Shading {
  /** `cells` are x and y in turn. `numbers` has one for each cell, or none at all. */
  readonly groups: readonly { fill: Fill; cells: number[]; numbers: number[] }[];
  /** A text for each fill, or else for the two ends of a range. */
  readonly legend: { fills: Fill[]; texts: string[] };
  readonly bounds: Bounds;
}

/** The type of a trait's values. Links and stored drawings hold the traits that have a `check`. */
interface Trait<Value> {
  readonly type?: Value;
  check?(value: unknown): boolean;
}

const trait = <Value>(check?: Trait<Value>["check"]): Trait<Value> => ({ check });

const isBetween =
  ([low, high]: readonly number[]) =>
  (value: unknown) =>
    typeof value === "number" && low <= value && value <= high;
const isOneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const isFlag = isOneOf([true, false]);
const isPoint = (value: unknown) =>
  Array.isArray(value) && value.length === 2 && value.every(isBetween([-REACH - 1, REACH + 1]));

const TRAITS = {
  playing: trait<boolean>(),
  speed: trait<number>(isBetween(LIMITS.speed)),
  center: trait<readonly [number, number]>(isPoint),
  zoom: trait<number>(isBetween(LIMITS.zoom)),
  height: trait<number>(),
  theme: trait<"auto" | "light" | "dark">(),
  panel: trait<PanelName | null>(isOneOf([null, ...PANEL_NAMES])),
  stage: trait<Stage>(isOneOf(STAGES)),
  bits: trait<boolean>(isFlag),
  selection: trait<Bounds | null>(),
  follow: trait<boolean>(isFlag),
  islands: trait<boolean>(isFlag),
  /** Whether code chose the zoom, which Follow then leaves alone. */
  _fixed_zoom: trait<boolean>(),
  /** How many of the largest islands the reader has paged past. */
  _skipped_islands: trait<number | undefined>(),
  changes: trait<boolean>(isFlag),
  colouring: trait<Colouring | null>(isOneOf([null, ...COLOURINGS])),
  // Python alone assigns the rest.
  editable: trait<boolean>(),
  predict: trait<boolean>(),
  controls: trait<readonly Control[] | null>(),
  /** Whether there is an `on_click` callback. */
  _clickable: trait<boolean>(),
  _shading: trait<Shading | null>(),
  _marks: trait<Marks | null>(),
  _puzzle: trait<PuzzleData | null>(),
  _tour: trait<Tour | null>(),
};

export type View = {
  readonly [Name in keyof typeof TRAITS]: Required<(typeof TRAITS)[Name]>["type"];
};

export const VIEW_TRAITS = Object.keys(TRAITS) as readonly (keyof View)[];

/** The traits of `view` that a link or a stored drawing may hold, and whose values are valid. */
export function storableTraits(view: Partial<View>): Partial<View> {
  const names = VIEW_TRAITS.filter((name) => TRAITS[name].check?.(view[name]));
  return Object.fromEntries(names.map((name) => [name, view[name]]));
}
