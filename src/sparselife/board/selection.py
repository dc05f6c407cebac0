"""What can be done to the cells in a rectangle. The twin of the page's `core/selection.ts`.

Everything here is about a pattern's members: the cells that differ from its background.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sparselife.board.board import Board
from sparselife.board.limits import PLAY_POPULATION
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.grid import require_inside
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Bounds


@dataclass(frozen=True)
class Piece:
    """A rectangle and its own cells, lifted off the board."""

    bounds: Bounds
    cells: Pattern
    covered: Pattern
    """The cells that it has landed on, which stay behind when it moves on."""

    @classmethod
    def lifted(cls, pattern: Pattern, bounds: Bounds, last: Piece | None = None) -> Piece:
        """All that is in `bounds`; or `last`, if that still lies there as it landed."""
        cells = _members(pattern, bounds)
        if last and last.bounds == bounds and cells == last.cells | last.covered:
            return last
        return cls(bounds, cells, Pattern())

    def moved(self, dx: int, dy: int) -> Piece:
        x_min, y_min, x_max, y_max = self.bounds
        bounds = (x_min + dx, y_min + dy, x_max + dx, y_max + dy)
        checks.require_in_reach(bounds)
        return Piece(bounds, self.cells.moved(dx, dy), Pattern())

    def rotated(self, quarter_turns: int) -> Piece:
        """Turned anticlockwise about its middle."""
        if quarter_turns % 4 == 0:
            return self
        if quarter_turns % 2 == 0:
            return self.flipped("x").flipped("y")
        x_min, y_min, x_max, y_max = self.bounds
        across, up = x_max - x_min, y_max - y_min
        # Rounding towards zero makes the next turn take back this one's half cell.
        shift = abs(across - up) // 2 * (1 if across > up else -1)
        left, bottom = x_min + shift, y_min - shift
        bounds = (left, bottom, left + up, bottom + across)
        checks.require_in_reach(bounds)
        x, y = np.asarray(self.cells).T
        if quarter_turns % 4 == 1:
            return _piece(bounds, left + (y_max - y), bottom + (x - x_min))
        return _piece(bounds, left + (y - y_min), bottom + (x_max - x))

    def flipped(self, axis: str) -> Piece:
        x_min, y_min, x_max, y_max = self.bounds
        x, y = np.asarray(self.cells).T
        if axis == "x":
            return _piece(self.bounds, x_min + x_max - x, y)
        return _piece(self.bounds, x, y_min + y_max - y)

    def put_on(self, board: Board, source: Piece | None) -> tuple[Board, Piece]:
        """The board with this piece in place of `source`, and the piece as it lies there."""
        if grid := board.pattern.rule.grid:
            require_inside(grid, self.cells.bounds)
        vacated = source.cells - source.covered if source else Pattern()
        covered = _members(board.pattern, self.bounds) - vacated
        return _exchanged(board, vacated, self.cells), Piece(self.bounds, self.cells, covered)


def cleared(board: Board, bounds: Bounds) -> Board:
    return _exchanged(board, _members(board.pattern, bounds), Pattern())


def inverted(board: Board, bounds: Bounds) -> Board:
    every, present = Pattern(_every_cell(board.pattern, bounds)), _members(board.pattern, bounds)
    return _exchanged(board, present, every - present)


def filled(board: Board, bounds: Bounds, density: float, random: np.random.Generator) -> Board:
    cells = _every_cell(board.pattern, bounds)
    alive = random.random(len(cells)) < density
    chosen = Pattern(cells[alive != board.pattern.background])
    return _exchanged(board, _members(board.pattern, bounds), chosen)


def _exchanged(board: Board, removed: Pattern, added: Pattern) -> Board:
    background = board.pattern.background
    # Adding comes first, since a board that is emptied on the way would lose its name.
    return board.painted(added, not background).painted(removed - added, background)


def _members(pattern: Pattern, bounds: Bounds) -> Pattern:
    """The members within `bounds`, on an endless plane with a dead background."""
    return with_storage(Pattern(), storage_of(pattern.cropped(bounds)))


def _every_cell(pattern: Pattern, bounds: Bounds) -> NDArray[np.int64]:
    """Every cell within `bounds` that is on the pattern's grid, alive or dead."""
    grid = pattern.rule.grid.bounds if pattern.rule.grid else bounds
    x_min, y_min = max(bounds[0], grid[0]), max(bounds[1], grid[1])
    width, height = min(bounds[2], grid[2]) - x_min + 1, min(bounds[3], grid[3]) - y_min + 1
    if width <= 0 or height <= 0:
        return np.empty((0, 2), np.int64)
    if width * height > PLAY_POPULATION:
        raise LimitError(
            f"A selection of {width:,} × {height:,} is too large to invert or fill: "
            f"the limit is {PLAY_POPULATION:,} cells."
        )
    rows, columns = np.divmod(np.arange(width * height, dtype=np.int64), width)
    return np.column_stack((x_min + columns, y_min + rows))


def _piece(bounds: Bounds, x: NDArray[np.int64], y: NDArray[np.int64]) -> Piece:
    return Piece(bounds, Pattern(np.column_stack((x, y))), Pattern())
