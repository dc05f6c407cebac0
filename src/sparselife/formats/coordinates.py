"""Cells as coordinates: a table under a header such as x,y, or a pair of numbers on each line."""

import csv
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

import numpy as np

from sparselife.core import checks, states
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.core.sort_keys import Integers
from sparselife.formats.lines import Kind, Line, read_words, unexplained
from sparselife.formats.metadata import NOTE, Metadata, end_of_notes
from sparselife.formats.read_warnings import add_warning
from sparselife.formats.text import FLAGS, PAIR, blanked, error_at
from sparselife.formats.text_grid.errors import GridError, located
from sparselife.formats.text_grid.size import numbers_in

_AXES = {"x": "x", "y": "y", "row": "row", "r": "row", "col": "column", "column": "column"}
_AXES |= {"c": "column"}
# What may stand beside an axis in a column's name, as in pos_x or "Row index".
_QUALIFIERS = {"cell", "pos", "position", "coord", "coordinate", "index", "idx", "number"}
_ROW_FIRST = re.compile(r"\brow\W+col(?:umn)?\b|\by\W+x\b", re.IGNORECASE)
_ZERO_FRACTION = re.compile(r"(?<=\d)\.0++(?![\de])", FLAGS)
_SCIENTIFIC = re.compile(r"(?<![\w.])(\d)(?:\.(\d++))?[eE]\+(\d\d)(?![\w.])", FLAGS)
_EMPTY_ROW = re.compile(r"^[ \t]*+[,;][ \t,;]*+$", FLAGS)
_NO_ROW = re.compile(r"[\s,;|:+=-]*+")

_GOOD_LINES = re.compile(rf"(?:[ \t]*+(?:{PAIR}[ \t,;]*+)?(?:\n|\Z))*+", FLAGS)
_GOOD_START = re.compile(r"[ \t]*+(?:[-+]?\d++[ \t,;]*+){0,2}", FLAGS)
# 2^52 has 16 digits.
_LONG_NUMBER = re.compile(r"[1-9]\d{15,}+", FLAGS)


def is_header(line: str) -> bool:
    return len(line) < 2000 and axes_of(_names(line)[0]) is not None


def axes_of(names: Sequence[str]) -> tuple[int, int, int] | None:
    """Which of these columns goes across, which up or down, and 1 if up or -1 if down."""
    words = [set(re.findall(r"[a-z]+|\d+", name.lower())) - _QUALIFIERS for name in names]
    axes = [_AXES.get(own.pop()) if len(own) == 1 else None for own in words]
    for across, other, sign in (("x", "y", 1), ("column", "row", -1)):
        # In a text grid, a symbol comes more than once.
        if axes.count(across) == axes.count(other) == 1:
            return axes.index(across), axes.index(other), sign
    return None


def read_table(text: str, head: Sequence[Line], header: Line) -> Pattern:
    """The rows under a header. `head` is the lines above it."""
    metadata, listing = _with_words_read(text, head, header.offset + len(header.text))
    names, separator = _names(header.text)
    across, other, sign = axes_of(names) or (0, 1, 1)
    cause = f"a row under {names[across]},{names[other]} is two integers, as in '-5,7'."
    first_row = next(re.finditer(r"\S.*|\Z", listing))[0]
    if len(list(filter(None, names))) == 2 and is_pair(first_row.rstrip(",;")) and all(names[:2]):
        pair = read_pairs(text, _EMPTY_ROW.sub(blanked, tidied(listing)), cause)
        return metadata.pattern(pair[across], -sign * pair[other])

    rows = [line for line in re.finditer(".+", listing) if not _NO_ROW.fullmatch(line[0])]
    table = [_fields(line[0], separator) for line in rows]
    # pandas and R print an index with no name above it.
    if table and all(len(fields) == len(names) + 1 and fields[-1] for fields in table):
        table = [fields[1:] for fields in table]
    with located(text, [line.start() for line in rows] or [header.offset]):
        return pattern_of_table(metadata, names, table)


