"""Cells stored as squares of four smaller squares, with equal squares stored once.

A node of level k is a square of side 2^k. The nodes of a level are the rows of one array, so every
operation here takes a few array operations a level, however many cells the nodes stand for.
"""

import operator
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.memory import require_memory
from sparselife.core.sort_keys import Indices, Integers, distinct, keys_of, pairs_of
from sparselife.core.storage import Bounds, CellList, Operation, Storage
from sparselife.engines.tiles.storage import (
    SIZE,
    Tiles,
    TileSource,
    Words,
    distinct_tiles,
    require_tile_memory,
)

LEAF_LEVEL = 3
TILE_LEVEL = SIZE.bit_length() - 1

# A node is 40 bytes, and several times that while its level is being sorted.
_BYTES_PER_NODE = 160
# The bottom-left corners of a node's quarters, in halves of its side.
_QUARTERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], np.int64)
# Of each quarter of a node, the quarter that touches the node's centre.
_INNER = np.eye(4, dtype=np.bool_)[::-1]
# Up to this level a population fits 64 bits.
_LAST_SMALL_LEVEL = 31


class Quadtree(TileSource):
    """Bit 8 * y + x of a leaf is its cell (x, y). A branch is the numbers of its sw, se, nw and ne.

    `branches[i]` has the nodes of level 4 + i. Number 0 is the empty square of every level. The
    root is the last node of the last level, and its centre is the point (0, 0).

    The nodes are sorted and the root is as small as can be, so equal sets have equal arrays.
    """

    def __init__(self, leaves: Words, branches: Sequence[NDArray[Any]]) -> None:
        """From levels that start with the empty node, and may have repeated and unused ones."""
        leaves, numbers = np.unique(leaves, return_inverse=True)
        levels = []
        for quarters in branches:
            merged, numbers = _distinct_rows(numbers[quarters])
            levels.append(merged)

        root = levels.pop()[numbers[-1]]
        while levels and not levels[-1][root][~_INNER].any():
            root = levels.pop()[root][_INNER]
        levels.append(np.array([(0, 0, 0, 0), root]) if root.any() else root[None])

        tables: list[NDArray[Any]] = [leaves, *levels]
        for above in range(len(levels), 0, -1):
            is_used = np.zeros(len(tables[above - 1]), np.bool_)
            is_used[tables[above]] = True
            tables[above] = (is_used.cumsum() - 1)[tables[above]]
            tables[above - 1] = tables[above - 1][is_used]
        self.leaves: Words = tables[0]
        self.branches: list[Indices] = tables[1:]
        self.level = LEAF_LEVEL + len(self.branches)

    @staticmethod
    def of(storage: Storage) -> "Quadtree":
        if isinstance(storage, Quadtree):
            return storage
        branches: list[Indices] = []

        def add_level(squares: Integers, numbers: Indices) -> tuple[Integers, Indices]:
            parents, parent = _grouped(squares >> 1)
            _require_node_memory(len(bits) + sum(map(len, branches)) + len(parents))
            quarters = np.zeros((len(parents) + 1, 4), np.intp)
            quarters[parent + 1, (squares[:, 0] & 1) + 2 * (squares[:, 1] & 1)] = numbers
            branches.append(quarters)
            return parents, np.arange(1, len(quarters))

        if isinstance(storage, Tiles):  # Which may hold more cells than can be listed.
            # Equal tiles are cut into leaves only once.
            rows, index = distinct_tiles(storage.rows)
            squares, bits = _leaves_of_tiles(rows)
            numbers = np.arange(1, len(bits) + 1)
            for _ in range(LEAF_LEVEL, TILE_LEVEL):
                squares, numbers = add_level(squares, numbers)
            squares, numbers = storage.positions, numbers[index]
        else:
            squares, bits = _leaves_of_cells(storage.coordinates())
            numbers = np.arange(1, len(bits) + 1)
        # The root alone straddles the axes.
        while squares.min(initial=0) < -1 or squares.max(initial=0) > 0:
            squares, numbers = add_level(squares, numbers)
        add_level(squares + 1, numbers)
        return Quadtree(np.insert(bits, 0, 0), branches)

    @cached_property
    def node_count(self) -> int:
        return len(self.leaves) + sum(map(len, self.branches))

    @cached_property
    def population(self) -> int:
        return int(self._populations[-1][-1])

    @cached_property
    def bounds(self) -> Bounds | None:
        if not self.population:
            return None
        return self._edge(0, 0), self._edge(1, 0), self._edge(0, 1), self._edge(1, 1)

    @property
    def nbytes(self) -> int:
        return sum(level.nbytes for level in (self.leaves, *self.branches))

    def contains(self, x: int, y: int) -> bool:
        half = 1 << self.level - 1
        x, y, number = x + half, y + half, -1
        if x >> self.level or y >> self.level:
            return False
        for level, quarters in reversed(list(enumerate(self.branches, LEAF_LEVEL))):
            number = quarters[number, (x >> level & 1) + 2 * (y >> level & 1)]
        return bool(int(self.leaves[number]) >> 8 * (y & 7) + (x & 7) & 1)

    def coordinates(self) -> Integers:
        checks.require_listable(self.population)
        return CellList.of(self.squares(0)[0]).coordinates()

    def cropped(self, bounds: Bounds) -> "Quadtree":
        return self._merged(*_rectangle(bounds, self.level), operator.and_)

    def combined(self, other: Storage, operation: Operation) -> "Quadtree":
        theirs = Quadtree.of(other)
        if theirs.level > self.level:
            return theirs.combined(self, lambda right, left: operation(left, right))
        return self._merged(theirs.leaves, theirs.grown(self.level), operation)

    def squares(self, level: int) -> tuple[Integers, NDArray[Any]]:
        """The corner and the population of each aligned square of side 2^level that has members.

        The root is not aligned, so no square is larger than its quarters.
        """
        level = min(level, self.level - 1)
        corners, numbers = self._descended(max(level, LEAF_LEVEL))
        if level >= LEAF_LEVEL:
            return corners, self._populations[level - LEAF_LEVEL][numbers]
        side = 1 << level
        offsets = np.array([(x, y) for y in range(0, 8, side) for x in range(0, 8, side)])
        masks = [_leaf_mask(x, y, x + side - 1, y + side - 1) for x, y in offsets.tolist()]
        counts = np.column_stack([np.bitwise_count(self.leaves & mask) for mask in masks])[numbers]
        leaf, square = found = np.nonzero(counts)
        return corners[leaf] + offsets[square], counts[found]

    @cached_property
    def tile_count(self) -> int:
        """How many tiles the members would take."""
        counts = None
        for quarters in self.grown(TILE_LEVEL + 1)[TILE_LEVEL - LEAF_LEVEL :]:
            counts = (quarters != 0 if counts is None else counts[quarters]).sum(1, np.float64)
        assert counts is not None
        return int(counts[-1])

    def as_tiles(self) -> Tiles:
        require_tile_memory(self.tile_count)
        corners, numbers = self._descended(TILE_LEVEL)
        keys = keys_of(*(corners >> TILE_LEVEL).T)
        order = keys.argsort()
        shapes, shape = np.unique(numbers[order], return_inverse=True)
        # Each distinct tile is expanded into its 8 × 8 leaves, whose bytes are regrouped by row.
        expanded = shapes.reshape(-1, 1, 1)
        for quarters in self.grown(TILE_LEVEL + 1)[TILE_LEVEL - LEAF_LEVEL - 1 :: -1]:
            side = expanded.shape[1]
            quartered = quarters[expanded].reshape(-1, side, side, 2, 2)
            expanded = quartered.transpose(0, 1, 3, 2, 4).reshape(-1, 2 * side, 2 * side)
        return Tiles(keys[order], _transposed_bytes(self.leaves[expanded]).reshape(-1, SIZE)[shape])

    @cached_property
    def _populations(self) -> list[NDArray[Any]]:
        """For each level from the leaves up, the population of each node."""
        populations: list[NDArray[Any]] = [np.bitwise_count(self.leaves).astype(np.int64)]
        for level, quarters in enumerate(self.branches, LEAF_LEVEL + 1):
            kind = np.int64 if level <= _LAST_SMALL_LEVEL else object
            populations.append(populations[-1][quarters].sum(axis=1, dtype=kind))
        return populations

    def _edge(self, axis: int, end: int) -> int:
        """The least (end 0) or greatest (end 1) coordinate of a member along an axis."""
        numbers, edge = np.array([-1]), -1 << self.level - 1
        halves = _QUARTERS[:, axis] == 0, _QUARTERS[:, axis] == 1
        for level, quarters in reversed(list(enumerate(self.branches, LEAF_LEVEL))):
            nodes = quarters[numbers]
            half = end if nodes[:, halves[end]].any() else 1 - end
            numbers = np.unique(nodes[:, halves[half]])
            edge += half << level
        bits = int(np.bitwise_or.reduce(self.leaves[numbers]))
        used = [bit >> 3 * axis & 7 for bit in range(64) if bits >> bit & 1]
        return edge + (max(used) if end else min(used))

    def grown(self, level: int) -> list[Indices]:
        """The branches, under a root of at least that level."""
        branches = list(self.branches)
        for _ in range(self.level, level):
            root = branches.pop()[-1]
            branches.append(np.vstack(([0, 0, 0, 0], _INNER * root[:, None])))
            branches.append(np.array([(0, 0, 0, 0), np.arange(1, 5) * (root != 0)]))
        return branches

    def _descended(self, level: int) -> tuple[Integers, Indices]:
        """The corner and the number of each node of a level, once for each time that it occurs."""
        branches = self.grown(level + 1)
        numbers = np.array([-1])
        corners = np.full((1, 2), -1 << LEAF_LEVEL + len(branches) - 1, np.int64)
        for below in reversed(range(level, LEAF_LEVEL + len(branches))):
            quarters = branches[below - LEAF_LEVEL].take(numbers, axis=0).ravel()
            used = np.flatnonzero(quarters)
            numbers = quarters[used]
            corners = corners.take(used >> 2, axis=0) + (_QUARTERS << below).take(used & 3, axis=0)
        return corners, numbers

    def _merged(self, leaves: Words, branches: list[Indices], operation: Operation) -> "Quadtree":
        """Combined with a tree of the same level, visiting each pair of nodes that meet once."""
        keeps_ours, keeps_theirs = operation(np.array([True, False]), np.array([False, True]))
        ours, theirs = np.array([0, -1]), np.array([0, -1])
        merged, count = [], 0
        for our_level, their_level in zip(self.branches[::-1], branches[::-1], strict=True):
            count += len(ours)
            _require_node_memory(count)
            ours, theirs = our_level[ours], their_level[theirs]
            matters = (keeps_ours | (theirs != 0)) & (keeps_theirs | (ours != 0))
            pairs, numbers = np.unique(_packed(ours, theirs) * matters, return_inverse=True)
            merged.append(numbers.reshape(-1, 4))
            ours, theirs = pairs >> 32, pairs & 2**32 - 1
        return Quadtree(operation(self.leaves[ours], leaves[theirs]), merged[::-1])


