"""A board's past: undo, the timeline and its chart."""

import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.board.chart import chart, charted, populations_at
from sparselife.board.history import History
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.progress import progress
from sparselife.widget.outbox import SLICE_SECONDS
from sparselife.widget.synced import LOCK, SyncedBoard, command


class Remembering(SyncedBoard):
    @command
    def back(self, n: int = 1) -> None:
        """Go back `n` generations, across edits and changes of rule."""
        self._go_to(self._board.generation - checks.natural(n, "n"))

    def go_to(self, generation: int) -> None:
        """Go to a generation on the timeline, with the edits made on the way, or past its end."""
        self._go_to(checks.generation_number(generation))

    @command
    def undo(self) -> None:
        """Pause, and take back the last change, from code or from a page, if there is one."""
        self.playing = False
        self._change(History.undo, replaces=True)

    @command
    def redo(self) -> None:
        """Pause, and make the last change that was undone again, if there is one."""
        self.playing = False
        self._change(History.redo, replaces=True)

    def populations(self, every: int | None = None) -> NDArray[np.int64]:
        """Rows of (generation, population) over the timeline: the numbers that the chart plots.

        They are its two ends and every multiple of `every`, which by default is the least power
        of two that leaves about 2,048 rows or fewer.
        """
        every = None if every is None else checks.positive(every, "every")
        rows = []
        with LOCK:
            generations = charted(self._history.now, every)
            with progress(len(generations), "Counting", "gen") as report:
                for generation, population in populations_at(self._history, generations):
                    if population > np.iinfo(np.int64).max:
                        raise LimitError(
                            f"The population at generation {generation:,} is past 2^63 - 1, which "
                            "an array cannot hold. Use go_to() and population."
                        )
                    rows.append((generation, population))
                    report(1)
        return np.array(rows, dtype=np.int64)

    @command
    def _go_to(self, generation: int) -> None:
        leaps = self._history.now.leaps_to(generation)
        self._change(lambda history: history.go_to(generation), replaces=leaps)

    def _answer(self, question: dict[str, Any]) -> object:
        if question.get("kind") != "chart":
            return super()._answer(question)
        with LOCK:
            return chart(self._history, time.monotonic() + SLICE_SECONDS)
