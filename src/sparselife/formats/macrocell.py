"""Macrocell files: `[M2]`, `#` notes, and a quadtree with one node on each line.

This module goes between text and a list of nodes; macrocell_nodes, between nodes and cells.
"""

import re

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.engines.hashlife.quadtree import LEAF_LEVEL
from sparselife.formats import macrocell_nodes
from sparselife.formats.macrocell_nodes import EMPTY, MAX_LEVEL, Node
from sparselife.formats.metadata import Metadata, hash_comments, split_note
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, error_at, no_cells

MAX_LINES = 5_000_000

_NODE_LINE = re.compile(r"^[ \t]*+(?!\[M2\])([^#\s].*)", FLAGS)
_BRANCH = re.compile(r"(\d{1,9})" + r"[ \t]+(\d{1,9})" * 4, FLAGS)
_ROWS = [f"{bits:08b}"[::-1].rstrip("0").translate({48: ".", 49: "*"}) for bits in range(256)]
_BITS_OF_ROW = {row.ljust(size, "."): bits for bits, row in enumerate(_ROWS) for size in range(9)}


class _NodeError(ValueError):
    """What is wrong with a line, and at which of its characters."""

    def __init__(self, index: int, cause: str, kind: type[ValueError] = ValueError) -> None:
        super().__init__(cause)
        self.index, self.kind = index, kind


def recognise(sample: Sample) -> Match | None:
    is_leaf = re.fullmatch(r"[.*$]*\$", sample.first_line)
    is_tree = is_leaf and re.search(r"\*|^[ \t]*+4 \d", sample.untitled, FLAGS)
    return sample.header(r"\[M2\]") or sample.guess(is_tree)


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))
    metadata.read_notes(lambda note, _: _read_note(metadata, note))
    nodes = read_nodes(text, is_history=metadata.is_history)
    return metadata.applied_to(with_storage(Pattern(), macrocell_nodes.quadtree_of(nodes)))


def read_nodes(text: str, *, is_history: bool) -> list[Node]:
    """A file's nodes by number, from EMPTY to the root, each child one level down and earlier."""
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"A macrocell file may have at most {MAX_LINES:,} lines.")
    nodes = [EMPTY]
    offset = 0
    for line in _NODE_LINE.finditer(text):
        offset, words = line.start(1), line[1].rstrip()
        try:
            nodes.append(_leaf(words) if words[:1] in ".*$" else _branch(words, nodes, is_history))
        except _NodeError as error:
            raise error_at(text, offset + error.index, str(error), error.kind) from None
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
    lines += map(_line, macrocell_nodes.nodes_of(storage_of(pattern))[1:])
    return "\n".join(lines) + "\n"


def _line(node: Node) -> str:
    if node.level > LEAF_LEVEL:
        return " ".join(map(str, (node.level, *node.children)))
    return "$".join(_ROWS[row] for row in node.bits.to_bytes(8, "little")).rstrip("$") + "$"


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


def _leaf(line: str) -> Node:
    rows = line.removesuffix("$").split("$", 8)
    if len(rows) <= 8 and all(row in _BITS_OF_ROW for row in rows):
        return Node(LEAF_LEVEL, bits=int.from_bytes(map(_BITS_OF_ROW.__getitem__, rows), "little"))
    index = next(re.finditer(r"(?:[.*]{0,8}\$){8}|(?:[.*]{0,8}\$){0,7}[.*]{0,8}", line)).end()
    raise _NodeError(index, "a leaf is at most 8 rows of 8 . and *, each ending in $.")


def _branch(line: str, nodes: list[Node], is_history: bool) -> Node:
    numbers = _BRANCH.fullmatch(line)
    if numbers is None:
        index = next(re.finditer(r"(?:[0-9]{1,9}(?:[ \t]+|$)){0,5}", line)).end()
        raise _NodeError(index, "a node is a leaf of ., * and $, or 'level nw ne sw se'.")
    level, nw, ne, sw, se = map(int, numbers.groups())
    if level > MAX_LEVEL:
        raise _NodeError(0, f"level {level} is past the limit on coordinates, ±2^52.", LimitError)
    if level == 0:
        raise _NodeError(0, "a node's level cannot be 0.")
    children = (nw, ne, sw, se)
    for group, child in enumerate(children, start=2):
        if level == 1:
            if child > (5 if is_history else 1):
                raise _NodeError(numbers.start(group), f"state {child} is neither dead nor alive.")
        elif child >= len(nodes):
            raise _NodeError(numbers.start(group), f"there is no node {child} before this line.")
        elif child and nodes[child].level != level - 1:
            cause = f"node {child} has level {nodes[child].level}, where {level - 1} is needed."
            raise _NodeError(numbers.start(group), cause)
    if level > LEAF_LEVEL:
        return Node(level, children)
    # Files of many states, such as LifeHistory's, build up from 2 × 2 squares of states.
    nw, ne, sw, se = (child % 2 if level == 1 else nodes[child].bits for child in children)
    half = 2 ** (level - 1)
    return Node(level, bits=nw | ne << half | sw << 8 * half | se << 9 * half)
