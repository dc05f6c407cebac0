"""The choice between tiles and HashLife, made by racing them.

Nothing in a pattern says how much its future will repeat, so the only way to know is to try. One
engine leads. Once it has run for many times what a trial would cost, the other gets a trial from
the same generation, and leads if it was the faster. Each trial is twice as long as the last, since
HashLife is slow until its memo fills; all the trials together stay a small share of the time.
"""

from dataclasses import dataclass, field
from time import perf_counter
from weakref import WeakKeyDictionary

import numpy as np

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.rule import Rule
from sparselife.core.storage import Storage
from sparselife.engines.hashlife import HashLifeRun, KernelCaller
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.runs import OnProgress, Run, SlicedRun, State, tile_run
from sparselife.engines.tiles import Tiles
from sparselife.engines.tiles import engine as tile_engine

# Work this small goes straight to tiles.
_FEW_GENERATIONS, _FEW_CELLS = 4, 1000
_SHORTEST_TRIAL = 0.003
# A trial is due when the leader has had this many times its length. HashLife speeds up as its
# memo fills, so it waits only as many times as it was slower, and at least _MIN_WAIT.
_WAIT, _MIN_WAIT = 12, 2
# HashLife's is due much sooner if tiles would need this many times its length to finish.
_FAR_TO_GO, _EARLY_WAIT = 14, 0.25
# A trial need not be shorter than this, however soon the leader would be done.
_UNNOTICED_SECONDS = 0.05
# The time to convert the members: for each tile, or for each 8 × 8 leaf of a quadtree.
_TILE_SECONDS, _COMPILED_LEAF_SECONDS, _LEAF_SECONDS = 5e-6, 5e-7, 3e-6
_STARTS_PER_TRIAL = 4


@dataclass
class _Timings:
    """Handed from each result to the next. It affects only speed, so threads need no lock."""

    rule: Rule
    is_hashlife: bool
    trial_seconds: float = _SHORTEST_TRIAL
    calls: int = 0
    # The leader's time and generations since the last trial, and its latest generations a second.
    seconds: float = 0.0
    generations: int = 0
    rate: float = 0.0
    # HashLife's rate in its last trial, and what its start took for each leaf.
    trial_rate: float = 0.0
    leaf_seconds: float = 0.0
    caller: KernelCaller = field(default_factory=KernelCaller)
    memo: object = None


_timings_by_storage: WeakKeyDictionary[Storage, _Timings] = WeakKeyDictionary()


def advance(pattern: Pattern, times: int, report: OnProgress) -> State:
    """The members and the background, that many generations on."""
    if times <= _FEW_GENERATIONS and pattern.population <= _FEW_CELLS:
        return tile_engine.advance(pattern, times)
    timings = _timings_by_storage.get(storage_of(pattern))
    if timings is None or timings.rule != pattern.rule:
        timings = _Timings(pattern.rule, is_hashlife=isinstance(storage_of(pattern), Quadtree))
    state = _Race(pattern, times, timings).finish(report)
    timings.calls += 1
    _timings_by_storage[state[0]] = timings
    return state


