"""The choice between tiles and HashLife, made by racing them.

Nothing in a pattern says how much its future will repeat, so the only way to know is to try. One
engine leads. Once it has run for many times what a trial would cost, the other gets a trial from
the same generation, and leads if it was the faster. Each trial is twice as long as the last, since
HashLife may need a while to learn; so all of them together stay a small share of the time.
"""

from dataclasses import dataclass, field
from time import perf_counter
from weakref import WeakKeyDictionary

import numpy as np

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.rule import Rule
from sparselife.core.storage import Storage
from sparselife.engines.hashlife import Caller, HashLifeRun
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.runs import Report, Run, SlicedRun, State, tile_run
from sparselife.engines.tiles import Tiles
from sparselife.engines.tiles import engine as tile_engine

# Work this small goes straight to tiles.
_FEW_GENERATIONS, _FEW_CELLS = 4, 1000
_SHORTEST_TRIAL = 0.003
# A trial is due when the leader has had this many times its length. HashLife gets better as it
# learns, so it waits only as many times as it was slower, down to the second figure.
_LEAD, _CLOSE_LEAD = 12, 2
# HashLife's is due much sooner if tiles would need this many times its length to finish.
_FAR_TO_GO, _EARLY_LEAD = 14, 0.25
# A trial need not be shorter than this, however soon the leader would be done.
_UNNOTICED_SECONDS = 0.05
# What a start takes, for each tile or each 8 × 8 leaf of a quadtree to be made.
_TILE_SECONDS, _COMPILED_LEAF_SECONDS, _LEAF_SECONDS = 5e-6, 5e-7, 3e-6
_STARTS_A_TRIAL = 4


@dataclass
class _Experience:
    """What is known of one line of results. It only steers, so threads may share it unlocked."""

    rule: Rule
    is_hashing: bool
    trial_seconds: float = _SHORTEST_TRIAL
    calls: int = 0
    # The leader's time and generations since the last trial, and its latest generations a second.
    seconds: float = 0.0
    generations: int = 0
    rate: float = 0.0
    # HashLife's rate in its last trial, and what its start took for each leaf.
    trial_rate: float = 0.0
    leaf_seconds: float = 0.0
    caller: Caller = field(default_factory=Caller)
    memo: object = None


_experiences: WeakKeyDictionary[Storage, _Experience] = WeakKeyDictionary()


def advance(pattern: Pattern, times: int, report: Report) -> State:
    """The members and the background, that many generations on."""
    if times <= _FEW_GENERATIONS and pattern.population <= _FEW_CELLS:
        return tile_engine.advance(pattern, times)
    known = _experiences.get(storage_of(pattern))
    if known is None or known.rule != pattern.rule:
        known = _Experience(pattern.rule, is_hashing=isinstance(storage_of(pattern), Quadtree))
    state = _Race(pattern, times, known).finish(report)
    known.calls += 1
    _experiences[state[0]] = known
    return state


