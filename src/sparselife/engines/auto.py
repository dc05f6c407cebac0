"""The choice between tiles and HashLife.

The cost of tiles can be foreseen from how much is changing. HashLife's cannot: it starts slowly,
and gains only if the future repeats. So HashLife has the job while its *loss*, what it has cost
beyond what tiles would have, is within an allowance. That is a quarter of what tiles would cost for
the whole job, and at most eight times what they have had, since the pattern may be about to settle.
It starts only when the allowance is enough to learn the pattern's squares, and never while the
population is falling, as a soup's is.
"""

import math
from dataclasses import dataclass, replace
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

_SHARE, _MULTIPLE = 1 / 4, 8
# HashLife seldom gains before it has made this many iterations for each node that it starts with.
_ITERATIONS_TO_LEARN = 4
_FALLING = 0.96
# A few generations of this many cells go straight to tiles.
_FEW_CELLS = 1000


@dataclass
class _Account:
    """In the units of `costs`. A result hands it on, so that many short calls are one job."""

    rule: Rule
    is_compiled: bool
    # When HashLife was last considered.
    population: int
    is_hashlife: bool = False
    loss: float = 0.0
    # What tiles have cost, and what they would have cost for all the generations so far.
    tiles_spent: float = 0.0
    tiles_alone: float = 0.0
    # HashLife is next considered when tiles have cost this much.
    next_check: float = 0.0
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
        storage = storage_of(pattern)
        account = _accounts.get(storage)
        if account is None or account.rule != pattern.rule:
            account = _Account(pattern.rule, fast.is_in_use(), pattern.population)
        self._account = account = replace(account)
        if isinstance(storage, Quadtree):
            self._measure(storage)
        # Old gains count for little, so that a pattern which turns chaotic soon goes back to tiles.
        account.loss = max(account.loss, -_SHARE * times * self._generation_cost())
        if isinstance(storage, Quadtree):
            account.tiles_alone += costs.tile_conversion(self._tile_count)
            if account.is_hashlife:
                account.loss -= costs.tile_conversion(self._tile_count)
            account.is_hashlife = account.is_hashlife or self._can_learn(storage)
        self._start(account.is_hashlife, pattern)
        if isinstance(self._run, TileRun) and self._has_choice and not account.tiles_spent:
            # A small pattern with a long way to go need not begin on tiles.
            self._observe(self._run.active)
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
        if account.is_compiled != fast.is_in_use():  # The old costs no longer compare.
            scale = self._generation_cost()
            account.is_compiled = not account.is_compiled
            scale = self._generation_cost() / scale
            account.tiles_spent *= scale
            account.tiles_alone *= scale
            account.loss = account.next_check = 0.0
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
        return costs.tile_generation(self._active, self._gates, self._account.is_compiled)

    def _allowance(self) -> float:
        """How much more HashLife may lose."""
        account, to_go = self._account, self.left + self._later
        if not self._has_choice:
            return math.inf
        whole_job = account.tiles_alone + self._generation_cost() * to_go
        had = account.tiles_spent + costs.tile_conversion(self._tile_count)
        return min(whole_job * _SHARE, had * _MULTIPLE) - account.loss

    def _hopeful_allowance(self, run: HashLifeRun) -> float:
        """The allowance, if the step under way were to end now."""
        return self._allowance() + run.step * self._generation_cost()

    def _can_learn(self, tree: Quadtree) -> bool:
        iterations = tree.node_count * min(self.left + self._later + 1, _ITERATIONS_TO_LEARN)
        each = costs.hashlife_iteration(self._gates, self._account.is_compiled)
        return self._allowance() >= iterations * each + costs.tree_conversion(tree.node_count)

    def _measure(self, tree: Quadtree) -> None:
        self._tile_count = tree.tile_count
        done, before = self._seen_at - self.left - self._later, self._generation_cost()
        self._observe(self._account.active_share * tree.tile_count)
        # Those generations were credited at the old size.
        missed = done * max(self._generation_cost() - before, 0) / 2
        self._account.tiles_alone += missed
        self._account.loss -= missed

    def _observe(self, active: float) -> None:
        self._active, self._seen_at = active, self.left + self._later

    def _consider_hashlife(self, run: TileRun) -> None:
        account, conversion = self._account, costs.tree_conversion(run.leaf_count)
        if not run.left + self._later and account.tiles_spent == run.cost:
            return  # The job is over, and was a single call.
        if self._allowance() < 2 * conversion:
            return
        account.next_check = 1.5 * account.tiles_spent
        before, account.population = account.population, run.population
        if account.population < _FALLING * before:
            return
        account.loss += conversion
        tiles, background = run.now()
        try:
            tree = Quadtree.of(tiles)
        except LimitError:
            return
        self._tile_count = len(tiles.rows)
        account.active_share = self._active / max(self._tile_count, 1)
        if self._can_learn(tree):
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
