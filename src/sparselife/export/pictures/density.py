"""How dark each square of a window is."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.core.pattern import Pattern, storage_of
from sparselife.engines.density import square_counts
from sparselife.export.pictures.shapes import SHADES, Pixels
from sparselife.export.pictures.window import Window

# As on the board: a square with a single member in it is this dark, so that it never vanishes.
_FAINTEST = 0.7
# As `js/ui/draw/dots.ts`: dark squares are counted in buckets of this side, and a bucket is sparse
# if it and its neighbours hold no more than so many of them.
_BUCKET, _LONE_SQUARES = 16, 12


def shades(pattern: Pattern, window: Window) -> Pixels:
    """An index into SHADES for each square, top row first."""
    counts = np.zeros(window.rows * window.columns, np.float32)
    in_view = storage_of(pattern.cropped(window.bounds))
    for x, y, weights in square_counts(in_view, window.alignment.bit_length() - 1):
        row, column = (window.top - y) // window.block, (x - window.left) // window.block
        np.add.at(counts, row * window.columns + column, weights)
    occupied = np.flatnonzero(counts)
    share = counts[occupied] / float(window.block) ** 2
    picture = np.zeros((window.rows, window.columns), np.uint8)
    picture.ravel()[occupied] = np.rint((len(SHADES) - 1) * (_FAINTEST + (1 - _FAINTEST) * share))
    return picture


def dotted(picture: Pixels, window: Window) -> Pixels:
    """Far out, each dark square with little near it becomes a dot in the darkest shade."""
    if window.block == 1:
        return picture
    return np.maximum(picture, _dots((picture > 0) * np.uint8(len(SHADES) - 1), window))


def dotted_ranks(ranks: Pixels, window: Window) -> Pixels:
    """The same for a picture in colours, where a dot keeps the colour of its square."""
    return ranks if window.block == 1 else np.maximum(ranks, _dots(ranks, window))


def _dots(values: Pixels, window: Window) -> Pixels:
    reach = (2 if window.block > 2 else 1) // window.side
    return _around(values * _isolated(values > 0), reach, np.maximum)


def _isolated(is_dark: NDArray[np.bool_]) -> NDArray[np.bool_]:
    rows, columns = is_dark.shape
    padded = np.pad(is_dark, ((0, -rows % _BUCKET), (0, -columns % _BUCKET)))
    buckets = padded.reshape(len(padded) // _BUCKET, _BUCKET, -1, _BUCKET)
    is_sparse = _around(buckets.sum(axis=(1, 3), dtype=np.uint16), 1) <= _LONE_SQUARES
    found: NDArray[np.bool_] = buckets & is_sparse[:, None, :, None]
    return found.reshape(padded.shape)[:rows, :columns]


def _around(values: NDArray[Any], reach: int, combine: np.ufunc = np.add) -> NDArray[Any]:
    """For each value, those within `reach` of it, combined."""
    (rows, columns), shifts = values.shape, range(2 * reach + 1)
    padded = np.pad(values, reach)
    tall = reduce(combine, (padded[shift : shift + rows] for shift in shifts))
    return reduce(combine, (tall[:, shift : shift + columns] for shift in shifts))
