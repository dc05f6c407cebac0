"""Macrocell files: `[M2]`, `#` notes, and a quadtree with one node on each line.

A node of level k is a square of side 2^k. The root's centre is the point (0, 0), so in our
coordinates it covers -2^(k-1) to 2^(k-1) - 1 both ways.
"""

import re
from itertools import compress, islice

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import CellList
from sparselife.engines.hashlife.quadtree import LEAF_LEVEL, Quadtree
from sparselife.engines.tiles.storage import Words
from sparselife.formats.metadata import BOUNDARY_STATE, Metadata, hash_comments, split_note
from sparselife.formats.read_warnings import ONLY_MARKINGS, add_warning
from sparselife.formats.text import FLAGS, error_at

MAX_LINES = 5_000_000
# Room for a root with a wide empty margin.
MAX_LEVEL = 62

# A file's quarters and rows run from the top, and a quadtree's from the bottom.
_FLIPPED = [2, 3, 0, 1]

_NODE_LINE = re.compile(r"^[ \t]*+(?!\[M2\])([^#\s](?:.*(?u:\S))?)", FLAGS)
_BRANCH = re.compile(r"(\d{1,9})" + r"[ \t]+(\d{1,9})" * 4, FLAGS)
_ROWS = [f"{bits:08b}"[::-1].rstrip("0").translate({48: ".", 49: "*"}) for bits in range(256)]
_LEAF_LINES = re.compile(r"(?:(?:[.*]{0,8}+\$){0,7}+[.*]{0,8}+\$?\n)*+")
_BRANCH_LINES = re.compile(r"(?:[0-9]{1,9}+(?:[ \t]++[0-9]{1,9}+){4}\n)*+")
# Lines decoded at a time, which keeps the temporary arrays small.
_CHUNK_SIZE = 2**12


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))
    metadata.read_notes(lambda note, _: _read_note(metadata, note))
    levels, children, bits = _read_nodes(text, metadata.states)
    tree = _quadtree_of(levels, children, bits)
    if not tree.population and children[levels == 1].any():
        add_warning(ONLY_MARKINGS)
    return metadata.applied_to(with_storage(Pattern(), tree))


def _read_nodes(text: str, states: int) -> tuple[Integers, Integers, Words]:
    """By each node's number: its level; its nw, ne, sw and se; and its bits if it is a leaf.

    Those are bit 8 * row + column, with rows counted from the top. Number 0 is the empty square.
    """
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"A macrocell file may have at most {MAX_LINES:,} lines.")
    # Golly writes no node at all for an empty pattern.
    lines = _NODE_LINE.findall(text) or ["$"]
    # A line that is neither a leaf nor a branch keeps level 0, which is refused below.
    table, bits = np.zeros((len(lines) + 1, 5), np.int64), np.zeros(len(lines) + 1, np.uint64)
    for start in range(0, len(lines), _CHUNK_SIZE):
        chunk = lines[start : start + _CHUNK_SIZE]
        is_leaf = np.array([line[0] in ".*$" for line in chunk])
        leaves, numbers = _well_formed(chunk, is_leaf, _LEAF_LINES)
        table[1 + start + numbers, 0], bits[1 + start + numbers] = LEAF_LEVEL, _leaf_bits(leaves)
        branches, numbers = _well_formed(chunk, ~is_leaf, _BRANCH_LINES)
        table[1 + start + numbers] = np.fromstring(branches, np.int64, sep=" ").reshape(-1, 5)

    levels, children = table[:, 0], table[:, 1:]
    is_earlier = children < np.arange(len(table))[:, None]
    fits = is_earlier & ((children == 0) | (levels[children * is_earlier] == levels[:, None] - 1))
    fits[levels == 1] = (children[levels == 1] < states) & (children[levels == 1] != BOUNDARY_STATE)
    is_valid = fits.all(axis=1) & (levels > 0) & (levels <= MAX_LEVEL)
    if not is_valid[1:].all():
        number = 1 + int(is_valid[1:].argmin())
        raise _node_error(_line_of(text, number), levels[:number], fits[number])
    if levels[:-1].max() >= levels[-1]:
        cause = "the text is cut short: its last node must be the root, larger than all others."
        raise _error(_line_of(text, len(lines)), 0, cause)

    # Files of many states, such as LifeHistory's, build up from 2 × 2 squares of states.
    for level in range(1, LEAF_LEVEL + 1):
        built, half = (levels == level) & children.any(axis=1), 2 ** (level - 1)
        parts = (children[built] % 2).astype(np.uint64) if level == 1 else bits[children[built]]
        nw, ne, sw, se = parts.T
        bits[built] = nw | ne << half | sw << 8 * half | se << 9 * half
    return levels, children, bits


