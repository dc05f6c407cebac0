"""Macrocell files: `[M2]`, `#` notes, and a quadtree with one node on each line.

A node of level k is a square of side 2^k. The root's centre is the point (0, 0), so in our
coordinates it covers -2^(k-1) to 2^(k-1) - 1 both ways.
"""

import re
from typing import NamedTuple

import numpy as np

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import CellList
from sparselife.engines.hashlife.quadtree import LEAF_LEVEL, Quadtree
from sparselife.formats.metadata import Metadata, hash_comments, split_note
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, error_at, no_cells

MAX_LINES = 5_000_000
# Room for a root with a wide empty margin.
MAX_LEVEL = 62

# A file's quarters and rows run from the top, and a quadtree's from the bottom.
_FLIPPED = [2, 3, 0, 1]

_NODE_LINE = re.compile(r"^[ \t]*+(?!\[M2\])([^#\s](?:.*(?u:\S))?)", FLAGS)
_BRANCH = re.compile(r"(\d{1,9})" + r"[ \t]+(\d{1,9})" * 4, FLAGS)
_ROWS = [f"{bits:08b}"[::-1].rstrip("0").translate({48: ".", 49: "*"}) for bits in range(256)]
_BITS_OF_ROW = {row.ljust(size, "."): bits for bits, row in enumerate(_ROWS) for size in range(9)}


class _Node(NamedTuple):
    """Above LEAF_LEVEL it has children, and otherwise bits."""

    level: int
    # The numbers of nw, ne, sw and se.
    children: tuple[int, ...] = (0, 0, 0, 0)
    # Bit 8 * row + column, with rows counted from the top.
    bits: int = 0


def recognise(sample: Sample) -> Match | None:
    is_leaf = re.fullmatch(r"[.*$]*\$", sample.first_line)
    is_tree = is_leaf and re.search(r"\*|^[ \t]*+4 \d", sample.untitled, FLAGS)
    return sample.header(r"\[M2\]") or sample.guess(is_tree)


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))
    metadata.read_notes(lambda note, _: _read_note(metadata, note))
    nodes = _read_nodes(text, is_history=metadata.is_history)
    return metadata.applied_to(with_storage(Pattern(), _quadtree_of(nodes)))


def _read_nodes(text: str, *, is_history: bool) -> list[_Node]:
    """A file's nodes by number, up to the root, each child one level down and earlier."""
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"A macrocell file may have at most {MAX_LINES:,} lines.")
    nodes = [_Node(0)]  # Number 0 is the empty square of any level.
    offset = 0
    for line in _NODE_LINE.finditer(text):
        offset = line.start(1)
        nodes.append(_leaf(line) if text[offset] in ".*$" else _branch(line, nodes, is_history))
    if len(nodes) == 1:
        raise no_cells(text)
    if max(node.level for node in nodes[:-1]) >= nodes[-1].level:
        cause = "the text is cut short: its last node must be the root, larger than all others."
        raise error_at(text, offset, cause)
    return nodes


def write(pattern: Pattern) -> str:
    lines = ["[M2] (sparselife)", f"#R {pattern.rule}"]
    if pattern.generation:
        lines.append(f"#G {pattern.generation}")
    lines += hash_comments(pattern)
    lines += _node_lines(Quadtree.of(storage_of(pattern))) if pattern else ["$", "4 1 0 0 0"]
    return "\n".join(lines) + "\n"


def _node_lines(tree: Quadtree) -> list[str]:
    leaves = (bits.to_bytes(8, "big") for bits in tree.leaves[1:].tolist())
    lines = ["$".join(_ROWS[row] for row in rows).rstrip("$") + "$" for rows in leaves]
    before = 0  # The nodes written before the level below.
    for level, quarters in enumerate(tree.branches, LEAF_LEVEL + 1):
        children = np.where(quarters, quarters + before, 0)[1:, _FLIPPED]
        before = len(lines)
        lines += (f"{level} {nw} {ne} {sw} {se}" for nw, ne, sw, se in children.tolist())
    return lines


def _read_note(metadata: Metadata, note: str) -> None:
    label, words = split_note(note)
    if label == "#R":
        metadata.read_rule(words)
    elif label == "#G":
        metadata.read_generation(words.strip().replace(",", ""), "#G")
    elif label in ("#FRAMES", "#FRAME"):
        raise ValueError("this is a Golly timeline. Save one frame of it as a pattern.")
    else:
        metadata.read_hash_comment(note)


def _error(line: re.Match[str], index: int, cause: str) -> ValueError:
    return error_at(line.string, line.start(1) + index, cause)


def _leaf(line: re.Match[str]) -> _Node:
    rows = line[1].removesuffix("$").split("$", 8)
    if len(rows) <= 8 and all(row in _BITS_OF_ROW for row in rows):
        return _Node(LEAF_LEVEL, bits=int.from_bytes(map(_BITS_OF_ROW.__getitem__, rows), "little"))
    index = next(re.finditer(r"(?:[.*]{0,8}\$){8}|(?:[.*]{0,8}\$){0,7}[.*]{0,8}", line[1])).end()
    raise _error(line, index, "a leaf is at most 8 rows of 8 . and *, each ending in $.")


def _branch(line: re.Match[str], nodes: list[_Node], is_history: bool) -> _Node:
    numbers = _BRANCH.fullmatch(line[1])
    if numbers is None:
        index = next(re.finditer(r"(?:[0-9]{1,9}(?:[ \t]+|$)){0,5}", line[1])).end()
        raise _error(line, index, "a node is a leaf of ., * and $, or 'level nw ne sw se'.")
    level, nw, ne, sw, se = map(int, numbers.groups())
    if level > MAX_LEVEL:
        cause = f"level {level} is past the limit on coordinates, ±2^52."
        raise error_at(line.string, line.start(1), cause, LimitError)
    if level == 0:
        raise _error(line, 0, "a node's level cannot be 0.")
    children = (nw, ne, sw, se)
    for group, child in enumerate(children, start=2):
        at = numbers.start(group)
        if level == 1:
            if child > (5 if is_history else 1):
                raise _error(line, at, f"state {child} is neither dead nor alive.")
        elif child >= len(nodes):
            raise _error(line, at, f"there is no node {child} before this line.")
        elif child and nodes[child].level != level - 1:
            cause = f"node {child} has level {nodes[child].level}, where {level - 1} is needed."
            raise _error(line, at, cause)
    if level > LEAF_LEVEL:
        return _Node(level, children)
    # Files of many states, such as LifeHistory's, build up from 2 × 2 squares of states.
    nw, ne, sw, se = (child % 2 if level == 1 else nodes[child].bits for child in children)
    half = 2 ** (level - 1)
    return _Node(level, bits=nw | ne << half | sw << 8 * half | se << 9 * half)


def _quadtree_of(nodes: list[_Node]) -> Quadtree:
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
        of_level = np.append(0, np.flatnonzero(levels == level))
        numbers[of_level] = np.arange(len(of_level))
        tables.append(of_level)
    leaves = np.array([nodes[number].bits for number in tables[0]], np.uint64).byteswap()
    tree = Quadtree(leaves, [numbers[children[of_level]] for of_level in tables[1:]])
    checks.require_in_reach(tree.bounds or ())
    return tree


def _cells_of_leaf(leaf: _Node) -> CellList:
    half = 2 ** (leaf.level - 1)
    bits = [bit for bit in range(64) if leaf.bits >> bit & 1]
    return CellList.of(checks.cell_array((bit % 8 - half, half - 1 - bit // 8) for bit in bits))
