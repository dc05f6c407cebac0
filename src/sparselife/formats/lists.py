"""Cells in brackets: rows, pairs with y up, or records, perhaps among a dictionary's other keys."""

import re
from collections.abc import Iterator, Sequence

from sparselife.core.pattern import Pattern
from sparselife.formats import coordinates, literals
from sparselife.formats.lines import Line, read_words
from sparselife.formats.literals import Items, Value, unquoted
from sparselife.formats.metadata import Metadata
from sparselife.formats.text import error_at
from sparselife.formats.text_grid.block import SizeError
from sparselife.formats.text_grid.errors import GridError, located
from sparselife.formats.text_grid.read import pattern_of
from sparselife.formats.text_grid.rows import block_of_rows
from sparselife.formats.text_grid.symbols import is_one_cell, symbol_of

_CELL_KEYS = re.compile(r"cell|grid|board|rows|pattern|live|data|state|world|matrix|coord|points")
_SIDES = {"width", "height", "rows", "cols", "columns", "size"}
# A long list of pairs is read as a whole, and not a list at a time.
_PAIR = r"[\[(]\s*+-?\d++[\s,]++-?\d++[\s,]*+[\])][\s,]*+"
_PAIRS = re.compile(rf"[\[({{]\s*+(?:{_PAIR}){{1000,}}+[\])}}]\s*+", re.ASCII)


def read(
    text: str, head: Sequence[Line], start: int, live: str | None, wants_grid: bool
) -> Pattern:
    """The literal at `start`, under the lines of `head`."""
    metadata = Metadata(text)
    read_words(metadata, head)
    if _PAIRS.fullmatch(text, start) and re.compile("[2-9]").search(text, start):
        pairs = re.sub(r"[\[({,\n]", " ", text[start:]).translate(str.maketrans("])}", "\n\n\n"))
        metadata.corner = 0, 0
        x, y = coordinates.read_pairs(text, " " * start + pairs, "a cell is a pair of integers.")
        return metadata.pattern(x, -y)

    items = literals.parse(text, start)
    sides: list[int] = []
    if items.colons:
        entries = list(_entries(items))
        sides = _read_keys(metadata, entries, items.offset)
        items = _records(items) or _cells_among(text, entries, items.offset)
    inner = [value for value in items.values if isinstance(value, Items)]
    if inner and len(inner) < len(items.values):
        odd = next(value for value in items.values if isinstance(value, str))
        raise error_at(text, items.offset, f"this list has {odd[:20]!r} among its rows.")
    with located(text, [row.offset for row in inner] or [items.offset] * max(1, len(items.values))):
        if not items.values or (all(row.colons for row in inner) and inner):
            return _of_records(metadata, inner)
        rows = [_atoms(text, row) for row in inner or [items]]
        if _are_pairs(rows, live, wants_grid, sides):
            return _of_pairs(metadata, rows)
        grid = [list(map(unquoted, row)) for row in rows]
        are_strings = not inner and not all(is_one_cell(symbol_of(cell)) for cell in grid[0])
        if not any(grid):
            raise GridError(
                "these lists are empty. If [] is a live cell, say so.", advice={"[]": ""}
            )
        try:
            block = block_of_rows(grid[0] if are_strings else grid, live, [sides] if sides else [])
        except SizeError as error:
            size = " and ".join(map(str, sides))
            raise GridError(f"the size is given as {size}, but this grid has {error}.") from None
    return pattern_of(block, metadata)


def _entries(items: Items) -> Iterator[tuple[str, Value]]:
    """Those of a dictionary and of the dictionaries in it."""
    for key, value in items.entries():
        if isinstance(value, Items) and value.colons and not _records(value):
            yield from _entries(value)
        else:
            yield key.lower(), value