def _well_formed(
    lines: list[str], is_wanted: NDArray[np.bool_], form: re.Pattern[str]
) -> tuple[str, NDArray[np.intp]]:
    """The wanted lines as one text, up to the first that lacks the form; and their indices."""
    text = "\n".join([*compress(lines, is_wanted.tolist()), ""])
    text = next(form.finditer(text))[0]
    return text, np.flatnonzero(is_wanted)[: text.count("\n")]


def _leaf_bits(lines: str) -> Words:
    characters = np.frombuffer(lines.encode(), np.uint8)
    ends = np.flatnonzero(characters <= ord("$"))  # Of rows, and of lines.
    starts = np.append(0, ends + 1)[:-1]
    # One bit for each character, so that a row lies within two bytes.
    live = np.append(np.packbits(characters == ord("*"), bitorder="little").astype(np.intp), 0)
    pairs = live[:-1] | live[1:] << 8
    rows = pairs[starts >> 3] >> (starts & 7) & (1 << ends - starts) - 1
    firsts = np.append(0, np.flatnonzero(characters[ends] == ord("\n")) + 1)
    heights = np.arange(len(ends)) - np.repeat(firsts[:-1], np.diff(firsts))
    placed = rows.astype(np.uint64) << (8 * heights).astype(np.uint64)
    return np.bitwise_or.reduceat(placed, firsts[:-1])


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


def _line_of(text: str, number: int) -> re.Match[str]:
    return next(islice(_NODE_LINE.finditer(text), number - 1, None))


def _node_error(line: re.Match[str], levels: Integers, fits: NDArray[np.bool_]) -> ValueError:
    """Given the levels of the nodes before this one, and which of its children are valid."""
    if line[1][0] in ".*$":
        form = r"(?:[.*]{0,8}\$){8}|(?:[.*]{0,8}\$){0,7}[.*]{0,8}"
        index = next(re.finditer(form, line[1])).end()
        return _error(line, index, "a leaf is at most 8 rows of 8 . and *, each ending in $.")
    numbers = _BRANCH.fullmatch(line[1])
    if numbers is None:
        index = next(re.finditer(r"(?:[0-9]{1,9}(?:[ \t]+|$)){0,5}", line[1])).end()
        return _error(line, index, "a node is a leaf of ., * and $, or 'level nw ne sw se'.")
    level = int(numbers[1])
    if level > MAX_LEVEL:
        cause = f"level {level} is past the limit on coordinates, ±2^52."
        return error_at(line.string, line.start(1), cause, LimitError)
    if level == 0:
        return _error(line, 0, "a node's level cannot be 0.")
    group = 2 + int(fits.argmin())
    child, at = int(numbers[group]), numbers.start(group)
    if level == 1:
        return _error(line, at, f"state {child} is neither dead nor alive.")
    if child >= len(levels):
        return _error(line, at, f"there is no node {child} before this line.")
    return _error(line, at, f"node {child} has level {levels[child]}, where {level - 1} is needed.")


def _quadtree_of(levels: Integers, children: Integers, bits: Words) -> Quadtree:
    """The cells under the last node."""
    top = int(levels[-1])
    if top <= LEAF_LEVEL:
        return Quadtree.of(_cells_of_leaf(top, int(bits[-1])))
    children = children[:, _FLIPPED]
    # Each node's number within its own level.
    numbers = np.zeros(len(levels), np.intp)
    tables = []
    for level in range(LEAF_LEVEL, top + 1):
        of_level = np.append(0, np.flatnonzero(levels == level))
        numbers[of_level] = np.arange(len(of_level))
        tables.append(of_level)
    leaves = bits[tables[0]].byteswap()
    tree = Quadtree(leaves, [numbers[children[of_level]] for of_level in tables[1:]])
    checks.require_in_reach(tree.bounds or ())
    return tree


def _cells_of_leaf(level: int, word: int) -> CellList:
    half = 2 ** (level - 1)
    bits = [bit for bit in range(64) if word >> bit & 1]
    return CellList.of(checks.cell_array((bit % 8 - half, half - 1 - bit // 8) for bit in bits))
