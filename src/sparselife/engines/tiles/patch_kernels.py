"""The loops that Numba compiles, once for all rules: waking patches, and stepping them.

A patch lives in a numbered *slot*. Slot 0 is always empty, and stands for any absent neighbour.
Each slot has two sets of rows, and a burst reads the `current` one and writes the other, so threads
need no locks.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from sparselife.core.sort_keys import Integers
from sparselife.engines.fast import compiled
from sparselife.engines.tiles.machine_code import SIGNATURE
from sparselife.engines.tiles.patches import HALO, HEIGHT, LEFT_EDGE, RIGHT_EDGE, WHOLE_ROW, WIDTH
from sparselife.engines.tiles.storage import Words

Slots = NDArray[np.uint32]

FULL = -1

_BLOCK = HEIGHT + 2 * HALO
# Patches that a thread takes at a time.
_CHUNK_SIZE = 16
_LOWEST_BIT = np.array([(bits & -bits).bit_length() - 1 for bits in range(2**9)], np.int64)
_HALO, _FROM_LEFT, _FROM_RIGHT = (np.uint64(n) for n in (HALO, WIDTH - HALO, WIDTH + HALO))

# An intrinsic is called without its first parameter, which Numba's own annotations do not say.
_intrinsic: Callable[..., Callable[..., Any]] = intrinsic


@_intrinsic
def call(_: Any, address: Any, source: Any, target: Any, length: Any) -> Any:
    """Run a circuit's machine code."""

    def write(context: Any, code: Any, signature: Any, arguments: Any) -> None:
        code.call(code.inttoptr(arguments[0], SIGNATURE.as_pointer()), arguments[1:])

    return types.void(*[types.int64] * 4), write