class _Race:
    def __init__(self, pattern: Pattern, times: int, timings: _Timings) -> None:
        self._pattern, self._times, self._timings = pattern, times, timings
        self._is_hashlife = timings.is_hashlife
        self._has_rival = True
        # The latest members available, from which a trial's length is estimated.
        self._latest = storage_of(pattern)
        self._clock = perf_counter()
        try:
            self._run = self._start(self._is_hashlife, pattern, times)
        except LimitError as error:
            self._fall_back(error, pattern, times)

    def finish(self, report: OnProgress) -> State:
        reported = 0
        while self._run.left:
            seconds = self._trial_due()
            if seconds:
                self._run_trial(seconds)
            else:
                self._lead()
            done = max(reported, self._times - self._run.left + self._run.ahead)
            report(done - reported)
            reported = done
        state = self._run.now()
        self._timings.memo = self._run.close() or self._timings.memo
        self._timings.seconds += perf_counter() - self._clock
        return state

    def _start(self, is_hashlife: bool, pattern: Pattern, times: int) -> Run:
        timings = self._timings
        if is_hashlife:
            first_step = int(timings.rate * min(timings.trial_seconds, 0.5))
            return HashLifeRun(pattern, times, first_step, timings.caller)
        run = tile_run(pattern, times)
        if timings.rate and not timings.is_hashlife:
            run.rate = timings.rate
        return run

    def _lead(self) -> None:
        run, timings, left = self._run, self._timings, self._run.left
        if isinstance(run, SlicedRun):
            self._latest = run.now()[0]
            # A long way from the end, stop in time for HashLife's early trial.
            length = self._trial_length()
            is_far = self._has_rival and left > run.rate * _FAR_TO_GO * length
            run.seconds = max(_SHORTEST_TRIAL, length * (_EARLY_WAIT if is_far else self._wait()))
        try:
            run.work()
        except LimitError as error:
            self._fall_back(error, self._now(), left)
            return
        before, self._clock = self._clock, perf_counter()
        timings.seconds += self._clock - before
        timings.generations += left - run.left
        # HashLife's unfinished step is counted as done.
        optimistic = (timings.generations + run.step) / max(timings.seconds, 1e-6)
        timings.rate = run.rate if isinstance(run, SlicedRun) else optimistic

    def _wait(self) -> float:
        timings = self._timings
        if self._is_hashlife or not timings.trial_rate:
            return _WAIT
        return min(max(_MIN_WAIT, timings.rate / timings.trial_rate), _WAIT)

    def _trial_length(self) -> float:
        """Long enough to be worth converting the members for."""
        latest, timings = self._latest, self._timings
        if isinstance(latest, Quadtree):
            start = latest.tile_count * _TILE_SECONDS if self._is_hashlife else 0
        else:
            guess = _COMPILED_LEAF_SECONDS if timings.caller.is_compiled else _LEAF_SECONDS
            start = _leaf_count(latest) * min(timings.leaf_seconds or guess, guess)
        return max(timings.trial_seconds, _STARTS_PER_TRIAL * start)

    def _trial_due(self) -> float:
        """The length of the trial that is due, or 0."""
        timings = self._timings
        if not (self._has_rival and timings.rate) or timings.seconds < _SHORTEST_TRIAL:
            return 0
        length, to_go = self._trial_length(), self._run.left / timings.rate
        if not self._is_hashlife and to_go >= _FAR_TO_GO * length:
            return length if timings.seconds >= _EARLY_WAIT * length else 0
        # Near the end a trial is no use, unless this call looks like one of many.
        if timings.seconds < self._wait() * length or (to_go < 2 * length and not timings.calls):
            return 0
        return min(length, max(to_go, _UNNOTICED_SECONDS))

    def _run_trial(self, seconds: float) -> None:
        timings, pattern = self._timings, self._now()
        self._latest = storage_of(pattern)
        # HashLife's members were out of date until now. If they have grown, no trial may be due.
        if self._is_hashlife and not self._trial_due():
            return
        timings.trial_seconds = 2 * seconds
        try:
            began = perf_counter()
            rival = self._start(not self._is_hashlife, pattern, self._run.left)
            start_seconds = perf_counter() - began
            rate = _best_rate(rival, seconds)
        except LimitError:
            self._has_rival = False
        else:
            if not self._is_hashlife:
                timings.trial_rate = rate
                timings.leaf_seconds = start_seconds / max(_leaf_count(self._latest), 1)
            if rate > timings.rate or not rival.left:
                self._run, rival = rival, self._run
                self._is_hashlife = not self._is_hashlife
            if rate > timings.rate:
                timings.rate, timings.is_hashlife = rate, self._is_hashlife
            timings.memo = rival.close() or timings.memo
        timings.seconds, timings.generations, self._clock = 0.0, 0, perf_counter()

    def _fall_back(self, error: LimitError, pattern: Pattern, left: int) -> None:
        """What is too large for one engine may suit the other."""
        if not self._has_rival:
            raise error
        self._has_rival, self._is_hashlife = False, not self._is_hashlife
        self._timings.rate, self._timings.memo = 0.0, None
        self._timings.is_hashlife = self._is_hashlife
        try:
            self._run = self._start(self._is_hashlife, pattern, left)
        except LimitError:
            raise error from None

    def _now(self) -> Pattern:
        return with_storage(self._pattern, *self._run.now())


def _leaf_count(storage: Storage) -> int:
    """Roughly. A row of a tile has as many cells as a leaf, and about as many are in use."""
    return int(np.count_nonzero(storage.rows)) if isinstance(storage, Tiles) else storage.population


def _best_rate(run: Run, seconds: float) -> float:
    """The generations a second of a run's best step in so long."""
    if isinstance(run, SlicedRun):
        run.seconds = seconds / 2
    best, left = 0.0, run.left
    began = step_began = now = perf_counter()
    while run.left and now - began < seconds:
        run.work()
        now = perf_counter()
        if run.left < left:
            best = max(best, (left - run.left) / max(now - step_began, 1e-6))
            left, step_began = run.left, now
    return best
