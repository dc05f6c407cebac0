"""census: the objects that a pattern is made of, and how many there are of each."""

import math
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, takewhile

import numpy as np

from sparselife.analysis.budget import Budget
from sparselife.analysis.encounters import never_meet
from sparselife.analysis.groups import Groups, cost_of_watching
from sparselife.analysis.identity import Identity, Kind, identity_of
from sparselife.analysis.objects import Found, ObjectFinder
from sparselife.core import checks, progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.engines import generations
from sparselife.engines.cycles import Cycle, find_cycle, size_of
from sparselife.engines.tiles.storage import tiles_of

BUDGET = 20_000
# A multiple of nearly every period that turns up by chance.
_WATCH_LENGTH = 60
# Even ash, of which most is left out after two generations, costs as much as this many.
_LEAST_WATCH = 8
# From this size on it is quicker to find first where a pattern is not still or of period 2.
_MANY_CELLS = 1000
_TILES_PER_UNIT = 32
# A pattern whose longer side has grown by this much is taken to be losing ships, and not repeating.
_MAX_SWELL = 128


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
    is_affordable = _LEAST_WATCH * cost_of_watching(pattern.population) <= share.left
    with progress.hidden():
        if not (is_affordable and (groups := _watched(pattern, share))):
            growth = " and their next generations" if is_affordable else ""
            raise LimitError(
                f"A census of {pattern.population:,} cells{growth} is past the budget of "
                f"{budget:,}. Take a part of the pattern, or give sl.census a larger budget."
            )
        objects, settled = _objects(pattern, groups, work)
    return Census(objects, _without(pattern, objects), settled)


def unsettled_part(pattern: Pattern, budget: Budget) -> Pattern | None:
    """The cells that the watch finds in no object; None if the budget ends first."""
    if (groups := _watched(pattern, budget)) is None:
        return None
    return _without(pattern, _identities(ObjectFinder(pattern, budget).objects(groups)))


def _watched(pattern: Pattern, budget: Budget) -> Groups | None:
    groups = Groups(pattern)
    if not groups.watch(2, budget):
        return None
    if pattern.population >= _MANY_CELLS and not pattern.rule.grid:
        # This is paid for by what it usually saves.
        units = min(_WATCH_LENGTH * cost_of_watching(pattern.population) // 2, budget.left)
        if (restless := _restless(pattern, units // _WATCH_LENGTH)) is not None:
            groups.watch_only_near(restless)
            if (_WATCH_LENGTH // 2) * cost_of_watching(groups.population) > budget.left:
                return None
    return groups if groups.watch(_WATCH_LENGTH, budget) else None


def _restless(pattern: Pattern, units_each: int) -> Pattern | None:
    """The cells that differ at some time from two generations before; None if that is costly."""
    restless, recent = Pattern(), deque[Pattern](maxlen=2)
    for later in islice(generations(pattern), _WATCH_LENGTH + 2):
        if len(tiles_of(later).rows) > units_each * _TILES_PER_UNIT:
            return None
        if len(recent) == 2:
            if later.background != recent[0].background:
                return None
            restless |= later ^ recent[0]
        recent.append(later)
    return restless


def _objects(pattern: Pattern, groups: Groups, budget: Budget) -> tuple[list[Identity], bool]:
    """The objects, and whether they hold every cell and will never interact."""
    finder = ObjectFinder(pattern, budget)
    found = finder.objects(groups)
    if _cover(found, pattern) and _stay_apart(found, groups.watched, budget):
        return _identities(found), True

    # The watch is too short for a long period. If the whole repeats, its period is long enough.
    most = math.inf if pattern.rule.grid else max(size_of(pattern)) + _MAX_SWELL
    history = budget.share(1 / 4).generations(pattern)
    whole = find_cycle(takewhile(lambda later: max(size_of(later)) <= most, history))
    if whole is None or whole.after:
        return _identities(found), False
    if whole.period > groups.watched:  # The first watch may have let go of some groups.
        groups = Groups(pattern)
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
    return identity.name or code_of(identity)


def code_of(identity: Identity) -> str:
    """The apgcode, or else Catagolue's label for an oversized object."""
    letter = {"spaceship": "q", "oscillator": "p"}.get(identity.kind)
    prefix = f"{letter}{identity.period}" if letter else f"s{identity.pattern.population}"
    return identity.apgcode or f"ov_{prefix}"


def kind_and_period(code: str) -> tuple[Kind, int]:
    """What `code_of` says of an object."""
    moving = re.match(r"(?:x|ov_)([pq])(\d+)", code)
    if moving is None:
        return "still life", 1
    return "spaceship" if moving[1] == "q" else "oscillator", int(moving[2])


def counted(count: int, label: str) -> str:
    """As in "1 loaf", "2 loaves" and "3 × xs7_25ac"."""
    if "_" in label or (count > 1 and re.search(r" (on|with) |[\dsS]$", label)):
        return f"{count:,} × {label}"
    plural = re.sub(r"(?<=loa)f$", "ve", re.sub(r"y$", "ie", label)) + "s"
    return f"{count:,} {label if count == 1 else plural}"
