import type { Cell } from "../core/cells";
import type { Pose } from "./camera";
import type { Surface } from "./draw/surface";

/** What a panel adds to the board while it is open. */
export interface Panel {
  readonly above?: HTMLElement;
  readonly beside: HTMLElement;
  readonly below: HTMLElement;
  update(): void;
  /** Draws the plane, with the panel's marks on it. */
  draw(surface: Surface): void;
  /** Whether it gives the cells colours of its own, which those of born and dying would hide. */
  readonly colours?: boolean;
  /** Whether a click picks a cell, where otherwise it would draw. */
  picks(): boolean;
  pick?(cell: Cell): void;
  /** What a screen reader is told of the cursor's cell, besides its state. */
  remark?(cell: Cell): string;
  /** Where the panel would look, given a free hand or, with `whole`, asked to show every cell. */
  frame?(whole: boolean): Pose;
  /** A clicker's step. False at an end; `onward` lets it run into the next generation. */
  turn?(direction: 1 | -1, onward: boolean): boolean;
  /** The generation on show, if it is not the board's own. */
  ahead?(): { generation: number; population: number } | null;
}
