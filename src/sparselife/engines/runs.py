"""An engine's work in short pieces, between which it can be reported, handed over or abandoned."""

from collections.abc import Callable
from typing import Protocol

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Storage

# The members and the background.
State = tuple[Storage, bool]
# Called with the generations done since the last call.
OnProgress = Callable[[int], None]
Engine = Callable[[Pattern, int, OnProgress], State]


class Run(Protocol):
    left: int
    """The generations still to go."""

    @property
    def ahead(self) -> int:
        """An estimate of how many of them are done, in a step that is not finished."""

    def work(self) -> None:
        """Work for a fraction of a second."""

    def finish(self) -> State:
        """End the run, and give the state with `left` generations to go."""


def engine_of(start: Callable[[Pattern, int], Run]) -> Engine:
    """The engine that uses one kind of run from start to end."""

    def engine(pattern: Pattern, times: int, report: OnProgress) -> State:
        run, reported = start(pattern, times), 0
        while run.left:
            run.work()
            done = max(reported, times - run.left + run.ahead)
            report(done - reported)
            reported = done
        return run.finish()

    return engine
