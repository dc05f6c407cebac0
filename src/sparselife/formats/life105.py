"""Life 1.05 files: `#` notes, and blocks of rows that each follow a `#P` with their position."""

import re

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.formats import dots
from sparselife.formats.metadata import (
    NOTE,
    POSITION,
    Metadata,
    background_comments,
    credit_comments,
    is_rule_label,
    split_note,
)
from sparselife.formats.text import blanked, no_cells

# The format allows lines of 80 characters.
_BLOCK_SIZE = 80
_ROW = re.compile(r"\S+")


def read(text: str) -> Pattern:
    metadata = Metadata(text)
    # Each block's offset in the text, column and row. Cells before any #P start at (0, 0).
    blocks = [(0, 0, 0)]

    def read_line(note: str, offset: int) -> None:
        if split_note(note)[0] != "#P" and not re.match(r"#[Pp][-+\d]", note):
            read_note(metadata, note)
        elif position := POSITION.fullmatch(note):
            corner = int(position[1]), int(position[2])
            checks.require_in_reach(corner)
            blocks.append((offset, *corner))
            metadata.corner = (0, 0)
        elif len(note) > 2:
            raise ValueError("#P takes two integers, as in '#P -5 7'.")

    metadata.read_notes(read_line)
    body = NOTE.sub(blanked, text)
    if not body.strip():
        raise no_cells(text)
    dots.check(body)
    # As in Golly, a blank line is not a row.
    row_offsets = np.fromiter((row.start() for row in _ROW.finditer(body)), np.int64)
    columns, rows, lengths = dots.decode("\n".join(body.split()))
    offsets, lefts, tops = np.array(blocks, np.int64).T
    first_rows = row_offsets.searchsorted(offsets)
    block = first_rows.searchsorted(rows, side="right") - 1
    columns, rows = lefts[block] + columns, tops[block] + rows - first_rows[block]
    # Blocks may overlap and come in any order, so their runs become single cells.
    repeats = lengths.astype(np.intp, copy=False)
    columns = np.repeat(columns - (lengths.cumsum() - lengths), repeats) + np.arange(repeats.sum())
    return metadata.pattern(columns, np.repeat(rows, repeats))


def read_note(metadata: Metadata, note: str) -> None:
    """Any note but a position. Life 1.06 defines none, so it is read with these."""
    label, words = split_note(note)
    if re.fullmatch(r"#Life\s*1\.0[56]", note, re.IGNORECASE):
        return
    if label == "#N" and not words:
        metadata.read_rule("B3/S23")
    elif is_rule_label(label):
        metadata.read_rule(note[2:])
    elif label in ("#D", "#C"):
        metadata.read_credit_or_comment(words)
    else:
        metadata.read_hash_comment(note)


def write(pattern: Pattern) -> str:
    comments = [*credit_comments(pattern), *pattern.comments, *background_comments(pattern, 0)]
    # Older programs know only bare counts, with survival first.
    rule = re.sub(r"^B(\d*)/S(\d+)$", r"\2/\1", str(pattern.rule))
    notes = [
        "#Life 1.05",
        *(f"#D {words}".rstrip() for words in comments),
        "#N" if pattern.rule == LIFE else f"#R {rule}",
    ]
    return "\n".join(notes) + "\n" + "".join(_blocks(pattern))


def _blocks(pattern: Pattern) -> list[str]:
    if pattern.bounds is None:
        return ["#P 0 0\n.\n"]
    x_min, _, _, y_max = pattern.bounds
    cells = np.asarray(pattern) * (1, -1)
    squares = (cells - (x_min, -y_max)) // _BLOCK_SIZE
    order = np.lexsort(squares.T)
    starts = np.flatnonzero(np.diff(squares[order], axis=0).any(axis=1)) + 1
    blocks = []
    for members in np.split(cells[order], starts):
        left, top = members.min(axis=0)
        columns, rows = (members - (left, top)).T
        dense = np.zeros((rows.max() + 1, columns.max() + 1), np.bool_)
        dense[rows, columns] = True
        lines = (line.rstrip(".") or "." for line in dots.encode(dense, "*").split())
        blocks.append(f"#P {left} {top}\n" + "\n".join(lines) + "\n")
    return blocks
