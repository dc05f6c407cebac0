"""Tells a gun from a puffer, and finds its period.

Both gain the same number of cells in every period. What a census cannot count as objects is the
*engine*, which makes them. It comes back as it was: a gun's in place, and a puffer's moved.
A breeder or a spacefiller has no such engine. Its gain itself rises by the same in every period.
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
from sparselife.engines.evolution import populations as populations_at

# An engine may come back mirrored or turned, so its period can be 2 or 4 times its population's.
_LAPS = 4
# A leap of this many generations takes as long as one generation, and this many units more.
_LEAP, _UNITS_PER_LEAP = 24, 10
# A look ahead counts the cells up to this many times, and at least this many generations apart.
_LOOKS, _LEAST_GAP = 40, 240
# Fewer counts than this might fit a quadratic by chance.
_LEAST_COUNTS = 64

# With the period of a gun or a puffer.
Grows = tuple[Growth, int | None]


def steady_beat(last: Pattern, populations: Sequence[int], ahead: int) -> int | None:
    """The period of its population, if that grows steadily and keeps to it so far ahead.

    To count the cells now and then is far quicker than to look at each generation.
    """
    beat = None if last.rule.grid else _period_of_growth(populations[len(populations) // 2 :])
    if beat is None:
        return None
    gap = beat * (max(ahead // _LOOKS, _LEAST_GAP) // beat + 1)
    gain = (populations[-1] - populations[-1 - beat]) * (gap // beat)
    counts = enumerate(populations_at(last, range(gap, ahead + 2 * gap, gap)), start=1)
    return beat if all(count == last.population + n * gain for n, count in counts) else None


def growth_of(last: Pattern, populations: Sequence[int], units: int) -> Grows | None:
    """From the last generation looked at, and the population of each up to it, in so many units."""
    if last.rule.grid:
        return None
    if beat := _period_of_growth(populations[len(populations) // 2 :]):
        return growth_of_the_engine(last, beat, units)
    if _is_quadratic(populations):
        return "quadratic", None
    # A trail may take long to settle, or the period may be too long for the run to show.
    samples, budget = list(populations[::-_LEAP])[::-1], Budget(units)
    while (third := len(samples) // 3) and min(samples[-third:]) > max(samples[:third]):
        if leaps := _period_of_growth(samples[-third:]):
            beat = _least_period(last, leaps * _LEAP, samples[-1] - samples[-1 - leaps])
            return growth_of_the_engine(last, beat, units)
        if _is_quadratic(samples):
            return "quadratic", None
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


def growth_of_the_engine(last: Pattern, beat: int, units: int) -> Grows | None:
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
    growth: Growth = "puffer" if dx or dy else "gun"
    then, now = 0, last
    for laps in (n for n in range(span, 1, -1) if not (span % n or dx % n or dy % n)):
        period = span // laps
        then, now = period, evolve(now, period - then)
        part = with_trail if period % beat else engine
        if not part.moved(dx // laps, dy // laps) - now:
            return growth, period
    return growth, span


def _period_of_growth(populations: Sequence[int]) -> int | None:
    """The least period in which the population gains a constant, if these show it three times."""
    late = np.array(populations, np.int64)
    for period in range(1, len(late) // 3 + 1):
        gains = late[period:] - late[:-period]
        if (gains[period:] == gains[:-period]).all():
            return period if gains.max() > 0 else None
    return None


def _is_quadratic(populations: Sequence[int]) -> bool:
    """Whether, in the last two thirds, the gain in a period rises by the same three times over."""
    late = np.array(populations[len(populations) // 3 :], np.int64)
    for period in range(1, len(late) // 4 + 1) if len(late) >= _LEAST_COUNTS else ():
        gains = late[period:] - late[:-period]
        rises = gains[period:] - gains[:-period]
        if (rises[period:] == rises[:-period]).all():
            return bool(rises.min() > 0)
    return False
