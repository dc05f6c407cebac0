"""Bursts with numpy alone: each gate of the circuit is one call, over many patches."""

import operator
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sparselife.core.sort_keys import distinct, find
from sparselife.engines.tiles.circuit import Circuit, Gate
from sparselife.engines.tiles.patches import (
    AROUND,
    HALO,
    HEIGHT,
    STIR_BITS,
    WHOLE_ROW,
    WIDTH,
    Patches,
    require_patch_memory,
    stirs_of,
)
from sparselife.engines.tiles.storage import Words

# Patches given to the circuit at a time: few enough that its registers stay in the cache.
_BATCH = 96
# As arrays, which numpy need not convert on every use.
_CONSTANTS = [np.array(value, np.uint64) for value in (2**64 - 1, 1)]
_UFUNCS: dict[Gate, np.ufunc] = {
    operator.and_: np.bitwise_and,
    operator.or_: np.bitwise_or,
    operator.xor: np.bitwise_xor,
    operator.lshift: np.left_shift,
    operator.rshift: np.right_shift,
}
_HALO, _FROM_LEFT, _FROM_RIGHT = (
    np.array(shift, np.uint64) for shift in (HALO, WIDTH - HALO, WIDTH + HALO)
)


def run(patches: Patches, circuits: Sequence[Circuit], bursts: int) -> Patches:
    """The patches after that many bursts, each of one generation a circuit."""
    for _ in range(bursts):
        if not patches.stirs.any():
            break
        patches = _burst(patches, circuits)
    return patches


def _burst(old: Patches, circuits: Sequence[Circuit]) -> Patches:
    stirring = np.flatnonzero(old.stirs)
    is_stirred = old.stirs[stirring, None] & STIR_BITS != 0
    # Direction by direction, so that the sort has only to merge nine runs.
    awake = distinct((old.sort_keys[stirring] + AROUND[:, None])[is_stirred.T])
    kept = old.in_use()
    keys = distinct(np.concatenate((old.sort_keys[kept], awake)))
    require_patch_memory(len(keys))
    # An absent neighbour gets the index len(keys): one more patch, which is empty.
    rows = np.zeros((len(keys) + 1, HEIGHT), np.uint64)
    rows[keys.searchsorted(old.sort_keys[kept])] = old.rows[kept]
    around = find(keys, awake + AROUND[:, None])

    new = Patches(keys, rows[:-1].copy(), np.zeros(len(keys), np.uint16))
    room = _room(1 + max(circuit.spare_registers for circuit in circuits), len(awake))
    for start in range(0, len(awake), _BATCH):
        batch = around[:, start : start + _BATCH]
        own = batch[len(AROUND) // 2]
        block = _stepped(_with_halo(rows, batch, len(circuits)), circuits, room)
        new.rows[own] = block >> _HALO & WHOLE_ROW
        new.stirs[own] = stirs_of(new.rows[own] ^ rows[own])
    return new


def _with_halo(rows: Words, around: NDArray[np.intp], depth: int) -> Words:
    """A row of words for each patch: its own, and `depth` from above and below."""
    below, beside, above = around.reshape(3, 3, -1)
    parts = (rows[below, -depth:], rows[beside], rows[above, :depth])
    left, centre, right = np.concatenate(parts, axis=2)
    block: Words = left >> _FROM_LEFT | centre << _HALO | right << _FROM_RIGHT
    return block


def _room(registers: int, patch_count: int) -> Words:
    """Registers that begin on cache lines. Vector instructions are far slower across two."""
    size = (HEIGHT + 2 * HALO) * min(patch_count, _BATCH)
    words = np.empty(registers * size + 8, np.uint64)
    start = -words.ctypes.data % 64 // 8
    return words[start : start + registers * size].reshape(registers, size)


def _stepped(blocks: Words, circuits: Sequence[Circuit], room: Words) -> Words:
    # Row by row across the patches, so that the rows not yet spoilt are always one slice.
    across, size = len(blocks), blocks.size
    cells, spare, *others = room
    cells[:size].reshape(-1, across)[:] = blocks.T
    for circuit in circuits:
        size -= 2 * across
        registers = _CONSTANTS + [cells[row * across :][:size] for row in (2, 1, 0)]
        registers += [register[:size] for register in (spare, *others)]
        for gate, first, second, output in circuit.program:
            _UFUNCS[gate](registers[first], registers[second], registers[output])
        cells, spare = spare, cells
    stepped: Words = cells[:size].reshape(-1, across).T
    return stepped
