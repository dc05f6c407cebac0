import type { Cell } from "../../core/cells";
import type { Pose } from "../draw/camera";
import type { Surface } from "../draw/surface";

/** What a panel adds to the board while it is open. */
export interface Panel {
  readonly above?: HTMLElement;
  readonly beside?: HTMLElement;
  readonly below: HTMLElement;
  /** `atStart` if the board begins with the panel open. */
  open?(atStart: boolean): void;
  close?(): void;
  update(): void;
  /** Draws the plane in the panel's own way, and the marks of Born and dying if it wants them. */
  draw?(surface: Surface): void;
  /** Whether a click picks a cell, where otherwise it would draw. */
  picks?(): boolean;
  pick?(cell: Cell): void;
  /** What a screen reader announces about the cursor's cell, besides its state. */
  describe?(cell: Cell): string;
  /** The view that suits the panel. With `whole`, it must show every cell. */
  fitPose?(whole: boolean): Pose;
  /** Takes a clicker's key. False at either end; `onward` lets it pass into the next generation. */
  stepBy?(direction: 1 | -1, onward: boolean): boolean;
  /** Asks for a prediction of the next generation. */
  predict?(): void;
  /** The generation on show, if it is not the board's own. */
  shownGeneration?(): { generation: number; population: number } | null;
}
