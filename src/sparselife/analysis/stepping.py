"""The weighted tally on arrays, whose time follows the population however it is spread.

The engines take ten times as long over one generation of a few cells once those are far apart.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks, tally
from sparselife.core.pattern import Pattern, with_storage
from sparselife.core.rule import member_table
from sparselife.core.sort_keys import SortKeys, distinct, key_of, keys_of
from sparselife.core.storage import CellList
from sparselife.engines import evolve
from sparselife.engines.cycles import size_of

# A member's stamp on its own cell has the weight 256, which selects the live table.
WEIGHTS = np.array([weight or 256 for weight in tally.WEIGHTS], np.int16)
OFFSETS = np.array([key_of(*offset) for offset in tally.STAMP])
# The most members whose stamps in one direction are tallied at a time.
_CHUNK_SIZE = 2**14
# The engines are quicker for more cells than these: fewer if they are within a square of this side.
_FEW_CELLS, _FEW_COMPACT_CELLS, _COMPACT_SIDE = 1500, 250, 400


def next_generation(pattern: Pattern) -> Pattern:
    """What `evolve` gives."""
    rule, background = pattern.rule, pattern.background
    if rule.grid or not _suits_the_tally(pattern):
        return evolve(pattern)
    keys, tallies = _summed(list(OFFSETS[:, None] + keys_of(*np.asarray(pattern).T)))
    members = CellList(keys[member_table(rule, background)[tallies]])
    checks.require_in_reach(members.bounds or ())
    later = with_storage(pattern, members, tally.next_background(background, rule))
    return later.replace(generation=pattern.generation + 1)


def _suits_the_tally(pattern: Pattern) -> bool:
    if pattern.population <= _FEW_COMPACT_CELLS:
        return bool(pattern)
    return pattern.population <= _FEW_CELLS and max(size_of(pattern)) > _COMPACT_SIDE


def weighted_tallies(members: SortKeys) -> Iterator[tuple[SortKeys, NDArray[np.int16]]]:
    """Each stamped cell and the sum of its stamps, a stretch of the reading order at a time."""
    starts = distinct((members[::_CHUNK_SIZE, None] + OFFSETS).ravel())
    # For each stretch and each offset, the first member whose stamp is not before the stretch.
    firsts = members.searchsorted(starts[:, None] - OFFSETS).tolist()
    for first, stop in pairwise([*firsts, [len(members)] * len(OFFSETS)]):
        parts = [members[a:b] + offset for a, b, offset in zip(first, stop, OFFSETS, strict=True)]
        yield _summed(parts)


def _summed(stamps: list[SortKeys]) -> tuple[SortKeys, NDArray[np.int16]]:
    """Each cell and the sum of its stamps, from the cells that are stamped at each offset."""
    keys, weights = np.concatenate(stamps), WEIGHTS.repeat(list(map(len, stamps)))
    order = keys.argsort(kind="stable")
    keys = keys[order]
    cells = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
    return keys[cells], np.add.reduceat(weights[order], cells)
