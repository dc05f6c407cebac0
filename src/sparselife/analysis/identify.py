"""identify: what a pattern is, or what it turns into."""

from collections.abc import Iterator
from dataclasses import replace

from sparselife.analysis.budget import Budget
from sparselife.analysis.growth import growth_of
from sparselife.analysis.identity import Identity, identity_of, name_of
from sparselife.core import checks, progress
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.engines.cycles import find_cycle, shape_of

BUDGET = 10_000
_MAX_NAMED_CELLS = 10_000


def identify(cells: Cells, *, rule: "RuleLike | None" = None, budget: int = BUDGET) -> Identity:
    """Evolve the cells until they repeat, and say what they are.

    The kind is "unknown" if they have not repeated within `budget` generations. A generation of a
    large pattern counts as several, so the time taken hardly depends on the size. A gun or a puffer
    never repeats, and `growth` tells it.

    >>> print(identify("glider"))
    glider: spaceship, period 4, c/4 diagonal
    >>> print(identify("gosper glider gun"))
    gosper glider gun: gun, period 30
    """
    work = Budget(checks.positive(budget, "budget"))
    pattern = last = Pattern(cells, rule=rule)
    populations = []

    def history() -> Iterator[Pattern]:
        nonlocal last
        for later in work.generations(pattern):
            populations.append(later.population)
            yield (last := later)

    with progress.hidden():
        cycle = find_cycle(history())
        identity = identity_of(cycle) if cycle else Identity("unknown", last)
        if not cycle and (growth := growth_of(last, populations, budget)):
            identity = replace(identity, growth=growth[0], growth_period=growth[1])
    if identity.kind in ("unknown", "empty") and pattern.population <= _MAX_NAMED_CELLS:
        return replace(identity, name=name_of([shape_of(pattern)], pattern.rule))
    return identity
