"""Between a macrocell file's numbered nodes and a pattern's storage.

A node of level k is a square of side 2^k. The root's centre is the point (0, 0), so in our
coordinates it covers -2^(k-1) to 2^(k-1) - 1 both ways.
"""

from typing import NamedTuple

import numpy as np

from sparselife.core import checks
from sparselife.core.storage import CellList, Storage
from sparselife.engines.hashlife.quadtree import LEAF_LEVEL, Quadtree

# Room for a root with a wide empty margin.
MAX_LEVEL = 62

# A file's quarters and rows run from the top, and a quadtree's from the bottom.
_FLIPPED = [2, 3, 0, 1]


class Node(NamedTuple):
    """Above LEAF_LEVEL it has children, and otherwise bits."""

    level: int
    # The numbers of nw, ne, sw and se.
    children: tuple[int, ...] = (0, 0, 0, 0)
    # Bit 8 * row + column, with rows counted from the top.
    bits: int = 0


# Node number 0, which stands for an empty square of any level.
EMPTY = Node(0)


def quadtree_of(nodes: list[Node]) -> Quadtree:
    """The cells under the last node."""
    root = nodes[-1]
    if root.level <= LEAF_LEVEL:
        return Quadtree.of(_cells_of_leaf(root))
    levels = np.array([node.level for node in nodes])
    children = np.array([node.children for node in nodes])[:, _FLIPPED]
    # Each node's number within its own level.
    numbers = np.zeros(len(nodes), np.intp)
    tables = []
    for level in range(LEAF_LEVEL, root.level + 1):
        members = np.append(0, np.flatnonzero(levels == level))
        numbers[members] = np.arange(len(members))
        tables.append(members)
    leaves = np.array([nodes[number].bits for number in tables[0]], np.uint64).byteswap()
    tree = Quadtree(leaves, [numbers[children[members]] for members in tables[1:]])
    checks.require_in_reach(tree.bounds or ())
    return tree


def nodes_of(storage: Storage) -> list[Node]:
    """From EMPTY to the root, with equal squares sharing one node."""
    if not storage.population:
        return [EMPTY, Node(LEAF_LEVEL), Node(LEAF_LEVEL + 1, (1, 0, 0, 0))]
    tree = Quadtree.of(storage)
    nodes = [EMPTY, *(Node(LEAF_LEVEL, bits=bits) for bits in tree.leaves[1:].byteswap().tolist())]
    before = 0
    for level, quarters in enumerate(tree.branches, LEAF_LEVEL + 1):
        children = np.where(quarters, quarters + before, 0)[1:, _FLIPPED]
        before = len(nodes) - 1
        nodes += (Node(level, tuple(row)) for row in children.tolist())
    return nodes


def _cells_of_leaf(leaf: Node) -> CellList:
    half = 2 ** (leaf.level - 1)
    bits = [bit for bit in range(64) if leaf.bits >> bit & 1]
    return CellList.of(checks.cell_array((bit % 8 - half, half - 1 - bit // 8) for bit in bits))
