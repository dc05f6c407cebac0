"""Tells a gun from a puffer, and finds its period.

Both gain the same number of cells in every period. What a census cannot count as objects is the
*engine*, which makes them. It comes back as it was: a gun's in place, and a puffer's moved.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise, repeat

import numpy as np

from sparselife.analysis.budget import Budget, cost_of
from sparselife.analysis.census import unsettled_part
from sparselife.analysis.identity import Growth
from sparselife.core.pattern import Pattern
from sparselife.engines import evolve
from sparselife.engines.cycles import shape_of

# An engine may come back mirrored or turned, so its period can be 2 or 4 times its population's.
_LAPS = 4
# A leap of this many generations takes as long as one generation, and this many units more.
_LEAP, _UNITS_PER_LEAP = 24, 10


def growth_of(last: Pattern, populations: Sequence[int], units: int) -> tuple[Growth, int] | None:
    """From the last generation looked at, and the population of each up to it, in so many units."""
    if last.rule.grid:
        return None
    if beat := _period_of_growth(populations[len(populations) // 2 :]):
        return _of_the_engine(last, beat, units)
    # A trail may take long to settle, or the period may be too long for the run to show.
    if later := _leap_until_steady(last, populations, Budget(units)):
        return _of_the_engine(*later, units)
    return None


def _leap_until_steady(
    last: Pattern, populations: Sequence[int], budget: Budget
) -> tuple[Pattern, int] | None:
    """A later generation at which it grows steadily, and the period of its population."""
    samples = list(populations[::-_LEAP])[::-1]
    while (third := len(samples) // 3) and min(samples[-third:]) > max(samples[:third]):
        if leaps := _period_of_growth(samples[-third:]):
            return last, _least_period(last, leaps * _LEAP, samples[-1] - samples[-1 - leaps])
        if not budget.spend(cost_of(last) + _UNITS_PER_LEAP):
            break
        last = evolve(last, _LEAP)
        samples.append(last.population)
    return None


def _least_period(pattern: Pattern, multiple: int, gain: int) -> int:
    """Of a population that gains so many cells in that multiple of its period."""

    def is_steady(period: int) -> bool:
        laps = accumulate(repeat(period, 3), evolve, initial=pattern)
        gains = (after.population - before.population for before, after in pairwise(laps))
        return all(each * multiple == gain * period for each in gains)

    divisors = (n for n in range(1, multiple) if not (multiple % n or gain * n % multiple))
    return next(filter(is_steady, divisors), multiple)


def _of_the_engine(last: Pattern, beat: int, units: int) -> tuple[Growth, int] | None:
    """For a pattern whose population grows steadily, with the period `beat`."""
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
    """The least period in which the population gains a constant, if these show it three times."""
    late = np.array(populations, np.int64)
    for period in range(1, len(late) // 3 + 1):
        gains = late[period:] - late[:-period]
        if (gains[period:] == gains[:-period]).all():
            return period if gains.max() > 0 else None
    return None
