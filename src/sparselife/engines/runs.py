"""An engine's work in short pieces, between which it can be watched, timed or given up."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Storage
from sparselife.engines import tally_engine
from sparselife.engines.tiles import engine as tile_engine
from sparselife.engines.tiles import tiles_of

# The members and the background.
State = tuple[Storage, bool]
# Is told of each further number of generations done.
Report = Callable[[int], None]
Engine = Callable[[Pattern, int, Report], State]

# About what numpy takes to step a tile once, and its cost whatever the tiles.
_TILE_SECONDS, _GENERATION_SECONDS = 1e-6, 4e-5
_LONGEST_SLICE_SECONDS, _MOST_GROWTH = 0.4, 4
# A small pattern may grow at the speed of light, so even its first slice is short.
_LONGEST_FIRST_SLICE = 960
# The tile engine sees that a whole pattern repeats only in slices that are multiples of this.
_ROUND_SLICE = 120
# A slice of fewer generations is mostly setting up, which would hide the engine's true rate.
_TELLING_SLICE, _TELLING_SECONDS = 240, 0.03


class Run(Protocol):
    left: int
    """The generations still to go."""
    step: int
    """How many of them are being worked on, if any are between calls."""

    @property
    def ahead(self) -> int:
        """A guess at how many of those are as good as done."""

    def work(self) -> None:
        """Get on, for a fraction of a second."""

    def now(self) -> State:
        """The state with `left` generations to go."""

    def close(self) -> object:
        """End the run. What it has learnt stays of use while the thing returned is held."""


class SlicedRun:
    """Calls an engine for more generations at a time, until a call takes `seconds`."""

    step = ahead = 0

    def __init__(
        self, advance: Callable[[Pattern, int], State], pattern: Pattern, times: int, rate: float
    ) -> None:
        self.left, self.rate, self.seconds = times, rate, _LONGEST_SLICE_SECONDS
        self._advance, self._pattern = advance, pattern
        self._state: State = storage_of(pattern), pattern.background
        self._last = 0

    def work(self) -> None:
        least = min(_TELLING_SLICE, self.rate * _TELLING_SECONDS)
        length = int(max(1, least, self.rate * min(self.seconds, _LONGEST_SLICE_SECONDS)))
        if self._last:
            storage, background = self._state
            self._pattern = with_storage(self._pattern, storage, background)
        length = min(length, _MOST_GROWTH * self._last or _LONGEST_FIRST_SLICE)
        if self.left < 2 * length:
            length = self.left
        elif length > _ROUND_SLICE:
            length -= length % _ROUND_SLICE
        began = perf_counter()
        self._state = self._advance(self._pattern, length)
        self.rate = length / max(perf_counter() - began, 1e-6)
        self.left, self._last = self.left - length, length

    def now(self) -> State:
        return self._state

    def close(self) -> None:
        pass


def tally_run(pattern: Pattern, times: int) -> SlicedRun:
    return SlicedRun(tally_engine.advance, pattern, times, rate=1)


def tile_run(pattern: Pattern, times: int) -> SlicedRun:
    tiles = tiles_of(pattern)
    if tiles is not storage_of(pattern):
        pattern = with_storage(pattern, tiles)
    rate = 1 / (_GENERATION_SECONDS + len(tiles.rows) * _TILE_SECONDS)
    return SlicedRun(tile_engine.advance, pattern, times, rate)


def to_the_end(start: Callable[[Pattern, int], Run]) -> Engine:
    """The engine that stays with one kind of run."""

    def engine(pattern: Pattern, times: int, report: Report) -> State:
        run, reported = start(pattern, times), 0
        while run.left:
            run.work()
            done = times - run.left + run.ahead
            report(done - reported)
            reported = done
        state = run.now()
        run.close()
        return state

    return engine
