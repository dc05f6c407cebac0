"""How much ink each square of a window takes."""

import numpy as np
from numpy.typing import NDArray

from sparselife.core.pattern import Pattern
from sparselife.engines.density import clumps
from sparselife.export.window import Window

Shades = NDArray[np.uint8]

FULL = 15
"""The shade of a square that is all members. An empty one is 0."""

# As on the board: a square with a single member in it is this dark, so that it never vanishes.
_FAINTEST = 0.55
# From this many cells a pixel there is no shape left to blur, so specks are thickened.
_FAR_BLOCK = 32


def shades(pattern: Pattern, window: Window) -> Shades:
    """One shade a square, top row first."""
    counts = np.zeros(window.rows * window.columns, np.float32)
    in_view = pattern.cropped(window.bounds)._storage
    for x, y, weights in clumps(in_view, window.grain.bit_length() - 1):
        row, column = (window.top - y) // window.block, (x - window.left) // window.block
        np.add.at(counts, row * window.columns + column, weights)
    occupied = np.flatnonzero(counts)
    share = counts[occupied] / float(window.block) ** 2
    picture = np.zeros((window.rows, window.columns), np.uint8)
    picture.ravel()[occupied] = np.rint(FULL * (_FAINTEST + (1 - _FAINTEST) * share))
    return _thickened(picture) if window.block >= _FAR_BLOCK else picture


def _thickened(picture: Shades) -> Shades:
    padded = np.pad(picture, 1)
    tall = np.maximum(np.maximum(padded[:-2], padded[1:-1]), padded[2:])
    thick: Shades = np.maximum(np.maximum(tall[:, :-2], tall[:, 1:-1]), tall[:, 2:])
    return thick
