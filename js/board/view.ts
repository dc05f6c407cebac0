/** The traits of the view, which Python and the page both assign. */

import type { Bounds, Cell } from "../core/cells";
import type { Stage } from "../core/trace";

export type PanelName = "explain" | "rule" | "patterns" | "chart";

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

/** A stop of a tour, as Python's `board/tour.py` has resolved it. */
export interface Stop {
  readonly caption: string;
  readonly view: Pick<View, "center" | "zoom" | "panel" | "stage" | "playing" | "speed">;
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

export interface View {
  readonly playing: boolean;
  readonly speed: number;
  readonly center: readonly [number, number];
  readonly zoom: number;
  readonly height: number;
  readonly theme: "auto" | "light" | "dark";
  readonly panel: PanelName | null;
  readonly stage: Stage;
  readonly bits: boolean;
  readonly selection: Bounds | null;
  readonly follow: boolean;
  readonly islands: boolean;
  /** Whether code chose the zoom, which Follow then leaves alone. */
  readonly _fixed_zoom: boolean;
  readonly changes: boolean;
  /** Python alone assigns these. */
  readonly editable: boolean;
  readonly controls: readonly Control[] | null;
  /** Whether there is an `on_click` callback. */
  readonly _clickable: boolean;
  readonly _shading: Shading | null;
  readonly _marks: Marks | null;
  readonly _tour: Tour | null;
}

export const VIEW_TRAITS: readonly (keyof View)[] = [
  "playing",
  "speed",
  "center",
  "zoom",
  "height",
  "theme",
  "panel",
  "stage",
  "bits",
  "selection",
  "follow",
  "islands",
  "_fixed_zoom",
  "changes",
  "editable",
  "controls",
  "_clickable",
  "_shading",
  "_marks",
  "_tour",
];