def _read_keys(metadata: Metadata, entries: list[tuple[str, Value]], offset: int) -> list[int]:
    """Take the rule and the credits, and return the numbers that give a size."""
    sides, counts = list[int](), dict[str, str]()
    with metadata.at(offset):
        for key, value in entries:
            values = value.values if isinstance(value, Items) else [value]
            words = [unquoted(word) for word in values if isinstance(word, str)]
            if len(words) < len(values) or values == ["null"]:
                continue
            if key in ("rule", "rules", "rulestring"):
                metadata.read_rule("/".join(words))
            elif re.fullmatch(r"b|s|birth|born|surviv\w+", key):
                counts[key[0]] = "".join(words)
            elif key in ("name", "author") and len(words) == 1:
                metadata.credits.setdefault(key, words[0])
            elif (
                key in _SIDES
                and all(re.fullmatch(r"[1-9][0-9]{0,8}", str(v)) for v in values)
                and len(values) <= 2
            ):
                sides += map(int, words)
        if len(counts) == 2:
            metadata.read_rule(f"B{counts['b']}/S{counts['s']}")
    return sides


def _cells_among(text: str, entries: list[tuple[str, Value]], offset: int) -> Items:
    lists = [
        (key, value) for key, value in entries if isinstance(value, Items) and "dead" not in key
    ]
    named = [(key, value) for key, value in lists if _CELL_KEYS.search(key)]
    nested = [
        (key, value) for key, value in lists if any(isinstance(v, Items) for v in value.values)
    ]
    both = [entry for entry in named if entry in nested]
    found = both or named or nested or [entry for entry in lists if len(entries) == 1]
    if len(found) != 1:
        keys = " and ".join(repr(key[:20]) for key, _ in found[:3])
        cause = (
            f"{keys} could each be the cells. Keep one"
            if found
            else "no key here holds a list of cells"
        )
        raise error_at(text, offset, f"{cause}.")
    return _records(found[0][1]) or found[0][1]


def _records(items: Items) -> Items | None:
    """A list of records from a dictionary of columns, such as {"x": [1, 2], "y": [0, 0]}."""
    columns = (
        {
            key: value.values
            for key, value in items.entries()
            if isinstance(value, Items) and not value.colons
        }
        if items.colons
        else {}
    )
    if coordinates.axes_of(list(columns)) is None or len(set(map(len, columns.values()))) != 1:
        return None
    records: list[Value] = [
        Items(
            items.offset,
            [part for entry in zip(columns, row, strict=True) for part in entry],
            len(columns),
        )
        for row in zip(*columns.values(), strict=True)
    ]
    return Items(items.offset, records)


def _of_records(metadata: Metadata, records: list[Items]) -> Pattern:
    entries = [dict(record.entries()) for record in records]
    names = list(dict.fromkeys(key for entry in entries for key in entry)) or ["x", "y"]
    if coordinates.axes_of(names) is None:
        raise GridError("a cell's record has the keys x and y, or row and col.")
    rows = [[unquoted(str(entry.get(name, "''"))) for name in names] for entry in entries]
    metadata.corner = 0, 0
    return coordinates.pattern_of_table(metadata, names, rows)


def _atoms(text: str, row: Items) -> list[str]:
    atoms = [value for value in row.values if isinstance(value, str)]
    if len(atoms) < len(row.values) or row.colons:
        raise error_at(text, row.offset, "this is a list of boards. Give one of them.")
    return atoms


def _are_pairs(rows: list[list[str]], live: str | None, wants_grid: bool, sides: list[int]) -> bool:
    if len(rows[0]) != 2 or not all(re.fullmatch(r"[-+−]?\d+(?:\.0+)?", atom) for atom in rows[0]):
        return False
    values = {atom for row in rows for atom in row}
    has_size = sorted(sides) == sorted((2, len(rows)))
    return len(values) > 2 or not (wants_grid or has_size or live in values)


def _of_pairs(metadata: Metadata, rows: list[list[str]]) -> Pattern:
    for index, row in enumerate(rows):
        if len(row) != 2 or not coordinates.is_pair(",".join(row)):
            raise GridError("a cell is a pair of integers, as in [-5, 7].", index)
    listing = coordinates.tidied("\n".join(map(",".join, rows)))
    x, y = coordinates.read_pairs(metadata.text, listing, "")
    coordinates.require_no_text_grid(x, y)
    metadata.corner = 0, 0
    return metadata.pattern(x, -y)
