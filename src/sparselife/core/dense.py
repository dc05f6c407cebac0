"""Between cells and a dense array: one of 0 and 1, whose row 0 is at the top."""

from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Bounds, Storage

MAX_DENSE_AREA = 2**28


def cells_of(array: Any, live: object = None) -> Integers:
    """The (x, y) of each entry that is true, or is `live`. A sparse matrix is never made dense."""
    is_sparse = checks.is_sparse_matrix(array)
    array = array.tocoo(copy=True) if is_sparse else np.asarray(array)
    if array.ndim != 2:
        raise ValueError(f"A grid of cells has 2 dimensions, not {array.ndim}.")
    if array.dtype.kind not in "biuf":
        raise TypeError(f"A grid of cells holds numbers or symbols, not {array.dtype}.")
    if is_sparse:
        array.sum_duplicates()
    if live is not None:
        array = _where_equal(array, live, is_sparse)
    values = array.data if is_sparse else array
    if values.dtype != bool and not ((values == 0) | (values == 1)).all():
        raise ValueError(
            "A grid of cells holds only 1 and 0. Name the live value with live=, "
            "or compare it first, as in grid > 0."
        )
    checks.require_listable(int(np.count_nonzero(values)))
    rows, columns = array.nonzero()
    return np.column_stack((columns, -rows)).astype(np.int64, copy=False)


def _where_equal(array: Any, live: object, is_sparse: bool) -> Any:
    if not isinstance(live, Real | np.bool_) or (is_sparse and not live):
        raise TypeError(f"live is one of this array's values, such as 1 or 255, not {live!r}.")
    matches = array == live
    values = np.unique(array.data if is_sparse else array)
    if len(values) > 1 and not (values == live).any():
        raise ValueError(
            f"live={live!r} is not in this array, which has {values[0]} and {values[-1]}."
        )
    return matches.tocoo() if is_sparse else matches


def array_of(storage: Storage, bounds: Bounds) -> NDArray[np.bool_]:
    """The array of a window that holds all of these cells."""
    x_min, y_min, x_max, y_max = bounds
    width, height = x_max - x_min + 1, y_max - y_min + 1
    if width * height > MAX_DENSE_AREA:
        raise LimitError(
            f"An array of {width:,} × {height:,} is past the limit of "
            f"{MAX_DENSE_AREA:,} cells. Give smaller bounds, or take a part with cropped() first."
        )
    array = np.zeros((height, width), np.bool_)
    if storage.population:
        x, y = storage.coordinates().T
        array[y_max - y, x - x_min] = True
    return array
