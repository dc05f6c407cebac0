"""Tells a gun from a puffer, and finds its period.

Both gain the same number of cells in every period. What a census cannot count as objects is the
*engine*, which makes them. It comes back as it was: a gun's in place, and a puffer's moved.
"""

from collections.abc import Sequence

import numpy as np

from sparselife.analysis.budget import Budget
from sparselife.analysis.census import unsettled_part
from sparselife.analysis.identity import Growth
from sparselife.core.pattern import Pattern
from sparselife.engines import evolve
from sparselife.engines.cycles import shape_of

# An engine may come back mirrored or turned, so its period can be 2 or 4 times its population's.
_LAPS = 4


def growth_of(last: Pattern, populations: Sequence[int], units: int) -> tuple[Growth, int] | None:
    """From the last generation looked at, and the population of each up to it, in so many units."""
    if last.rule.grid or not (beat := _period_of_growth(populations)):
        return None
    span = _LAPS * beat
    engine = unsettled_part(last, Budget(units))
    later = unsettled_part(evolve(last, span), Budget(units)) if engine else None
    if not (engine and engine.bounds and later and later.bounds):
        return None
    if shape_of(engine) != shape_of(later):
        return None
    dx, dy = later.bounds[0] - engine.bounds[0], later.bounds[1] - engine.bounds[1]
    # Oscillators can also make the population's period the longer. But an engine may repeat sooner
    # than what it lays, so for such a period the trail behind it must repeat too.
    reach, (left, bottom, right, top) = max(abs(dx), abs(dy)) // 2, engine.bounds
    with_trail = last.cropped((left - reach, bottom - reach, right + reach, top + reach))

    def comes_back(laps: int) -> bool:
        part = with_trail if span // laps % beat else engine
        return not part.moved(dx // laps, dy // laps) - evolve(last, span // laps)

    divisors = (laps for laps in range(span, 0, -1) if not (span % laps or dx % laps or dy % laps))
    period = span // next(filter(comes_back, divisors))
    return "puffer" if dx or dy else "gun", period


def _period_of_growth(populations: Sequence[int]) -> int | None:
    """The least period in which the population gains a constant, in the later half of these."""
    late = np.array(populations[len(populations) // 2 :], np.int64)
    for period in range(1, len(late) // 3 + 1):
        gains = late[period:] - late[:-period]
        if (gains[period:] == gains[:-period]).all():
            return period if gains.max() > 0 else None
    return None
