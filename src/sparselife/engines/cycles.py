"""Finds the first generation that repeats an earlier one, in place or moved."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice

import numpy as np

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.engines.evolution import evolve, generations


@dataclass(frozen=True, eq=False)
class Cycle:
    after: int
    """How many generations come before the first phase."""
    displacement: Cell
    first: Pattern
    shapes: tuple[bytes, ...]
    """Of each phase."""

    @property
    def period(self) -> int:
        return len(self.shapes)

    def phases(self) -> Iterable[Pattern]:
        return islice(generations(self.first), self.period)


def find_cycle(history: Iterable[Pattern]) -> Cycle | None:
    """The cycle that these successive generations fall into, if they do before they run out."""
    seen: dict[bytes, tuple[int, Cell]] = {}
    for now, pattern in enumerate(history):
        if not now:
            start = pattern
        x, y = _anchor(pattern)
        then, (old_x, old_y) = seen.setdefault(shape_of(pattern), (now, (x, y)))
        if then < now:
            return Cycle(then, (x - old_x, y - old_y), evolve(start, then), tuple(seen)[then:])
    return None


def shape_of(pattern: Pattern) -> bytes:
    """A 256-bit digest that patterns share if one is the other, moved as its grid allows."""
    cells = np.asarray(pattern) - _anchor(pattern)
    return blake2b(bytes([pattern.background]) + cells.tobytes(), digest_size=32).digest()


def size_of(pattern: Pattern) -> tuple[int, int]:
    """The width and the height."""
    x_min, y_min, x_max, y_max = pattern.bounds or (1, 1, 0, 0)
    return x_max - x_min + 1, y_max - y_min + 1


def _anchor(pattern: Pattern) -> Cell:
    """Where the pattern is. Only along an endless side can a pattern go on moving for ever."""
    x, y, _, _ = pattern.bounds or (0, 0, 0, 0)
    grid = pattern.rule.grid
    return (0 if grid.width else x, 0 if grid.height else y) if grid else (x, y)
