"""Rows of `.` for dead and `O` or `*` for live, as plaintext and Life 1.05 draw them."""

import re

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.sort_keys import Integers
from sparselife.formats.text import error_at

LIVE = "*OoXx"
# One file may have several of these. O beside X is more likely a dead cell beside a live one.
MIXED = "*Oo"

_PLAIN = f".{LIVE} \t\n".encode()
_INVALID = re.compile(rf"[^.{LIVE} \t\n]|(?<=\S)[ \t]++(?=\S)")
_SPACES_BEFORE_ROW = re.compile(r"^\t*+( *+)[ \t]*+\S", re.MULTILINE)


def check(text: str) -> None:
    """Require such rows and nothing else, of a file whose other lines have been blanked."""
    characters = text.encode(errors="replace")
    others = characters.translate(None, _PLAIN)
    # The search is slow, and most files have nothing that it could find.
    rows = characters.strip()
    if (others or b" " in rows or b"\t" in rows) and (invalid := _INVALID.search(text)):
        cause = f"{invalid[0][0]!r} does not belong in a row, which has . (dead) and O or * (live)."
        raise error_at(text, invalid.start(), cause)
    if "." not in text:
        _require_even_indentation(text)


def size_of(text: str) -> tuple[int, int]:
    """The width and height of checked rows."""
    characters = np.frombuffer(_bare(text), np.uint8)
    lengths = np.diff(np.flatnonzero(characters == ord("\n"))) - 1
    return int(lengths.max()), len(lengths)


def decode(text: str) -> tuple[Integers, Integers, Integers]:
    """The columns, rows and lengths of the live runs in checked rows."""
    characters = np.frombuffer(_bare(text), np.uint8)
    is_break = characters == ord("\n")
    is_live = ~is_break & (characters != ord("."))
    checks.require_listable(int(np.count_nonzero(is_live)))
    # Each is the index before a change, so a run that starts a row starts at that row's break.
    changes = np.flatnonzero(is_live[1:] != is_live[:-1]).astype(np.int64, copy=False)
    starts, breaks = changes[::2], np.flatnonzero(is_break)
    counts = np.diff(np.ascontiguousarray(starts).searchsorted(breaks))
    rows = np.repeat(np.arange(len(counts), dtype=np.int64), counts)
    return starts - np.repeat(breaks[:-1], counts), rows, changes[1::2] - starts


def encode(dense: NDArray[np.bool_], live: str) -> str:
    """Whole rows, each ending its line."""
    characters = np.full((len(dense), dense.shape[1] + 1), ord("."), np.uint8)
    characters[:, :-1][dense] = ord(live)
    characters[:, -1] = ord("\n")
    return characters.tobytes().decode()


def _bare(text: str) -> bytes:
    """The rows without blanks, each between two line ends."""
    return b"\n" + text.encode().translate(None, b" \t").strip() + b"\n"


def _require_even_indentation(text: str) -> None:
    """With no dots anywhere, uneven spaces may well be dead cells."""
    usual = None
    for row in _SPACES_BEFORE_ROW.finditer(text):
        if usual not in (None, row[1]):
            cause = "these spaces could be indentation or dead cells. Write dead cells as dots."
            raise error_at(text, row.start(), cause)
        usual = row[1]
