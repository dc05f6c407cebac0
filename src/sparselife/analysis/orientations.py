"""A pattern's eight turns and mirror images, and the one of them that is its canonical form."""

from functools import reduce

import numpy as np

from sparselife.analysis.edges import in_one_piece
from sparselife.core.checks import MAX_COORDINATE
from sparselife.core.pattern import Pattern, with_position, with_storage
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import CellList

# Whether to swap left and right, and then how many quarter turns to make, anticlockwise.
Orientation = tuple[bool, int]
ORIENTATIONS = [(is_mirrored, turns) for is_mirrored in (False, True) for turns in range(4)]


def canonical(pattern: Pattern) -> Pattern:
    cells = in_one_piece(pattern)
    if pattern:
        cells = reduce(_earlier, (oriented(cells, each) for each in ORIENTATIONS))
    on_the_plane = pattern.replace(rule=pattern.rule.with_grid(None))
    return with_position(with_storage(on_the_plane, CellList.of(cells)), is_fixed=False)


def oriented(cells: Integers, orientation: Orientation) -> Integers:
    """In that orientation and in reading order, with the top left of their bounds at (0, 0)."""
    (is_mirrored, turns), (x, y) = orientation, cells.T
    x = -x if is_mirrored else x
    for _ in range(turns):
        x, y = -y, x
    return CellList.of(np.column_stack((_from_zero(x), -_from_zero(-y)))).coordinates()


def _from_zero(values: Integers) -> Integers:
    """Moved to start at 0, or centred on it if they would come near the limit on coordinates."""
    least, span = int(values.min()), int(np.ptp(values))
    return values - (least if span < MAX_COORDINATE // 2 else least + span // 2)


def _earlier(one: Integers, other: Integers) -> Integers:
    """The one that has the earlier cell in reading order, where they first differ."""
    index = (one != other).any(axis=1).argmax()
    return min(one, other, key=lambda cells: (-cells[index, 1], cells[index, 0]))
