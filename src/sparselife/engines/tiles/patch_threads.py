"""Bursts with the `fast` extra: compiled loops, on every core when there is enough to share.

The threads are Python's own, and last for one run, so two calls at once and a fork are both safe.
"""

import os
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial

import numpy as np

from sparselife.core.sort_keys import keys_of, pairs_of
from sparselife.engines.tiles.circuit import Circuit
from sparselife.engines.tiles.machine_code import machine_code_for
from sparselife.engines.tiles.patch_kernels import CURRENT, DIRTY, SLOT, X, Y, link, step, wake
from sparselife.engines.tiles.patches import HEIGHT, Patches, require_patch_memory

# Patches times gates: a thread is worth waking for about a tenth of a millisecond of work.
_WORK_PER_THREAD = 8_000
# Patches stepped before Python can next see an interrupt: a tenth of a second at the worst.
_PATCHES_PER_CALL = 2**14
_SPARE_SLOTS = 320


def run(patches: Patches, circuits: Sequence[Circuit], bursts: int) -> Patches:
    """The patches after that many bursts, each of one generation a circuit."""
    spare = _SPARE_SLOTS
    with ThreadPoolExecutor(cores(), "sparselife") as threads:
        while bursts and patches.dirty.any():
            pool, bursts_before = _Pool(patches, spare, circuits, threads), bursts
            del patches  # The pool has a copy, and they may be large.
            while bursts and pool.burst():
                bursts -= 1
            patches = pool.patches()
            del pool
            if bursts == bursts_before:
                spare = 2 * max(spare, len(patches.sort_keys))
    return patches


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Pool:
    """A fixed number of slots. None is ever freed: a full pool is replaced by a new one."""

    def __init__(
        self, patches: Patches, spare: int, circuits: Sequence[Circuit], threads: Executor
    ) -> None:
        self._code = [machine_code_for(circuit) for circuit in circuits]
        self._addresses = np.array([code.address for code in self._code], np.int64)
        self._gates = len(circuits[0].program)
        self._threads, self._cores = threads, cores()

        kept = patches.in_use()
        require_patch_memory(len(kept))
        used = 1 + len(kept)
        size = used + used // 4 + spare
        self._slots = np.zeros((size, SLOT), np.int64)
        self._slots[1:used, [X, Y]] = pairs_of(patches.sort_keys[kept])
        self._slots[1:used, DIRTY] = patches.dirty[kept]
        self._rows = np.zeros((2 * size, HEIGHT), np.uint64)
        self._rows[3 : 2 * used : 2] = patches.rows[kept]
        self._table = np.zeros(2 << size.bit_length(), np.int64)
        self._used, self._next_index = np.array([used], np.int64), np.zeros(1, np.int64)
        # Two lists of slots take turns. The newest rows of the first `_count` in the list `_turn`
        # become current only at the next `wake`.
        self._lists = np.tile(np.arange(1, size + 1, dtype=np.int64), (2, 1))
        self._turn, self._count = 0, used - 1

        # Asking an array for its address takes longer than a small burst.
        slots, table = self._slots.ctypes.data, self._table.ctypes.data
        link.run(slots, table, len(self._table), used)
        self._wake = partial(wake.run, slots, table, len(self._table), size, self._used.ctypes.data)
        rule = self._addresses.ctypes.data, len(circuits)
        self._step = partial(
            step.run, slots, self._rows.ctypes.data, *rule, self._next_index.ctypes.data
        )
        self._list_addresses = [each.ctypes.data for each in self._lists]

    def burst(self) -> bool:
        """Whether it could be done: not when the pool is full, or everything is asleep."""
        stepped, awake = self._list_addresses[self._turn], self._list_addresses[1 - self._turn]
        self._turn, self._count = 1 - self._turn, max(self._wake(stepped, self._count, awake), 0)
        for start in range(0, self._count, _PATCHES_PER_CALL):
            self._share(awake + 8 * start, min(self._count - start, _PATCHES_PER_CALL))
        return self._count > 0

    def _share(self, awake: int, count: int) -> None:
        self._next_index[0] = 0
        others = min(self._cores, count * self._gates // _WORK_PER_THREAD) - 1
        futures = []
        if others > 0:
            try:
                futures = [self._threads.submit(self._help, awake, count) for _ in range(others)]
            except RuntimeError:  # The system has no more threads to give, or Python is exiting.
                self._threads.shutdown()
        self._step(awake, count)
        for future in futures:
            if not future.cancel():
                future.result()

    def _help(self, awake: int, count: int) -> None:
        """As a method, this keeps the arrays from being freed under a thread by an interrupt."""
        self._step(awake, count)

    def patches(self) -> Patches:
        slots = self._slots[: self._used[0]]
        current = slots[:, CURRENT].copy()
        current[self._lists[self._turn, : self._count]] ^= 1
        keys = keys_of(slots[1:, X], slots[1:, Y])
        order = keys.argsort(kind="stable")
        dirty = slots[1 + order, DIRTY].astype(np.uint16)
        return Patches(keys[order], self._rows[current[1 + order]], dirty)
