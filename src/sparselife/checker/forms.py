"""How a student's function holds a grid: its form, its two symbols and its parameters.

`grid[row][column]` is the cell (column, -row), as in `Pattern.from_dense`.
"""

import inspect
import re
import reprlib
from collections.abc import Callable, Container, Hashable, Iterator
from dataclasses import dataclass
from itertools import chain, compress, islice, product
from typing import Any

import numpy as np

from sparselife.checker.answers import Answer, UnreadableError
from sparselife.core import checks
from sparselife.core.storage import Cell
from sparselife.core.words import amount

GRID_FORMS = {"lists": "a list of lists", "strings": "a list of strings", "array": "a NumPy array"}
_SIZE_NAMES = {
    "rows": re.compile(r".*(rows?|height|lines).*|h|n?r"),
    "columns": re.compile(r".*(cols?|columns?|width).*|w|n?c"),
}


@dataclass(frozen=True)
class GridForm:
    name: str
    live: Hashable = 1
    dead: Hashable = 0

    @property
    def symbols(self) -> str:
        return f"{self.dead!r} and {self.live!r}"

    @property
    def keywords(self) -> str:
        """How `check` and `set_stepper` are told of this form."""
        is_default = self.symbols == "0 and 1"
        return f"form={self.name!r}" + f", live={self.live!r}, dead={self.dead!r}" * (
            not is_default
        )

    def write(self, cells: Container[Cell], size: tuple[int, int]) -> Any:
        (width, height), live, dead = size, self.live, self.dead
        rows: list[Any] = [
            [live if (column, -row) in cells else dead for column in range(width)]
            for row in range(height)
        ]
        if self.name == "strings":
            return list(map("".join, rows))
        return np.array(rows) if self.name == "array" else rows

    def read(self, value: Any, size: tuple[int, int]) -> Answer:
        """The live cells. Rows of any kind will do, whichever kind the function was given."""
        width, height = size
        outer = _listed(value, height)
        rows: list[Any] = [None]
        if isinstance(outer, list | tuple):
            rows = [_listed(row, width) for row in outer]
        if not all(isinstance(row, list | tuple | str) for row in rows):
            raise UnreadableError(f"{reprlib.repr(value)}, which is not a list of rows")
        widths = sorted(set(map(len, rows)))
        if len(rows) != height or widths != [width]:
            found = amount(len(rows), "row") + f" of {' or '.join(map(str, widths))}" * bool(rows)
            raise UnreadableError(f"{found}, for a grid of {height} rows of {width}")
        items, states = list(chain.from_iterable(rows)), {self.live: True, self.dead: False}
        try:
            is_alive = list(map(states.__getitem__, items))
        except (KeyError, TypeError):
            stray = next(item for item in items if not _is_hashable(item) or item not in states)
            raise UnreadableError(
                f"a grid that holds {reprlib.repr(stray)}, "
                f"which is not {self.dead!r} or {self.live!r}"
            ) from None
        places = compress(product(range(0, -height, -1), range(width)), is_alive)
        return {(x, y): 1 for y, x in places}


def checked_form(form: object, live: object, dead: object) -> GridForm | None:
    """From the keywords of `check` and `set_stepper`. None stands for a set of cells."""
    name = checks.choice(form, "form", ("set", *GRID_FORMS))
    if name == "set":
        if live is not None or dead is not None:
            raise ValueError(
                "live= and dead= are the symbols in a grid. Add form='lists', 'strings' or 'array'."
            )
        return None
    live, dead = (v.item() if isinstance(v, np.generic) else v for v in (live, dead))
    if live is None:
        is_text = isinstance(dead, str) or name == "strings"
        live = ("1" if dead == "0" else "O") if is_text else True if dead is False else 1
    if dead is None:
        is_text = isinstance(live, str)
        dead = ("0" if live == "1" else ".") if is_text else False if live is True else 0
    for symbol in (live, dead):
        if name == "strings" and not (isinstance(symbol, str) and len(symbol) == 1):
            raise ValueError(
                f"With form='strings', live= and dead= are one character each, "
                f"not {reprlib.repr(symbol)}."
            )
        if not _is_hashable(symbol):
            raise TypeError(f"A symbol is one value, such as 'X' or 1, not {reprlib.repr(symbol)}.")
    if live == dead:
        raise ValueError(f"Live and dead cells would both be {live!r}. Give both live= and dead=.")
    if name == "array" and isinstance(live, str) != isinstance(dead, str):
        raise ValueError(f"An array cannot hold both {live!r} and {dead!r}.")
    return GridForm(name, live, dead)


def parameters_of(function: Callable[..., object], usual: tuple[str, ...]) -> tuple[str, ...]:
    """`usual`, with "rows" and "columns" at the places where the function takes the grid's size."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return usual
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    taken = positional[: len(usual) + 2]
    if len(taken) < len(usual) + 2:
        return usual
    # The first of the names "rows" and "n_rows" may be the grid, so the last match is the size.
    places = {
        size: place
        for size, names in _SIZE_NAMES.items()
        for place, parameter in enumerate(taken)
        if names.fullmatch(parameter.name.lower())
    }
    sizes = {place: size for size, place in places.items()}
    if len(sizes) == 2:
        others = iter(usual)
        return tuple(sizes.get(place) or next(others) for place in range(len(taken)))
    return (*usual, "rows", "columns") if taken[-1].default is taken[-1].empty else usual


def _listed(rows: Any, wanted: int) -> Any:
    if isinstance(rows, Iterator):
        return list(islice(rows, 2 * wanted))  # It may be endless.
    return rows.tolist() if isinstance(rows, np.ndarray) else rows


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True
