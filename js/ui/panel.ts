import type { Cell } from "../core/cells";
import type { Pose } from "./camera";
import type { Surface } from "./draw/surface";

/** What a panel adds to the board while it is open. */
export interface Panel {
  readonly above?: HTMLElement;
  readonly beside?: HTMLElement;
  readonly below: HTMLElement;
  update(): void;
  /** Draws the plane in the panel's own way, with colours that those of born and dying would hide. */
  draw?(surface: Surface): void;
  /** Whether a click picks a cell, where otherwise it would draw. */
  picks?(): boolean;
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