def _require_node_memory(node_count: int) -> None:
    require_memory(node_count * _BYTES_PER_NODE, f"{node_count:,} nodes of a quadtree")


def _packed(high: Indices, low: Indices) -> Integers:
    """Two node numbers in one integer, so that pairs can be sorted."""
    return high.astype(np.int64, copy=False) << 32 | low


def _distinct_rows(rows: Indices) -> tuple[Indices, Indices]:
    """The rows in order, each once, and the index of each given row among them."""
    south, north = _packed(rows[:, 0], rows[:, 1]), _packed(rows[:, 2], rows[:, 3])
    order = np.lexsort((north, south))
    south, north = south[order], north[order]
    is_first = np.ones(len(rows), np.bool_)
    is_first[1:] = (south[1:] != south[:-1]) | (north[1:] != north[:-1])
    indices = np.empty(len(rows), np.intp)
    indices[order] = is_first.cumsum() - 1
    return rows[order[is_first]], indices


def _rectangle(bounds: Bounds, level: int) -> tuple[Words, list[Indices]]:
    """The leaves and branches of a full rectangle, cut to a root of that level."""

    def part(bounds: Bounds, x: int, y: int, side: int) -> Bounds | None:
        """What of the bounds is in the square at (x, y), measured from there."""
        x_min, y_min = max(bounds[0] - x, 0), max(bounds[1] - y, 0)
        x_max, y_max = min(bounds[2] - x, side - 1), min(bounds[3] - y, side - 1)
        return (x_min, y_min, x_max, y_max) if x_min <= x_max and y_min <= y_max else None

    corner = -1 << level - 1
    # A level has at most nine different parts: the corners, the sides and the inside.
    parts, branches = [None, part(bounds, corner, corner, 1 << level)], []
    for side in (1 << below for below in reversed(range(LEAF_LEVEL, level))):
        numbers: dict[Bounds | None, int] = {None: 0}
        quarters = [
            numbers.setdefault(whole and part(whole, x, y, side), len(numbers))
            for whole in parts
            for y in (0, side)
            for x in (0, side)
        ]
        branches.append(np.array(quarters, np.intp).reshape(-1, 4))
        parts = list(numbers)
    return np.array([_leaf_mask(*part) if part else 0 for part in parts], np.uint64), branches[::-1]


