"""`Life`'s commands that change its cells, with or without the selection."""

from __future__ import annotations

from collections.abc import Callable

from sparselife.board import edits
from sparselife.board import selection as selections
from sparselife.board.board import Board
from sparselife.board.selection import Piece
from sparselife.board.session import Session
from sparselife.board.timeline import Timeline
from sparselife.board.transaction import lock
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.storage import Bounds


class CellCommands:
    _session: Session

    def paint(self, cells: Cells, alive: bool = True) -> None:
        """Make some cells alive, or dead, and leave the others as they are.

        Parameters
        ----------
        cells : Pattern, pairs of int, path or str
            The cells, in any form that `sl.Pattern` takes.
        alive : bool
            False erases them.

        Raises
        ------
        ValueError
            If a cell is outside the board's bounded grid.

        Examples
        --------
        >>> life = sl.Life()
        >>> life.paint([(0, 0), (1, 0), (2, 0)])
        >>> life.paint([(1, 0)], alive=False)
        >>> list(life.cells)
        [(0, 0), (2, 0)]
        """
        painted, alive = Pattern(cells), checks.bit(alive, "alive")
        self._session.apply(edits.draw(lambda board: board.painted(painted, alive)))

    def toggle(self, x: int, y: int) -> None:
        """Make a dead cell alive, or a live one dead, as a click does.

        Parameters
        ----------
        x, y : int
            The cell, with y pointing up.

        Raises
        ------
        ValueError
            If the cell is outside the board's bounded grid.

        Examples
        --------
        >>> life = sl.Life()
        >>> life.toggle(2, 3)
        >>> (2, 3) in life.cells
        True
        """
        cell = Pattern([(checks.integer(x, "x"), checks.integer(y, "y"))])
        edit = edits.draw(lambda board: board.painted(cell, not board.pattern.is_alive(x, y)))
        self._session.apply(edit)

    def clear(self) -> None:
        """Empty the board, and go to generation 0. The rule stays.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.clear()
        >>> life.population
        0
        """
        self._session.apply(edits.replace(Board.cleared))

    def load(self, cells: Cells) -> None:
        """Start again with another pattern, and fit the view to it.

        The board takes the pattern's rule and generation too. To keep the board's own, assign
        `life.cells` instead.

        Parameters
        ----------
        cells : Pattern, pairs of int, path or str
            A pattern, a file, pattern text or a name in `sl.library`.

        Raises
        ------
        ValueError
            If that is not a pattern. The board does not change.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.load("acorn")
        >>> life.population
        7
        """
        self._session.apply(edits.load(Pattern(cells)))

    @property
    def selected(self) -> Pattern:
        """The cells in the selection, where they lie. Empty if nothing is selected."""
        with lock():
            pattern, bounds = self._session.board.pattern, self._session.view["selection"]
        return pattern.cropped(bounds) if bounds else pattern & ()

    def move_selection(self, dx: int, dy: int) -> None:
        """Move the selection and its cells.

        The cells are added to those that they land on, which stay behind if the selection moves
        on. So you can nudge it across a pattern without harm.

        Parameters
        ----------
        dx, dy : int
            How far to the right, and how far up.

        Raises
        ------
        ValueError
            If nothing is selected, or a cell would leave the board's bounded grid.

        Examples
        --------
        >>> life = sl.Life([(0, 0), (9, 9)], selection=(0, 0, 1, 1))
        >>> life.move_selection(3, 0)
        >>> list(life.cells), life.selection
        ([(9, 9), (3, 0)], (3, 0, 4, 1))
        """
        dx, dy = checks.integer(dx, "dx"), checks.integer(dy, "dy")
        self._transform_selection(lambda piece: piece.moved(dx, dy))

    def rotate_selection(self, quarter_turns: int = 1) -> None:
        """Turn the selection and its cells about its middle.

        Parameters
        ----------
        quarter_turns : int
            How many right angles, anticlockwise. A negative number turns clockwise.

        Raises
        ------
        ValueError
            If nothing is selected, or a cell would leave the board's bounded grid.

        Examples
        --------
        >>> life = sl.Life([(0, 0), (1, 0), (2, 0)], selection=(0, 0, 2, 0))
        >>> life.rotate_selection()
        >>> list(life.cells)
        [(1, 1), (1, 0), (1, -1)]
        """
        turns = checks.integer(quarter_turns, "quarter_turns")
        self._transform_selection(lambda piece: piece.rotated(turns))

    def flip_selection(self, axis: str) -> None:
        """Mirror the selected cells within the selection.

        Parameters
        ----------
        axis : {"x", "y"}
            "x" swaps left and right, and "y" swaps top and bottom.

        Raises
        ------
        ValueError
            If nothing is selected.

        Examples
        --------
        >>> life = sl.Life([(0, 0)], selection=(0, 0, 4, 0))
        >>> life.flip_selection("x")
        >>> list(life.cells)
        [(4, 0)]
        """
        axis = checks.axis(axis)
        self._transform_selection(lambda piece: piece.flipped(axis))

    def clear_selection(self) -> None:
        """Erase the selected cells. The rectangle stays.

        On a live background, the selected cells become alive.

        Raises
        ------
        ValueError
            If nothing is selected.

        Examples
        --------
        >>> life = sl.Life([(0, 0), (9, 9)], selection=(0, 0, 1, 1))
        >>> life.clear_selection()
        >>> list(life.cells)
        [(9, 9)]
        """
        self._session.apply(edits.draw(lambda board: selections.cleared(board, self._bounds())))

    def invert_selection(self) -> None:
        """Make the selection's live cells dead, and its dead cells alive.

        Raises
        ------
        ValueError
            If nothing is selected.
        LimitError
            If the selection covers more than 1,000,000 cells.

        Examples
        --------
        >>> life = sl.Life([(1, 0)], selection=(0, 0, 2, 0))
        >>> life.invert_selection()
        >>> list(life.cells)
        [(0, 0), (2, 0)]
        """
        self._session.apply(edits.draw(lambda board: selections.inverted(board, self._bounds())))

    def fill_selection(self, density: float = 0.5, seed: int | None = None) -> None:
        """Fill the selection with random cells, in place of those that it holds.

        Parameters
        ----------
        density : float
            The probability that each cell is alive, from 0 to 1.
        seed : int, optional
            The same seed gives the same cells.

        Raises
        ------
        ValueError
            If nothing is selected.
        LimitError
            If the selection covers more than 1,000,000 cells.

        Examples
        --------
        >>> life = sl.Life(selection=(0, 0, 9, 9))
        >>> life.fill_selection(1.0)
        >>> life.population
        100
        """
        density = checks.probability(density, "density")
        self._session.apply(
            edits.draw(
                lambda board: selections.filled(board, self._bounds(), density, checks.seeded(seed))
            )
        )

    def paste(self, cells: Cells, x: int, y: int) -> None:
        """Add a pattern to the board at a given place, and select it.

        Parameters
        ----------
        cells : Pattern, pairs of int, path or str
            A pattern, a file, pattern text or a name in `sl.library`.
        x, y : int
            Where the top-left corner of the pattern's bounds goes.

        Raises
        ------
        ValueError
            If a cell would be outside the board's bounded grid.

        Examples
        --------
        >>> life = sl.Life()
        >>> life.paste("block", 10, 20)
        >>> life.selection
        (10, 19, 11, 20)
        """
        x, y, pasted = checks.integer(x, "x"), checks.integer(y, "y"), Pattern(cells)
        if bounds := pasted.bounds:
            piece = Piece.lifted(pasted, bounds).moved(x - bounds[0], y - bounds[3])
            self._session.apply(lambda now: edits.put(now, piece))

    def _bounds(self) -> Bounds:
        bounds: Bounds | None = self._session.view["selection"]
        if bounds is None:
            raise ValueError("Nothing is selected. Try life.selection = life.cells.bounds first.")
        return bounds

    def _transform_selection(self, move: Callable[[Piece], Piece]) -> None:
        def edit(now: Timeline) -> edits.Change:
            source = Piece.lifted(now.board.pattern, self._bounds(), self._session.piece)
            return edits.put(now, move(source), source)

        self._session.apply(edit)
