"""A run of HashLife, in steps of powers of two."""

import threading
from weakref import WeakKeyDictionary, WeakSet

from sparselife.core import checks
from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.rule import Rule
from sparselife.core.tally import next_background
from sparselife.engines import costs, fast
from sparselife.engines.hashlife import leaves
from sparselife.engines.hashlife.memo import Memo
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles.circuit import circuit_for


class MemoCache:
    """Holds the one memo not in use. It lasts while a HashLife result, or `auto`, refers to it."""

    def __init__(self) -> None:
        self.memos: dict[tuple[Rule, bool], Memo] = {}


_caches: WeakSet[MemoCache] = WeakSet()
_cache_of_result: WeakKeyDictionary[Quadtree, MemoCache] = WeakKeyDictionary()
_lock = threading.Lock()


class HashLifeRun:
    """A run has its memo to itself, and one that is interrupted never returns it to the cache."""

    def __init__(self, pattern: Pattern, times: int) -> None:
        self.left = self.longest_step = times
        self.step = 0
        """The generations of a step that is begun but not finished."""
        self._rule, self._background = pattern.rule, pattern.background
        # Results hold for one rule on one background: the one that the long steps start from.
        after = next_background(self._background, self._rule)
        self._usual_background = after and next_background(after, self._rule)
        tree = Quadtree.of(storage_of(pattern))
        with _lock:
            self._cache = next(iter(_caches), None) or MemoCache()
            _caches.add(self._cache)
            idle, self._cache.memos = self._cache.memos, {}
        self._memo = idle.pop((self._rule, self._usual_background), Memo())
        idle.clear()  # Another rule's memo must go before this one grows.
        self._circuit = circuit_for(self._rule, self._usual_background)
        self._gates = len(self._circuit.program)
        # Each node takes about one iteration for each doubling of the step, at the least.
        iterations = tree.node_count * times.bit_length()
        self._choose_kernel(iterations * costs.hashlife_iteration(self._gates, False))
        self._memo.load(tree)
        self.cost = costs.tree_conversion(tree.node_count)
        """Of the work so far."""

    @property
    def ahead(self) -> int:
        return int(self.step * self._memo.share_done())

    def work(self) -> None:
        memo = self._memo
        if not self.step:
            is_usual = self._background == self._usual_background
            longest = 1 << self.longest_step.bit_length() - 1
            # The lowest bit first, so that the steps lengthen as the memo fills.
            # A flashing background keeps its odd generation for last, to stay on the usual one.
            flashes = self._circuit.next_background != self._background
            left = self.left & -2 if flashes else self.left
            self.step = min(left & -left, longest) if is_usual and left else 1
            memo.begin(self.step.bit_length() - 1)
        exponent = self.step.bit_length() - 1
        odd = circuit_for(self._rule, self._background)
        even = circuit_for(self._rule, odd.next_background)
        if memo.compiled:
            code = memo.compiled.leaf_stepper(odd, even)  # Referenced for as long as it runs.
            stepper = code.address
        else:
            stepper = leaves.leaf_stepper(odd, even)
        if memo.resume(stepper, exponent, 2 * exponent + self._background):
            if self.step == 1:
                self._background = odd.next_background
            self.left, self.step = self.left - self.step, 0
        cost = memo.iterations * costs.hashlife_iteration(self._gates, memo.compiled is not None)
        self.cost += cost
        if not memo.compiled:
            fast.record(self._circuit, cost)
            if self.left:
                self._choose_kernel(0.0)

    @property
    def population(self) -> int:
        return self._memo.population()

    def _choose_kernel(self, foreseen: float) -> None:
        self._memo.compiled = fast.module_for(fast.HASHLIFE, self._circuit, foreseen)

    def now(self) -> tuple[Quadtree, bool]:
        tree = self._memo.tree()
        if 1 << tree.level - 1 > checks.MAX_COORDINATE:
            checks.require_in_reach(tree.bounds or ())
        with _lock:
            _cache_of_result[tree] = self._cache
        return tree, self._background

    def finish(self) -> tuple[Quadtree, bool]:
        state = self.now()
        self.close()
        return state

    def close(self) -> MemoCache:
        """End the run. Its memo lasts as long as the object returned is referenced."""
        if self._memo.is_worth_keeping:
            with _lock:
                self._cache.memos = {(self._rule, self._usual_background): self._memo}
        return self._cache
