/** A pattern that is being placed. It can be moved, rotated and flipped, and changes nothing yet. */

import { moved } from "../../core/cell-sets";
import { type Cell, Cells } from "../../core/cells";
import type { Pattern } from "../../core/pattern";

export interface Placeable {
  readonly name: string;
  readonly pattern: Pattern;
  /** Replaces the board with the pattern. Absent where another button already does that. */
  open?(): void;
}

/** A mouse that stays on one cell this long is aiming, and not on its way to a button. */
const REST_MS = 400;

export class Placement {
  /** Relative to the middle of the pattern. */
  cells: Cells;
  /** The cell under the mouse. When the mouse leaves, the pattern goes back to its anchor. */
  #hovered: Cell | null = null;
  #hoveredAt = 0;

  constructor(
    readonly source: Placeable,
    private anchor: Cell,
    private readonly onChange: () => void,
  ) {
    const { cells } = source.pattern;
    const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 0, 0, 0];
    const [x0, y0] = [xMin + Math.floor((xMax - xMin) / 2), yMin + Math.floor((yMax - yMin) / 2)];
    this.cells = moved(cells, [-x0, -y0]);
  }

  get at(): Cell {
    return this.#hovered ?? this.anchor;
  }

  /** The anchor moves to each cell where the mouse rests. Null is for a mouse that has left. */
  hover(cell: Cell | null): void {
    if (`${cell}` === `${this.#hovered}`) return;
    if (performance.now() - this.#hoveredAt >= REST_MS) this.anchor = this.at;
    [this.#hovered, this.#hoveredAt] = [cell, performance.now()];
  }

  moveTo(cell: Cell): void {
    [this.anchor, this.#hovered] = [cell, null];
    this.onChange();
  }

  moveBy([dx, dy]: Cell): void {
    this.moveTo([this.at[0] + dx, this.at[1] + dy]);
  }

  /** A quarter turn clockwise. */
  rotate(): void {
    this.#transform(([x, y]) => [y, -x]);
  }

  /** Left for right. */
  flip(): void {
    this.#transform(([x, y]) => [-x, y]);
  }

  #transform(move: (cell: Cell) => Cell): void {
    this.cells = Cells.of(this.cells.each(move));
    this.onChange();
  }
}
