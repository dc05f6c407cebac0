"""Converts what a student's function returned to an `Answer`."""

import math
import reprlib
from collections import Counter
from collections.abc import Mapping, Set
from itertools import chain, islice
from typing import Any

import numpy as np

from sparselife.core import checks
from sparselife.core.storage import Cell

Answer = dict[Cell, int]
"""Each cell with its count, which is 1 where the answer is only a set."""

MAX_ITEMS = 50_000


class UnreadableError(Exception):
    """The value is not an answer. The message completes "It returned ..."."""


class TooManyItemsError(UnreadableError):
    """The value has far more items than any answer."""


class Value(Answer):
    """An answer with no cells in it, such as a period or a bounding box."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and _is_same(self.value, other.value)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        short = reprlib.Repr()
        short.maxlist = short.maxtuple = short.maxset = short.maxdict = 20
        short.maxstring = short.maxother = 200
        return short.repr(self.value)


def is_flag(value: object) -> bool:
    return isinstance(value, bool | np.bool_)


def read_set(value: object, limit: int = MAX_ITEMS) -> Answer:
    return dict.fromkeys(_cells(value, limit), 1)


def read_list(value: object) -> Answer:
    return dict(Counter(_cells(value, MAX_ITEMS)))


def read_counts(value: object) -> Answer:
    counts: Counter[Cell] = Counter()
    pairs = value.items() if isinstance(value, Mapping) else value
    for pair in _items(pairs, "a dictionary of counts", MAX_ITEMS):
        if not isinstance(pair, tuple | list) or len(pair) != 2 or checks.is_cell(pair):
            raise UnreadableError(f"{reprlib.repr(value)}, which is not a dictionary of counts")
        if not checks.is_integer(pair[1]):
            raise UnreadableError(f"the count {reprlib.repr(pair[1])}, which is not an integer")
        counts[_cell(pair[0])] += int(pair[1])
    return {cell: count for cell, count in counts.items() if count}


def _is_same(a: Any, b: Any) -> bool:
    """Equality that allows for rounding, and takes a list, a tuple and an array as alike."""
    a, b = (v.tolist() if isinstance(v, np.ndarray | np.generic) else v for v in (a, b))
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(_is_same, a, b))
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return a.keys() == b.keys() and all(_is_same(a[key], b[key]) for key in a)
    if isinstance(a, Set | list) and isinstance(b, Set | list) and not a and not b:
        return True
    if {type(a), type(b)} in ({float}, {int, float}):
        is_nan = math.isnan(a) and math.isnan(b)
        return is_nan or math.isclose(a, b, rel_tol=1e-14, abs_tol=1e-9)
    return (a == b) is True


def _cells(value: object, limit: int) -> list[Cell]:
    try:
        cells = checks.as_pairs(value)
    except TypeError as error:
        raise UnreadableError("a table with no columns x and y") from error
    items = _items(cells, "a collection of cells", limit)
    # With no loop in Python, which the time limit would slow on a board's many cells.
    are_plain = (
        set(map(type, items)) <= {tuple}
        and set(map(len, items)) <= {2}
        and set(map(type, chain.from_iterable(items))) <= {int}
    )
    return items if are_plain else list(map(_cell, items))


def _items(value: Any, wanted: str, limit: int) -> list[Any]:
    try:
        iterator = None if isinstance(value, str | bytes) else iter(value)
    except TypeError:
        iterator = None
    if iterator is None:
        raise UnreadableError(f"{reprlib.repr(value)}, which is not {wanted}")
    items = list(islice(iterator, limit + 1))
    if len(items) > limit:
        raise TooManyItemsError(f"more than {limit:,} items")
    return items


def _cell(item: Any) -> Cell:
    if not checks.is_cell(item):
        raise UnreadableError(f"the item {reprlib.repr(item)}, which is not a pair of integers")
    return int(item[0]), int(item[1])
