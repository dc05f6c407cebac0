"""A board's selection, and the commands that act on it. Each is one edit."""

from collections.abc import Callable

import traitlets

from sparselife.board.board import Board
from sparselife.board.selection import Piece, members, places
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.storage import Bounds
from sparselife.widget.synced import LOCK, SyncedBoard, command
from sparselife.widget.traits import Shared


def _rectangle(value: object) -> Bounds | None:
    if value is None:
        return None
    bounds = checks.bounds(value)
    checks.require_in_reach(bounds)
    return bounds


class Selecting(SyncedBoard):
    selection = Shared(
        _rectangle,
        None,
        help="The selected rectangle, as (x_min, y_min, x_max, y_max) inclusive; or None.",
    )

    _piece: Piece | None = None
    """The selection as it last landed."""

    @property
    def selected(self) -> Pattern:
        """The cells in the selection, where they lie. Empty if nothing is selected."""
        with LOCK:
            pattern, bounds = self._board.pattern, self.selection
        return pattern.cropped(bounds) if bounds else pattern & ()

    def move_selection(self, dx: int, dy: int) -> None:
        """Move the selection and its cells `dx` to the right and `dy` up."""
        dx, dy = checks.integer(dx, "dx"), checks.integer(dy, "dy")
        self._carry(lambda piece: piece.moved(dx, dy))

    def rotate_selection(self, quarter_turns: int = 1) -> None:
        """Turn the selection and its cells anticlockwise about its middle."""
        turns = checks.integer(quarter_turns, "quarter_turns")
        self._carry(lambda piece: piece.rotated(turns))

    def flip_selection(self, axis: str) -> None:
        """Mirror the selected cells: "x" swaps left and right, and "y" top and bottom."""
        axis = checks.axis(axis)
        self._carry(lambda piece: piece.flipped(axis))

    @command
    def clear_selection(self) -> None:
        """Give every selected cell the background's state. The rectangle stays."""
        self._commit(self._exchanged(members(self._board.pattern, self._selection()), Pattern()))

    @command
    def invert_selection(self) -> None:
        """Make the selection's live cells dead, and its dead cells alive."""
        pattern, bounds = self._board.pattern, self._selection()
        everywhere, present = Pattern(places(pattern, bounds)), members(pattern, bounds)
        self._commit(self._exchanged(present, everywhere - present))

    @command
    def fill_selection(self, density: float = 0.5, seed: int | None = None) -> None:
        """Make each selected cell alive with the probability `density`, and otherwise dead."""
        density, random = checks.probability(density, "density"), checks.seeded(seed)
        pattern, bounds = self._board.pattern, self._selection()
        cells = places(pattern, bounds)
        alive = random.random(len(cells)) < density
        chosen = Pattern(cells[alive != pattern.background])
        self._commit(self._exchanged(members(pattern, bounds), chosen))

    @command
    def paste(self, cells: Cells, x: int, y: int) -> None:
        """Add `cells` with the top-left corner of their bounds at (x, y), and select them."""
        x, y, pasted = checks.integer(x, "x"), checks.integer(y, "y"), Pattern(cells)
        if (bounds := pasted.bounds) is None:
            return
        piece = Piece.lifted(pasted, bounds).moved(x - bounds[0], y - bounds[3])
        self._land(piece, Piece(piece.bounds, Pattern(), Pattern()))

    @traitlets.observe("selection")
    def _let_go(self, change: object) -> None:
        if self._piece and self._piece.bounds != self.selection:
            self._piece = None

    def _selection(self) -> Bounds:
        if self.selection is None:
            raise ValueError("Nothing is selected. Try life.selection = life.cells.bounds first.")
        return self.selection

    @command
    def _carry(self, move: Callable[[Piece], Piece]) -> None:
        source = Piece.lifted(self._board.pattern, self._selection(), self._piece)
        self._land(move(source), source)

    def _land(self, piece: Piece, source: Piece) -> None:
        pattern = self._board.pattern
        if grid := pattern.rule.grid:
            grid._require_inside(piece.cells.bounds)
        landed = piece.landed(pattern, source)
        board = self._exchanged(source.vacated(), piece.cells)
        try:
            self._commit(board)
        finally:  # An observer's error does not part the rectangle from its cells.
            self._piece = landed
            self.selection = piece.bounds

    def _exchanged(self, gone: Pattern, added: Pattern) -> Board:
        """The board with some members taken out, and others put in."""
        if gone == added:
            return self._board
        background = self._board.pattern.background
        return self._board.painted(gone, background).painted(added, not background)
