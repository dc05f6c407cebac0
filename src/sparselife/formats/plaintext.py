"""Plaintext (.cells) files: `!` comments, and rows of `.` and `O`.

This reads only what cannot be anything else, as the page's twin does, and reads it quickly.
Any other file of that kind is a text grid.
"""

import re

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats import dots
from sparselife.formats.metadata import Metadata, end_of_notes, plaintext_comments
from sparselife.formats.text import FLAGS, MAX_FILE_BYTES

_LIVE_SYMBOLS = dots.MIXED.encode(), b"X", b"x"
_COMMENT = re.compile(r"^[ \t]*+!.*\n?", FLAGS)
_ADJACENT_LINES = re.compile(r"\S[ \t]*+\n[ \t]*+\S")
_GAP = re.compile(r"\S[ \t]++\S")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")


def is_unmistakable(text: str) -> bool:
    rows = _without_comments(text)
    others = rows.encode(errors="replace").translate(None, b". \t\n")
    is_in_usual_symbols = any(not others.translate(None, live) for live in _LIVE_SYMBOLS)
    if not is_in_usual_symbols or not rows.strip():
        return False
    has_two_symbols = bool(others.strip(others[:1]))
    has_blanks = " " in rows or "\t" in rows
    # With no dots, spaces or a second symbol may be the dead cells.
    if ("." not in rows and (has_blanks or has_two_symbols)) or (has_blanks and _GAP.search(rows)):
        return False
    # A blank line is an empty row in a file that has plaintext's comments and is single spaced.
    has_empty_rows = len(rows) < len(text) and _ADJACENT_LINES.search(text)
    return bool(has_empty_rows or not _BLANK_LINE.search(rows.strip()))


def read(text: str) -> Pattern:
    rows = _without_comments(text)
    metadata = Metadata(text, frame_size=dots.size_of(rows))
    metadata.read_notes(
        lambda note, _: metadata.read_plaintext_comment(note[1:].removeprefix(" ")), _COMMENT
    )
    return metadata.pattern_of_runs(*dots.decode(rows))


def _without_comments(text: str) -> str:
    end = end_of_notes(text) + 1
    return _COMMENT.sub("", text[:end]) + text[end:]


def write(pattern: Pattern) -> str:
    x_min, y_min, x_max, y_max = pattern.bounds or (0, 0, 0, 0)
    width, height = x_max - x_min + 1, y_max - y_min + 1
    if (width + 1) * height > MAX_FILE_BYTES:
        raise LimitError(
            f"Plaintext of {width:,} × {height:,} cells would be past the limit of "
            f"{MAX_FILE_BYTES // 10**6} MB. Use RLE."
        )
    # The reader drops one space after the mark.
    comments = [f"!{' ' * words.startswith(' ')}{words}\n" for words in plaintext_comments(pattern)]
    return "".join(comments) + (dots.encode(pattern.to_dense(), "O") or ".\n")
