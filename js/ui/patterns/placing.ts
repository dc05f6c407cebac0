/** A pattern in hand: it follows the pointer, turns and flips, and changes nothing until placed. */

import { paintEdits } from "../../board/board";
import { moved } from "../../core/cell-sets";
import { type Cell, Cells, onThePlane } from "../../core/cells";
import type { Pattern } from "../../core/pattern";
import { cellAt, fitted, following } from "../camera";
import { drawCells } from "../draw/cells";
import { drawFrame, type Surface, shiftedBy } from "../draw/surface";
import type { Screen } from "../screen";

export interface Offer {
  readonly name: string;
  readonly pattern: Pattern;
  /** Puts it in place of the board instead, where nothing else offers that. */
  open?(): void;
}

export class Placing {
  /** About the middle of the pattern, which is what the pointer holds. */
  #cells: Cells;
  #anchor: Cell;
  /** A mouse only borrows the pattern: it goes back when the mouse leaves for a button. */
  #hovered: Cell | null = null;

  private constructor(
    private readonly screen: Screen,
    readonly offer: Offer,
  ) {
    const { camera } = screen;
    const { cells } = offer.pattern;
    const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 0, 0, 0];
    const [x0, y0] = [xMin + Math.floor((xMax - xMin) / 2), yMin + Math.floor((yMax - yMin) / 2)];
    this.#cells = moved(cells, [-x0, -y0]);
    this.#anchor = screen.cursor ?? cellAt(camera, [camera.width / 2, camera.height / 2]);
  }

  static begin(screen: Screen, offer: Offer): void {
    if (!screen.editable) return;
    const { camera } = screen;
    const { zoom } = fitted(offer.pattern.cells.bounds, camera, Infinity);
    if (zoom < camera.zoom) screen.look({ center: camera.center, zoom });
    screen.set({ placing: new Placing(screen, offer) });
  }

  get at(): Cell {
    return this.#hovered ?? this.#anchor;
  }

  hover(cell: Cell | null): void {
    this.#hovered = cell;
  }

  moveTo(cell: Cell): void {
    [this.#anchor, this.#hovered] = [cell, null];
    this.screen.changed.emit();
  }

  moveBy([dx, dy]: Cell): void {
    this.moveTo([this.at[0] + dx, this.at[1] + dy]);
  }

  /** Moves by a key, and keeps the pattern in sight. */
  nudge(by: Cell): void {
    this.moveBy(by);
    const pose = following(this.screen.camera, this.at);
    if (pose) this.screen.look(pose);
  }

  /** A quarter turn clockwise. */
  rotate(): void {
    this.#transform(([x, y]) => [y, -x]);
  }

  /** Left for right. */
  flip(): void {
    this.#transform(([x, y]) => [-x, y]);
  }

  /** Adds the cells to the board. If they are refused, the pattern stays in hand. */
  place(): void {
    const { session } = this.screen;
    const [left, up] = this.at;
    const cells = this.#cells.list().map(([x, y]): Cell => [x + left, y + up]);
    if (!cells.every(onThePlane)) {
      session.tell("That was refused: it goes past the limit on coordinates, ±2^52.");
    } else if (session.edit(paintEdits(cells, !session.pattern.background))) {
      session.tell("");
      this.cancel();
    }
  }

  cancel(): void {
    this.screen.set({ placing: null });
  }

  draw(surface: Surface): void {
    const { context, palette } = surface;
    const shifted = shiftedBy(surface, this.at);
    const [xMin, yMin, xMax, yMax] = this.#cells.bounds ?? [0, 0, 0, 0];
    context.globalAlpha = 0.8;
    drawCells(shifted, this.#cells, palette.born);
    context.globalAlpha = 1;
    context.setLineDash([4 * surface.ratio, 3 * surface.ratio]);
    drawFrame(shifted, palette.born, 1, [xMin, yMax], [xMax, yMin]);
    context.setLineDash([]);
  }

  #transform(move: (cell: Cell) => Cell): void {
    this.#cells = Cells.of(this.#cells.list().map(move));
    this.screen.changed.emit();
  }
}
