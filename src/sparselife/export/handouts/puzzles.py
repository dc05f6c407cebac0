"""Small patterns worth stepping by hand, chosen at random."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from sparselife.core import tally
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell

SIDE = 4
"""Every puzzle lies in the square from (0, 0) to (SIDE - 1, SIDE - 1)."""

# Equal work for every student, and enough shapes for a large class.
_SIZES = (5, 6, 7)
# The search ends after this many unsuitable patterns in a row.
_MAX_MISSES = 2000
_SQUARE = list(product(range(SIDE), repeat=2))


def puzzles(rule: Rule, random: np.random.Generator) -> Iterator[Pattern]:
    """Patterns of which none is another one moved, turned or mirrored.

    Each is connected, and has a birth, a survival and a death if the rule has them.
    """
    seen: set[tuple[Cell, ...]] = set()
    misses = 0
    # A rule that keeps every cell, or none, cannot show all three fates.
    fates_wanted = any(rule.dead) + any(rule.live) + (min(rule.live) < 255)
    while misses < _MAX_MISSES:
        misses += 1
        size = _SIZES[random.integers(len(_SIZES))]
        cells = {_SQUARE[index] for index in random.permutation(len(_SQUARE))[:size]}
        if not _is_connected(cells) or (shape := _canonical(cells)) in seen:
            continue
        seen.add(shape)
        after, _ = tally.step_on_background(cells, False, rule)
        if sum(map(bool, (after - cells, after & cells, cells - after))) == fates_wanted:
            misses = 0
            yield Pattern(cells, rule=rule)


def _is_connected(cells: set[Cell]) -> bool:
    reached = {min(cells)}
    for _ in cells:
        reached = cells.intersection(entry for cell in reached for entry in tally.expand(cell))
    return reached == cells


def _canonical(cells: set[Cell]) -> tuple[Cell, ...]:
    """The same for every moved, turned or mirrored copy."""
    copies = []
    for swap, x_sign, y_sign in product((1, -1), repeat=3):
        turned = [(x_sign * x, y_sign * y) for x, y in (cell[::swap] for cell in cells)]
        left, bottom = min(x for x, _ in turned), min(y for _, y in turned)
        copies.append(tuple(sorted((x - left, y - bottom) for x, y in turned)))
    return min(copies)
