"""An engine's work in short pieces, between which it can be reported, timed or abandoned."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Storage
from sparselife.engines.tiles import engine as tile_engine
from sparselife.engines.tiles import tiles_of

# The members and the background.
State = tuple[Storage, bool]
# Called with the generations done since the last call.
OnProgress = Callable[[int], None]
Engine = Callable[[Pattern, int, OnProgress], State]

# Roughly numpy's time to step one tile once, and its fixed cost for each generation.
_TILE_SECONDS, _GENERATION_SECONDS = 1e-6, 4e-5
_MAX_SLICE_SECONDS, _MAX_GROWTH = 0.4, 4
# A small pattern may grow at the speed of light, so even its first slice is short.
_MAX_FIRST_SLICE = 960
# The tile engine sees that a whole pattern repeats only in slices that are multiples of this.
_SLICE_MULTIPLE = 120
# A slice of fewer generations is mostly setting up, which would hide the engine's true rate.
_MEASURABLE_SLICE, _MEASURABLE_SECONDS = 240, 0.03


class Run(Protocol):
    left: int
    """The generations still to go."""
    step: int
    """How many of them belong to a step that is begun but not finished."""

    @property
    def ahead(self) -> int:
        """An estimate of how much of that step is done, in generations."""

    def work(self) -> None:
        """Work for a fraction of a second."""

    def now(self) -> State:
        """The state with `left` generations to go."""

    def close(self) -> object:
        """End the run. Its cache lasts as long as the object returned is referenced."""


class SlicedRun:
    """Calls an engine for more generations at a time, until a call takes `seconds`."""

    step = ahead = 0

    def __init__(
        self, advance: Callable[[Pattern, int], State], pattern: Pattern, times: int, rate: float
    ) -> None:
        self.left, self.rate, self.seconds = times, rate, _MAX_SLICE_SECONDS
        self._advance, self._pattern = advance, pattern
        self._state: State = storage_of(pattern), pattern.background
        self._last = 0

    def work(self) -> None:
        least = min(_MEASURABLE_SLICE, self.rate * _MEASURABLE_SECONDS)
        length = int(max(1, least, self.rate * min(self.seconds, _MAX_SLICE_SECONDS)))
        if self._last:
            self._pattern = with_storage(self._pattern, *self._state)
        length = min(length, _MAX_GROWTH * self._last or _MAX_FIRST_SLICE)
        if self.left < 2 * length:
            length = self.left
        elif length > _SLICE_MULTIPLE:
            length -= length % _SLICE_MULTIPLE
        began = perf_counter()
        self._state = self._advance(self._pattern, length)
        self.rate = length / max(perf_counter() - began, 1e-6)
        self.left, self._last = self.left - length, length

    def now(self) -> State:
        return self._state

    def close(self) -> None:
        pass


def tile_run(pattern: Pattern, times: int) -> SlicedRun:
    tiles = tiles_of(pattern)
    if tiles is not storage_of(pattern):
        pattern = with_storage(pattern, tiles)
    rate = 1 / (_GENERATION_SECONDS + len(tiles.rows) * _TILE_SECONDS)
    return SlicedRun(tile_engine.advance, pattern, times, rate)


def engine_of(start: Callable[[Pattern, int], Run]) -> Engine:
    """The engine that uses one kind of run from start to end."""

    def engine(pattern: Pattern, times: int, report: OnProgress) -> State:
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
