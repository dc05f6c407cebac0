"""census: the objects that a pattern is made of, and how many there are of each."""

import math
import re
from collections import Counter, deque
from collections.abc import ItemsView, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import islice, takewhile
from typing import Any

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
from sparselife.formats.library import library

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
_CODE = re.compile(r"x[spq]\d+_[0-9a-z]+|ov_[spq]\d+")


class ByObject:
    """Makes `in` and `get` true to a mapping that gives 0, or [], for an object that it lacks."""

    def __contains__(self: Any, label: object) -> bool:
        return self.get(label) is not None

    def get(self: Any, label: Any, default: Any = None) -> Any:
        """Look an object up, with no error for an unknown name.

        Parameters
        ----------
        label : str
            The object's name or apgcode.
        default : object, optional
            What to give if there is no such object.

        Returns
        -------
        object
            Its count, or else `default`.

        Examples
        --------
        >>> sl.census("block").get("glider", "none")
        'none'
        """
        try:
            return self[label] or default
        except KeyError:
            return default


class Census(ByObject, Mapping[str, int]):
    """What `census` found: a read-only mapping from each sort of object to how many there are.

    The keys come commonest first. Each is the object's name in the library, or else its apgcode,
    or for a very large object its kind and size, such as "ov_p1022".

    Look an object up by its name or by its apgcode. The count is 0 if there is none, and then `in`
    is false. A misspelt name raises `KeyError`, and so does the name of something that a census
    never counts, such as a gun, or a traffic light, which is four blinkers.

    Examples
    --------
    >>> ash = sl.census(sl.evolve("r-pentomino", 1103))
    >>> ash["glider"], ash["xq4_153"], ash["pulsar"]
    (6, 6, 0)
    >>> "pulsar" in ash
    False
    >>> list(ash)[:2]
    ['block', 'glider']
    """

    def __init__(self, objects: Iterable[Identity], unsettled: Pattern, settled: bool) -> None:
        self._objects, self._unsettled, self._settled = tuple(objects), unsettled, settled
        counts = Counter(map(label_of, self._objects))
        self._counts = dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
        self._counts_by_code = Counter(map(code_of, self._objects))

    @property
    def objects(self) -> tuple[Identity, ...]:
        """An `Identity` for each object, in reading order. Its `pattern` is where it stands.

        Examples
        --------
        >>> [each.name for each in sl.census(sl.library["block"].moved(0, 9) | "blinker").objects]
        ['block', 'blinker']
        """
        return self._objects

    @property
    def unsettled(self) -> Pattern:
        """The cells that belong to no object, as a `Pattern`.

        Examples
        --------
        >>> sl.census("r-pentomino").unsettled.population
        5
        """
        return self._unsettled

    @property
    def settled(self) -> bool:
        """Whether every cell is in an object, and no object will ever disturb another.

        A spaceship on its way to a collision is counted, but then the census is not settled.

        Examples
        --------
        >>> sl.census("glider").settled, sl.census("r-pentomino").settled
        (True, False)
        """
        return self._settled

    def __getitem__(self, label: str) -> int:
        return self._counts.get(label) or self._counts_by_code[code_for(label)]

    def items(self) -> ItemsView[str, int]:
        """Each object's name or apgcode with its count, commonest first.

        Returns
        -------
        view of (str, int)
            As a dict's `items` gives.

        Examples
        --------
        >>> list(sl.census("blinker").items())
        [('blinker', 1)]
        """
        return self._counts.items()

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
    """Count the still lifes, oscillators and spaceships that a pattern is made of.

    The pattern is taken as it is now. To count what it leaves in the end, use `settle`.

    The cells are watched for 60 generations, or for the pattern's period. Cells belong to one
    object if they touch, or together cause or prevent a birth. So two blocks side by side are two
    objects, and a pulsar is one. Cells that are disturbed during the watch are left `unsettled`. An
    object that spans half the grid, or lies round a sphere's or a cross-surface's corner, may be
    unnamed or unsettled.

    Parameters
    ----------
    cells : Pattern, str or iterable of (x, y)
        The cells to count: anything that `Pattern` takes.
    rule : Rule or str, optional
        The rule that they run under. By default it is the pattern's own.
    budget : int, default 20,000
        How much work to allow, in the same units as for `identify`. The default is enough for about
        300,000 cells that have settled, or 39,000 that are all changing.

    Returns
    -------
    Census
        How many there are of each object.

    Raises
    ------
    LimitError
        If the pattern is too large for the budget.

    Examples
    --------
    >>> print(sl.census(sl.evolve("r-pentomino", 1103)))
    8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship
    >>> sl.census("block")["glider"]
    0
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


def flies_apart(pattern: Pattern, budget: Budget) -> bool:
    """Whether it is all objects that never meet, and not all of one velocity. False if in doubt."""
    if pattern.rule.grid or (groups := _watched(pattern, budget)) is None:
        return False
    found = ObjectFinder(pattern, budget).objects(groups)
    cycles = {each.cycle for each in found}
    velocities = {tuple(Fraction(move, c.period) for move in c.displacement) for c in cycles}
    if len(velocities) < 2:
        return False
    return _cover(found, pattern) and _stay_apart(found, groups.watched, budget)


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


def code_for(label: object) -> str:
    """The code of the object with that name or code. KeyError if no census could count it."""
    if not isinstance(label, str):
        raise KeyError(label)
    if _CODE.fullmatch(label):
        return label
    pattern = library[label]  # Its KeyError suggests the nearest names.
    found = _census_of_name(pattern.name)
    if not found.settled:
        raise KeyError(
            f"Only still lifes, oscillators and spaceships are counted, and {label!r} is not one."
        )
    if len(found.objects) > 1:
        raise KeyError(f"{label!r} is counted as {found}. Use pattern.find({label!r}) instead.")
    return code_of(found.objects[0])


@cache
def _census_of_name(name: str) -> Census:
    return census(library[name])


def kind_and_period(code: str) -> tuple[Kind, int]:
    """What `code_of` says of an object."""
    moving = re.match(r"(?:x|ov_)([pq])(\d+)", code)
    if moving is None:
        return "still life", 1
    return "spaceship" if moving[1] == "q" else "oscillator", int(moving[2])


def counted(count: int, label: str) -> str:
    """As in "1 loaf", "2 loaves" and "3 of xs7_25ac"."""
    if "_" in label or (count > 1 and re.search(r" (on|with) |[\dsS]$", label)):
        return f"{count:,} of {label}"
    plural = re.sub(r"(?<=loa)f$", "ve", re.sub(r"y$", "ie", label)) + "s"
    return f"{count:,} {label if count == 1 else plural}"
