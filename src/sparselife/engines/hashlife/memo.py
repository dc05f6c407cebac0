"""Every square that HashLife has met, and the futures that it has worked out for them.

Patterns never point into a memo. A quadtree is copied in, and the result is copied out, so a memo
may be collected or thrown away at any time.
"""

import numpy as np
from numpy.typing import NDArray

from sparselife.core.memory import memory_budget, require_memory
from sparselife.engines.hashlife.calls import KernelCaller
from sparselife.engines.hashlife.kernel import (
    COUNT,
    DEPTH,
    DONE,
    FRAME,
    HEADROOM,
    NODE,
    RESULT,
    SHORT_RESULT,
    SQUARES,
    UNKNOWN,
    UNSPLIT,
)
from sparselife.engines.hashlife.quadtree import LEAF_LEVEL, Quadtree

Numbers = NDArray[np.int32]
Table = NDArray[np.uint8]

# 32 for the node and 4 for a bucket; the rest is for the copy made in growing or collecting.
_BYTES_PER_NODE = 64
_FIRST_CAPACITY, _MAX_CAPACITY = 2**12, 2**31 - 1
_MAX_LEVELS = 64
_QUARTERS, _RESULTS = [0, 1, 2, 3], [RESULT, SHORT_RESULT]
# For each quarter of a leaf, where its four rows start among the leaf's bits.
_ROW_STARTS = np.add.outer([0, 4, 32, 36], [0, 8, 16, 24]).astype(np.uint64)
_BITMAP_ROW_STARTS = np.arange(0, 16, 4, dtype=np.uint64)


