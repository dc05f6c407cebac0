"""Cells as coordinates with y up: CSV under an x,y header, and JSON or Python pairs."""

import re

import numpy as np

from sparselife.core import checks, states
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.core.sort_keys import Integers
from sparselife.formats import brackets
from sparselife.formats.metadata import NOTE, Metadata
from sparselife.formats.read_warnings import add_warning
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, PAIR, blanked, error_at

_COLUMN = r"""(?=(?:.*[,;\t])?[ "']*+{}[ "']*+(?:[,;\t]|$))"""
_HEADER = rf"(?![#!])(?:{_COLUMN.format('x')}{_COLUMN.format('y')}|(?:x ++y|y ++x)[ \t]*+$)"
_ZERO_FRACTION = re.compile(r"(?<=\d)\.0++(?![\de])", FLAGS)
_EMPTY_ROW = re.compile(r"^[ \t]*+[,;][ \t,;]*+$", FLAGS)
_TRAILING_COMMA = re.compile(r",(?=[ \t]*+$)", FLAGS)

_GOOD_LINES = re.compile(rf"(?:[ \t]*+(?:{PAIR}[ \t]*+)?(?:\n|\Z))*+", FLAGS)
_GOOD_START = re.compile(r"[ \t]*+(?:[-+]?\d++[ \t,;]*+){0,2}", FLAGS)
# 2^52 has 16 digits.
_LONG_NUMBER = re.compile(r"[1-9]\d{15,}+", FLAGS)


def recognise(sample: Sample) -> Match | None:
    if header := sample.header(_HEADER):
        # In a picture, a symbol comes more than once.
        names = _names(_header_line(header.text)[0])[0]
        return header if names.count("x") == names.count("y") == 1 else None
    if sample.live is not None or (text := brackets.find(sample)) is None:
        return None
    first = _pair_lines(NOTE.sub(blanked, text[: len(sample.head)])).strip().partition("\n")[0]
    is_pair = re.fullmatch(PAIR, _tidied(first).strip())
    return Match(text, is_header=True) if is_pair or not first else None


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))
    metadata.read_notes(lambda note, _: metadata.read_hash_comment(note))
    listing = NOTE.sub(blanked, text) if "#" in text else text
    if brackets.is_start(listing):
        brackets.check(listing)
        cause = "a cell is a pair of integers, as in [-5, 7]."
        x, y = read_pairs(text, _tidied(_pair_lines(listing)), cause)
        warn_if_text_grid(x, y)
    else:
        x, y = _read_columns(listing)
    return metadata.pattern(x, -y)


def holds(pattern: Pattern) -> bool:
    """CSV has no comments, and a line that is no row would stop other programs reading it."""
    return pattern.rule == LIFE and not pattern.background


def write(pattern: Pattern) -> str:
    return "x,y\n" + "".join(f"{x},{y}\n" for x, y in pattern)


def read_pairs(text: str, listing: str, cause: str) -> tuple[Integers, Integers]:
    """The first and the second numbers of a listing: the text, with all else blanked."""
    # Word processors and web pages turn a hyphen into a minus sign or a dash.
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


def warn_if_text_grid(firsts: Integers, seconds: Integers) -> None:
    """Pairs of 0 and 1 are coordinates, but a list of cells would not repeat one."""
    if not ((firsts | seconds) >> 1).any() and len(set(2 * firsts + seconds)) < len(firsts):
        add_warning("Rows of two numbers were read as coordinates. For a picture, give live='1'.")


def _pair_lines(text: str) -> str:
    return _TRAILING_COMMA.sub(blanked, brackets.as_lines(text))


def _tidied(listing: str) -> str:
    """Without what a spreadsheet or a DataFrame adds to whole numbers."""
    listing = listing.replace('"', " ").replace("'", " ").replace("−", "-")
    return _ZERO_FRACTION.sub(blanked, listing) if "." in listing else listing


def _header_line(text: str) -> re.Match[str]:
    return next(re.finditer(rf"^[ \t]*+{_HEADER}.*", text, FLAGS))


def _names(header: str) -> tuple[list[str], str | None]:
    """The columns' names, and their separator."""
    separator = next((mark for mark in ",;\t" if mark in header.strip()), None)
    return [name.strip(" \t\"'").lower() for name in header.split(separator)], separator


def _read_columns(text: str) -> tuple[Integers, Integers]:
    header = _header_line(text)
    names, separator = _names(header[0])
    listing = text[: header.start()] + blanked(header) + text[header.end() :]
    if separator == "\t" and sum(map(bool, names)) == 2 and names[0] + names[-1] == "":
        names = [name for name in names if name]  # These tabs are indentation or blanked marks.
    is_alive = None
    if len(names) > 2:
        rows = [
            row.split(separator) + [""] * len(names)
            for row in listing.split("\n")
            if re.search(r"\w", row)
        ]
        others = {
            name: [row[i].strip(' "') for row in rows]
            for i, name in enumerate(names)
            if name not in ("x", "y")
        }
        is_alive = states.live_rows(others)
        if is_alive is None and (ignored := [name[:20] for name in others if name]):
            add_warning(
                f"Each row was read as a live cell, whatever its {' or '.join(ignored[:5])}."
            )
        text = listing = _only_x_and_y(listing, names, separator or " ")
    cause = "a row under x,y is two integers, as in '-5,7'."
    columns = read_pairs(text, _EMPTY_ROW.sub(blanked, _tidied(listing)), cause)
    if is_alive is not None:
        columns = columns[0][is_alive], columns[1][is_alive]
    return columns if names.index("x") < names.index("y") else columns[::-1]


def _only_x_and_y(listing: str, names: list[str], separator: str) -> str:
    wanted = sorted((names.index("x"), names.index("y")))
    listing = re.sub(r'"[^"\n]*+"', lambda field: field[0].replace(separator, "?"), listing)

    def kept(row: re.Match[str]) -> str:
        fields = row[0].split(separator) + [""] * len(names)
        return ",".join(fields[index] or "?" for index in wanted)

    return re.sub(r"^.*?\w.*", kept, listing, flags=FLAGS)
