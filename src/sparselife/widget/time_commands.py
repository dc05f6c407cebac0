"""`Life`'s commands that move through the generations and the history."""

import numpy as np
from numpy.typing import NDArray

from sparselife.board import edits
from sparselife.board.chart import all_populations
from sparselife.board.session import Session
from sparselife.core import checks


class TimeCommands:
    _session: Session

    def step(self, n: int = 1) -> None:
        """Go on by some generations.

        The board follows a loop of steps at up to 30 pictures a second. A step that passes an
        edit, after going back, leaves that edit behind. It is then in `drawings`.

        Parameters
        ----------
        n : int
            How many generations. One long step is much quicker than many short ones.

        Raises
        ------
        LimitError
            If the pattern outgrows the memory budget or the plane. The board does not change.
        Exception
            Whatever the board's `stepper` raises, if it has one.

        Examples
        --------
        >>> life = sl.Life("r-pentomino")
        >>> life.step(1103)
        >>> life.generation, life.population
        (1103, 116)
        """
        n, session = checks.natural(n, "n"), self._session
        session.apply(lambda now: edits.step(now, n, session.stepper))

    def back(self, n: int = 1) -> None:
        """Go back by some generations, to the board exactly as it was then.

        Parameters
        ----------
        n : int
            How many generations. The way back may cross edits and changes of rule.

        Raises
        ------
        ValueError
            If that is before the first generation of the board's timeline.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.step(10)
        >>> life.back(3)
        >>> life.generation
        7
        """
        n = checks.natural(n, "n")
        self._session.apply(lambda now: edits.go_to(now, now.board.generation - n, None))

    def go_to(self, generation: int) -> None:
        """Go to a generation, earlier or later.

        A generation that the board has been through comes back as it was, with the edits that
        were made on the way. A later one is computed.

        Parameters
        ----------
        generation : int
            The generation to show.

        Raises
        ------
        ValueError
            If that is before the first generation of the board's timeline.

        Examples
        --------
        >>> life = sl.Life("r-pentomino")
        >>> life.go_to(821)
        >>> life.population
        319
        """
        generation, session = checks.generation_number(generation), self._session
        session.apply(lambda now: edits.go_to(now, generation, session.stepper))

    def reset(self) -> None:
        """Go back to the pattern as it was last set or edited.

        The rule stays as it is, so you can try one pattern under many rules.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.step(10)
        >>> life.reset()
        >>> life.generation
        0
        """
        self._session.apply(edits.reset)

    def undo(self) -> None:
        """Pause, and take back the last change, whether code or a click made it.

        A change is one command, stroke, paste or run of play, with whatever its observers did.
        Assignments to `time` in a row, as from a slider, are one change. Undo also brings back
        the rectangle of a move, and the view before a `load`. With nothing to undo, the board
        only pauses.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.clear()
        >>> life.undo()
        >>> life.population
        5
        """
        self._session.reverse(is_undo=True)

    def redo(self) -> None:
        """Pause, and make again the last change that was undone.

        You can redo until you edit the board, or step past its furthest generation.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.step(4)
        >>> life.undo()
        >>> life.redo()
        >>> life.generation
        4
        """
        self._session.reverse(is_undo=False)

    def populations(self, every: int | None = None) -> NDArray[np.int64]:
        """The population over the board's timeline: the numbers that the chart plots.

        Parameters
        ----------
        every : int, optional
            Count the generations that are multiples of this, and the first and the last. By
            default it is the least power of two that leaves about 2,048 rows or fewer, which can
            hide an oscillation.

        Returns
        -------
        numpy.ndarray
            One row of (generation, population) for each generation that was counted.

        Raises
        ------
        LimitError
            If there would be more than 1,000,000 rows.

        Examples
        --------
        >>> life = sl.Life("r-pentomino")
        >>> life.step(3)
        >>> life.populations().tolist()
        [[0, 5], [1, 6], [2, 7], [3, 9]]
        """
        every = None if every is None else checks.positive(every, "every")
        return all_populations(self._session.history.now, every)
