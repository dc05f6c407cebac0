"""The table of formats. A new format is a module with these three functions, and a line here."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats import apgcode, coordinates, life105, life106, macrocell, plaintext, rle
from sparselife.formats.read_warnings import warn_of_ignored_lines
from sparselife.formats.sample import Match, Sample
from sparselife.formats.scripts import require_no_added_cells
from sparselife.formats.text import FLAGS, blanked, error_at


class Format(NamedTuple):
    extension: str
    recognise: Callable[[Sample], Match | None]
    read: Callable[[str], Pattern]
    write: Callable[[Pattern], str]
    holds: Callable[[Pattern], bool] = lambda _: True
    """Whether a pattern's rule and background would be read back."""


# A header outranks a guess from the cells. Between equals, the earlier format wins.
FORMATS = {
    "rle": Format(".rle", rle.recognise, rle.read, rle.write),
    "apgcode": Format(".apg", apgcode.recognise, apgcode.read, apgcode.write, apgcode.holds),
    "plaintext": Format(".cells", plaintext.recognise, plaintext.read, plaintext.write),
    "macrocell": Format(".mc", macrocell.recognise, macrocell.read, macrocell.write),
    "life105": Format(".lif", life105.recognise, life105.read, life105.write),
    "life106": Format(".life", life106.recognise, life106.read, life106.write),
    "csv": Format(
        ".csv", coordinates.recognise, coordinates.read, coordinates.write, coordinates.holds
    ),
}
_UNSUPPORTED = {
    r"^[ \t]*+#MCell": "MCell files are not supported. Golly can save one as RLE.",
    r"^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b": (
        "this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."
    ),
    r"\A\s*+(?:<!doctype html|<html)": "this is a web page, not a pattern. Copy the pattern out.",
    r"\A\s*+\{\\rtf": "this is rich text (RTF). Save it as plain text.",
    r"\A\s*+@RULE": "this is a Golly rule table, not a pattern.",
    r"\A\s*+(?:yl\d+|ov|zz)_\w+\s*\Z": "this kind of apgcode holds no cells; xs, xp and xq do.",
}
_UNKNOWN = (
    "this is in no format that is known. Those that are read are RLE, plaintext or any picture in "
    "two symbols, coordinates, Life 1.05, Life 1.06, macrocell and apgcodes."
)
# At the start of a row, it would pass for a comment.
_SPREADSHEET_ERROR = re.compile(r"#(?<![^\n]#)(?:DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!)(?=[,;\t])")
_MAIL_QUOTE = re.compile(r"^[ \t]*+(?:> ?)++", FLAGS)


def read(text: str, live: str | None) -> Pattern:
    """The pattern in a plain text of any format. `live` matters only to a picture."""
    require_no_added_cells(text)
    sample = Sample(text, live)
    format, match = _recognise(sample)
    is_quoted = sample.first_line[:1] in ("", ">") and live != ">" and not match.is_header
    if is_quoted and _MAIL_QUOTE.search(sample.head):
        sample = Sample(_MAIL_QUOTE.sub(blanked, text), live)
        format, match = _recognise(sample)
    if format is FORMATS["plaintext"]:
        pattern = plaintext.read(match.text, live)
    else:
        pattern = format.read(match.text) if format else _read_bare_rle(sample)
    warn_of_ignored_lines(sample.text, match.text, pattern)
    return pattern


def _recognise(sample: Sample) -> tuple[Format | None, Match]:
    for signature, cause in _UNSUPPORTED.items():
        if found := re.search(signature, sample.head, FLAGS):
            raise error_at(sample.text, found.start(), cause)
    if "#" in sample.text and (found := _SPREADSHEET_ERROR.search(sample.text)):
        raise error_at(sample.text, found.start(), f"{found[0]} is a spreadsheet's error.")
    guesses: list[tuple[Format | None, Match]] = []
    for format in FORMATS.values():
        if match := format.recognise(sample):
            if match.is_header:
                return format, match
            guesses.append((format, match))
    return guesses[0] if guesses else (None, Match(sample.text, is_header=False))


def _read_bare_rle(sample: Sample) -> Pattern:
    """RLE needs no header, so it is what any other text may be."""
    try:
        return rle.read(sample.text)
    except ValueError as error:
        if isinstance(error, LimitError) or rle.resembles(sample):
            raise
        start = len(sample.notes) if sample.first_line else 0
        raise error_at(sample.text, start, _UNKNOWN) from None
