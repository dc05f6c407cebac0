"""The cases of an exercise under a rule with a bounded grid."""

import random
from collections.abc import Iterator
from dataclasses import replace

from sparselife.checker.exercises import GLIDER, MAX_B0_AREA, NEIGHBOURHOODS, Case, Exercise, soups
from sparselife.core.grid import Grid
from sparselife.core.rule import Rule


def on_grid(exercise: Exercise, rule: Rule, grid: Grid) -> Exercise:
    if rule[False, 0] and grid.width * grid.height > MAX_B0_AREA:
        raise ValueError(
            f"{rule} brings its whole grid to life, so use a grid of at most {MAX_B0_AREA:,} cells."
        )
    if exercise.name == "tally":
        return exercise
    x_min, y_min, x_max, y_max = grid.bounds
    xs, ys = _lines(x_min, x_max, grid.width), _lines(y_min, y_max, grid.height)
    rng, squares = random.Random(0), [(x, y) for y in ys for x in xs if grid.contains(x, y)]
    at_edges = [
        Case(tuple(cell for cell in squares if rng.random() < 0.2 + n / 50)) for n in range(24)
    ]

    def inside(case: Case) -> Case:
        return replace(case, cells=tuple(cell for cell in case.cells if grid.contains(*cell)))

    probes = (inside(GLIDER.moved(-1, 0)), *at_edges[4:16])

    def cases() -> Iterator[Case]:
        if exercise.name == "expand":
            yield from (Case((cell,)) for cell in [(0, 0), *squares])
            return
        yield from dict.fromkeys(map(inside, NEIGHBOURHOODS))
        yield from at_edges
        yield from (inside(soup.moved(-5, -5)) for soup in soups(6, 11))
        if exercise.name == "evolve":
            yield from (replace(p, times=n) for n in (0, 2, 3, 4, 7, 20) for p in probes[:3])

    return replace(exercise, cases=cases, probes=probes)


def _lines(first: int, last: int, length: int) -> list[int]:
    """The columns or rows in the middle and, unless the side is endless, at both ends."""
    ends = [first, first + 1, last - 1, last] if length else []
    return sorted({-1, 0, 1, *ends})
