"""Bursts with the `fast` extra: compiled loops, on every core when there is enough to share.

The threads are Python's own, and last for one run. Numba's would be shared by the whole process,
and are unsafe either when two threads call at once or after a fork, depending on the system.
"""

import os
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor

import numpy as np

from sparselife.core.rule import LIFE
from sparselife.core.sort_keys import keys_of, pairs_of
from sparselife.engines.tiles import patch_kernels
from sparselife.engines.tiles.circuit import Circuit, circuit_for
from sparselife.engines.tiles.machine_code import machine_code_for
from sparselife.engines.tiles.patch_kernels import Slots
from sparselife.engines.tiles.patches import AROUND, HEIGHT, Patches, require_patch_memory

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
        self._used = used = 1 + len(kept)
        size = used + used // 4 + spare
        self._positions = np.zeros((size, 2), np.int64)
        self._positions[1:used] = pairs_of(patches.sort_keys[kept])
        self._rows = np.zeros((2 * size, HEIGHT), np.uint64)
        self._rows[3 : 2 * used : 2] = patches.rows[kept]
        self._current = np.arange(0, 2 * size, 2, dtype=np.uint32)
        self._dirty = np.zeros(size, np.uint16)
        self._dirty[1:used] = patches.dirty[kept]
        self._table = np.zeros(2 << size.bit_length(), np.uint32)
        self._links = np.zeros((size, len(AROUND)), np.uint32)
        patch_kernels.link(self._positions, self._table, self._links, 1, used)

        self._is_awake = np.zeros(size, np.bool_)
        self._lists = list(np.empty((2, size), np.uint32))
        # The newest rows of these slots become current only at the next `wake`.
        self._stepped: Slots = np.arange(1, used, dtype=np.uint32)
        self._next_index = np.zeros(1, np.int64)

    def burst(self) -> bool:
        """Whether it could be done: not when the pool is full, or everything is asleep."""
        self._lists.reverse()
        slots = self._positions, self._table, self._links, self._current, self._dirty
        lists = self._is_awake, self._stepped, self._lists[0]
        count, self._used = patch_kernels.wake(*slots, *lists, self._used)
        self._stepped = self._lists[0][: max(count, 0)]
        for start in range(0, count, _PATCHES_PER_CALL):
            self._step(self._stepped[start : start + _PATCHES_PER_CALL])
        return count > 0

    def _step(self, awake: Slots) -> None:
        self._next_index[0] = 0
        arrays = self._rows, self._links, self._current, self._dirty
        work = *arrays, self._addresses, awake, self._next_index
        others = min(self._cores, len(awake) * self._gates // _WORK_PER_THREAD) - 1
        futures = []
        if others > 0:
            try:
                futures = [self._threads.submit(patch_kernels.step, *work) for _ in range(others)]
            except RuntimeError:  # The system has no more threads to give, or Python is exiting.
                self._threads.shutdown()
        patch_kernels.step(*work)
        for future in futures:
            if not future.cancel():
                future.result()

    def patches(self) -> Patches:
        current = self._current[: self._used].copy()
        current[self._stepped] ^= 1
        keys = keys_of(*self._positions[1 : self._used].T)
        order = keys.argsort(kind="stable")
        return Patches(keys[order], self._rows[current[1 + order]], self._dirty[1 + order])


# Numba compiles each loop at its first call. This makes that happen on import, as `fast` expects.
run(
    Patches(np.zeros(1, np.complex128), np.ones((1, HEIGHT), np.uint64), np.full(1, 16, np.uint16)),
    [circuit_for(LIFE, False)],
    1,
)
