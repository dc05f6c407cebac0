"""How the rows of a text grid are cut into cells: by a separator, or a character at a time."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sparselife.formats import dots
from sparselife.formats.text_grid.errors import GridError
from sparselife.formats.text_grid.symbols import (
    ALIVE,
    DEAD,
    Row,
    graphemes,
    is_one_cell,
    symbol_of,
    symbols_in,
)

_QUOTED = re.compile(r"""\s*+(["'])([^"']*+)\1\s*+""")
_GAP = re.compile(r"\S[ \t]++\S")
_INNER_TAB = re.compile(r"\S *+\t[ \t]*+\S")
_ADJACENT_CELLS = re.compile(r"\S\S")
_DOUBLED = re.compile(r"(?:(.)\1)*+")
# A terminal's characters are twice as high as wide, so these are often printed in pairs.
_BLOCKS = set("█▓▒░")


class Cut(NamedTuple):
    rows: list[Row | None]
    """One for each line, and None for a blank line that may or may not be an empty row."""
    has_blank_cells: bool = False
    """Whether a dead cell is written as nothing, so that a row may seem to end early."""
    is_joined: bool = False


def cut(lines: Sequence[str], live: str | None, is_framed: bool = False) -> Cut:
    """`is_framed` says that each line starts at the grid's edge, and so is never indented."""
    quoted = [_QUOTED.fullmatch(line) for line in lines]
    if any(quoted) and all(
        found or not line.strip() for found, line in zip(quoted, lines, strict=True)
    ):
        lines, is_framed = [found[2] if found else "" for found in quoted], True
    filled = [line for line in lines if line.strip()]
    for separator in "|;,":
        if separator != live and any(separator in line for line in filled):
            return _by_separator(lines, separator, live)
    words = [line.split() for line in filled]
    if _is_tab_separated(filled, words):
        tabs = max(line.count("\t") for line in filled)
        return _of_fields(
            [ln.split("\t") if ln.strip() or ln.count("\t") == tabs else None for ln in lines]
        )
    if _are_cells(words, filled, live):
        return Cut([line.split() or None for line in lines])
    lines = [line.strip("\t") for line in lines]
    if live is not None and _is_wide(live):
        return _by_width(lines, live)
    drawn = set[str]().union(*map(graphemes, filled)) - {" ", "\t"}
    if live is None and (box := re.search(r"\[.?\]", "\n".join(filled).replace("[ ]", ""))):
        row = next(index for index, line in enumerate(lines) if box[0] in line)
        raise GridError(f"{box[0]!r} may be one cell.", row, box[0], advice={box[0]: "if it is"})
    if live is None:
        _require_single_width(lines, drawn)
    if len(drawn) <= 1 and (not drawn & DEAD or live in drawn):
        return _with_blank_cells(lines, "".join(drawn), live, is_framed)
    return _joined(lines, drawn)


def _by_separator(lines: Sequence[str], separator: str, live: str | None) -> Cut:
    rows = [line.split(separator) if line.strip() else None for line in lines]
    filled = [row for row in rows if row]
    if separator == "|" and not any((row[0] + row[-1]).strip() for row in filled):  # A frame.
        inside = [row[1:-1] if row else None for row in rows]
        if all(len(row) == 3 for row in filled):
            return cut([row[0] if row else "" for row in inside], live, is_framed=True)
        return _of_fields(inside)
    # A program's strings each have a comma after them.
    are_strings = all(_QUOTED.fullmatch(row[0]) and not "".join(row[1:]).strip() for row in filled)
    if are_strings and not all(is_one_cell(symbol_of(row[0])) for row in filled):
        return cut([row[0] if row else "" for row in rows], live)
    return _of_fields(rows)


def _of_fields(rows: Sequence[list[str] | None]) -> Cut:
    symbols = symbols_in([row for row in rows if row])
    if "" not in symbols or (len(symbols) <= 2 and not symbols & DEAD):
        return Cut(list(rows), has_blank_cells="" in symbols)
    # Dead cells have a symbol, so blank rows and columns round the grid are a spreadsheet's margin.
    kept = [row if row and symbols_in([row]) != {""} else None for row in rows]
    filled = [row for row in kept if row]
    for end in (0, -1):
        while not any(symbol_of(row[end]) for row in filled):
            for row in filled:
                del row[end]
    width = min(map(len, filled))
    for row in filled:
        if symbols_in([row[width:]]) == {""}:
            del row[width:]
    return Cut(list(kept))


def _is_tab_separated(filled: list[str], words: list[list[str]]) -> bool:
    """Whether tabs part cells of which some are blank. They may also be indentation."""
    if not any("\t" in line for line in filled):
        return False
    symbols = symbols_in(words)
    is_whole = len(set(map(len, words))) == 1 and (len(symbols) > 1 or symbols & DEAD)
    if is_whole or any(" " in field.strip() for line in filled for field in line.split("\t")):
        return False
    if any(map(_INNER_TAB.search, filled)):
        return True
    totals = {line.count("\t") for line in filled}
    has_blank_field = any("\t " in line and line.count("\t") > 1 for line in filled)
    return len(totals) == len(symbols) == 1 and (has_blank_field or all(map(is_one_cell, symbols)))


def _are_cells(words: list[list[str]], filled: list[str], live: str | None) -> bool:
    """Whether each word between spaces is one cell."""
    spellings, symbols = set[str]().union(*words), symbols_in(words)
    is_even = len(set(map(len, words))) == 1
    if not any(map(_GAP.search, filled)):
        # With no gap anywhere, 220 is three cells, and so is 1.1.
        return all(
            word.isalpha() and word[1:] and is_one_cell(symbol_of(word)) for word in spellings
        ) and bool(words)
    if len(symbols) == 1:  # The spaces may be its dead cells, unless it is a word or a number.
        (symbol,), first = symbols, words[0][0]
        is_named = symbol == symbol_of(live or "")
        is_value = len(set(first)) > 1 and first.isascii() and (is_one_cell(symbol) or is_named)
        is_solid = len(words) > 1 and set(map(str.rstrip, filled)) == {filled[0].rstrip()}
        is_solid &= filled[0].strip() == " ".join(words[0])
        return is_value or (symbol in DEAD and not is_named) or (symbol.isdigit() and is_solid)
    if (
        len(set(graphemes("".join(spellings)))) == 1
    ):  # Runs of one symbol, with spaces for dead cells.
        return False
    if live is not None and len(live) > 1 and symbol_of(live) in symbols and is_even:
        return True
    cells = sum(is_one_cell(symbol) for symbol in symbols)
    return cells == len(symbols) or (is_even and (len(symbols) == 2 or cells >= 2))


def _is_wide(live: str) -> bool:
    """Such as "██" or "X ", and not a value such as "true" or "1.0"."""
    return len(graphemes(live)) > 1 and (" " in live or symbol_of(live) not in DEAD | ALIVE)


def _by_width(lines: Sequence[str], live: str) -> Cut:
    """Each cell has as many characters as the live one."""
    width = len(graphemes(live))
    has_blank_cells = set("".join(lines)) <= {*live, " "}
    rows: list[Row | None] = []
    for line in lines:
        row = graphemes(line if has_blank_cells else line.strip())
        chunks = [
            "".join(row[at : at + width]).ljust(len(live)) for at in range(0, len(row), width)
        ]
        rows.append(chunks or None)
    seen = {live}
    for index, chunks_of_row in enumerate(rows):
        seen.update(chunks_of_row or ())
        if len(seen) > 2 or (has_blank_cells and seen - {live, " " * len(live)}):
            cause = f"this row is not made of {live!r} and one other cell of the same width."
            raise GridError(cause, index)
    return Cut(_without_margin(rows), has_blank_cells, is_joined=True)


def _require_single_width(lines: Sequence[str], drawn: set[str]) -> None:
    """Refuse a grid whose every character is doubled, unless it is too simple for that to tell."""
    rows = [line.strip() if len(drawn) > 1 else line for line in lines]
    if len(drawn) > 2 or not drawn - DEAD or not all(map(_DOUBLED.fullmatch, rows)):
        return
    symbol = max(sorted(drawn - DEAD), key=lambda symbol: symbol in ALIVE)
    if drawn & _BLOCKS or len({row.rstrip() for row in rows if symbol in row}) > 2:
        advice = {2 * symbol: "if a cell is two characters wide", symbol: "if it is one"}
        first = next(index for index, row in enumerate(rows) if symbol in row)
        raise GridError("each character of this grid is doubled.", first, symbol, advice)


def _with_blank_cells(lines: Sequence[str], symbol: str, live: str | None, is_framed: bool) -> Cut:
    """A grid of one symbol, whose spaces may be dead cells, indentation or separators."""
    rows = [graphemes(line) for line in lines]
    filled = [line for line in lines if line.strip()]
    gaps = [index for index, line in enumerate(lines) if _GAP.search(line)]
    indents = [len(line) - len(line.lstrip()) for line in filled]
    if tab := next((index + 1 for index in gaps if "\t" in lines[index].strip()), 0):
        raise GridError("a tab does not belong in a row that has spaces too.", tab - 1, "\t")
    columns = [at for row in rows for at, cell in enumerate(row) if cell == symbol]
    # A few cells may lie in every other column by chance, so then the caller's word is taken.
    is_spaced = gaps and len({at % 2 for at in columns}) == 1
    if is_spaced and (len(columns) >= 5 or (live is None and not is_framed)):
        advice = {
            symbol: "if each space is a dead cell",
            f"{symbol} ": "if a space follows each cell",
        }
        cause = "these spaces could part cells or be dead cells. Dead cells are clearer as dots."
        raise GridError(cause, gaps[0], " ", advice)
    if live is None and not is_framed:
        widths = {len(row) for row in rows if "".join(row).strip()}
        is_padded = len(widths) == 1 and any(len(row) in widths and row[-1] == " " for row in rows)
        if not is_padded and not gaps and len(set(indents)) == 1:
            return Cut([graphemes(line.strip()) or None for line in lines], is_joined=True)
        if not is_padded and not (gaps and any(map(_ADJACENT_CELLS.search, filled))):
            odd = next((at for at, indent in enumerate(indents) if indent != indents[0]), 0)
            cause = (
                "these spaces could be indentation or dead cells. Dead cells are clearer as dots"
            )
            advice = {symbol: "if they are dead cells"}
            raise GridError(f"{cause}.", lines.index(filled[odd]), advice=advice)
    cells: list[Row | None] = [row or None for row in rows]
    return Cut(cells if is_framed else _without_margin(cells), True, is_joined=True)


def _without_margin(rows: list[Row | None]) -> list[Row | None]:
    """A line of spaces is a row only if it is as wide as the widest."""
    width = max((len(row) for row in rows if row and "".join(row).strip()), default=0)
    return [row if row and (len(row) == width or "".join(row).strip()) else None for row in rows]


def _joined(lines: Sequence[str], drawn: set[str]) -> Cut:
    # With more symbols, the error is about the third.
    if len(drawn) <= 2 or drawn <= {".", *dots.MIXED}:
        for index, line in enumerate(lines):
            if gap := _GAP.search(line):
                cause = "does not belong in a row, unless it is between all of the cells."
                raise GridError(f"{gap[0][1]!r} {cause}", index, gap[0][1])
    return Cut([graphemes(line.strip()) or None for line in lines], is_joined=True)