class Memo:
    """The nodes, and among them one `root`, of level `level` and centred on the point (0, 0)."""

    _call: KernelCaller

    def __init__(self) -> None:
        self._nodes: Numbers = np.zeros((1, NODE), np.int32)
        self._buckets: Numbers = np.zeros(1, np.int32)
        self._counters = np.array([1, -1], np.int32)
        self._stack = np.zeros((_MAX_LEVELS, FRAME), np.int32)
        self._root, self._level = 0, LEAF_LEVEL + 1

    def load(self, tree: Quadtree, caller: KernelCaller) -> None:
        """Make the tree the root."""
        self._call = caller
        self._root, self._counters[DEPTH] = 0, -1
        self._reserve(tree.node_count)
        rows = tree.leaves[:, None, None] >> _ROW_STARTS & 15
        numbers = self._joined(-(rows << _BITMAP_ROW_STARTS).sum(axis=2).astype(np.int32))
        for quarters in tree.branches:
            numbers = self._joined(numbers[quarters])
        self._root, self._level = int(numbers[-1]), tree.level

    def tree(self) -> Quadtree:
        """A copy of the root, which a step leaves as it was until it is over."""
        numbers, branches = np.array([0, self._root]), []
        for _ in range(LEAF_LEVEL, self._level):
            numbers, quarters = np.unique(self._nodes[numbers, :4], return_inverse=True)
            branches.append(quarters.reshape(-1, 4))
        rows = (-self._nodes[numbers, :4, None]).astype(np.uint64) >> _BITMAP_ROW_STARTS & 15
        return Quadtree((rows << _ROW_STARTS).sum(axis=(1, 2)), branches[::-1])

    def begin(self, exponent: int) -> None:
        """Get ready to `resume` a step of 2^exponent generations."""
        self._counters[DEPTH] = -1
        self._reserve(5 * _MAX_LEVELS)
        # The members must start in the middle quarter of the side, to end within the middle half.
        margins = 0
        quarters = self._nodes[self._root, :4].tolist()
        while self._level > LEAF_LEVEL + 1:
            below = self._nodes[quarters, :4].tolist()
            inner = [below[quarter].pop(3 - quarter) for quarter in range(4)]
            if any(map(any, below)):
                break
            quarters, self._level = inner, self._level - 1
        while margins < 2 or self._level < exponent + 3:
            sw, se, nw, ne = quarters
            wider = [(0, 0, 0, sw), (0, 0, se, 0), (0, nw, 0, 0), (ne, 0, 0, 0)]
            quarters = self._joined(np.array(wider, np.int32)).tolist()
            margins, self._level = margins + 1, self._level + 1
        self._root = int(self._joined(np.array([quarters], np.int32))[0])
        self._stack[0, :SQUARES], self._counters[DEPTH] = (self._root, UNSPLIT), 0

    def resume(self, odd: Table, even: Table, exponent: int, step: int) -> bool:
        """Work for a few milliseconds. True if the step is over, and its result is the root."""
        self._reserve(1)
        arrays = self._nodes.ravel(), self._buckets, self._counters, self._stack.ravel()
        result = self._call(
            "resume", *arrays, odd, even, self._level, exponent, step, self._call.chunk_size
        )
        if result != UNKNOWN:
            self._root, self._level = result, self._level - 1
        return bool(result != UNKNOWN)

    def share_done(self) -> float:
        """A guess at how much of the step under way is done, from 0 to 1."""
        frames = self._stack[: self._counters[DEPTH] + 1, DONE].tolist()
        return float(sum(max(done, 0) / 13**depth for depth, done in enumerate(frames, 1)))

    def _joined(self, quarters: Numbers) -> Numbers:
        joined = np.empty(len(quarters), np.int32)
        arrays = self._nodes.ravel(), self._buckets, self._counters
        start = 0
        while start < len(joined):
            part = slice(start, start := start + self._call.chunk_size)
            self._call("join_all", *arrays, quarters[part].ravel(), joined[part])
        return joined

    def _reserve(self, wanted: int) -> None:
        """Make sure that so many more nodes fit: by growing, and at the budget by collecting."""
        wanted += HEADROOM
        limit = min(memory_budget() // _BYTES_PER_NODE, _MAX_CAPACITY)
        if self._count + wanted <= len(self._nodes) <= limit:
            return
        needed = 0
        if self._count + wanted > limit:
            self._collect(keeping_results=True)
            if self._count + wanted > limit // 2:
                self._collect(keeping_results=False)
            # With less to spare than this, the time would all go on collecting.
            needed = (self._count + wanted) * 4 // 3
        capacity = max(_FIRST_CAPACITY, 4 * len(self._nodes), self._count + wanted)
        # The old nodes are still there while they are copied, so the last growth is a large one.
        self._resize(max(limit, self._count) if capacity > limit // 2 else capacity)
        require_memory(needed * _BYTES_PER_NODE, f"{needed:,} nodes of HashLife")

    @property
    def _count(self) -> int:
        return int(self._counters[COUNT])

    def _resize(self, capacity: int) -> None:
        if capacity != len(self._nodes):
            nodes = np.zeros((capacity, NODE), np.int32)
            nodes[: self._count] = self._nodes[: self._count]
            self._nodes = nodes
        self._buckets = np.zeros(1 << capacity.bit_length() - 1, np.int32)
        start = 1
        while start < self._count:
            stop = min(start + 4 * self._call.chunk_size, self._count)
            self._call("link", self._nodes.ravel(), self._buckets, start, stop)
            start = stop

    def _collect(self, *, keeping_results: bool) -> None:
        """Keep only what the root and the unfinished step refer to. The buckets are left stale."""
        nodes, frames = self._nodes[: self._count], self._stack[: self._counters[DEPTH] + 1]
        is_node = np.zeros(frames.shape, np.bool_)
        is_node[:, 0] = True
        is_node[frames[:, DONE] != UNSPLIT, SQUARES : SQUARES + 9] = True
        is_node[frames[:, DONE] >= 9, SQUARES + 9 : SQUARES + 13] = True
        # The top frame makes its last four squares only when it next runs.
        if len(frames) and frames[-1, DONE] == 9:
            is_node[-1, SQUARES + 9 :] = False

        is_kept = np.zeros(len(nodes), np.bool_)
        followed = _QUARTERS + _RESULTS if keeping_results else _QUARTERS
        pending = [np.append(frames[is_node], (0, self._root))]
        while pending:
            found = pending.pop()
            found = np.unique(found[~is_kept[found]])
            is_kept[found] = True
            for part in _chunks(len(found)):
                linked = nodes[found[part]][:, followed]
                pending.append(linked[linked > 0])

        renumbered = np.where(is_kept, is_kept.cumsum(dtype=np.int32) - 1, np.int32(UNKNOWN))
        count = 0
        for part in _chunks(len(nodes)):
            kept = nodes[part][is_kept[part]]
            links = kept[:, _QUARTERS + _RESULTS]
            kept[:, _QUARTERS + _RESULTS] = np.where(links > 0, renumbered[links.clip(0)], links)
            nodes[count : count + len(kept)] = kept
            count += len(kept)
        frames[is_node] = renumbered[frames[is_node]]
        self._root, self._counters[COUNT] = int(renumbered[self._root]), count


def _chunks(length: int) -> list[slice]:
    """Short enough that an interrupt is seen between them, and that their copies are small."""
    return [slice(start, start + 2**16) for start in range(0, length, 2**16)]
