/**
 * What can be done to the cells in a rectangle. The twin of Python's `board/selection.py`.
 *
 * Everything here is about a pattern's members: the cells that differ from its background.
 */

import { sameBounds, shifted } from "./bounds";
import { cropped, difference, moved, sameCells } from "./cell-sets";
import { type Bounds, type Cell, Cells, onThePlane } from "./cells";

/** A selected rectangle, and the cells that move with it. */
export interface Piece {
  readonly bounds: Bounds;
  readonly cells: Cells;
  /** The cells under it that are not its own, which stay behind when it moves on. */
  readonly covered: Cells;
}

/** All of `board` that is in `bounds`; or `last`, if the board there is as it left it. */
export function lifted(board: Cells, bounds: Bounds, last: Piece | null): Piece {
  const cells = cropped(board, bounds);
  const isUnchanged =
    last &&
    sameBounds(last.bounds, bounds) &&
    sameCells(difference(cells, vacated(last)), last.covered) &&
    difference(last.cells, cells).population === 0;
  return isUnchanged ? last : { bounds, cells, covered: Cells.none };
}

/** The cells to clear from the board when it moves. */
export const vacated = ({ cells, covered }: Piece): Cells => difference(cells, covered);

/** `piece`, with `covered` set to what is under it once `source` is cleared from `board`. */
export function landed(piece: Piece, board: Cells, source: Piece): Piece {
  return { ...piece, covered: difference(cropped(board, piece.bounds), vacated(source)) };
}

export function carried({ bounds, cells }: Piece, by: Cell): Piece {
  return { bounds: inReach(shifted(bounds, by)), cells: moved(cells, by), covered: Cells.none };
}

/** A quarter turn about its middle: anticlockwise for 1, and clockwise for -1. */
export function rotated(piece: Piece, turn: 1 | -1): Piece {
  const [xMin, yMin, xMax, yMax] = piece.bounds;
  const [across, up] = [xMax - xMin, yMax - yMin];
  // Rounding towards zero makes the next turn take back this one's half cell.
  const shift = Math.trunc((across - up) / 2);
  const [left, bottom] = [xMin + shift, yMin - shift];
  return mapped(piece, inReach([left, bottom, left + up, bottom + across]), ([x, y]) =>
    turn > 0 ? [left + (yMax - y), bottom + (x - xMin)] : [left + (y - yMin), bottom + (xMax - x)],
  );
}

export function flipped(piece: Piece, axis: "x" | "y"): Piece {
  const [xMin, yMin, xMax, yMax] = piece.bounds;
  return mapped(piece, piece.bounds, ([x, y]) =>
    axis === "x" ? [xMin + (xMax - x), y] : [x, yMin + (yMax - y)],
  );
}

function mapped({ cells }: Piece, bounds: Bounds, move: (cell: Cell) => Cell): Piece {
  return { bounds, cells: Cells.of(cells.each(move)), covered: Cells.none };
}

function inReach(bounds: Bounds): Bounds {
  if (onThePlane([bounds[0], bounds[1]]) && onThePlane([bounds[2], bounds[3]])) return bounds;
  throw new RangeError("it goes past the limit on coordinates, ±2^52");
}