@_intrinsic
def _fetch_and_add(_: Any, address: Any, amount: Any) -> Any:
    """Atomically add to the int64 at that address, and return its old value."""

    def write(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        counter = code.inttoptr(arguments[0], arguments[1].type.as_pointer())
        return code.atomic_rmw("add", counter, arguments[1], "monotonic")

    return types.int64(types.int64, types.int64), write


@register_jitable
def bit_count(bits: Any) -> int:
    """LLVM makes this loop one instruction."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@compiled
def link(positions: Integers, table: Slots, links: Slots, start: int, stop: int) -> None:
    """Enter these slots in the hash table, and link them with their neighbours."""
    last = len(table) - 1
    for slot in range(start, stop):
        for direction in range(9):
            x, y = positions[slot, 0] + direction % 3 - 1, positions[slot, 1] + direction // 3 - 1
            mixed = (x * 0x2545F4914F6CDD1D + y) * 0x5851F42D4C957F2D
            bucket = (mixed ^ mixed >> 32) & last
            other = table[bucket]
            while other and (positions[other, 0] != x or positions[other, 1] != y):
                bucket = (bucket + 1) & last
                other = table[bucket]
            if direction == 4:
                table[bucket] = links[slot, direction] = slot
            elif other:
                links[slot, direction], links[other, 8 - direction] = other, slot


@compiled
def wake(
    positions: Integers,
    table: Slots,
    links: Slots,
    current: Slots,
    dirty: NDArray[np.uint16],
    is_awake: NDArray[np.bool_],
    stepped: Slots,
    awake: Slots,
    used: int,
) -> tuple[int, int]:
    """Make the new rows of the stepped slots current, and list the slots that their changes wake.

    An absent one is added. Returns how many are awake (FULL if the slots ran out), and are used.
    """
    for slot in stepped:
        current[slot] ^= 1
        is_awake[slot] = False
    count = 0
    for slot in stepped:
        bits = np.int64(dirty[slot])
        while bits:
            direction = _LOWEST_BIT[bits]
            bits &= bits - 1
            if not links[slot, direction]:
                if used == len(positions):
                    return FULL, used
                positions[used, 0] = positions[slot, 0] + direction % 3 - 1
                positions[used, 1] = positions[slot, 1] + direction // 3 - 1
                link(positions, table, links, used, used + 1)
                used += 1
            other = links[slot, direction]
            awake[count] = other
            count += not is_awake[other]
            is_awake[other] = True
    return count, used


@compiled
def step(
    rows: Words,
    links: Slots,
    current: Slots,
    dirty: NDArray[np.uint16],
    circuits: Integers,
    awake: Slots,
    next_index: Integers,
) -> None:
    """One burst of the awake slots, shared with any threads that have the same `next_index`."""
    # A circuit carries on to the end of a vector, which is up to 8 rows.
    block, spare = np.zeros(_BLOCK + 8, np.uint64), np.zeros(_BLOCK + 8, np.uint64)
    while True:
        start = _fetch_and_add(np.int64(next_index.ctypes.data), _CHUNK_SIZE)
        if start >= len(awake):
            return
        for index in range(start, min(start + _CHUNK_SIZE, len(awake))):
            slot = awake[index]
            _gather(rows, links, current, slot, block)
            _evolve(block, spare, circuits)
            dirty[slot] = _store(block, rows, current[slot])


@compiled
def _gather(rows: Words, links: Slots, current: Slots, slot: int, block: Words) -> None:
    """Fill the block with a patch and its halo."""
    left, centre, right = current[links[slot, 0]], current[links[slot, 1]], current[links[slot, 2]]
    for y in range(HALO):
        row = HEIGHT - HALO + y
        block[y] = _joined(rows[left, row], rows[centre, row], rows[right, row])
    left, centre, right = current[links[slot, 3]], current[slot], current[links[slot, 5]]
    for y in range(HEIGHT):
        block[HALO + y] = _joined(rows[left, y], rows[centre, y], rows[right, y])
    left, centre, right = current[links[slot, 6]], current[links[slot, 7]], current[links[slot, 8]]
    for y in range(HALO):
        block[HALO + HEIGHT + y] = _joined(rows[left, y], rows[centre, y], rows[right, y])


@compiled
def _evolve(block: Words, spare: Words, circuits: Integers) -> None:
    """Step only the valid rows that are near a cell, which makes a lone glider cheap."""
    low, high = _BLOCK, 0
    for y in range(_BLOCK):  # With no early exit, this becomes vector code.
        low, high = min(low, y if block[y] else _BLOCK), max(high, y + 1 if block[y] else 0)
    if not high:
        return
    for y in range(_BLOCK):
        spare[y] = 0
    source, target = np.int64(block.ctypes.data), np.int64(spare.ctypes.data)
    for done in range(1, len(circuits) + 1):
        first, stop = max(low - done, done), min(high + done, _BLOCK - done)
        call(circuits[done - 1], source + 8 * first, target + 8 * first, 8 * (stop - first))
        source, target = target, source
    if len(circuits) % 2:
        for y in range(_BLOCK):
            block[y] = spare[y]


@compiled
def _store(block: Words, rows: Words, old: int) -> int:
    """Store the patch beside its old rows, and return its dirty bits."""
    new = np.uint32(old ^ 1)
    for y in range(HEIGHT):
        rows[new, y] = block[HALO + y] >> _HALO & WHOLE_ROW
    anywhere = bottom = top = np.uint64(0)
    for y in range(HEIGHT):
        anywhere |= rows[new, y] ^ rows[old, y]
    for y in range(HALO):
        bottom |= rows[new, y] ^ rows[old, y]
        top |= rows[new, HEIGHT - HALO + y] ^ rows[old, HEIGHT - HALO + y]
    return _dirty_columns(bottom) | _dirty_columns(anywhere) << 3 | _dirty_columns(top) << 6


@compiled
def _joined(left: np.uint64, centre: np.uint64, right: np.uint64) -> np.uint64:
    return left >> _FROM_LEFT | centre << _HALO | right << _FROM_RIGHT


@compiled
def _dirty_columns(changes: np.uint64) -> int:
    return int((changes & LEFT_EDGE != 0) | (changes != 0) << 1 | (changes & RIGHT_EDGE != 0) << 2)
