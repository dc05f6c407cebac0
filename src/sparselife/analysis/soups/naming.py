"""Names the objects in a cluster by `census`, which is slow and so is cached."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from sparselife.analysis import census
from sparselife.analysis.groups import cost_of_watching
from sparselife.analysis.identity import Identity
from sparselife.analysis.soups import kernel
from sparselife.core import tally
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule, member_table
from sparselife.formats.apgcode import symmetries_of

# Larger clusters seldom come twice, and would fill the memory.
_MAX_CACHED_BYTES = 8 * 100
_CACHED_CLUSTERS = 2**13
# Over a longer period, looking for pieces would cost more than it saves.
_MAX_SPLIT_PERIOD = 4
# The weighted stamp, by key. Its middle selects the table of members.
_STAMP = {
    dy * kernel.ROW + dx: weight or 256
    for (dx, dy), weight in zip(tally.STAMP, tally.WEIGHTS, strict=True)
}


class Sort(NamedTuple):
    """A sort of object."""

    code: str
    name: str | None
    speed: str | None


# The lifespan, and each object. A soup that has not settled has neither.
Ash: TypeAlias = tuple[int | None, list[Sort]]


def sorts_of(objects: Iterable[Identity]) -> list[Sort]:
    return [Sort(census.code_of(each), each.name, each.speed) for each in objects]


def sorts_in(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    """The objects in a cluster, which the kernel has shown to have that period."""
    is_small = len(shape) <= _MAX_CACHED_BYTES
    return (_by_pieces if is_small else _census)(shape, period, rule, background)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _by_pieces(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    """Most new clusters are only a new arrangement of common objects."""
    keys = set(np.frombuffer(shape, np.int64).tolist())
    pieces = _pieces(keys, period, rule, background) if period <= _MAX_SPLIT_PERIOD else [keys]
    shapes = map(_shape, pieces)
    return [sort for each in shapes for sort in _in_any_orientation(each, period, rule, background)]


def _pieces(keys: set[int], period: int, rule: Rule, background: bool) -> Iterator[set[int]]:
    """Parts that a census would never join: a cell that two share has too few stamps to be born."""
    members, busy = keys, set[int]()
    for _ in range(period):
        table, fewest, background = transition(rule, background)
        entries = defaultdict[int, int](int)
        for key in members:
            for offset, weight in _STAMP.items():
                entries[key + offset] += weight
        busy.update(members, (key for key, entry in entries.items() if entry.bit_count() >= fewest))
        members = {key for key, entry in entries.items() if table[entry]}
    if members != keys:  # A spaceship's spark can lie apart from it for a whole period.
        yield keys
        return
    while busy:
        piece = [busy.pop()]
        for key in piece:
            touching = busy.intersection([key + offset for offset in _STAMP])
            busy -= touching
            piece += touching
        yield keys.intersection(piece)


@lru_cache(maxsize=8)
def transition(rule: Rule, background: bool) -> tuple[list[bool], int, bool]:
    """The members' table, the fewest stamps that can make a new one, and the next background."""
    table = member_table(rule, background).tolist()
    fewest = min((entry.bit_count() for entry in range(256) if table[entry]), default=9)
    return table, fewest, tally.next_background(background, rule)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _in_any_orientation(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    """One census serves every orientation that the rule treats alike."""
    x, y = kernel.split(np.frombuffer(shape, np.int64))
    sides = [[(x, y), (-y, x), (-x, -y), (y, -x)] for x in (x, -x)]
    images = (sides[is_mirrored][turns] for is_mirrored, turns in symmetries_of(rule))
    least = min(_shape((y * kernel.ROW + x).tolist()) for x, y in images)
    return _cached_census(least, period, rule, background)


def _census(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    cells = kernel.cells_from(np.frombuffer(shape, np.int64))
    cluster = Pattern(cells, rule=rule, background=background)
    budget = census.BUDGET + 16 * period * cost_of_watching(2 * cluster.population)
    return sorts_of(census.census(cluster, budget=budget).objects)


_cached_census = lru_cache(maxsize=_CACHED_CLUSTERS)(_census)


def _shape(keys: Iterable[int]) -> bytes:
    ordered = np.array(sorted(keys), np.int64)
    return bytes((ordered - ordered[0]).tobytes())
