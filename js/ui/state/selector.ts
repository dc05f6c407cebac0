/** Acts on the board's selection. Each operation is one edit, or a notice that says why not. */

import { paintEdits } from "../../board/board";
import { LIMITS } from "../../board/limits";
import type { Session } from "../../board/session";
import { overlap, sameBounds, sizeText } from "../../core/bounds";
import { cropped, difference, filled } from "../../core/cell-sets";
import { type Bounds, type Cell, Cells } from "../../core/cells";
import { boundsOf, type Pattern } from "../../core/pattern";
import { windowsOf } from "../../core/remote";
import {
  carried,
  flipped,
  landed,
  lifted,
  type Piece,
  rotated,
  vacated,
} from "../../core/selection";

const MAX_CELLS = LIMITS.playPopulation;
const LIMIT = `the limit is ${MAX_CELLS.toLocaleString("en")} cells`;

export class Selector {
  /** The selection after its last move, with the cells that it covered. */
  #piece: Piece | null = null;
  #refusal = "";

  constructor(private readonly session: Session) {}

  get bounds(): Bounds | null {
    return this.session.view.selection;
  }

  /** The cells that a move would take, as far as the page holds them. */
  get cells(): Cells {
    const { bounds } = this;
    return bounds ? lifted(this.session.pattern.cells, bounds, this.#piece).cells : Cells.none;
  }

  select(selection: Bounds | null): void {
    this.#piece = null;
    if (this.session.notice === this.#refusal) this.session.tell("");
    if (!sameBounds(selection, this.bounds)) this.session.setView({ selection });
  }

  /** Selects `cells`, which have just been added to `board`, so that they alone move on. */
  selectPlaced(cells: Cells, board: Cells): void {
    const { bounds } = cells;
    this.select(bounds);
    this.#piece = bounds && { bounds, cells, covered: cropped(board, bounds) };
  }

  selectAll(): void {
    this.select(boundsOf(this.session.pattern));
  }

  /** The selected part of the pattern; null if it is refused. */
  copy(): Pattern | null {
    return this.#attempt((bounds) => {
      this.#requireLoaded(bounds);
      const { pattern } = this.session;
      return {
        ...pattern,
        cells: cropped(pattern.cells, bounds),
        remote: undefined,
        info: undefined,
      };
    });
  }

  move(by: Cell): void {
    this.#transform((piece) => carried(piece, by));
  }

  rotate(turn: 1 | -1): void {
    this.#transform((piece) => rotated(piece, turn));
  }

  flip(axis: "x" | "y"): void {
    this.#transform((piece) => flipped(piece, axis));
  }

  clear(): void {
    this.#attempt((bounds) => this.#replace(this.#cellsToEdit(bounds), Cells.none));
  }

  invert(): void {
    this.#rewrite((bounds) =>
      difference(
        filled(bounds, () => -1),
        this.session.pattern.cells,
      ),
    );
  }

  /** Makes half of the cells alive, at random. */
  fill(): void {
    this.#rewrite((bounds) => filled(bounds, () => Math.random() * 2 ** 32));
  }

  #transform(move: (piece: Piece) => Piece): void {
    this.#attempt((bounds) => {
      const source = lifted(this.#cellsToEdit(bounds), bounds, this.#piece);
      const piece = landed(move(source), this.session.pattern.cells, source);
      this.#requireLoaded(piece.bounds);
      if (!this.#replace(vacated(source), piece.cells)) return;
      this.select(piece.bounds);
      this.#piece = piece;
    });
  }

  /** Gives other members to the part of the selection that is on the grid. */
  #rewrite(members: (bounds: Bounds) => Cells): void {
    this.#attempt((selected) => {
      const bounds = overlap(selected, this.session.pattern.rule.grid?.bounds ?? selected);
      if (!bounds) return;
      const [xMin, yMin, xMax, yMax] = bounds;
      if ((xMax - xMin + 1) * (yMax - yMin + 1) > MAX_CELLS) {
        throw new RangeError(`${sizeText(bounds)} is too large to invert or fill: ${LIMIT}`);
      }
      this.#replace(this.#cellsToEdit(bounds), members(bounds));
    });
  }

  /** The pattern's cells in `bounds`. Throws unless the page can safely edit them. */
  #cellsToEdit(bounds: Bounds): Cells {
    const { pattern, view, arriving, hasKernel } = this.session;
    const pythonIsAhead = view.playing && (pattern.remote || view.speed > LIMITS.predictedSpeed);
    if (hasKernel && (pythonIsAhead || arriving)) {
      throw new RangeError("Python is ahead of what the board shows. Pause first");
    }
    this.#requireLoaded(bounds);
    const cells = cropped(pattern.cells, bounds);
    if (cells.population <= MAX_CELLS) return cells;
    throw new RangeError(`the selection holds too many cells for the page: ${LIMIT}`);
  }

  #requireLoaded(bounds: Bounds): void {
    const { remote } = this.session.pattern;
    const needed = remote && overlap(bounds, remote.bounds);
    if (!needed || windowsOf(remote).some((held) => sameBounds(overlap(needed, held), needed)))
      return;
    if (remote.tree)
      throw new RangeError(
        "in so large a pattern, a selection must be in view. Zoom in on a smaller one",
      );
    throw new RangeError(
      "the page holds only a part of this large pattern, and not all of the selection. " +
        "Zoom in on a smaller one, or use life.selected and its commands in Python",
    );
  }

  #replace(removed: Cells, added: Cells): boolean {
    const { background } = this.session.pattern;
    const edits = [
      // Adding comes first, since a board that is emptied on the way would lose its name.
      ...paintEdits(difference(added, removed).each(), !background),
      ...paintEdits(difference(removed, added).each(), background),
    ];
    if (edits.length === 0 || this.session.edit(edits)) return true;
    this.#refusal = this.session.notice;
    return false;
  }

  #attempt<Result>(act: (bounds: Bounds) => Result): Result | null {
    const { session, bounds } = this;
    if (!bounds) return null;
    if (session.notice === this.#refusal) session.tell("");
    try {
      return act(bounds);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#refusal = `That was refused: ${error.message}.`;
      session.tell(this.#refusal);
      return null;
    }
  }
}
