"""Random patterns."""

import numpy as np

from sparselife.core import checks
from sparselife.core.dense import MAX_DENSE_AREA
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, with_storage
from sparselife.core.sort_keys import keys_of
from sparselife.engines.tiles import SIZE, Tiles

_CHUNK_SIZE = 2**20
# From this density on, tiles are smaller than a list of cells.
_DENSE = 1 / 128


def soup(width: int, height: int, density: float = 0.5, seed: int | None = None) -> Pattern:
    """Make a rectangle of random cells, centred on the origin.

    Parameters
    ----------
    width, height : int
        The size of the rectangle, in cells.
    density : float, default 0.5
        The probability that each cell is alive, from 0 to 1.
    seed : int, optional
        The same seed gives the same soup. With none, each call gives another.

    Returns
    -------
    Pattern
        The live cells, under the rule Life.

    Raises
    ------
    ValueError
        If a size is negative, or the density is not between 0 and 1.
    LimitError
        If the rectangle is too large, or would have too many live cells. The message has the limit.

    Examples
    --------
    >>> sl.soup(16, 16, seed=1) == sl.soup(16, 16, seed=1)
    True
    >>> sl.soup(3, 3, density=1).bounds
    (-1, -1, 1, 1)
    """
    width, height = checks.natural(width, "width"), checks.natural(height, "height")
    density = checks.probability(density, "density")
    random = checks.seeded(seed)
    area = width * height
    if area > MAX_DENSE_AREA:
        raise LimitError(
            f"A soup of {width:,} by {height:,} is past the limit of {MAX_DENSE_AREA:,} cells."
        )
    checks.require_listable(round(area * density))
    if not area:
        return Pattern()
    left, top = -(width // 2), height // 2
    if min(width, height) >= SIZE and density >= _DENSE:
        return with_storage(Pattern(), _as_tiles(left, top, width, height, density, random))
    live = [
        start + np.flatnonzero(random.random(min(_CHUNK_SIZE, area - start)) < density)
        for start in range(0, area, _CHUNK_SIZE)
    ]
    rows, columns = np.divmod(np.concatenate(live), width)
    return Pattern(np.column_stack((left + columns, top - rows)))


def _as_tiles(
    left: int, top: int, width: int, height: int, density: float, random: np.random.Generator
) -> Tiles:
    """The same cells as the list would hold, at a bit a cell and not 16 bytes a member."""
    xs = np.arange(left // SIZE, (left + width - 1) // SIZE + 1)
    ys = np.arange(top // SIZE, (top - height + 1) // SIZE - 1, -1)
    rows = np.zeros((len(ys), len(xs), SIZE), np.uint64)
    line = np.zeros(SIZE * len(xs), np.bool_)
    for y in range(top, top - height, -1):
        line[left % SIZE :][:width] = random.random(width) < density
        words = np.packbits(line, bitorder="little").view("<u8")
        rows[top // SIZE - y // SIZE, :, y % SIZE] = words
    keys = keys_of(np.tile(xs, len(ys)), ys.repeat(len(xs)))
    return Tiles(keys, rows.reshape(-1, SIZE))
