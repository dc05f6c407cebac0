"""identify: what a pattern is, or what it turns into."""

from collections.abc import Iterator
from dataclasses import replace

from sparselife.analysis.budget import Budget
from sparselife.analysis.census import flies_apart
from sparselife.analysis.growth import growth_of
from sparselife.analysis.identity import Identity, identity_of, name_of
from sparselife.analysis.schedule import INTERVAL
from sparselife.core import checks, progress
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.engines.cycles import find_cycle, shape_of, size_of

BUDGET = 10_000
_MAX_NAMED_CELLS = 10_000


def identify(cells: Cells, *, rule: "RuleLike | None" = None, budget: int = BUDGET) -> Identity:
    """Say whether a pattern is a still life, an oscillator or a spaceship, or what it becomes.

    The whole pattern is evolved until it repeats, in place or moved. A gun or a puffer never
    repeats as a whole, so its `kind` is "unknown", and its `growth` says what it is. Nor do objects
    that fly apart, such as two gliders on different courses: the run ends once that is certain,
    with `flies_apart` set.

    On a bounded grid only a move along an endless side counts, so a glider on a torus is an
    oscillator. On a flashing background every period is even.

    Parameters
    ----------
    cells : Pattern, str or iterable of (x, y)
        The cells to identify: anything that `Pattern` takes.
    rule : Rule or str, optional
        The rule that they run under. By default it is the pattern's own.
    budget : int, default 10,000
        How much work to allow before the answer is "unknown". A generation costs 1, and 1 more for
        each 1,000 cells and each 16 squares of 64 × 64 that it covers. A bounded grid doubles that.
        No clock is read, so every machine gives the same answer.

    Returns
    -------
    Identity
        Its kind, period, speed and name.

    Examples
    --------
    >>> print(sl.identify("glider"))
    glider: spaceship, period 4, c/4 diagonal
    >>> print(sl.identify([(0, 0), (1, 0), (0, 1)]))
    block: still life, from generation 1
    >>> print(sl.identify("gosper glider gun", budget=1000))
    gosper glider gun: gun, period 30
    >>> print(sl.identify("r-pentomino"))
    r-pentomino: objects that fly apart, by generation 1,320
    """
    work = Budget(checks.positive(budget, "budget"))
    pattern = last = Pattern(cells, rule=rule)
    populations, dispersal = [], _Dispersal(Budget(budget))

    def history() -> Iterator[Pattern]:
        nonlocal last
        for now, later in enumerate(work.generations(pattern)):
            populations.append(later.population)
            yield (last := later)
            if now % INTERVAL == 0 and dispersal.check(later, now):
                return

    with progress.hidden():
        cycle = find_cycle(history())
        identity = identity_of(cycle) if cycle else Identity("unknown", last)
        if dispersal.is_certain:
            identity = replace(identity, flies_apart=True)
        elif not cycle and (growth := growth_of(last, populations, budget)):
            identity = replace(identity, growth=growth[0], growth_period=growth[1])
    if identity.kind in ("unknown", "empty") and pattern.population <= _MAX_NAMED_CELLS:
        return replace(identity, name=name_of([shape_of(pattern)], pattern.rule))
    return identity


class _Dispersal:
    """Looks for objects that fly apart. Its budget is its own, so it never shortens the run."""

    def __init__(self, budget: Budget) -> None:
        self.is_certain, self._budget, self._due = False, budget, 0
        self._sizes: dict[int, tuple[int, int]] = {}  # By population.

    def check(self, pattern: Pattern, now: int) -> bool:
        """A census is slow, so it waits for an earlier population to return at another size."""
        size = size_of(pattern)
        if self._sizes.setdefault(pattern.population, size) != size and now >= self._due:
            self.is_certain = flies_apart(pattern, self._budget.share(1 / 2))
            self._due = now + now // 4
        return self.is_certain
