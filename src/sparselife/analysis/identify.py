"""identify: what a pattern is, or what it turns into."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from sparselife.analysis.budget import Budget, cost_of
from sparselife.analysis.census import flies_apart
from sparselife.analysis.growth import Grows, growth_of, growth_of_the_engine, steady_beat
from sparselife.analysis.identity import Identity, identity_of, name_of
from sparselife.analysis.schedule import INTERVAL
from sparselife.core import checks, progress
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.engines.cycles import find_cycle, shape_of

BUDGET = 10_000
_MAX_NAMED_CELLS = 10_000
# A pattern that grows by this factor is taken not to come back.
_EXPLOSION = 20


def identify(cells: Cells, *, rule: "RuleLike | None" = None, budget: int = BUDGET) -> Identity:
    """Say whether a pattern is a still life, an oscillator or a spaceship, or what it becomes.

    The whole pattern is evolved until it repeats, in place or moved. A gun, a puffer or a breeder
    never repeats as a whole, so its `kind` is "unknown", and its `growth` says what it is. Nor do
    objects that fly apart, such as two gliders on different courses: the run ends once that is
    certain, with `flies_apart` set. A pattern that is still growing unevenly when the budget ends
    gets as much again, to see whether its growth becomes steady.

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
        each 1,000 cells and each 16 squares of 64 × 64 that hold any. A bounded grid doubles that.
        The space between cells costs nothing. No clock is read, so every machine gives the same
        answer.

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
    budget = checks.positive(budget, "budget")
    pattern = Pattern(cells, rule=rule)
    with progress.hidden():
        run = _Run(pattern, budget)
        cycle = find_cycle(run)
        identity = identity_of(cycle) if cycle else Identity("unknown", run.last)
        if run.flies_apart:
            identity = replace(identity, flies_apart=True)
        elif not cycle and (growth := run.growth or growth_of(run.last, run.populations, budget)):
            identity = replace(identity, growth=growth[0], growth_period=growth[1])
    if identity.kind in ("unknown", "empty") and pattern.population <= _MAX_NAMED_CELLS:
        return replace(identity, name=name_of([shape_of(pattern)], pattern.rule))
    return identity


def own_period(pattern: Pattern) -> int | None:
    """The period that `identify` would find, if it repeats from the start and never explodes."""
    most = _EXPLOSION * max(pattern.population, 100)
    with progress.hidden():
        cycle = find_cycle(takewhile(lambda later: later.population <= most, _Run(pattern, BUDGET)))
    return cycle.period if cycle and not cycle.after else None


class _Run:
    """A pattern's generations, until the budget ends or it is seen that they will not repeat."""

    def __init__(self, pattern: Pattern, budget: int) -> None:
        self.last, self.flies_apart = pattern, False
        self.growth: Grows | None = None
        self.populations: list[int] = []
        # Censuses have a budget of their own, so that they never shorten the run.
        self._for_steps, self._for_censuses = Budget(budget), Budget(budget)
        self._budget, self._due = budget, 0
        self._growth_due: int | None = 2 * INTERVAL
        self._shapes: dict[int, bytes] = {}  # By population.

    def __iter__(self) -> Iterator[Pattern]:
        for now, later in enumerate(self._for_steps.generations(self.last)):
            self.last = later
            self.populations.append(later.population)
            yield later
            if now % INTERVAL == 0 and self._has_dispersed(now):
                return
            if now == self._growth_due and self._is_gun_or_puffer(now):
                return

    def _is_gun_or_puffer(self, now: int) -> bool:
        """It must keep to its growth for as far as the run could have gone."""
        beat = steady_beat(self.last, self.populations, self._for_steps.left // cost_of(self.last))
        self._growth_due = None if beat else 2 * now
        if beat:
            self.growth = growth_of_the_engine(self.last, beat, self._budget)
        return self.growth is not None

    def _has_dispersed(self, now: int) -> bool:
        """A census is slow, so it waits for an earlier population to return in another shape."""
        shape = shape_of(self.last)
        if self._shapes.setdefault(self.last.population, shape) != shape and now >= self._due:
            self.flies_apart = flies_apart(self.last, self._for_censuses.share(1 / 2))
            self._due = now + now // 4
        return self.flies_apart
