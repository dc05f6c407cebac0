"""The choice between tiles and HashLife.

The cost of tiles can be foreseen from how much is changing. HashLife's cannot: it starts slowly,
and gains only if the future repeats. So HashLife has the job while its *loss*, what it has cost
beyond what tiles would have, is within an allowance. That is a quarter of what tiles would have
cost so far, and 70% of what they would cost for the rest. It is at most a few times what they have
had, since the pattern may be about to settle. HashLife starts only when the allowance is enough to
learn the pattern's squares, and never while the population is falling, as a soup's is.

A larger allowance slows chaotic patterns, and a smaller one gives up just before HashLife gains.
benchmarks/engine_sweep.py measures both.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.rule import Rule
from sparselife.core.storage import Storage
from sparselife.engines import costs, fast
from sparselife.engines.hashlife import HashLifeRun
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.runs import Run, State
from sparselife.engines.tiles import bitmap
from sparselife.engines.tiles.circuit import circuit_for
from sparselife.engines.tiles.engine import TileRun

_PAST_SHARE, _FUTURE_SHARE = 0.25, 0.7
# A change of engine wastes the step under way, so HashLife may go on where it could not start.
_MULTIPLE_TO_START, _MULTIPLE_TO_GO_ON = 3, 5
# HashLife seldom gains before it has made so many iterations for each node that it starts with:
# where the pattern is asleep, and where it is changing.
_ITERATIONS_ASLEEP, _ITERATIONS_ACTIVE = 4, 20
# Tiles are foreseen to cost up to this many times more if the pattern has been growing.
_MAX_GROWTH = 2
# What HashLife needed to start is trusted less at each check, since the pattern may have calmed.
_DECAY = 0.8
# A tree with this many leaves for each distinct node is likely to repay its making.
_REPETITIVE = 10
_FALLING, _RISING = 0.96, 2
# A few generations of this many cells go straight to tiles.
_FEW_CELLS = 1000


class _Compiled(NamedTuple):
    """Which engines run as machine code, or will when they next run."""

    tiles: bool
    hashlife: bool


def _compiled_now() -> _Compiled:
    return _Compiled(fast.is_due(fast.TILES), fast.is_due(fast.HASHLIFE))


@dataclass
class _Account:
    """In the units of `costs`. A result hands it on, so that many short calls are one job."""

    rule: Rule
    compiled: _Compiled
    # When HashLife was last considered.
    population: int
    is_hashlife: bool = False
    loss: float = 0.0
    # What tiles have cost, and what they would have cost for all the generations so far.
    tiles_spent: float = 0.0
    tiles_alone: float = 0.0
    # HashLife is next considered when tiles have cost this much.
    next_check: float = 0.0
    # The allowance that it needed to start, when last considered.
    needed: float = 0.0
    # The share of the tiles that were changing, when last seen.
    active_share: float = 1.0
    memo_cache: object = None


_accounts: WeakKeyDictionary[Storage, _Account] = WeakKeyDictionary()


def start(pattern: Pattern, times: int, later: int = 0) -> Run:
    """A run of `times` generations, after which `later` more are expected."""
    is_small = times <= bitmap.MAX_TIMES and pattern.population <= _FEW_CELLS
    return TileRun(pattern, times) if is_small else AutoRun(pattern, times, later)


class AutoRun:
    """`later` is how many more generations are expected, by `extend` or in later runs."""

    def __init__(self, pattern: Pattern, times: int, later: int = 0) -> None:
        self.left, self._later, self._pattern = times, later, pattern
        self._gates = len(circuit_for(pattern.rule, pattern.background).program)
        self._has_choice = True
        self._tile_count = 0
        self._counted = 0.0  # The part of the present run's cost that is in the account.
        # The changing patches when last seen, and the generations that were then to go.
        self._active, self._seen_at = 0.0, times + later
        # The generations seen so far in this run, and the sum of their changing patches.
        self._seen, self._active_sum = 0, 0.0
        storage = storage_of(pattern)
        account = _accounts.get(storage)
        if account is None or account.rule != pattern.rule:
            account = _Account(pattern.rule, _compiled_now(), pattern.population)
        self._account = account = replace(account)
        if isinstance(storage, Quadtree):
            self._measure(storage)
        # Old gains count for little, so that a pattern which turns chaotic soon goes back to tiles.
        account.loss = max(account.loss, -_PAST_SHARE * times * self._generation_cost())
        if isinstance(storage, Quadtree):
            account.tiles_alone += costs.tile_conversion(self._tile_count)
            if account.is_hashlife:
                account.loss -= costs.tile_conversion(self._tile_count)
            else:  # It is in HashLife's form already, so that gets the benefit of the doubt.
                account.is_hashlife = True
                account.is_hashlife = self._can_learn(storage, active_share=0)
        self._start(account.is_hashlife, pattern)
        if isinstance(self._run, TileRun):
            self._observe(self._run.active)
            # A small pattern with a long way to go need not begin on tiles.
            if self._has_choice and not account.tiles_spent:
                self._consider_hashlife(self._run)

    @property
    def ahead(self) -> int:
        return self._run.ahead

    def work(self) -> None:
        run, account = self._run, self._account
        if isinstance(run, HashLifeRun) and run.longest_step < run.left:
            # The steps lengthen as HashLife gains, and little is lost if one is abandoned.
            affordable = self._allowance() / self._generation_cost()
            run.longest_step = max(run.longest_step, int(min(affordable, self.left)))
        try:
            run.work()
        except LimitError as error:
            self._fall_back(error, self._now())
            return
        cost, self._counted = run.cost - self._counted, run.cost
        done, self.left = self.left - run.left, run.left
        if account.compiled != (compiled := _compiled_now()):  # The old costs no longer compare.
            if compiled.tiles > account.compiled.tiles:
                account.tiles_spent += costs.LOADING_LLVM
            before, account.compiled = self._generation_cost(), compiled
            account.tiles_alone *= self._generation_cost() / before
            account.loss = account.next_check = account.needed = 0.0
        if isinstance(run, TileRun):
            account.tiles_spent += cost
            account.tiles_alone += cost
            self._observe(run.active)
            if self._has_choice and done and account.tiles_spent > account.next_check:
                self._consider_hashlife(run)
        else:
            saved = done * self._generation_cost()
            account.tiles_alone += saved
            account.loss += cost - saved
            if self._has_choice and account.loss > 0 and self._hopeful_allowance(run) < 0:
                self._consider_tiles(run)

    def extend(self, times: int) -> None:
        """Go on for so many more generations, once `left` is 0."""
        self.left, self._later = times, self._later - times
        if isinstance(self._run, HashLifeRun):
            self._run.left = times
        else:
            self._start(False, self._now())

    @property
    def population(self) -> int:
        return self._run.population

    def now(self) -> State:
        return self._with_account(self._run.now())

    def finish(self) -> State:
        return self._with_account(self._run.finish())

    def close(self) -> None:
        """End the run with no result."""
        if isinstance(self._run, HashLifeRun):
            self._account.memo_cache = self._run.close()

    def _with_account(self, state: State) -> State:
        _accounts[state[0]] = self._account
        return state

    def _generation_cost(self) -> float:
        return costs.tile_generation(self._active, self._gates, self._account.compiled.tiles)

    def _allowance(self) -> float:
        """How much more HashLife may lose."""
        if not self._has_choice:
            return math.inf
        multiple = _MULTIPLE_TO_GO_ON if self._account.is_hashlife else _MULTIPLE_TO_START
        return self._budget(multiple) - self._account.loss

    def _budget(self, multiple: float) -> float:
        account, to_go = self._account, self.left + self._later
        future = self._generation_cost() * self._growth() * to_go
        had = account.tiles_spent + costs.tile_conversion(self._tile_count)
        return min(_PAST_SHARE * account.tiles_alone + _FUTURE_SHARE * future, had * multiple)

    def _growth(self) -> float:
        """A generation's cost, as a multiple of the mean so far if that is less."""
        mean = self._active_sum / self._seen if self._seen else self._active
        cost = costs.tile_generation(mean, self._gates, self._account.compiled.tiles)
        return min(max(self._generation_cost() / cost, 1), _MAX_GROWTH)

    def _hopeful_allowance(self, run: HashLifeRun) -> float:
        """The allowance, if the step under way were to end now."""
        return self._allowance() + run.step * self._generation_cost()

    def _can_learn(self, tree: Quadtree, active_share: float) -> bool:
        each = _ITERATIONS_ASLEEP + min(active_share, 1) * (_ITERATIONS_ACTIVE - _ITERATIONS_ASLEEP)
        iterations = tree.node_count * min(self.left + self._later + 1, each)
        cost = iterations * costs.hashlife_iteration(self._gates, self._account.compiled.hashlife)
        if fast.is_due(fast.HASHLIFE, cost):
            compiled = iterations * costs.hashlife_iteration(self._gates, True)
            cost = min(cost, costs.LOADING_NUMBA + compiled)
        self._account.needed = cost + costs.tree_conversion(tree.node_count)
        return self._allowance() >= self._account.needed

    def _measure(self, tree: Quadtree) -> None:
        self._tile_count = tree.tile_count
        done, before = self._seen_at - self.left - self._later, self._generation_cost()
        self._observe(self._account.active_share * tree.tile_count)
        # Those generations were credited at the old size.
        missed = done * max(self._generation_cost() - before, 0) / 2
        self._account.tiles_alone += missed
        self._account.loss -= missed

    def _observe(self, active: float) -> None:
        done = self._seen_at - self.left - self._later
        self._seen += done
        self._active_sum += done * (self._active + active) / 2
        self._active, self._seen_at = active, self.left + self._later

    def _consider_hashlife(self, run: TileRun) -> None:
        account, leaf_count = self._account, run.leaf_count
        if not run.left + self._later and account.tiles_spent == run.cost:
            return  # The job is over, and was a single call.
        # The tree must be made, learnt, and perhaps turned back into tiles. But a pattern that
        # fills space grows as fast as the allowance, so its tree is made on easier terms.
        conversion = reserve = costs.tree_conversion(leaf_count)
        if self._allowance() < 3 * conversion:
            is_affordable = conversion <= 2 * self._budget(_MULTIPLE_TO_GO_ON)
            if not (is_affordable and run.population > _RISING * account.population):
                return
            reserve = 0.0
        account.next_check = 1.5 * account.tiles_spent
        before, account.population = account.population, run.population
        if account.population < _FALLING * before:
            account.needed = 0.0
            return
        if self._allowance() < account.needed + reserve:  # A tree would be made in vain.
            account.needed *= _DECAY
            return
        tiles, background = run.now()
        try:
            tree = Quadtree.of(tiles)
        except LimitError:
            account.loss += conversion
            return
        if tree.node_count * _REPETITIVE > leaf_count:
            account.loss += conversion
        self._tile_count = len(tiles.rows)
        account.active_share = self._active / max(self._tile_count, 1)
        if self._can_learn(tree, account.active_share):
            self._start(True, with_storage(self._pattern, tree, background))

    def _consider_tiles(self, run: HashLifeRun) -> None:
        tree, background = run.now()
        conversion = costs.tree_conversion(tree.node_count)
        self._account.loss += conversion
        self._measure(tree)  # It may have grown, and the allowance with it.
        if self._hopeful_allowance(run) < conversion:
            self._account.memo_cache = run.close()
            self._start(False, with_storage(self._pattern, tree, background))

    def _start(self, is_hashlife: bool, pattern: Pattern) -> None:
        self._account.is_hashlife, self._counted = is_hashlife, 0.0
        self._run: HashLifeRun | TileRun
        try:
            if is_hashlife:
                self._run = HashLifeRun(pattern, self.left)
                self._run.longest_step = 1
            else:
                self._run = TileRun(pattern, self.left)
        except LimitError as error:
            self._fall_back(error, pattern)

    def _fall_back(self, error: LimitError, pattern: Pattern) -> None:
        """What is too large for one engine may suit the other."""
        if not self._has_choice:
            raise error
        self._has_choice, self._account.memo_cache = False, None
        try:
            self._start(not self._account.is_hashlife, pattern)
        except LimitError:
            raise error from None

    def _now(self) -> Pattern:
        return with_storage(self._pattern, *self._run.now())
