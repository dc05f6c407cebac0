"""The table of formats. A new format is a module with these three functions, and a line here."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sparselife.core.pattern import Pattern
from sparselife.formats import apgcode, life105, life106, macrocell, plaintext, rle
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, error_at


class Format(NamedTuple):
    extension: str
    recognise: Callable[[Sample], Match | None]
    read: Callable[[str], Pattern]
    write: Callable[[Pattern], str]
    holds_rule: bool = True


# A header outranks a guess from the cells. Between equals, the earlier format wins.
FORMATS = {
    "rle": Format(".rle", rle.recognise, rle.read, rle.write),
    "apgcode": Format(".apg", apgcode.recognise, apgcode.read, apgcode.write, False),
    "plaintext": Format(".cells", plaintext.recognise, plaintext.read, plaintext.write, False),
    "macrocell": Format(".mc", macrocell.recognise, macrocell.read, macrocell.write),
    "life105": Format(".lif", life105.recognise, life105.read, life105.write),
    "life106": Format(".life", life106.recognise, life106.read, life106.write, False),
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


def recognise(text: str) -> tuple[Format, str]:
    """The format of a text, and the text as its reader takes it."""
    sample, guesses = Sample(text), []
    for signature, cause in _UNSUPPORTED.items():
        if found := re.search(signature, sample.head, FLAGS):
            raise error_at(text, found.start(), cause)
    for format in FORMATS.values():
        if match := format.recognise(sample):
            if match.is_header:
                return format, match.text
            guesses.append((format, match.text))
    # RLE needs no header, and has the most helpful errors for text that is no pattern.
    return guesses[0] if guesses else (FORMATS["rle"], text)
