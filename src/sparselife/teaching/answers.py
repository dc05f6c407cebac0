"""Converts what a student's function returned to an `Answer`."""

import reprlib
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sparselife.core import checks
from sparselife.core.storage import Cell

Answer = dict[Cell, int]
"""Each cell with its count, which is 1 where the answer is only a set."""

MAX_ITEMS = 50_000


class UnreadableError(Exception):
    """The value is not an answer. The message completes "It returned ..."."""


class TooManyItemsError(UnreadableError):
    """The value has far more items than any answer."""


def read_set(value: object) -> Answer:
    return dict.fromkeys(read_list(value), 1)


def read_list(value: object) -> Answer:
    return dict(Counter(_cell(item) for item in _items(value, "a collection of cells")))


def read_counts(value: object) -> Answer:
    counts: Counter[Cell] = Counter()
    pairs = value.items() if isinstance(value, Mapping) else value
    for pair in _items(pairs, "a dictionary of counts"):
        if not isinstance(pair, tuple | list) or len(pair) != 2 or checks.is_cell(pair):
            raise UnreadableError(f"{reprlib.repr(value)}, which is not a dictionary of counts")
        if not checks.is_integer(pair[1]):
            raise UnreadableError(f"the count {reprlib.repr(pair[1])}, which is not an integer")
        counts[_cell(pair[0])] += int(pair[1])
    return {cell: count for cell, count in counts.items() if count}


def _items(value: Any, wanted: str) -> Iterator[Any]:
    try:
        items = None if isinstance(value, str | bytes) else iter(value)
    except TypeError:
        items = None
    if items is None:
        raise UnreadableError(f"{reprlib.repr(value)}, which is not {wanted}")
    for number, item in enumerate(items):
        if number == MAX_ITEMS:
            raise TooManyItemsError(f"more than {MAX_ITEMS:,} items")
        yield item


def _cell(item: Any) -> Cell:
    if not checks.is_cell(item):
        raise UnreadableError(f"the item {reprlib.repr(item)}, which is not a pair of integers")
    return int(item[0]), int(item[1])
