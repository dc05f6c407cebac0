"""Bounded grids, on top of any engine for the endless plane."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Bounds, Cell, CellList
from sparselife.engines.runs import Engine, Run, State


class BoundedRun:
    """A series of runs on the plane, each of which ends before an edge would matter."""

    ahead = 0

    def __init__(self, engine: Engine, pattern: Pattern, grid: Grid, times: int) -> None:
        self.left, self._engine, self._grid = times, engine, grid
        self._pattern = pattern.replace(rule=pattern.rule.with_grid(None))
        self._run: Run | None = None
        # A finite grid repeats in the end. Brent's cycle detection finds when.
        self._checkpoint, self._elapsed, self._interval = self._pattern, 0, 1

    def work(self) -> None:
        run = self._run = self._run or self._next_run()
        before = run.left
        run.work()
        self.left -= before - run.left
        self._elapsed += before - run.left
        if run.left:
            return
        self._run, now = None, with_storage(self._pattern, *self._cropped(run.finish()))
        self._pattern = now
        if self.left and now.bounds == self._checkpoint.bounds and now == self._checkpoint:
            self.left %= self._elapsed
        if self._elapsed >= self._interval:
            self._checkpoint, self._elapsed, self._interval = now, 0, 2 * self._elapsed

    def now(self) -> State:
        if self._run:
            return self._cropped(self._run.now())
        return storage_of(self._pattern), self._pattern.background

    finish = now

    def _next_run(self) -> Run:
        now, grid = self._pattern, self._grid
        # A change spreads one cell a generation, so until one reaches an edge there is none.
        length = min(self.left, _distance_to_edge(now.bounds, grid.bounds) if now else self.left)
        return self._engine(now, length) if length else self._engine(_with_copies(now, grid), 1)

    def _cropped(self, state: State) -> State:
        storage, background = state
        return storage.cropped(self._grid.bounds), background


def _distance_to_edge(inner: Bounds | None, outer: Bounds) -> int:
    return min(abs(ours - theirs) for ours, theirs in zip(inner or outer, outer, strict=True))


def _with_copies(pattern: Pattern, grid: Grid) -> Pattern:
    """The members, and their copies just outside the edge."""
    if grid.kind == "plane":
        return pattern
    x_min, y_min, x_max, y_max = grid.bounds
    edge = pattern
    if x_max - x_min > 1 and y_max - y_min > 1:
        edge -= pattern.cropped((x_min + 1, y_min + 1, x_max - 1, y_max - 1))
    copies_of = cached_copies(grid)
    copies = np.array([copy for cell in edge for copy in copies_of(*cell)], np.int64)
    return pattern | with_storage(pattern, CellList.of(copies.reshape(-1, 2)))


@lru_cache(maxsize=2)
def cached_copies(grid: Grid) -> Callable[[int, int], list[Cell]]:
    """`grid.copies`, which is slow, with a cache."""
    return lru_cache(maxsize=2**16)(grid.copies)
