"""The soup kernel under Numba. Importing this compiles it, or loads it from Numba's cache.

Only `advance` differs: it drives the tile engine's compiled loops with no Python in between.
"""

from inspect import getmembers, isfunction
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable

from sparselife.analysis.soups import compiled_grid, kernel
from sparselife.analysis.soups.intrinsics import bit_count, call
from sparselife.analysis.soups.kernel import ROW, split
from sparselife.core.rule import Rule
from sparselife.core.sort_keys import Integers
from sparselife.engines.fast import compiled
from sparselife.engines.tiles import patch_kernels, patch_threads
from sparselife.engines.tiles.circuit import circuits_for
from sparselife.engines.tiles.machine_code import machine_code_for
from sparselife.engines.tiles.patch_kernels import CURRENT, DIRTY, FULL, SLOT, X, Y
from sparselife.engines.tiles.patches import HALO, HEIGHT, WIDTH
from sparselife.engines.tiles.storage import Words

cores = patch_threads.cores

_FIRST_SLOTS = 32
# The origin goes in the middle of a patch, so that a young soup needs only that one.
_MIDDLE = HEIGHT // 2 * ROW + WIDTH // 2
# Where a stepper has the address of each loop, and of the first generation's circuit.
_LINK, _WAKE, _STEP, CIRCUITS = range(4)


def stepper_for(rule: Rule) -> tuple[Integers, object]:
    """The addresses of the machine code, and what keeps that code from being freed.

    The circuits of generations 1 and 2 repeat for ever, so any burst is a slice of those here.
    """
    code = [patch_kernels.link, patch_kernels.wake, patch_kernels.step]
    code += [machine_code_for(circuit) for circuit in circuits_for(rule, False, 2 + HALO)]
    return np.array([each.address for each in code], np.int64), code


def _advance(stepper: Integers, keys: Integers, generation: int, times: int) -> Integers:
    size, end = _FIRST_SLOTS + len(keys) // 8, generation + times
    while generation < end:
        # Patches may sleep only if all bursts have the same circuits, so odd ones go by themselves.
        length = (end - generation) % HALO or HALO
        bursts = (end - generation) // HALO if generation and length == HALO else 1
        first = CIRCUITS + (2 - generation % 2 if generation else 0)
        has_fitted, keys = _run(stepper, keys, stepper[first : first + length], bursts, size)
        if has_fitted:
            generation += length * bursts
        else:
            size *= 4
    return keys


@register_jitable
def _run(
    stepper: Integers, keys: Integers, circuits: Integers, bursts: int, size: int
) -> tuple[bool, Integers]:
    """Whether that many slots were enough; and the later keys, or else the same."""
    slots, rows = np.zeros((size, SLOT), np.int64), np.zeros((2 * size, HEIGHT), np.uint64)
    used, next_index = np.zeros(1, np.int64), np.zeros(1, np.int64)
    used[0] = _load(keys, len(circuits), slots, rows)
    if used[0] == FULL:
        return False, keys
    buckets = 2
    while buckets < 2 * size:
        buckets *= 2
    table = np.zeros(buckets, np.int64)
    call(stepper[_LINK], (slots, table, buckets, used[0]))

    stepped, awake, count = np.zeros(size, np.int64), np.zeros(size, np.int64), used[0] - 1
    for slot in range(size):
        stepped[slot] = slot + 1
    for _ in range(bursts):
        count = call(stepper[_WAKE], (slots, table, buckets, size, used, stepped, count, awake))
        if count == FULL:
            return False, keys
        if not count:
            break
        next_index[0] = 0
        call(stepper[_STEP], (slots, rows, circuits, len(circuits), next_index, awake, count))
        stepped, awake = awake, stepped
    for slot in stepped[:count]:
        slots[slot, CURRENT] ^= 1
    return True, _listed(slots[: used[0]], rows)


@register_jitable
def _load(keys: Integers, reach: int, slots: Integers, rows: Words) -> int:
    """Fill slots as a burst would have, waking all within reach. Returns how many, or FULL."""
    used = band = 1
    for key in keys:
        x, y = split(key + _MIDDLE)
        (across, column), (up, row) = divmod(x, WIDTH), divmod(y, HEIGHT)
        if slots[band, Y] != up:
            band = used
        slot = band
        while slot < used and slots[slot, X] != across:
            slot += 1
        if slot == used:
            if used == len(slots) - 1:
                return FULL
            slots[slot, X], slots[slot, Y] = across, up
            used += 1
        rows[2 * slot + 1, row] |= np.uint64(1 << column)
        columns = (column < reach) | 2 | (column >= WIDTH - reach) << 2
        slots[slot, DIRTY] |= columns * ((row < reach) | 8 | (row >= HEIGHT - reach) << 6)
    return used


@register_jitable
def _listed(slots: Integers, rows: Words) -> Integers:
    # An insertion sort of the slots that hold cells, which are nearly in order.
    order, corners = np.zeros(len(slots), np.int64), np.zeros(len(slots), np.int64)
    count = total = 0
    for slot in range(1, len(slots)):
        before = total
        for row in range(HEIGHT):
            total += bit_count(np.int64(rows[slots[slot, CURRENT], row]))
        if total > before:
            corner = slots[slot, Y] * HEIGHT * ROW + slots[slot, X] * WIDTH - _MIDDLE
            at = count
            while at and corners[at - 1] > corner:
                order[at], corners[at], at = order[at - 1], corners[at - 1], at - 1
            order[at], corners[at] = slot, corner
            count += 1

    keys = np.empty(total, np.int64)
    total = start = 0
    while start < count:
        stop = start + 1
        while stop < count and slots[order[stop], Y] == slots[order[start], Y]:
            stop += 1
        for row in range(HEIGHT):
            for at in range(start, stop):
                bits = np.int64(rows[slots[order[at], CURRENT], row])
                while bits:
                    keys[total] = corners[at] + row * ROW + bit_count(~bits & (bits - 1))
                    bits &= bits - 1
                    total += 1
        start = stop
    return keys


@overload(kernel.advance, strict=False)
def _(stepper: Any, keys: Any, generation: Any, times: Any) -> Any:
    return _advance


for _name, _function in getmembers(kernel, isfunction):
    if _function is not kernel.advance and _function.__module__.startswith("sparselife.analysis."):
        register_jitable(_function)

_keys = numba.int64[::1]
_limits = numba.types.UniTuple(numba.int64, 3)  # type: ignore[no-untyped-call]

run_soups = compiled(kernel.run_soups, (_keys, numba.boolean, _keys, _keys, _limits))

_integer, _table = numba.int64, numba.int64[:, ::1]
_on_a_grid = (_integer, _keys, _table, _keys, _integer, _integer)

run_to_cycle = compiled(compiled_grid.run_to_cycle, _on_a_grid)
envelopes = compiled(compiled_grid.envelopes, _on_a_grid)
stay_apart = compiled(
    compiled_grid.stay_apart, (_integer, _keys, _table, _table, _integer, _integer)
)
clusters_of = compiled(compiled_grid.clusters_of, (_keys, _table, numba.boolean[::1]))
