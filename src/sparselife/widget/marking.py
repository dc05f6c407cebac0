"""A teacher's labels and highlights on a board."""

from __future__ import annotations

from sparselife.board.marks import Marks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.storage import Cell
from sparselife.widget.synced import SyncedBoard, command
from sparselife.widget.traits import Shown


class Marking(SyncedBoard):
    _marks = Shown[Marks](lambda marks: marks, Marks())

    @command
    def label(self, cell: Cell, text: str) -> None:
        """Write one line of `text` at `cell`, in place of any label that is there.

        A board holds up to 200 labels, of up to 40 characters each.
        """
        self._marks = self._marks.labelled(cell, text)

    @command
    def highlight(self, cells: Cells, colour: str = "yellow") -> None:
        """Tint and outline `cells`, live or dead, in "yellow", "blue", "green" or "red".

        A board holds up to 10,000 highlighted cells, and a cell has one colour.
        """
        self._marks = self._marks.highlighted(self._located(cells), colour)

    @command
    def unmark(self, cells: Cells | None = None) -> None:
        """Take the labels and highlights off `cells`, or off the whole board."""
        self._marks = Marks() if cells is None else self._marks.without(self._located(cells))

    def _located(self, cells: Cells) -> Pattern:
        """Where `paint` would put them: a grid centres cells that have no position."""
        pattern = Pattern(cells)
        return pattern if pattern._is_placed else pattern.replace(rule=self._board.pattern.rule)