def pattern_of_table(
    metadata: Metadata, names: Sequence[str], rows: Sequence[Sequence[str]]
) -> Pattern:
    """The live rows of a table that has two columns of coordinates."""
    across, other, sign = axes_of(names) or (0, 1, 1)
    cells = []
    for index, row in enumerate(rows):
        pair = tidied(f"{row[across]},{row[other]}") if len(row) > max(across, other) else ""
        if not is_pair(pair) or any(row[len(names) :]):
            raise GridError(
                f"a row under {names[across]},{names[other]} has two integers there, and no more "
                "columns than the header.",
                index,
            )
        if (
            _LONG_NUMBER.search(pair)
            and max(len(part.strip("-+ \t")) for part in pair.split(",")) > 16
        ):
            raise LimitError("A coordinate is past the limit of ±2^52.")
        cells.append(tuple(map(int, pair.split(","))))
    others: Mapping[str, list[str]] = {
        name: [row[index] if index < len(row) else "" for row in rows]
        for index, name in enumerate(names)
        if index not in (across, other)
    }
    try:
        is_alive = states.live_rows(others)
    except ValueError as error:
        raise GridError(str(error)) from None
    pairs = checks.cell_array(cells)
    if is_alive is not None:
        pairs = pairs[np.array(is_alive, np.bool_)]
    elif rows and (ignored := [name[:20] for name in others if name]):
        add_warning(f"Each row was read as a live cell, whatever its {' or '.join(ignored[:5])}.")
    return metadata.pattern(pairs[:, 0], -sign * pairs[:, 1])


def is_pair(line: str) -> bool:
    return bool(re.fullmatch(PAIR, tidied(line[:200]).strip(), FLAGS))


def is_list(data: Sequence[Line], live: str | None, wants_grid: bool) -> bool:
    """Whether a text's first lines of data are pairs, perhaps under numbers, and no text grid."""
    numbers, pairs = _numbers_and_pairs(data)
    if not pairs or (len(numbers) + len(pairs) < len(data) and len(pairs) < 5):
        return False
    # The first pair may be a size.
    values = {
        value
        for line in pairs[not numbers :] or pairs
        for value in re.findall(r"-?\d+", _SCIENTIFIC.sub(_in_digits, line.text))
    }
    size = sorted(number for line in numbers[:2] for number in numbers_in(line.text))
    has_size = len(numbers) > 1 and size == sorted((2, len(pairs)))
    # Rows of 1 with blanks for dead cells may be such lines too.
    is_uneven = any(re.search(r"^\s|\s\s|\s$", line.text) for line in pairs)
    if set("".join(values)) == {"1"} and (is_uneven or len(data) > len(pairs) + 1):
        return False
    has_fractions = "." in pairs[0].text
    return len(values) > 2 or not (has_size or wants_grid or live in values or has_fractions)


def read_list(text: str, head: Sequence[Line], data: Sequence[Line]) -> Pattern:
    """A column and a row on each line, as in Life 1.06. Courses put the number of cells first."""
    numbers, pairs = _numbers_and_pairs(data)
    metadata, listing = _with_words_read(text, head, pairs[0].offset)
    cause = "a line of coordinates is two integers, as in '-5 7'."
    columns, rows = read_pairs(text, _EMPTY_ROW.sub(blanked, tidied(listing)), cause)
    counts = [numbers_in(line.text) for line in numbers]
    if counts and len(rows) not in (counts[-1][-1], counts[0][0] * (len(counts[0]) == 1)):
        cause = f"promises {counts[-1][-1]:,} cells, but {len(rows):,} follow"
        raise unexplained(text, numbers[-1], cause)
    if not counts:
        with located(text, [pairs[0].offset]):
            start = int(len(rows) > 2 and 2 in (columns[0], rows[0]))  # It may be a size.
            require_no_text_grid(columns[start:], rows[start:])
    words = [line for line in head if line.kind in (Kind.TITLE, Kind.COMMENT)]
    if words and _ROW_FIRST.search(words[-1].text):
        columns, rows = rows, columns
    elif (
        words
        and words[-1].kind is Kind.TITLE
        and re.fullmatch(r"[^,;\t]+[,;\t][^,;\t]+|\w +\w", words[-1].text.strip())
    ):
        raise unexplained(
            text, words[-1], "does not say which number is which. Write x,y or row,col"
        )
    return metadata.pattern(columns, rows)


