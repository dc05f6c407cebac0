"""An engine's work in short pieces, between which it can be reported, handed over or abandoned."""

from collections.abc import Callable
from typing import Protocol

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Storage

# The members and the background.
State = tuple[Storage, bool]


class Run(Protocol):
    left: int
    """The generations still to go."""

    @property
    def ahead(self) -> int:
        """An estimate of how many of them are done, in a step that is not finished."""

    def work(self) -> None:
        """Work for a fraction of a second."""

    def now(self) -> State:
        """The state with `left` generations to go. The run can go on."""

    def finish(self) -> State:
        """End the run, and give that state."""


# Starts a run of so many generations.
Engine = Callable[[Pattern, int], Run]


def completed(run: Run, report: Callable[[int], None]) -> State:
    """The run's last state. `report` is called with the generations done since its last call."""
    times, reported = run.left, 0
    while run.left:
        run.work()
        done = max(reported, times - run.left + run.ahead)
        report(done - reported)
        reported = done
    return run.finish()
