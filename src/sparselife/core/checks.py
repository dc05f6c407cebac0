"""The limits on a pattern, and the checks of a caller's arguments."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from numbers import Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sparselife.core import states
from sparselife.core.errors import LimitError
from sparselife.core.storage import Bounds, Cell

# A browser's numbers hold these exactly, and the distance between any two coordinates too.
MAX_COORDINATE = 2**52
MAX_GENERATION = 2**53 - 1
# A list costs 16 bytes a cell, and a few times that while it is being built.
MAX_LISTED_CELLS = 20_000_000

_CHUNK_SIZE = 65_536
_PAIR_TYPES = {tuple, list}
_Choice = TypeVar("_Choice", bound=str | None)


def is_integer(value: object) -> bool:
    return isinstance(value, int | np.integer) and not isinstance(value, bool)


def is_cell(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    return isinstance(value, tuple | list) and len(value) == 2 and all(map(is_integer, value))


def is_sparse_matrix(value: object) -> bool:
    """SciPy's, told without importing SciPy."""
    return hasattr(type(value), "tocoo")


def integer(value: Any, what: str) -> int:
    if not is_integer(value):
        raise TypeError(f"{what} must be an integer, not {reprlib.repr(value)}.")
    return int(value)


def natural(value: object, what: str, least: int = 0) -> int:
    number = integer(value, what)
    if number < least:
        raise ValueError(f"{what} must be {least} or more, not {number}.")
    return number


def positive(value: object, what: str) -> int:
    return natural(value, what, least=1)


def bit(value: Any, what: str) -> bool:
    if isinstance(value, bool | np.bool_) or (is_integer(value) and value in (0, 1)):
        return bool(value)
    raise TypeError(f"{what} must be True or False, not {reprlib.repr(value)}.")


def real(value: Any, what: str, low: float, high: float) -> float:
    expected = f"{what} must be a number from {low:,} to {high:,}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{expected}, not {reprlib.repr(value)}.")
    if value < low or not value <= high:  # NaN fails the second.
        raise ValueError(f"{expected}, not {reprlib.repr(value)}.")
    return float(value)


def probability(value: object, what: str) -> float:
    return real(value, what, 0, 1)


def choice(value: object, what: str, choices: Iterable[_Choice]) -> _Choice:
    """The item of `choices` that equals the value, so that numpy's strings become plain ones."""
    known = list(choices)
    if isinstance(value, str | None):
        for option in known:
            if value == option:
                return option
    kind = ValueError if isinstance(value, str) else TypeError
    raise kind(f"{what} is one of {', '.join(map(repr, known))}, not {reprlib.repr(value)}.")


def seeded(seed: object) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else natural(seed, "seed"))


def axis(value: object) -> str:
    return choice(value, "axis, the coordinate to negate,", ("x", "y"))


def edges(value: object) -> str | None:
    return choice(value, "edges", (None, "dead", "wrap"))