def read_pairs(text: str, listing: str, cause: str) -> tuple[Integers, Integers]:
    """The first and the second numbers of a listing: the text, with all else blanked."""
    listing = listing.replace("−", "-").replace("–", "-")
    good = next(_GOOD_LINES.finditer(listing)).end()
    if good < len(listing):
        raise error_at(text, next(_GOOD_START.finditer(listing, good)).end(), cause)
    for number in _LONG_NUMBER.finditer(listing):
        if len(number[0]) > 16 or int(number[0]) > checks.MAX_COORDINATE:
            cause = "this coordinate is past the limit of ±2^52."
            raise error_at(text, number.start(), cause, LimitError)
    numbers = np.fromstring(listing.replace(",", " ").replace(";", " ").strip(), np.int64, sep=" ")
    return numbers[0::2], numbers[1::2]


def require_no_text_grid(firsts: Integers, seconds: Integers) -> None:
    """Pairs of 0 and 1 are coordinates, but a list of cells would not repeat one."""
    if not ((firsts | seconds) >> 1).any() and len(np.unique(2 * firsts + seconds)) < len(firsts):
        cause = "these pairs repeat, so they may be a text grid two cells wide, and no coordinates."
        raise GridError(cause, advice={"1": "if they are a grid"})


def tidied(listing: str) -> str:
    """Without what a spreadsheet, a DataFrame or a word processor does to whole numbers."""
    listing = listing.replace('"', " ").replace("'", " ").replace("−", "-").replace("–", "-")
    listing = _SCIENTIFIC.sub(_in_digits, listing) if "+" in listing else listing
    return _ZERO_FRACTION.sub(blanked, listing) if "." in listing else listing


def _in_digits(number: re.Match[str]) -> str:
    """A whole number as numpy.savetxt writes it, at the same length. It must show every digit."""
    fraction, exponent = number[2] or "", int(number[3])
    if len(fraction) < exponent or fraction[exponent:].strip("0"):
        return number[0]
    return (number[1] + fraction[:exponent]).ljust(len(number[0]))


def holds(pattern: Pattern) -> bool:
    """CSV has no comments, and a line that is no row would stop other programs reading it."""
    return pattern.rule == LIFE and not pattern.background


def write(pattern: Pattern) -> str:
    return "x,y\n" + "".join(f"{x},{y}\n" for x, y in pattern)


def _numbers_and_pairs(data: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
    """Up to four lines of numbers that end in one that is no pair, and the pairs after them."""
    leading = list(takewhile(lambda line: is_pair(line.text) or numbers_in(line.text), data))
    count = max(
        (at + 1 for at, line in enumerate(leading[:4]) if not is_pair(line.text)), default=0
    )
    if not all(numbers_in(line.text) for line in leading[:count]):
        count = 0
    return leading[:count], list(takewhile(lambda line: is_pair(line.text), leading[count:]))


def _with_words_read(text: str, head: Sequence[Line], start: int) -> tuple[Metadata, str]:
    """What the head and the notes say, and the text with those and all before `start` blanked."""
    metadata = Metadata(text, corner=(0, 0))
    notes = (
        Line(Kind.COMMENT, note[0], note.start())
        for note in NOTE.finditer(text, start, end_of_notes(text))
    )
    read_words(metadata, [*head, *notes])
    rest = text[start:]
    return metadata, re.sub(".", " ", text[:start]) + (
        NOTE.sub(blanked, rest) if "#" in rest else rest
    )


def _names(header: str) -> tuple[list[str], str | None]:
    """The columns' names, and their separator."""
    separator = next((mark for mark in "|,;\t" if mark in header.strip()), None)
    return _fields(header, separator), separator


def _fields(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return [field.strip("\"'") for field in line.split()]
    line = line.strip().strip("|") if separator == "|" else line.strip(" ")
    try:
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # A field is longer than any coordinate or state.
        return []
    return [field.strip(" \t'") for field in fields]
