"""Bursts with numpy alone: each gate of the circuit is one call, over many patches."""

import operator
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sparselife.core.sort_keys import distinct, find
from sparselife.engines.tiles.circuit import Circuit, Gate
from sparselife.engines.tiles.patches import (
    AROUND,
    DIRTY_MASKS,
    HALO,
    HEIGHT,
    WHOLE_ROW,
    WIDTH,
    Patches,
    dirty_bits,
    require_patch_memory,
)
from sparselife.engines.tiles.storage import Words

# Patches given to the circuit at a time: few enough that its registers stay in the cache.
_CHUNK_SIZE = 96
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
        if not patches.dirty.any():
            break
        patches = _burst(patches, circuits)
    return patches


def _burst(old: Patches, circuits: Sequence[Circuit]) -> Patches:
    changed = np.flatnonzero(old.dirty)
    is_affected = old.dirty[changed, None] & DIRTY_MASKS != 0
    # Direction by direction, so that the sort has only to merge nine runs.
    awake = distinct((old.sort_keys[changed] + AROUND[:, None])[is_affected.T])
    kept = old.in_use()
    keys = distinct(np.concatenate((old.sort_keys[kept], awake)))
    require_patch_memory(len(keys))
    # An absent neighbour gets the index len(keys): one more patch, which is empty.
    rows = np.zeros((len(keys) + 1, HEIGHT), np.uint64)
    rows[keys.searchsorted(old.sort_keys[kept])] = old.rows[kept]
    around = find(keys, awake + AROUND[:, None])

    new = Patches(keys, rows[:-1].copy(), np.zeros(len(keys), np.uint16))
    buffers = _aligned_registers(
        1 + max(circuit.spare_registers for circuit in circuits), len(awake)
    )
    for start in range(0, len(awake), _CHUNK_SIZE):
        batch = around[:, start : start + _CHUNK_SIZE]
        own = batch[len(AROUND) // 2]
        block = _stepped(_with_halo(rows, batch, len(circuits)), circuits, buffers)
        new.rows[own] = block >> _HALO & WHOLE_ROW
        new.dirty[own] = dirty_bits(new.rows[own] ^ rows[own])
    return new


def _with_halo(rows: Words, around: NDArray[np.intp], depth: int) -> Words:
    """A row of words for each patch: its own, and `depth` from above and below."""
    below, beside, above = around.reshape(3, 3, -1)
    parts = (rows[below, -depth:], rows[beside], rows[above, :depth])
    left, centre, right = np.concatenate(parts, axis=2)
    block: Words = left >> _FROM_LEFT | centre << _HALO | right << _FROM_RIGHT
    return block


def _aligned_registers(registers: int, patch_count: int) -> Words:
    """Registers that begin on cache lines. Vector instructions are far slower across two."""
    size = (HEIGHT + 2 * HALO) * min(patch_count, _CHUNK_SIZE)
    words = np.empty(registers * size + 8, np.uint64)
    start = -words.ctypes.data % 64 // 8
    return words[start : start + registers * size].reshape(registers, size)


def _stepped(blocks: Words, circuits: Sequence[Circuit], buffers: Words) -> Words:
    # Row by row across the patches, so that the rows that are still valid are always one slice.
    across, size = len(blocks), blocks.size
    cells, spare, *others = buffers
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