class _Race:
    def __init__(self, pattern: Pattern, times: int, known: _Experience) -> None:
        self._pattern, self._times, self._known = pattern, times, known
        self._is_hashing = known.is_hashing
        self._has_rival = True
        # The latest members that are at hand, by which the size of a trial is judged.
        self._seen = storage_of(pattern)
        self._clock = perf_counter()
        try:
            self._run = self._start(self._is_hashing, pattern, times)
        except LimitError as error:
            self._fall_back(error, pattern, times)

    def finish(self, report: Report) -> State:
        reported = 0
        while self._run.left:
            seconds = self._trial_due()
            if seconds:
                self._hold_trial(seconds)
            else:
                self._lead()
            done = max(reported, self._times - self._run.left + self._run.ahead)
            report(done - reported)
            reported = done
        state = self._run.now()
        self._known.memo = self._run.close() or self._known.memo
        self._known.seconds += perf_counter() - self._clock
        return state

    def _start(self, hashing: bool, pattern: Pattern, times: int) -> Run:
        known = self._known
        if hashing:
            first_step = int(known.rate * min(known.trial_seconds, 0.5))
            return HashLifeRun(pattern, times, first_step, known.caller)
        run = tile_run(pattern, times)
        if known.rate and not known.is_hashing:
            run.rate = known.rate
        return run

    def _lead(self) -> None:
        run, known, left = self._run, self._known, self._run.left
        if isinstance(run, SlicedRun):
            self._seen = run.now()[0]
            # A long way from the end, stop in time for HashLife's early trial.
            length = self._trial_length()
            is_far = self._has_rival and left > run.rate * _FAR_TO_GO * length
            run.seconds = max(_SHORTEST_TRIAL, length * (_EARLY_LEAD if is_far else self._wait()))
        try:
            run.work()
        except LimitError as error:
            self._fall_back(error, self._now(), left)
            return
        before, self._clock = self._clock, perf_counter()
        known.seconds += self._clock - before
        known.generations += left - run.left
        # HashLife has the benefit of the doubt over the step that it is in.
        hoped = (known.generations + run.step) / max(known.seconds, 1e-6)
        known.rate = run.rate if isinstance(run, SlicedRun) else hoped

    def _wait(self) -> float:
        known = self._known
        if self._is_hashing or not known.trial_rate:
            return _LEAD
        return min(max(_CLOSE_LEAD, known.rate / known.trial_rate), _LEAD)

    def _trial_length(self) -> float:
        """Long enough to be worth converting the members for."""
        seen, known = self._seen, self._known
        if isinstance(seen, Quadtree):
            start = seen.tile_count * _TILE_SECONDS if self._is_hashing else 0
        else:
            guess = _COMPILED_LEAF_SECONDS if known.caller.is_compiled else _LEAF_SECONDS
            start = _leaf_count(seen) * min(known.leaf_seconds or guess, guess)
        return max(known.trial_seconds, _STARTS_A_TRIAL * start)

    def _trial_due(self) -> float:
        """The length of the trial that is due, or 0."""
        known = self._known
        if not (self._has_rival and known.rate) or known.seconds < _SHORTEST_TRIAL:
            return 0
        length, to_go = self._trial_length(), self._run.left / known.rate
        if not self._is_hashing and to_go >= _FAR_TO_GO * length:
            return length if known.seconds >= _EARLY_LEAD * length else 0
        # Near the end a trial is no use, unless this call looks like one of many.
        if known.seconds < self._wait() * length or (to_go < 2 * length and not known.calls):
            return 0
        return min(length, max(to_go, _UNNOTICED_SECONDS))

    def _hold_trial(self, seconds: float) -> None:
        known, pattern = self._known, self._now()
        self._seen = storage_of(pattern)
        # HashLife's members are seen only now, and may have grown past all hope for tiles.
        if self._is_hashing and not self._trial_due():
            return
        known.trial_seconds = 2 * seconds
        try:
            began = perf_counter()
            rival = self._start(not self._is_hashing, pattern, self._run.left)
            start_seconds = perf_counter() - began
            rate = _best_rate(rival, seconds)
        except LimitError:
            self._has_rival = False
        else:
            if not self._is_hashing:
                known.trial_rate = rate
                known.leaf_seconds = start_seconds / max(_leaf_count(self._seen), 1)
            if rate > known.rate or not rival.left:
                self._run, rival = rival, self._run
                self._is_hashing = not self._is_hashing
            if rate > known.rate:
                known.rate, known.is_hashing = rate, self._is_hashing
            known.memo = rival.close() or known.memo
        known.seconds, known.generations, self._clock = 0.0, 0, perf_counter()

    def _fall_back(self, error: LimitError, pattern: Pattern, left: int) -> None:
        """What is too large for one engine may suit the other."""
        if not self._has_rival:
            raise error
        self._has_rival, self._is_hashing = False, not self._is_hashing
        self._known.rate, self._known.is_hashing, self._known.memo = 0.0, self._is_hashing, None
        try:
            self._run = self._start(self._is_hashing, pattern, left)
        except LimitError:
            raise error from None

    def _now(self) -> Pattern:
        storage, background = self._run.now()
        return with_storage(self._pattern, storage, background)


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
