"""A few generations of a small pattern, with all its cells in one Python integer.

A call to numpy costs about a microsecond however little it does, and a burst makes hundreds. A gate
on an integer of a few thousand bits costs a fifth of that, and there is nothing to set up.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sparselife.core.checks import MAX_COORDINATE
from sparselife.core.sort_keys import SortKeys
from sparselife.engines.tiles.circuit import Circuit
from sparselife.engines.tiles.storage import SIZE, Tiles, require_tile_memory

# The cells cannot leave a margin of one tile in this many generations.
MAX_TIMES = SIZE - 1
# Beyond this area in tiles, margin included, patches are quicker.
_MAX_AREA = 100
# Near the end of the plane the result needs checking, and that is left to patches.
_MAX_DISTANCE = MAX_COORDINATE // SIZE - 2 * _MAX_AREA


def advance(tiles: Tiles, circuits: Sequence[Circuit]) -> Tiles | None:
    """The cells one generation a circuit later, or None if they are spread too widely."""
    if not 0 < len(tiles.sort_keys) <= _MAX_AREA:
        return None
    keys = tiles.sort_keys.tolist()
    xs = [key.imag for key in keys]
    left, top, bottom = min(xs) - 1, keys[0].real - 1, keys[-1].real + 1
    across, down = int(max(xs) - left) + 2, int(bottom - top) + 1
    if across * down > _MAX_AREA or max(abs(left), abs(top)) > _MAX_DISTANCE:
        return None

    canvas = np.zeros((down, SIZE, across), "<u8")
    for index, key in enumerate(keys):
        canvas[int(bottom - key.real), :, int(key.imag - left)] = tiles.rows[index]
    # The rows run on from one to the next, bottom first. Those that cannot change are left out.
    words = canvas.ravel()
    (used,) = words.astype(np.bool_).nonzero()
    margin = len(circuits) * across + 1
    octets = words[int(used[0]) - margin : int(used[-1]) + 1 + margin].data.cast("B")

    cells, ones, row = int.from_bytes(octets, "little"), (1 << 8 * len(octets)) - 1, SIZE * across
    for circuit in circuits:
        cells = circuit.run(ones, 1, cells >> row, cells, cells << row)
    octets[:] = cells.to_bytes(len(octets), "little")

    rows = canvas[::-1].transpose(0, 2, 1).reshape(-1, SIZE)
    stepped = Tiles(_keys_in(left, top, across, down), rows)
    require_tile_memory(len(stepped.sort_keys))
    return stepped


@lru_cache(maxsize=16)
def _keys_in(left: float, top: float, across: int, down: int) -> SortKeys:
    keys: SortKeys = np.add.outer(top + np.arange(down), 1j * (left + np.arange(across)))
    return keys.ravel()
