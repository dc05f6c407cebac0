"""Whether objects that have left each other alone so far will do so for ever.

Each object stays inside a box that moves at its own velocity. Objects can meet only while their
boxes are near, and for those generations they are evolved both together and apart.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sparselife.analysis.budget import Budget
from sparselife.core.checks import MAX_COORDINATE
from sparselife.core.pattern import Pattern
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Cell
from sparselife.engines.cycles import Cycle

# Cells share a neighbour from two apart. The rest covers rounding at the far end of the plane.
_NEAR = 4
_PAIRS_PER_UNIT = 2000


class Trajectory:
    """All the generations of an object, wherever it stands."""

    def __init__(self, cycle: Cycle) -> None:
        self.cycle = cycle
        self.patterns = list(cycle.phases())
        self.phases = [np.asarray(phase) for phase in self.patterns]
        self.velocity = np.array(cycle.displacement) / cycle.period
        swept = np.concatenate([cells - t * self.velocity for t, cells in enumerate(self.phases)])
        self.box = np.array([swept.min(axis=0), swept.max(axis=0)])

    def cells(self, generation: int, offset: Cell) -> Integers:
        laps, phase = divmod(generation, self.cycle.period)
        moves = zip(self.cycle.displacement, offset, strict=True)
        cells: Integers = self.phases[phase] + [laps * step + start for step, start in moves]
        return cells


def never_meet(objects: Sequence[tuple[Cycle, Cell]], watched: int, budget: Budget) -> bool:
    """For cycles on the plane, each with its offset. False too if the budget ends first."""
    trajectory_of = cache(Trajectory)
    placed = [(trajectory_of(cycle), offset) for cycle, offset in objects]
    boxes = np.array([trajectory.box + offset for trajectory, offset in placed])
    velocities = np.array([trajectory.velocity for trajectory, _ in placed])
    periods = np.array([cycle.period for cycle, _ in objects])
    # The watch has shown all that objects of one velocity and of short periods do to each other.
    # So the largest such set needs only to be checked against the others.
    kinds, counts = np.unique(velocities, axis=0, return_counts=True)
    in_majority = (velocities == kinds[counts.argmax()]).all(axis=1) & (watched % periods == 0)
    everything, minority = np.arange(len(objects)), np.flatnonzero(~in_majority)
    majority = boxes[in_majority]
    around = np.array(
        [[majority[:, 0].min(0, initial=np.inf), majority[:, 1].max(0, initial=-np.inf)]]
    )
    for own in minority:
        # A ship that has left the box round that set needs no check against its members.
        arrives, leaves = _times_near(
            boxes[own], around, kinds[[counts.argmax()]] - velocities[own]
        )
        others = everything if arrives <= leaves else minority
        if not budget.spend(1 + len(others) // _PAIRS_PER_UNIT):
            return False
        relative = velocities[others] - velocities[own]
        starts, ends = _times_near(boxes[own], boxes[others], relative)
        is_near = starts <= ends
        is_alongside = is_near & ~relative.any(axis=1)
        # Those at a constant distance need checking for only one common period.
        common = math.lcm(*periods[others[is_alongside]].tolist())
        spans = [(0, common)] if watched % common and is_alongside.sum() > 1 else []
        passing = np.flatnonzero(is_near & ~is_alongside)
        spans += [(math.floor(starts[other]), math.ceil(ends[other])) for other in passing]
        for start, end in spans:
            nearby = others[is_near & (starts <= end) & (start <= ends)]
            if not _do_not_interact([placed[other] for other in nearby], start, end, budget):
                return False
    return True


def _times_near(
    own: NDArray[np.float64], boxes: NDArray[np.float64], velocities: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The first and last generation, from now on, at which each moving box is near a still one."""
    least, most = own[0] - boxes[:, 1] - _NEAR, own[1] - boxes[:, 0] + _NEAR
    is_still = velocities == 0
    times = np.array([least, most]) / np.where(is_still, 1, velocities)
    always = np.where((least <= 0) & (most >= 0), np.inf, -np.inf)
    starts = np.where(is_still, 0, times.min(axis=0)).max(axis=1).clip(0)
    return starts, np.where(is_still, always, times.max(axis=0)).min(axis=1)


def _do_not_interact(
    nearby: list[tuple[Trajectory, Cell]], start: int, end: int, budget: Budget
) -> bool:
    """Whether, from `start` to `end`, these objects together are just as they would be apart."""
    if start > MAX_COORDINATE:
        return False
    first = nearby[0][0]
    # Moved to the origin, in case they are near the limit on coordinates.
    origin = first.cells(start, nearby[0][1])[0]

    def apart(generation: int) -> Pattern:
        cells = [trajectory.cells(generation, offset) - origin for trajectory, offset in nearby]
        return Pattern(np.concatenate(cells))

    phase = first.patterns[start % first.cycle.period]
    together = apart(start).replace(rule=phase.rule, background=phase.background)
    for generation, pattern in enumerate(budget.generations(together), start):
        if not (budget.spend(1) and np.array_equal(pattern, apart(generation))):
            return False
        if generation > end:
            return True
    return False
