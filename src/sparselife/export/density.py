"""How much ink each square of a window takes. The cost follows the squares and the tiles."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sparselife.core.pattern import Pattern
from sparselife.core.places import Integers
from sparselife.engines.tiles import SIZE, Tiles
from sparselife.export.window import Window

Shades = NDArray[np.uint8]

FULL = 15
"""The shade of a square that is all members. An empty one is 0."""

# As on the board: a square with a single member in it is this dark, so that it never vanishes.
_FAINTEST = 0.55
# From this many cells a pixel there is no shape left to blur, so specks are thickened.
_FAR_BLOCK = 32
_BATCH = 1 << 20


def shades(pattern: Pattern, window: Window) -> Shades:
    """One shade a square, top row first."""
    counts = np.zeros(window.rows * window.columns, np.float32)
    for x, y, weights in _clumps(pattern, window):
        row, column = (window.top - y) // window.block, (x - window.left) // window.block
        np.add.at(counts, row * window.columns + column, weights)
    occupied = np.flatnonzero(counts)
    share = counts[occupied] / float(window.block) ** 2
    picture = np.zeros((window.rows, window.columns), np.uint8)
    picture.ravel()[occupied] = np.rint(FULL * (_FAINTEST + (1 - _FAINTEST) * share))
    return _thickened(picture) if window.block >= _FAR_BLOCK else picture


def _clumps(
    pattern: Pattern, window: Window
) -> Iterator[tuple[Integers, Integers, NDArray[np.float32]]]:
    """The x, y and number of the members in view, in groups that each lie within one square."""
    storage = pattern.cropped(window.bounds)._storage
    if not isinstance(storage, Tiles):
        x, y = storage.coordinates().T
        yield x, y, np.ones(len(x), np.float32)
        return
    grain = window.grain
    across = SIZE // grain
    masks = np.array([(1 << grain) - 1 << shift for shift in range(0, SIZE, grain)], np.uint64)
    batch = _BATCH // (SIZE * across)
    for start in range(0, len(storage.rows), batch):
        rows, keys = storage.rows[start : start + batch], storage.keys[start : start + batch]
        in_rows = np.bitwise_count(rows[:, :, None] & masks)
        counts = in_rows.reshape(-1, across, grain, across).sum(axis=2, dtype=np.uint16)
        tile, row, column = found = np.nonzero(counts)
        x, y = SIZE * keys[tile, 0] + grain * column, SIZE * keys[tile, 1] + grain * row
        yield x, y, counts[found].astype(np.float32)


def _thickened(picture: Shades) -> Shades:
    padded = np.pad(picture, 1)
    tall = np.maximum(np.maximum(padded[:-2], padded[1:-1]), padded[2:])
    thick: Shades = np.maximum(np.maximum(tall[:, :-2], tall[:, 1:-1]), tall[:, 2:])
    return thick
