"""How a picture's rows are split into cells, and what in its text is not a row."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from string import digits

from sparselife.core.errors import LimitError
from sparselife.formats import brackets, picture, symbols
from sparselife.formats.read_warnings import add_warning
from sparselife.formats.symbols import DEAD, is_one_cell, symbol_of
from sparselife.formats.text import FLAGS, error_at

# Rows are split one by one in Python.
MAX_ROWS = 1_000_000
SEPARATORS = " \t,;\"'"
# One or two lines such as `5`, `5 8` or `5x8`. Some add a count of generations.
SIZE_LINES = re.compile(
    r"\A(?:\s*+[1-9]\d{0,8}+(?:[ \t,;x×]++\d{1,9}+){0,2}[ \t,;]*+$){1,2}", FLAGS
)

_COLUMN_NUMBERS = re.compile(r"([,;\t]?)(?:0[,;\t])?1[,;\t]2(?:[,;\t]\d++)*+\n")
_ROW_NUMBER = re.compile(r"^\d++[,;\t]", FLAGS)
_STRING = re.compile(r"""(["'])([^"'\n]*+)\1""")
_QUOTED_ROW = re.compile(r'^"([^"\n]*+)"$', FLAGS)
_GAP = re.compile(r"(?<=\S)[ \t]++(?=\S)")
_INNER_TAB = re.compile(r"\S *+\t[ \t]*+\S")
_ADJACENT_CELLS = re.compile(r"\S\S")

_Split = Callable[[str], Sequence[str]]


def without_labels(text: str) -> str:
    """Spaces in place of the numbers that pandas gives a table's columns and rows."""
    header = _COLUMN_NUMBERS.match(text)
    if header is None or len(re.findall(r"\d+", header[0])) < 3:
        return text
    rest = text[header.end() :]
    if header[1]:
        rest = _ROW_NUMBER.sub(lambda number: " " * len(number[0]), rest)
    return text if "2" in rest else " " * (header.end() - 1) + "\n" + rest


def size_lines(text: str, live: str | None) -> tuple[int, list[int]]:
    """Where up to two lines with the picture's size end, and their numbers.

    A line of digits that could be a row gives the size only if it is right, and is not row-shaped.
    """
    candidates = SIZE_LINES.match(text)
    end, size = 0, list[int]()
    if candidates is None:
        return end, size
    lines = list(re.finditer(r"\S.*", candidates[0]))
    if not text[candidates.end() :].strip():
        lines.pop()  # The last line is a row.
    rest = text[lines[-1].end() if lines else 0 :]
    rows = [line for line in rest.split("\n") if line.strip(" \r")]
    width = _width(next(row for row in reversed(rows) if row.strip()))
    # A first row may have the only 1 of a picture, but not if something else is alive.
    drawn = set(rest)
    has_letters = drawn - DEAD - set(SEPARATORS + "\r\n") and not drawn & set(digits)
    foreign = set(digits if has_letters else digits[2:]) - drawn - {live}
    for line in lines:
        numbers = list(map(int, re.findall(r"[0-9]+", line[0])))
        sides = {width, len(rows), len(rows) + len(lines) - 1}
        if not foreign & set(line[0]) and (_width(line[0]) == width or not sides & set(numbers)):
            break
        end, size = line.end(), size + numbers
    return end, size


def _width(row: str) -> int:
    fields = re.split(r"[,;\t]", row)
    return len(fields) if fields[1:] else len(row.split() if row.split()[1:] else row.strip())


def as_plaintext(source: str, drawing: str, live: str | None, size: list[int]) -> str:
    """The rows of `drawing` in `.` and `O`. Errors point into `source`, which has the same rows."""

    def error(symbol: str, cause: str) -> ValueError:
        found = re.search(re.escape(symbol), source, re.IGNORECASE if symbol[1:] else 0)
        return error_at(source, found.start() if found else len(source.rstrip()), cause)

    if brackets.is_start(source):
        drawing = _unbracketed(source)
    if drawing.count("\n") > MAX_ROWS:
        raise LimitError(f"A picture that is not plaintext may have at most {MAX_ROWS:,} rows.")
    lines, split = _layout(source, _QUOTED_ROW.sub(r"\1", drawing), live)
    spellings = {cell: symbol_of(cell) for cell in _distinct(lines, split)}
    alive = symbols.alive_among([s for s in dict.fromkeys(spellings.values()) if s], live, error)
    letters = {cell: "O" if symbol in alive else "." for cell, symbol in spellings.items()}
    # A dot for an empty row, or those at the top would be taken for a margin.
    rows = "\n".join("".join(map(letters.__getitem__, split(line))) or "." for line in lines)
    if size and len(lines) not in size:
        numbers = " × ".join(map(str, size))
        add_warning(f"The size above the picture is {numbers}, but its height is {len(lines):,}.")
    return rows


def _unbracketed(source: str) -> str:
    brackets.check(source)
    lists = [line for line in brackets.as_lines(source).split("\n") if line.strip()]
    strings = [found[2] for found in _STRING.finditer(lists[0])] if len(lists) == 1 else []
    is_list_of_rows = any(not is_one_cell(symbol_of(string)) for string in strings)
    return "\n".join(strings if is_list_of_rows else lists)


def _distinct(lines: list[str], split: _Split) -> dict[str, None]:
    return dict.fromkeys(chain.from_iterable(map(split, lines)))


def _layout(source: str, drawing: str, live: str | None) -> tuple[list[str], _Split]:
    """The lines that are rows, and the function that splits one."""
    lines = drawing.split("\n")
    filled = [line for line in lines if line.strip()]
    for separator in ";,":
        if separator in drawing:
            return filled, lambda line: line.split(separator)  # noqa: B023 (It returns at once.)
    if not filled:
        return [], list
    trimmed = _trimmed(lines, lambda _: False)

    is_cell = cache(lambda word: is_one_cell(symbol_of(word)) or symbol_of(word) == live)
    are_cells = all(all(map(is_cell, line.split())) for line in filled)
    has_gaps = bool(_GAP.search(drawing))
    # With no gap anywhere, 220 is three cells, and so is 1.1.
    if are_cells and (has_gaps or not re.search(r"[\d.]\S", drawing)):
        drawn = set(map(symbol_of, _distinct(filled, str.split)))
        is_whole = bool(drawn & DEAD) and len({len(line.split()) for line in filled}) == 1
        if not is_whole and _is_tab_separated(drawing, lines, filled):
            # A spreadsheet's empty rows have as many tabs as the others.
            empty = "\t" * max(1, filled[0].count("\t"))
            return _trimmed(lines, lambda line: line == empty), lambda line: line.split("\t")
        # With gaps, one symbol alone may have spaces for its dead cells, unless it is a value.
        if any(len(symbol) > 1 or symbol.isdigit() for symbol in drawn):
            return filled, str.split
        if has_gaps and (len(drawn) > 1 or drawn & DEAD):
            return filled, str.split

    drawn = set(drawing) - set(" \t\n")
    if len(drawn) == 1 and not drawn & DEAD and _has_blank_cells(source, filled, live):
        return trimmed, lambda line: line.strip("\t")
    if len(drawn) > 1 and not drawn & DEAD and live is None and not has_gaps:
        picture.require_even_indentation(source)
    # With more symbols, the error is about the third.
    is_readable = len(drawn) <= 2 or drawn <= {".", *picture.LIVE}
    if has_gaps and is_readable and (gap := _GAP.search(source)):
        cause = f"{gap[0][0]!r} does not belong in a row, unless it is between all of the cells."
        raise error_at(source, gap.start(), cause)
    return filled if drawn <= set("01") else trimmed, str.strip


def _trimmed(lines: list[str], is_empty_row: Callable[[str], bool]) -> list[str]:
    """Without the blank lines above and below the picture."""
    rows = [index for index, line in enumerate(lines) if line.strip() or is_empty_row(line)]
    return lines[rows[0] : rows[-1] + 1]


def _is_tab_separated(drawing: str, lines: list[str], filled: list[str]) -> bool:
    """With one live cell a row, tabs are cells if each row has as many, differently placed."""
    totals = {line.count("\t") for line in filled}
    rows = [line for line in lines if line.count("\t") in totals]
    indents = {len(line) - len(line.lstrip("\t")) for line in rows}
    return bool(_INNER_TAB.search(drawing)) or (len(totals) == 1 and len(indents) > 1)


def _has_blank_cells(source: str, filled: list[str], live: str | None) -> bool:
    """Whether the spaces round a picture's only symbol are dead cells. If unclear, it raises."""
    rows = "\n".join(line.strip("\t") for line in filled)
    if live is not None:
        return "\t" not in rows
    is_padded = len(set(map(len, filled))) == 1 and " \n" in rows + "\n"
    if "\t" not in rows and _ADJACENT_CELLS.search(rows) and _GAP.search(rows):
        return True
    if gap := _GAP.search(source):
        advice = f"Write dead cells as dots, or give {symbols.naming(rows.strip()[0])}"
        cause = f"these spaces could part cells or be dead cells. {advice} if they are dead."
        raise error_at(source, gap.start(), cause)
    if is_padded and len({len(line) - len(line.lstrip(" ")) for line in filled}) > 1:
        return "\t" not in rows
    picture.require_even_indentation(source)
    return False
