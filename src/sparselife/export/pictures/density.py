"""How dark each square of a window is."""

import numpy as np

from sparselife.core.pattern import Pattern, storage_of
from sparselife.engines.density import square_counts
from sparselife.export.pictures.shapes import SHADES, Pixels
from sparselife.export.pictures.window import Window

# As on the board: a square with a single member in it is this dark, so that it never vanishes.
_FAINTEST = 0.55
# From this many cells a pixel no detail shows anyway, so each dark pixel is drawn 3 × 3.
_DILATED_BLOCK = 32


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
    return _dilated(picture) if window.block >= _DILATED_BLOCK else picture


def _dilated(picture: Pixels) -> Pixels:
    padded = np.pad(picture, 1)
    tall = np.maximum(np.maximum(padded[:-2], padded[1:-1]), padded[2:])
    wide: Pixels = np.maximum(np.maximum(tall[:, :-2], tall[:, 1:-1]), tall[:, 2:])
    return wide
