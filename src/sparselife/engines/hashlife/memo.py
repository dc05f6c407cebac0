"""Every square that HashLife has met, and the futures that it has worked out for them.

Patterns never point into a memo. A quadtree is copied in, and the result is copied out, so a memo
may be collected or thrown away at any time.
"""

from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.core.memory import memory_budget, require_memory
from sparselife.engines.hashlife import kernel
from sparselife.engines.hashlife.kernel import (
    COUNT,
    DEPTH,
    DONE,
    FRAME,
    HEADROOM,
    IS_LEAF,
    ITERATIONS,
    LEAF_LEVEL,
    LEAF_WORDS,
    NODE,
    RESULT,
    SHORT_RESULT,
    SQUARES,
    UNKNOWN,
    UNSPLIT,
)
from sparselife.engines.hashlife.quadtree import Quadtree

Numbers = NDArray[np.int32]

# 40 for the node and 8 for its buckets; the rest is for the copy made in growing or collecting.
_BYTES_PER_NODE = 80
_FIRST_CAPACITY, _MAX_CAPACITY = 2**12, 2**31 - 1
_MAX_LEVELS = 64
_QUARTERS, _RESULTS = [0, 1, 2, 3], [RESULT, SHORT_RESULT]
_MAX_KNOWN_POPULATIONS = 2**18
# A memo is worth keeping up to this many times the nodes that any one run has added to it.
_RUNS_KEPT = 256


