"""A run of HashLife, in steps of powers of two."""

import threading
from functools import lru_cache
from weakref import WeakKeyDictionary, WeakSet

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.rule import Rule, member_table
from sparselife.core.tally import next_background
from sparselife.engines.hashlife.calls import KernelCaller
from sparselife.engines.hashlife.memo import Memo, Table
from sparselife.engines.hashlife.quadtree import Quadtree

# The bit of a rule's entry for each cell of a 3 × 3 square, bottom row first.
_ENTRY_BITS = ((5, 6, 7), (3, 8, 4), (0, 1, 2))


class MemoCache:
    """Holds the one memo not in use. It lasts while a HashLife result, or `auto`, refers to it."""

    def __init__(self) -> None:
        self.memos: dict[tuple[Rule, bool], Memo] = {}


_caches: WeakSet[MemoCache] = WeakSet()
_cache_of_result: WeakKeyDictionary[Quadtree, MemoCache] = WeakKeyDictionary()
_lock = threading.Lock()


class HashLifeRun:
    """A run has its memo to itself, and one that is interrupted never returns it to the cache."""

    def __init__(
        self, pattern: Pattern, times: int, first_step: int, caller: KernelCaller | None = None
    ) -> None:
        self.left, self.step = times, 0
        self._rule, self._background = pattern.rule, pattern.background
        self._longest_step = 1 << max(first_step, 1).bit_length() - 1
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
        self._memo.load(tree, caller or KernelCaller())

    @property
    def ahead(self) -> int:
        return int(self.step * self._memo.share_done())

    def work(self) -> None:
        if not self.step:
            is_usual = self._background == self._usual_background
            # The lowest bit first, so that the steps lengthen as the memo fills.
            self.step = min(self.left & -self.left, self._longest_step) if is_usual else 1
            self._memo.begin(self.step.bit_length() - 1)
        exponent = self.step.bit_length() - 1
        after = next_background(self._background, self._rule)
        tables = _table(self._rule, self._background), _table(self._rule, after)
        if self._memo.resume(*tables, exponent, 2 * exponent + self._background):
            if self.step == 1:
                self._background = after
            self._longest_step = max(self._longest_step, 2 * self.step)
            self.left, self.step = self.left - self.step, 0

    def now(self) -> tuple[Quadtree, bool]:
        tree = self._memo.tree()
        if 1 << tree.level - 1 > checks.MAX_COORDINATE:
            checks.require_in_reach(tree.bounds or ())
        with _lock:
            _cache_of_result[tree] = self._cache
        return tree, self._background

    def close(self) -> MemoCache:
        with _lock:
            self._cache.memos = {(self._rule, self._usual_background): self._memo}
        return self._cache


def clear_cache() -> None:
    """Drop the memo of earlier runs."""
    with _lock:
        for cache in _caches:
            cache.memos.clear()


@lru_cache(maxsize=8)
def _table(rule: Rule, background: bool) -> Table:
    """For each 4 × 4 bitmap of members, the next members of its centre, as bits 0, 1, 4 and 5."""
    bitmaps = np.arange(1 << 11)
    entry = sum(
        (bitmaps >> 4 * y + x & 1) << bit
        for y, row in enumerate(_ENTRY_BITS)
        for x, bit in enumerate(row)
    )
    corner, bitmaps = member_table(rule, background).view(np.uint8)[entry], np.arange(1 << 16)
    table: Table = np.zeros(1 << 16, np.uint8)
    for bit in (0, 1, 4, 5):
        table |= corner[bitmaps >> bit & 0x7FF] << bit
    return table
