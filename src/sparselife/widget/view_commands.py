"""`Life`'s commands that change how it looks, and leave its cells alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from sparselife.board.marks import Marks
from sparselife.board.session import Session
from sparselife.board.shading import Shading
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern, has_position
from sparselife.core.storage import Cell


class ViewCommands:
    _session: Session

    def fit(self) -> None:
        """Set `center` and `zoom` so that every cell is in view.

        Python does not know the board's width, so a page that shows it adjusts the zoom a moment
        later.

        Examples
        --------
        >>> life = sl.Life()
        >>> life.paint([(100, 0), (109, 9)])
        >>> life.fit()
        >>> life.center
        (105.0, 5.0)
        """
        self._session.fit()

    def label(self, cell: Cell, text: str) -> None:
        """Write a line of text at a cell, in place of any label that is there.

        A label stays at its coordinates through play, edits and Undo. One that does not fit its
        cell goes above it, so label an object's top row.

        Parameters
        ----------
        cell : pair of int
            The cell's (x, y).
        text : str
            Up to 40 characters.

        Raises
        ------
        LimitError
            If the text is too long, or the board would have more than 200 labels.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.label((1, 0), "a glider")
        """
        self._change_marks(lambda marks: marks.labelled(cell, text))

    def highlight(self, cells: Cells, colour: str = "yellow") -> None:
        """Tint and outline some cells, whether they are alive or dead.

        A highlight stays at its coordinates through play, edits and Undo.

        Parameters
        ----------
        cells : Pattern or pairs of int
            The cells. One that is highlighted already takes the new colour.
        colour : {"yellow", "blue", "green", "red"}
            These stay apart for a colour-blind reader, but not in greyscale.

        Raises
        ------
        LimitError
            If the board would have more than 10,000 highlighted cells.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.highlight(life.cells, "blue")
        """
        located = self._located(cells)
        self._change_marks(lambda marks: marks.highlighted(located, colour))

    def unmark(self, cells: Cells | None = None) -> None:
        """Take off labels and highlights.

        Parameters
        ----------
        cells : Pattern or pairs of int, optional
            The cells to take them off. By default, the whole board.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.highlight([(0, 0), (1, 0)])
        >>> life.unmark([(0, 0)])
        >>> life.unmark()
        """
        located = None if cells is None else self._located(cells)
        self._change_marks(lambda marks: Marks() if located is None else marks.without(located))

    def shade(self, values: Mapping[Cell, float | str] | None) -> None:
        """Colour squares of the board by your own data. Each call replaces the last.

        A live cell is drawn as a smaller square on its shade. Below 8 pixels a cell, it darkens
        the shade instead.

        Parameters
        ----------
        values : dict or None
            A number or a colour for each (x, y). Numbers go on a colour scale, with a legend. A
            colour is a CSS name, `#` and hex digits, `rgb()` or `hsl()`, and has no legend. None
            takes the shading off.

        Raises
        ------
        ValueError
            If a value is neither a number nor a colour.
        LimitError
            If there are more than 100,000 squares, or more than 10,000 different colours.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.shade(sl.trace(life.cells).tally)
        >>> life.shade({(0, 0): "tomato"})
        >>> life.shade(None)
        """
        self._session.set_view({"_shading": Shading.of(values)})

    def on_click(self, callback: Callable[[int, int], object], remove: bool = False) -> None:
        """Call a function after each click on a cell, even if the board is not editable.

        The function hears of each click, tap or Enter once, in order, and sees the generation
        that was clicked. An error that it raises is shown on the board.

        Parameters
        ----------
        callback : function
            It is called as `callback(x, y)`.
        remove : bool
            True stops calling it.

        Raises
        ------
        TypeError
            If `callback` cannot take x and y.

        Examples
        --------
        >>> life = sl.Life("glider", editable=False)
        >>> life.on_click(lambda x, y: life.label((x, y), f"{x}, {y}"))
        """
        self._session.on_click(callback, checks.bit(remove, "remove"))

    def _change_marks(self, change: Callable[[Marks], Marks]) -> None:
        session = self._session
        session.write(lambda: session.set_view({"_marks": change(session.view["_marks"])}))

    def _located(self, cells: Cells) -> Pattern:
        """Where `paint` would put them: a grid centres cells that have no position."""
        pattern, rule = Pattern(cells), self._session.board.pattern.rule
        return pattern if has_position(pattern) else pattern.replace(rule=rule)
