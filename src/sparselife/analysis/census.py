"""census: the objects that a pattern is made of, and how many there are of each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

import numpy as np

from sparselife.analysis.budget import Budget
from sparselife.analysis.encounters import never_meet
from sparselife.analysis.groups import Groups, cost_of_watching
from sparselife.analysis.identity import Identity, identity_of
from sparselife.analysis.objects import Found, ObjectFinder
from sparselife.core import checks, progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.engines.cycles import Cycle, find_cycle

BUDGET = 20_000
# A multiple of nearly every period that turns up by chance.
_WATCH_LENGTH = 60


class Census(Mapping[str, int]):
    """How many there are of each object, commonest first, by name or else by apgcode."""

    def __init__(self, objects: Iterable[Identity], unsettled: Pattern, settled: bool) -> None:
        self._objects, self._unsettled, self._settled = tuple(objects), unsettled, settled
        counts = Counter(map(label_of, self._objects))
        self._counts = dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    @property
    def objects(self) -> tuple[Identity, ...]:
        """Each object in reading order. Its `pattern` is its cells, where they stand."""
        return self._objects

    @property
    def unsettled(self) -> Pattern:
        """The cells that belong to no object."""
        return self._unsettled

    @property
    def settled(self) -> bool:
        """Whether every cell is in an object, and no object will ever disturb another."""
        return self._settled

    def __getitem__(self, label: str) -> int:
        return self._counts[label]

    def __iter__(self) -> Iterator[str]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __str__(self) -> str:
        listing = ", ".join(counted(count, label) for label, count in self.items())
        warning = "" if self._settled else "not settled: a collision may lie ahead"
        if self._unsettled:
            warning = f"{counted(self._unsettled.population, 'cell')} not settled"
        return "; ".join(filter(None, [listing, warning])) or "nothing"

    def __repr__(self) -> str:
        return f"<Census: {self}>"


def census(cells: Cells, *, rule: "RuleLike | None" = None, budget: int = BUDGET) -> Census:
    """Split the cells, as they are now, into still lifes, oscillators and spaceships.

    `budget` is in the units of `identify`'s. A pattern too large for it raises `LimitError`.

    >>> print(census(evolve("r-pentomino", 1103)))
    8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship
    """
    work = Budget(checks.positive(budget, "budget"))
    pattern = Pattern(cells, rule=rule).replace(name="", author="", comments=())
    # Watching may take three quarters, which leaves something to identify the groups with.
    share = work.share(3 / 4)
    is_affordable = _WATCH_LENGTH * cost_of_watching(pattern.population) <= share.left
    if not (is_affordable and (groups := Groups(pattern)).watch(_WATCH_LENGTH, share)):
        growth = " and their next generations" if is_affordable else ""
        raise LimitError(
            f"A census of {pattern.population:,} cells{growth} is past the budget of {budget:,}. "
            "Take a part of the pattern, or give sl.census a larger budget."
        )
    with progress.hidden():
        objects, settled = _objects(pattern, groups, work)
    return Census(objects, _without(pattern, objects), settled)


def _objects(pattern: Pattern, groups: Groups, budget: Budget) -> tuple[list[Identity], bool]:
    """The objects, and whether they hold every cell and will never interact."""
    finder = ObjectFinder(pattern, budget)
    found = finder.objects(groups)
    if _cover(found, pattern) and _stay_apart(found, groups.watched, budget):
        return _identities(found), True

    # The watch is too short for a long period. If the whole repeats, its period is long enough.
    whole = find_cycle(budget.share(1 / 4).generations(pattern))
    if whole is None or whole.after:
        return _identities(found), False
    if groups.watch(whole.period, budget):
        found = finder.objects(groups)
        # A signal that goes round a loop is a spaceship for a while, but belongs to the loop.
        apart = [each for each in found if _repeats_with(each, whole, budget)]
        if groups.join(np.asarray(_without(pattern, _identities(apart)))):
            found = finder.objects(groups)
        if _cover(found, pattern):
            return _identities(found), True
    return [identity_of(whole)], True


def _identities(found: list[Found]) -> list[Identity]:
    return [each.identity for each in found]


def _cover(found: list[Found], pattern: Pattern) -> bool:
    return sum(each.identity.pattern.population for each in found) == pattern.population


def _without(pattern: Pattern, objects: list[Identity]) -> Pattern:
    cells = [np.asarray(each.pattern) for each in objects]
    return pattern - np.concatenate(cells) if cells else pattern


def _stay_apart(found: list[Found], watched: int, budget: Budget) -> bool:
    if not any(watched % each.cycle.period or any(each.cycle.displacement) for each in found):
        return True
    # On a grid a spaceship comes to an edge, or round again.
    is_plane = found[0].identity.pattern.rule.grid is None
    return is_plane and never_meet([(each.cycle, each.offset) for each in found], watched, budget)


def _repeats_with(part: Found, whole: Cycle, budget: Budget) -> bool:
    """Whether the object, alone, repeats with the whole pattern's period and displacement."""
    laps, remainder = divmod(whole.period, part.cycle.period)
    dx, dy = part.cycle.displacement
    if not remainder and (laps * dx, laps * dy) == whole.displacement:
        return True
    if whole.first.rule.grid is None or not (dx or dy):
        return False
    # A spaceship may come back by going round the grid.
    cycle = find_cycle(islice(budget.generations(part.identity.pattern), whole.period + 1))
    return bool(cycle and not cycle.after and whole.period % cycle.period == 0)


def label_of(identity: Identity) -> str:
    """The name, or the apgcode, or else Catagolue's label for an oversized object."""
    letter = {"spaceship": "q", "oscillator": "p"}.get(identity.kind)
    prefix = f"{letter}{identity.period}" if letter else f"s{identity.pattern.population}"
    return identity.name or identity.apgcode or f"ov_{prefix}"


def counted(count: int, label: str) -> str:
    """As in "1 loaf", "2 loaves" and "3 × xs7_25ac"."""
    if "_" in label or (count > 1 and re.search(r" (on|with) |[\dsS]$", label)):
        return f"{count:,} × {label}"
    plural = re.sub(r"(?<=loa)f$", "ve", re.sub(r"y$", "ie", label)) + "s"
    return f"{count:,} {label if count == 1 else plural}"