def _leaf_mask(x_min: int, y_min: int, x_max: int, y_max: int) -> int:
    row = (2 << x_max) - (1 << x_min)
    return sum(row << 8 * y for y in range(y_min, y_max + 1))


def _leaves_of_tiles(rows: Words) -> tuple[Integers, Words]:
    """As `_leaves_of_cells`, for tiles that stand side by side from (0, 0)."""
    words = _transposed_bytes(rows)
    _require_node_memory(int(np.count_nonzero(words)))
    tile, up, across = found = np.nonzero(words)
    return np.column_stack((8 * tile + across, up)).astype(np.int64), words[found]


def _leaves_of_cells(cells: Integers) -> tuple[Integers, Words]:
    """Each occupied 8 × 8 square, as its corner divided by 8, and its bits."""
    squares, square = _grouped(cells >> LEAF_LEVEL)
    x, y = (cells & 7).astype(np.uint64).T
    bits = np.zeros(len(squares), np.uint64)
    np.bitwise_or.at(bits, square, 1 << 8 * y + x)
    return squares, bits


def _transposed_bytes(tiles: Words) -> Words:
    """Each tile's 64 rows as its 8 × 8 leaves, or the other way round."""
    octets = np.ascontiguousarray(tiles, "<u8").view(np.uint8).reshape(-1, 8, 8, 8)
    return octets.transpose(0, 1, 3, 2).copy().view("<u8")[..., 0]


def _grouped(pairs: Integers) -> tuple[Integers, Indices]:
    """The distinct pairs, and the index of each given pair among them."""
    keys = keys_of(*pairs.T)
    groups = distinct(keys)
    return pairs_of(groups), groups.searchsorted(keys)
