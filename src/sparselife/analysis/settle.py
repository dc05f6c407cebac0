"""settle: run a pattern until nothing is left but objects that will never meet."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import numpy as np

from sparselife.analysis.census import BUDGET, Census, census
from sparselife.analysis.schedule import INTERVAL, LATELY, STREAK, half_of, next_check
from sparselife.core import checks, progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Cell
from sparselife.engines import evolve, generations
from sparselife.engines.cycles import find_cycle

# A pattern that has gained this many cells is given up.
MAX_GROWTH = 200_000


class Settlement:
    """What `settle` found: how long a pattern lasted, and what it left.

    Parameters
    ----------
    lifespan : int or None
        How many generations the pattern took to settle.
    pattern : Pattern
        The generation at which it settled, or the last that was run.
    later : Census, optional
        The census of a later generation, for objects that cannot yet be told apart in `pattern`.

    Examples
    --------
    >>> end = sl.settle("r-pentomino")
    >>> end.lifespan, end.census["glider"], end.pattern.population
    (1103, 6, 116)
    """

    def __init__(self, lifespan: int | None, pattern: Pattern, later: Census | None = None) -> None:
        self._lifespan, self._pattern, self._later = lifespan, pattern, later

    @property
    def lifespan(self) -> int | None:
        """How many generations it took to settle, or None if it had not when the run ended.

        They are counted from the cells given, as LifeWiki counts them.

        Examples
        --------
        >>> sl.settle("diehard").lifespan
        130
        """
        return self._lifespan

    @property
    def pattern(self) -> Pattern:
        """The first settled generation, or else the last that was run.

        Examples
        --------
        >>> sl.settle("acorn", limit=100).pattern.generation
        100
        """
        return self._pattern

    @cached_property
    def census(self) -> Census:
        """The `Census` of what is left.

        It is the census of `pattern`, unless only a later generation tells the objects apart.

        Examples
        --------
        >>> print(sl.settle("pi-heptomino").census)
        6 blocks, 5 blinkers, 2 ponds
        """
        if self._later is None:
            return _census(self._pattern)
        with suppress(LimitError):
            if (result := _census(self._pattern)).settled:
                return result
        return self._later

    def __str__(self) -> str:
        if self._lifespan is None:
            cells = f"{self._pattern.population:,} cells"
            return f"not settled by generation {self._pattern.generation:,}, with {cells}"
        return f"{self.census} after {self._lifespan:,} generation{'s' * (self._lifespan != 1)}"

    def __repr__(self) -> str:
        return f"<Settlement: {self}>"


def settle(cells: Cells, *, rule: "RuleLike | None" = None, limit: int = 100_000) -> Settlement:
    """Run a pattern to its end, and say how long it lasted and what it left.

    A pattern has settled when it is only still lifes, oscillators and spaceships that will never
    meet. On a bounded grid a spaceship has settled only if it goes round for ever.

    Parameters
    ----------
    cells : Pattern, str or iterable of (x, y)
        The cells to run: anything that `Pattern` takes.
    rule : Rule or str, optional
        The rule to run under. By default it is the pattern's own.
    limit : int, default 100,000
        The most generations to run. The run also ends once the pattern has gained 200,000 cells.

    Returns
    -------
    Settlement
        The lifespan, the last pattern and its census. The lifespan is None if it did not settle.

    Examples
    --------
    >>> print(sl.settle("r-pentomino"))
    8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship after 1,103 generations
    >>> print(sl.settle("acorn", limit=100))
    not settled by generation 100, with 76 cells
    """
    limit, pattern = checks.natural(limit, "limit"), Pattern(cells, rule=rule)
    checks.generation_number(pattern.generation + limit)
    return settled_within(pattern, limit, pattern.population + MAX_GROWTH)


def settled_within(start: Pattern, limit: int, most_cells: int) -> Settlement:
    snapshots, now, streak, due = [start], 0, 0, 0
    with progress.progress(limit, "Settling", "gen") as advance:
        while now < limit and snapshots[-1].population <= most_cells:
            times = min(next_check(now), limit) - now
            pattern, now = evolve(snapshots[-1], times), now + times
            lately = [snapshot.population for snapshot in snapshots[-LATELY:]]
            streak = streak + 1 if pattern.population in lately else 0
            snapshots.append(pattern)
            advance(times)
            if due <= now < limit and (pattern.population == lately[-1] or streak >= STREAK):
                if result := _if_settled(snapshots):
                    return result
                due = now + now // 4
    last = snapshots[-1]
    is_hopeless = last.population > most_cells or _is_growing(snapshots)
    return (None if is_hopeless else _if_settled(snapshots)) or Settlement(None, last)


def _is_growing(snapshots: list[Pattern]) -> bool:
    """Whether the last is larger than all before it, and goes on growing. This saves a census."""
    *earlier, last = snapshots
    if len(earlier) < LATELY or last.population <= max(each.population for each in earlier):
        return False
    return evolve(last, 7 * INTERVAL).population > last.population


def _census(pattern: Pattern) -> Census:
    return census(pattern, budget=BUDGET + pattern.population // 4)


def _if_settled(snapshots: list[Pattern]) -> Settlement | None:
    try:
        ash = _census(snapshots[-1])
    except LimitError:  # It is exploding.
        return None
    if not ash.settled:
        return None
    is_ash = _test_for(snapshots[-1], ash)
    index = len(snapshots) - 1
    while index and is_ash(snapshots[index - 1]):
        index -= 1
    before, after = snapshots[max(index - 1, 0)], snapshots[index]
    while (gap := after.generation - before.generation) > 1:
        middle = evolve(before, half_of(gap))
        before, after = (before, middle) if is_ash(middle) else (middle, after)
    return Settlement(after.generation - snapshots[0].generation, after, ash)


def _test_for(last: Pattern, ash: Census) -> Callable[[Pattern], bool]:
    """Tells whether an earlier generation is just these objects, run backwards."""
    # Objects that repeat alike are run together.
    alike: dict[tuple[int, Cell], list[Integers]] = {}
    for each in ash.objects:
        cycle = each.period or 1, each.displacement or (0, 0)
        alike.setdefault(cycle, []).append(np.asarray(each.pattern))
    nothing = last - last
    parts = {cycle: nothing | np.concatenate(cells) for cycle, cells in alike.items()}
    # On a grid a spaceship is settled only if it goes round, and the whole pattern repeats.
    if last.rule.grid and any(any(move) for _, move in parts):
        whole = find_cycle(generations(last))
        assert whole
        parts = {(whole.period, whole.displacement): last}

    def is_ash(pattern: Pattern) -> bool:
        ago = last.generation - pattern.generation
        expected = evolve(nothing, ago % 2)
        for (period, (dx, dy)), part in parts.items():
            laps, phase = divmod(-ago, period)
            later = evolve(part, phase)
            expected |= later.moved(laps * dx, laps * dy) if dx or dy else later
        return pattern == expected

    return is_ash
