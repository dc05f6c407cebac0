"""Between a macrocell file's numbered nodes and a pattern's storage.

A node of level k is a square of side 2^k. The root's centre is the point (0, 0), so in our
coordinates it covers -2^(k-1) to 2^(k-1) - 1 both ways.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.memory import memory_budget
from sparselife.core.places import Integers, distinct, pairs_at, places_of
from sparselife.core.storage import CellList, Storage
from sparselife.engines import tiles
from sparselife.engines.tiles import Tiles, Words

LEAF_LEVEL = 3
# Room for a root with a wide empty margin, while every corner still fits 64 bits.
MAX_LEVEL = 62

_TILE_LEVEL = 6
# The bottom-left corners of nw, ne, sw and se, in halves of the side.
_QUARTERS = np.array([(0, 1), (1, 1), (0, 0), (1, 0)])


class Node(NamedTuple):
    """Above LEAF_LEVEL it has children, and otherwise bits."""

    level: int
    # The numbers of nw, ne, sw and se.
    children: tuple[int, ...] = (0, 0, 0, 0)
    # Bit 8 * row + column, with rows counted from the top.
    bits: int = 0


# Node number 0, which stands for an empty square of any level.
EMPTY = Node(0)


def storage_of(nodes: list[Node]) -> Storage:
    """The cells under the last node. A few lines can hold billions, so they are counted first."""
    populations: list[int] = []
    tile_counts: list[int] = []
    for level, children, bits in nodes:
        is_leaf = level <= LEAF_LEVEL
        populations.append(bits.bit_count() if is_leaf else sum(populations[c] for c in children))
        tile_counts.append(
            sum(tile_counts[c] for c in children) if level > _TILE_LEVEL else populations[-1] > 0
        )
    max_tiles = memory_budget() // tiles.BYTES_A_TILE
    tree = _Tree(nodes, is_occupied=np.array(tile_counts, np.bool_))
    if nodes[-1].level > _TILE_LEVEL and tile_counts[-1] <= max_tiles:
        return tree.tiles()
    if populations[-1] <= checks.MAX_LISTED_CELLS:
        return tree.cell_list()
    raise LimitError(
        f"The file holds {populations[-1]:,} cells in {tile_counts[-1]:,} tiles of 64 × 64, and "
        f"the limit is {checks.MAX_LISTED_CELLS:,} cells or {max_tiles:,} tiles."
    )


def nodes_of(storage: Storage) -> list[Node]:
    """From EMPTY to the root, with equal squares sharing one node."""
    if not storage.population:
        return [EMPTY, Node(LEAF_LEVEL), Node(LEAF_LEVEL + 1, (1, 0, 0, 0))]
    squares, bits = _leaves(storage)
    shapes, numbers = np.unique(bits, return_inverse=True)
    nodes = [EMPTY, *(Node(LEAF_LEVEL, bits=shape) for shape in shapes.tolist())]
    numbers += 1
    level, is_root = LEAF_LEVEL, False
    while not is_root:
        level += 1
        # The root alone straddles the axes.
        is_root = squares.min() >= -1 and squares.max() <= 0
        squares = squares + is_root
        parents, parent = _grouped(squares >> 1)
        children = np.zeros((len(parents), 4), np.int64)
        children[parent, (squares[:, 0] & 1) + 2 * (~squares[:, 1] & 1)] = numbers
        shapes, shape = np.unique(children, axis=0, return_inverse=True)
        squares, numbers = parents, shape.ravel() + len(nodes)
        nodes += (Node(level, tuple(quarters)) for quarters in shapes.tolist())
    return nodes


class _Tree:
    """The nodes as arrays, so that a whole level is visited at a time."""

    def __init__(self, nodes: list[Node], is_occupied: NDArray[np.bool_]) -> None:
        self._level = nodes[-1].level
        self._is_occupied = is_occupied
        self._children = np.array([node.children for node in nodes], np.int64)
        self._leaf_rows = np.array([node.bits for node in nodes], "<u8")[:, None].view(np.uint8)

    def tiles(self) -> Tiles:
        numbers, corners = self._squares(_TILE_LEVEL)
        # Before they become places, which are exact only within reach.
        checks.require_in_reach((int(corners.min(initial=0)), int(corners.max(initial=0))))
        places = places_of(*(corners >> _TILE_LEVEL).T)
        order = places.argsort()
        storage = Tiles(places[order], self._rows(numbers[order], _TILE_LEVEL))
        checks.require_in_reach(storage.bounds or ())
        return storage

    def cell_list(self) -> CellList:
        level = min(self._level, LEAF_LEVEL)
        numbers, corners = self._squares(level)
        pictures = np.unpackbits(self._leaf_rows[numbers], axis=1, bitorder="little")
        leaf, bit = np.nonzero(pictures)
        cells = corners[leaf] + np.column_stack((bit & 7, 2**level - 1 - (bit >> 3)))
        return CellList.of(checks.cell_array(cells))

    def _squares(self, level: int) -> tuple[Integers, Integers]:
        """The node and the bottom-left corner of each occupied square of that level."""
        numbers = np.array([len(self._children) - 1])
        corners = np.full((1, 2), -(2 ** (self._level - 1)), np.int64)
        for child_level in reversed(range(level, self._level)):
            children = self._children[numbers]
            parent, quarter = np.nonzero(self._is_occupied[children])
            numbers = children[parent, quarter]
            corners = corners[parent] + (_QUARTERS[quarter] << child_level)
        return numbers, corners

    def _rows(self, numbers: Integers, level: int) -> Words:
        """Each node as one word a row, bottom row first."""
        if level == LEAF_LEVEL:
            return self._leaf_rows[numbers, ::-1].astype(np.uint64)
        shapes, shape = np.unique(numbers, return_inverse=True)
        nw, ne, sw, se = (self._rows(child, level - 1) for child in self._children[shapes].T)
        half = np.uint64(2 ** (level - 1))
        return np.hstack((sw | se << half, nw | ne << half))[shape]


def _leaves(storage: Storage) -> tuple[Integers, Words]:
    """Each occupied 8 × 8 square, as its corner divided by 8, and its bits."""
    if isinstance(storage, Tiles):  # Which may hold more cells than can be listed.
        octets = storage.rows.astype("<u8", copy=False).view(np.uint8).reshape(-1, 8, 8, 8)
        words = octets[:, :, ::-1].transpose(0, 1, 3, 2).copy().view("<u8")[..., 0]
        tile, up, across = np.nonzero(words)
        return 8 * storage.keys[tile] + np.column_stack((across, up)), words[tile, up, across]
    cells = storage.coordinates()
    squares, square = _grouped(cells >> LEAF_LEVEL)
    x, y = (cells & 7).astype(np.uint64).T
    bits = np.zeros(len(squares), np.uint64)
    np.bitwise_or.at(bits, square, 1 << (8 * (7 - y) + x))
    return squares, bits


def _grouped(pairs: Integers) -> tuple[Integers, Integers]:
    """The distinct pairs, and the index of each given pair among them."""
    places = places_of(*pairs.T)
    groups = distinct(places)
    return pairs_at(groups), groups.searchsorted(places)
