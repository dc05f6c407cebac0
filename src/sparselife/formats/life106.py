"""Life 1.06 files: a header, and the column and row of one cell on each line."""

import re

import numpy as np

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats import life105
from sparselife.formats.metadata import NOTE, POSITION, Metadata
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, PAIR, blanked, error_at

_GOOD_LINES = re.compile(rf"(?:[ \t]*+(?:{PAIR}[ \t]*+)?(?:\n|\Z))*+", FLAGS)
_GOOD_START = re.compile(r"[ \t]*+(?:[-+]?\d++[ \t,;]*+){0,2}", FLAGS)
# 2^52 has 16 digits.
_LONG_NUMBER = re.compile(r"[1-9]\d{15,}+", FLAGS)


def recognise(sample: Sample) -> Match | None:
    is_pair = re.fullmatch(PAIR, sample.first_line.replace("−", "-"))
    return sample.header(r"#Life\s*1\.06") or sample.guess(is_pair)


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))

    def read_line(note: str, offset: int) -> None:
        if POSITION.fullmatch(note):
            raise ValueError("Life 1.06 has no position line: each cell gives its own.")
        life105.read_note(metadata, note)

    metadata.read_notes(read_line)
    # Word processors and web pages turn a hyphen into a minus sign or a dash.
    listing = NOTE.sub(blanked, text).replace("−", "-").replace("–", "-")
    good = next(_GOOD_LINES.finditer(listing)).end()
    if good < len(listing):
        offset = next(_GOOD_START.finditer(listing, good)).end()
        raise error_at(text, offset, "a line of Life 1.06 is two integers, as in '-5 7'.")
    for number in _LONG_NUMBER.finditer(listing):
        if len(number[0]) > 16 or int(number[0]) > checks.MAX_COORDINATE:
            cause = "this coordinate is past the limit of ±2^52."
            raise error_at(text, number.start(), cause, LimitError)
    numbers = np.fromstring(listing.replace(",", " ").replace(";", " ").strip(), np.int64, sep=" ")
    return metadata.pattern(numbers[0::2], numbers[1::2])


def write(pattern: Pattern) -> str:
    return "#Life 1.06\n" + "".join(f"{x} {-y}\n" for x, y in pattern)