def string(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{what} must be a string, not {reprlib.repr(value)}.")
    return value


def cell(value: Any) -> Cell:
    if not is_cell(value):
        raise TypeError(
            f"{reprlib.repr(value)} is not a cell: give a pair of integers, such as (1, -1)."
        )
    return int(value[0]), int(value[1])


def bounds(value: object) -> Bounds:
    expected = "bounds are (x_min, y_min, x_max, y_max)"
    edges = list(value) if isinstance(value, tuple | list | np.ndarray) else []
    if len(edges) != 4:
        raise TypeError(f"{expected}, not {reprlib.repr(value)}.")
    x_min, y_min, x_max, y_max = (integer(edge, "A bound") for edge in edges)
    if x_min > x_max or y_min > y_max:
        raise ValueError(f"{expected}, but {value} has a minimum over its maximum.")
    return x_min, y_min, x_max, y_max


def generation_number(value: object) -> int:
    generation = natural(value, "generation")
    if generation > MAX_GENERATION:
        raise LimitError(f"Generation {generation:,} is past the last one, 2^53 - 1.")
    return generation


def require_in_reach(coordinates: Iterable[int]) -> None:
    """A coordinate is *in reach* if it is within ±MAX_COORDINATE."""
    for coordinate in coordinates:
        if abs(coordinate) > MAX_COORDINATE:
            raise LimitError(f"The coordinate {coordinate:,} is past the limit of ±2^52.")


def require_listable(population: int) -> None:
    if population > MAX_LISTED_CELLS:
        raise LimitError(
            f"{population:,} cells are too many to list: the limit is {MAX_LISTED_CELLS:,}."
        )


def as_pairs(cells: Any) -> Any:
    """The live cells in a mapping or a DataFrame. Anything else is returned as it is."""
    if isinstance(cells, Mapping) and not isinstance(cells, Counter):
        return states.live_keys(cells)
    if hasattr(type(cells), "columns"):
        names = list(cells.columns)
        if names.count("x") != 1 or names.count("y") != 1:
            raise TypeError(
                f"A table of cells has one column 'x' and one 'y', not {reprlib.repr(names)}."
            )
        pairs = np.column_stack((np.asarray(cells["x"]), np.asarray(cells["y"])))
        others = {
            name: np.asarray(cells[name]).tolist() for name in names if name not in ("x", "y")
        }
        is_alive = states.live_rows(others)
        return pairs if is_alive is None else pairs[np.array(is_alive, np.bool_)]
    return cells


def cell_array(cells: object) -> NDArray[np.int64]:
    """Integer pairs from any iterable or array, as an (n, 2) array of cells within reach."""
    if is_sparse_matrix(cells):
        raise TypeError("A sparse matrix is a grid of cells. Use Pattern.from_dense.")
    cells = as_pairs(cells)
    if isinstance(cells, np.ndarray) and cells.dtype != object:
        return _checked_array(cells)
    if isinstance(cells, bytes | bytearray):
        raise TypeError("Bytes are not cells. To read a pattern file's content, use sl.parse.")
    if not isinstance(cells, Iterable):
        raise TypeError(
            f"{reprlib.repr(cells)} is not a collection of cells. "
            "Try pairs such as [(0, 0), (1, 0)], or a name such as 'glider'."
        )
    # In chunks, so that an endless generator meets the limit before it fills the memory.
    remaining = iter(cells)
    batches = [np.empty((0, 2), np.int64)]
    while batch := list(islice(remaining, _CHUNK_SIZE)):
        batches.append(_checked_pairs(batch))
        require_listable(sum(map(len, batches)))
    return np.concatenate(batches)


def _checked_array(cells: NDArray[Any]) -> NDArray[np.int64]:
    if cells.shape in ((0,), (0, 2)):
        return np.empty((0, 2), np.int64)
    if cells.ndim != 2 or cells.shape[1] != 2:
        raise ValueError(
            f"An array of cells has the shape (n, 2), not {cells.shape}. "
            "For a grid of 0 and 1, use Pattern.from_dense."
        )
    if cells.dtype.kind not in "iu":
        raise TypeError(f"An array of cells holds integers, not {cells.dtype}.")
    require_listable(len(cells))
    require_in_reach((int(cells.min()), int(cells.max())))
    return np.asarray(cells, np.int64)


def _checked_pairs(pairs: list[Any]) -> NDArray[np.int64]:
    are_plain_pairs = (
        set(map(type, pairs)) <= _PAIR_TYPES
        and set(map(len, pairs)) == {2}
        and set(map(type, chain.from_iterable(pairs))) == {int}
    )
    if not are_plain_pairs:
        for pair in pairs:
            if not is_cell(pair):
                raise TypeError(
                    f"{reprlib.repr(pair)} is not a cell: a cell is a pair of integers, "
                    "and cells come in a collection, such as [(0, 0), (1, 0)]."
                )
        pairs = [(int(x), int(y)) for x, y in pairs]
    numbers = list(chain.from_iterable(pairs))
    require_in_reach((min(numbers), max(numbers)))
    return np.array(numbers, np.int64).reshape(-1, 2)