class Memo:
    """The nodes, and among them one `root`, of level `level` and centred on the point (0, 0)."""

    def __init__(self) -> None:
        self.compiled: ModuleType | None = None
        """The compiled kernel, if it is to be used. It can take over at any time."""
        self._nodes: Numbers = np.zeros((1, NODE), np.int32)
        self._buckets: Numbers = np.zeros(1, np.int32)
        self._counters = np.array([1, -1, 0], np.int32)
        self._stack = np.zeros((_MAX_LEVELS, FRAME), np.int32)
        self._root, self._level = 0, LEAF_LEVEL + 1
        self._populations: dict[int, int] = {}
        self._count_at_load = self._most_added = 0

    @property
    def iterations(self) -> int:
        """Of the kernel's loop, in the last call of `resume`."""
        return int(self._counters[ITERATIONS])

    @property
    def is_worth_keeping(self) -> bool:
        """A spaceship makes new nodes wherever it goes, so small runs would fill the budget."""
        return self._count <= _RUNS_KEPT * max(self._most_added, self._count - self._count_at_load)

    def load(self, tree: Quadtree) -> None:
        """Make the tree the root."""
        self._most_added = max(self._most_added, self._count - self._count_at_load)
        self._count_at_load = self._count
        self._root, self._counters[DEPTH] = 0, -1
        lowest, *branches = tree.grown(LEAF_LEVEL + 1)
        self._reserve(len(lowest) + sum(map(len, branches)))
        # A quadtree's leaves are 8 × 8, so a row here is a byte of one and a byte of the next.
        octets = tree.leaves[lowest].astype("<u8").view(np.uint8).reshape(-1, 2, 2, 8)
        words = octets.transpose(0, 1, 3, 2).reshape(-1, 4 * LEAF_WORDS).view(np.int32)
        numbers = self._added("add_leaves", words)
        for quarters in branches:
            numbers = self._added("join_all", numbers[quarters])
        self._root, self._level = int(numbers[-1]), LEAF_LEVEL + len(branches)

    def tree(self) -> Quadtree:
        """A copy of the root, which a step leaves as it was until it is over."""
        numbers, branches = np.array([0, self._root]), []
        for _ in range(LEAF_LEVEL, self._level):
            numbers, quarters = np.unique(self._nodes[numbers, :4], return_inverse=True)
            branches.append(quarters.reshape(-1, 4))
        octets = self._nodes[numbers, :LEAF_WORDS].view(np.uint8).reshape(-1, 2, 8, 2)
        leaves = octets.transpose(0, 1, 3, 2).ravel().view("<u8")
        return Quadtree(leaves, [np.arange(len(leaves)).reshape(-1, 4), *branches[::-1]])

    def population(self) -> int:
        """The root's. Only the nodes that are new since the last call are counted."""
        nodes, known = self._nodes.ravel().data, self._populations
        if len(known) > _MAX_KNOWN_POPULATIONS:
            known.clear()
        known[0] = 0
        return _population(nodes, known, self._root)

    def begin(self, exponent: int) -> None:
        """Get ready to `resume` a step of 2^exponent generations."""
        self._counters[DEPTH] = -1
        self._reserve(5 * _MAX_LEVELS)
        nodes = self._nodes.ravel().data
        arrays = nodes, self._buckets.data, self._counters.data
        # The members must start in the middle quarter of the side, to end within the middle half.
        quarters, margins = list(kernel.quarters_of(nodes, self._root)), 0
        outer = [quarters]
        while self._level - margins > LEAF_LEVEL + 1:
            below = [list(kernel.quarters_of(nodes, quarter)) for quarter in outer[-1]]
            inner = [below[quarter].pop(3 - quarter) for quarter in range(4)]
            if any(map(any, below)):
                break
            outer.append(inner)
            margins += 1
        if margins > 2:
            quarters, self._level, margins = outer[-3], self._level - margins + 2, 2
        while margins < 2 or self._level < exponent + 3:
            sw, se, nw, ne = quarters
            wider = [(0, 0, 0, sw), (0, 0, se, 0), (0, nw, 0, 0), (ne, 0, 0, 0)]
            quarters = [kernel.join(*arrays, *quarter) for quarter in wider]
            margins, self._level = margins + 1, self._level + 1
        self._root = kernel.join(*arrays, *quarters)
        self._stack[0, :SQUARES], self._counters[DEPTH] = (self._root, UNSPLIT), 0

    def resume(self, stepper: object, exponent: int, step: int) -> bool:
        """Work for a few milliseconds. True if the step is over, and its result is the root."""
        self._reserve(1)
        arrays = self._nodes.ravel(), self._buckets, self._counters, self._stack.ravel()
        result = self._call("resume", *arrays, stepper, self._level, exponent, step, self._chunk)
        if result != UNKNOWN:
            self._root, self._level = result, self._level - 1
        return bool(result != UNKNOWN)

    def share_done(self) -> float:
        """A guess at how much of the step under way is done, from 0 to 1."""
        frames = self._stack[: self._counters[DEPTH] + 1, DONE].tolist()
        return float(sum(max(done, 0) / 13**depth for depth, done in enumerate(frames, 1)))

    @property
    def _chunk(self) -> int:
        """How many nodes to ask one call for, so that it returns within a few milliseconds."""
        return 16384 if self.compiled else 128

    def _call(self, name: str, *arguments: Any) -> Any:
        if self.compiled:
            return getattr(self.compiled, name)(*arguments)
        views = (item.data if isinstance(item, np.ndarray) else item for item in arguments)
        return getattr(kernel, name)(*views)

    def _added(self, function: str, contents: Numbers) -> Numbers:
        added = np.empty(len(contents), np.int32)
        arrays = self._nodes.ravel(), self._buckets, self._counters
        for start in range(0, len(added), self._chunk):
            part = slice(start, start + self._chunk)
            self._call(function, *arrays, contents[part].ravel(), added[part])
        return added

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
        self._buckets = np.zeros(1 << capacity.bit_length(), np.int32)
        start = 1
        while start < self._count:
            stop = min(start + 4 * self._chunk, self._count)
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
                reached = nodes[found[part]]
                linked = reached[reached[:, IS_LEAF] == 0][:, followed]
                pending.append(linked[linked > 0])

        renumbered = np.where(is_kept, is_kept.cumsum(dtype=np.int32) - 1, np.int32(UNKNOWN))
        count = 0
        for part in _chunks(len(nodes)):
            kept = nodes[part][is_kept[part]]
            links = kept[:, _QUARTERS + _RESULTS]
            is_link = (links > 0) & (kept[:, IS_LEAF, None] == 0)
            kept[:, _QUARTERS + _RESULTS] = np.where(is_link, renumbered[links * is_link], links)
            nodes[count : count + len(kept)] = kept
            count += len(kept)
        frames[is_node] = renumbered[frames[is_node]]
        self._root, self._counters[COUNT] = int(renumbered[self._root]), count
        self._populations.clear()


def _population(nodes: memoryview, known: dict[int, int], node: int) -> int:
    at = NODE * node
    if nodes[at + IS_LEAF]:
        count = int.from_bytes(nodes[at : at + LEAF_WORDS], "little").bit_count()
    else:
        count = 0
        for quarter in nodes[at : at + 4]:
            count += known[quarter] if quarter in known else _population(nodes, known, quarter)
    known[node] = count
    return count


def _chunks(length: int) -> list[slice]:
    """Short enough that an interrupt is seen between them, and that their copies are small."""
    return [slice(start, start + 2**16) for start in range(0, length, 2**16)]
