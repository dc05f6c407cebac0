"""Between cells and a picture: a 2-D array whose row 0 is at the top."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Bounds, Storage

MAX_DENSE_AREA = 2**28


def cells_of(picture: Any) -> Integers:
    """The (x, y) of each true entry. A sparse matrix is never made dense."""
    is_sparse = checks.is_sparse_matrix(picture)
    picture = picture.tocoo(copy=True) if is_sparse else np.asarray(picture)
    if picture.ndim != 2:
        raise ValueError(f"A picture has 2 dimensions, not {picture.ndim}.")
    if picture.dtype.kind not in "biuf":
        raise TypeError(f"A picture holds True and False, or 1 and 0, not {picture.dtype}.")
    if is_sparse:
        picture.sum_duplicates()
    values = picture.data if is_sparse else picture
    if values.dtype != bool and not ((values == 0) | (values == 1)).all():
        raise ValueError("A picture holds only 1 and 0. Compare it first, as in picture > 0.")
    checks.require_listable(int(np.count_nonzero(values)))
    rows, columns = picture.nonzero()
    return np.column_stack((columns, -rows)).astype(np.int64, copy=False)


def picture_of(storage: Storage, bounds: Bounds) -> NDArray[np.bool_]:
    """The picture of a window that holds all of these cells."""
    x_min, y_min, x_max, y_max = bounds
    width, height = x_max - x_min + 1, y_max - y_min + 1
    if width * height > MAX_DENSE_AREA:
        raise LimitError(
            f"A picture of {width:,} × {height:,} is past the limit of "
            f"{MAX_DENSE_AREA:,} cells. Give smaller bounds, or take a part with cropped() first."
        )
    picture = np.zeros((height, width), np.bool_)
    if storage.population:
        x, y = storage.coordinates().T
        picture[y_max - y, x - x_min] = True
    return picture
