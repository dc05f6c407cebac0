"""Rows of `.` for dead and `O` or `*` for live, as plaintext and Life 1.05 draw them."""

import re

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.sort_keys import Integers
from sparselife.formats.sample import Sample
from sparselife.formats.text import FLAGS, error_at

LIVE = "*OoXx"

_PLAIN = f".{LIVE} \t\n".encode()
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
    characters = text.encode(errors="replace")
    others = characters.translate(None, _PLAIN)
    # The search is slow, and most pictures have nothing that it could find.
    rows = characters.strip()
    if (others or b" " in rows or b"\t" in rows) and (invalid := _INVALID.search(text)):
        cause = f"{invalid[0][0]!r} does not belong in a row, which has . (dead) and O or * (live)."
        raise error_at(text, invalid.start(), cause)
    if "." not in text:
        require_even_indentation(text)


def is_plaintext(text: str) -> bool:
    """Whether it is plainly such a picture: the usual case, told quickly."""
    characters = text.encode(errors="replace").strip()
    if characters.translate(None, _PLAIN):
        return False
    has_blanks = b" " in characters or b"\t" in characters
    kinds = sum(symbol in characters for symbol in LIVE.encode())
    if b"." not in characters:
        return kinds == 1 and " " not in text and "\t" not in text
    return kinds > 0 and not (has_blanks and _INVALID.search(text))


def decode(text: str) -> tuple[Integers, Integers, Integers]:
    """The columns, rows and lengths of a checked picture's live runs. Row 0 is the first drawn."""
    drawing = text.encode().translate(None, b" \t").strip()
    characters = np.frombuffer(b"\n" + drawing + b"\n", np.uint8)
    is_break = characters == ord("\n")
    is_live = ~is_break & (characters != ord("."))
    checks.require_listable(int(np.count_nonzero(is_live)))
    # Each is the index before a change, so a run that starts a row starts at that row's break.
    changes = np.flatnonzero(is_live[1:] != is_live[:-1]).astype(np.int64, copy=False)
    starts, breaks = changes[::2], np.flatnonzero(is_break)
    counts = np.diff(np.ascontiguousarray(starts).searchsorted(breaks))
    rows = np.repeat(np.arange(len(counts), dtype=np.int64), counts)
    return starts - np.repeat(breaks[:-1], counts), rows, changes[1::2] - starts


def encode(picture: NDArray[np.bool_], live: str) -> str:
    """Whole rows, each ending its line."""
    characters = np.full((len(picture), picture.shape[1] + 1), ord("."), np.uint8)
    characters[:, :-1][picture] = ord(live)
    characters[:, -1] = ord("\n")
    return characters.tobytes().decode()


def require_even_indentation(text: str) -> None:
    """With no dots anywhere, uneven spaces may well be dead cells."""
    usual = None
    for row in _SPACES_BEFORE_ROW.finditer(text):
        if usual not in (None, row[1]):
            cause = "these spaces could be indentation or dead cells. Write dead cells as dots"
            cause += ", or name the live symbol with live=."
            raise error_at(text, row.start(), cause)
        usual = row[1]
