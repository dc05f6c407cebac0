"""The numbers or letters that pandas, R, a spreadsheet or a program puts beside a text grid."""

import re
from collections.abc import Sequence
from itertools import pairwise

from sparselife.formats.text_grid.symbols import SEPARATORS, is_one_cell, symbol_of

# R prints a column's number as [,1].
_FIELD = re.compile(rf"(?<=\[,)\d++(?=\])|(?!\[,\d|(?<=\d)\])[^{SEPARATORS}]++")
_LABEL = re.compile(r"([^\W\d]{0,9}+)(\d{1,9}+)|([A-Za-z])")
_BLANK_CORNER = re.compile(r"""(?:""|\| *+(?=\|))?[,;\t|]""")
_ROW_LABEL = re.compile(
    r"""[ |]*+["\[]?+([^\W\d]{0,9}+ ?\d{1,9}+|[A-Za-z])(?:,\])?+"?+(?: *+[,;\t:)]| *+(?=\|)| )"""
)


def count_of_columns(line: str) -> int:
    """How many columns the line labels, as `0 1 2`, `V1,V2` or `A B C` does. Otherwise 0."""
    fields = _FIELD.findall(line)
    if len(fields) == 1 and len(fields[0]) > 2:  # A ruler, with only each number's last digit.
        rulers = (("0123456789" * len(fields[0]))[at : at + len(fields[0])] for at in (0, 1))
        return len(fields[0]) * (fields[0] in rulers)
    has_corner = len(fields) > 3 and not is_one_cell(symbol_of(fields[0]))
    for labels in (fields, fields[1:]) if has_corner else (fields,):
        if len(labels) > 1 and _is_series(labels):
            return len(labels)
    # Any names are labels if they follow a blank corner, above the rows' labels.
    are_names = not any(is_one_cell(symbol_of(field)) for field in fields)
    are_parted = "\t\t" not in line and len(re.findall(r"[,;\t|]", line)) >= len(fields)
    is_labelled = _BLANK_CORNER.match(line) and are_parted and len(set(fields)) == len(fields) > 1
    return len(fields) if are_names and is_labelled else 0


def is_header(line: str, rows: Sequence[str]) -> bool:
    """Whether the line labels these rows' columns. `0,1` may be a row itself."""
    columns = count_of_columns(line)
    if not columns:
        return False
    stripped = _without_row_labels(rows)
    cells = set(_FIELD.findall(" ".join(rows)))
    fields = _FIELD.findall(line)
    if stripped and len(_FIELD.findall(next(filter(str.strip, rows)))) > len(fields):
        return True
    if len(fields) == 1:
        return not set(fields[0]) <= set("".join(stripped or rows))
    return not set(fields) <= cells or bool(stripped and _BLANK_CORNER.match(line))


def without_row_labels(rows: Sequence[str], columns: int) -> list[str] | None:
    """None if the rows have no labels. `columns` is how many a header labels, or 0."""
    stripped = _without_row_labels(rows)
    if stripped is None:
        return None
    cells = [_FIELD.findall(row) for row in stripped]
    everything = set(_FIELD.findall(" ".join(rows)))
    width = max(map(len, cells))
    # Without a header, 0 and 1 may be cells, and a label with two numbers may be a coordinate.
    is_triple = width < 3 and all(
        len(cell) == 1 and cell.isdigit() for row in cells for cell in row
    )
    is_plain = len(set(map(symbol_of, everything))) > 2 and not is_triple
    separators = max(len(re.findall(r"[,;\t]", row)) for row in rows)
    if columns and columns in (width, separators):
        return stripped
    is_too_narrow = columns and columns in (width + 1, separators + 1) and width > 1
    return stripped if is_plain and not is_too_narrow else None


def _without_row_labels(rows: Sequence[str]) -> list[str] | None:
    """The rows without their first fields, if those count up or down."""
    stripped, labels = [], []
    for row in rows:
        label = _ROW_LABEL.match(row)
        if row.strip() and not label:
            return None
        rest = row[label.end() :] if label else row
        stripped.append(rest if rest.rstrip().endswith("|") else rest.removeprefix("|"))
        labels += [label[1].replace(" ", "")] if label else []
    return stripped if labels and (_is_series(labels) or _is_series(labels[::-1])) else None


def _is_series(labels: Sequence[str]) -> bool:
    """Whether they count from 0, 1 or A, with the same word before each."""
    places = []
    for label in labels:
        found = _LABEL.fullmatch(label)
        if found is None:
            return False
        places.append(
            (None, ord(found[3].upper()) - ord("A") + 1) if found[3] else (found[1], int(found[2]))
        )
    return places[0][1] <= 1 and all(
        after == (word, number + 1) for (word, number), after in pairwise(places)
    )
