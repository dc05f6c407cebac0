"""The bit-parallel engine: the rule's circuit, run over every tile at once.

A change spreads one cell a generation. So before a *burst* of a few generations we add the empty
tiles that the members could reach in that time, and look up each tile's four neighbours. Within the
burst a generation is array arithmetic alone. After it the empty tiles go, which keeps the cost with
the members however far they travel.
"""

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.places import Places, distinct, find, place
from sparselife.core.rule import Rule
from sparselife.core.storage import Storage
from sparselife.engines.circuit import circuit_for
from sparselife.engines.tiles import SIZE, Tiles, require_room, tiles_of

# A multiple of the commonest periods, so that a settled pattern ends a burst as it began it.
_BURST = 12
# Tiles given to the circuit at a time: few enough that its registers stay in the cache.
_BATCH = 128
# A tile at work has a copy of its neighbour's nearest row below and above it.
_PADDED = SIZE + 2

_SIDES = np.array([place(-1, 0), place(1, 0), place(0, -1), place(0, 1)])[:, None]
_AROUND = np.array([[place(dx, dy) for dx in (-1, 0, 1)] for dy in (-1, 0, 1)])
# As arrays, which numpy need not convert on every use.
_ONE, _LAST = np.array(1, np.uint64), np.array(SIZE - 1, np.uint64)


def advance(pattern: Pattern, times: int) -> tuple[Storage, bool]:
    """The members and the background, that many generations on."""
    tiles, background = tiles_of(pattern), pattern.background
    while times:
        length = min(times, _BURST)
        before, background_before = tiles, background
        tiles, background = _burst(tiles, background, pattern.rule, length)
        times -= length
        if times and background == background_before and _are_equal(tiles, before):
            times %= length
    if np.abs(tiles.keys).max(initial=0) >= checks.MAX_COORDINATE // SIZE:
        checks.require_in_reach(tiles.bounds or ())
    return tiles, background


def _are_equal(first: Tiles, second: Tiles) -> bool:
    return np.array_equal(first.places, second.places) and np.array_equal(first.rows, second.rows)


def _burst(tiles: Tiles, background: bool, rule: Rule, length: int) -> tuple[Tiles, bool]:
    places = _within_reach(tiles, length)
    count = len(places)
    require_room(count)
    # An absent neighbour gets the index `count`: one more tile, which stays empty.
    left, right, below, above = find(places, places + _SIDES)
    now, then = np.zeros((2, count + 1, _PADDED), np.uint64)
    now[places.searchsorted(tiles.places), 1:-1] = tiles.rows
    batches = [slice(start, min(start + _BATCH, count)) for start in range(0, count, _BATCH)]

    for _ in range(length):
        circuit = circuit_for(rule, background)
        # The tiles to the left and right get these rows too, which is how the corners arrive.
        now[:count, 0] = now[:, -2][below]
        now[:count, -1] = now[:, 1][above]
        for batch in batches:
            centre = now[batch].ravel()
            from_left = centre << _ONE | now.take(left[batch], axis=0).ravel() >> _LAST
            from_right = centre >> _ONE | now.take(right[batch], axis=0).ravel() << _LAST
            # The batch is one long column. Where tiles meet, nonsense lands in the padding.
            then[batch].ravel()[1:-1] = circuit.run(from_left, centre, from_right)
        now, then, background = then, now, circuit.next_background
    return Tiles(places, now[:count, 1:-1]), background


def _within_reach(tiles: Tiles, distance: int) -> Places:
    """The tiles that have a cell within that distance of a member."""
    # The columns in use in each tile's bottom margin, in the whole of it, and in its top margin.
    bands = np.bitwise_or.reduceat(tiles.rows, [0, distance, SIZE - distance], axis=1)
    bands[:, 1] |= bands[:, 0] | bands[:, 2]
    margin = (1 << distance) - 1
    columns = np.array([margin, 2**SIZE - 1, margin << SIZE - distance], np.uint64)
    is_reached = bands[:, :, None] & columns != 0
    return distinct((tiles.places[:, None, None] + _AROUND)[is_reached])
