"""Rows of `.` for dead and `O` or `*` for live, as plaintext and Life 1.05 draw them."""

import re

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.sort_keys import Integers
from sparselife.formats.sample import Sample
from sparselife.formats.text import FLAGS, error_at

LIVE = "*OoXx"

_INVALID = re.compile(rf"[^.{LIVE} \t\n]|(?<=\S)[ \t]++(?=\S)")
_SPACES_BEFORE_ROW = re.compile(r"^\t*+( *+)[ \t]*+\S", re.MULTILINE)
_RLE_LINE = re.compile(r"^[ \t]*+[^#!\s].*?[$!]", FLAGS)


def is_in(sample: Sample) -> bool:
    line = sample.first_line
    if "$" in line or "!" in line:
        return False
    # RLE has no *, and goes with b and o or with . and A.
    if "*" in line or ("." in line and re.search("[Oo]", line)):
        return True
    return bool(re.fullmatch(r"[.oOxX \t]+", line)) and not _RLE_LINE.search(sample.untitled)


def check(text: str) -> None:
    """Require a picture and nothing else, of a file whose other lines have been blanked."""
    checks.require_listable(sum(map(text.count, LIVE)))
    if invalid := _INVALID.search(text):
        cause = f"{invalid[0][0]!r} does not belong in a row, which has . (dead) and O or * (live)."
        raise error_at(text, invalid.start(), cause)
    if "." not in text:
        _require_even_indentation(text)


def decode(text: str) -> tuple[Integers, Integers]:
    """The columns and rows of a checked picture's live cells. Row 0 is the first one drawn."""
    drawing = text.encode().translate(None, b" \t").strip()
    characters = np.frombuffer(b"\n" + drawing, np.uint8)
    is_break = characters == ord("\n")
    breaks = np.flatnonzero(is_break)
    live = np.flatnonzero(~is_break & (characters != ord(".")))
    rows = breaks.searchsorted(live) - 1
    columns = live - breaks[rows] - 1
    return columns.astype(np.int64, copy=False), rows.astype(np.int64, copy=False)


def encode(picture: NDArray[np.bool_], live: str) -> str:
    """Whole rows, each ending its line."""
    characters = np.full((len(picture), picture.shape[1] + 1), ord("."), np.uint8)
    characters[:, :-1][picture] = ord(live)
    characters[:, -1] = ord("\n")
    return characters.tobytes().decode()


def _require_even_indentation(text: str) -> None:
    """With no dots anywhere, uneven spaces may well be dead cells."""
    usual = None
    for row in _SPACES_BEFORE_ROW.finditer(text):
        if usual not in (None, row[1]):
            cause = "these spaces could be indentation or dead cells. Write dead cells as dots."
            raise error_at(text, row.start(), cause)
        usual = row[1]
