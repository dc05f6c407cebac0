"""Lists of rows or of pairs, as JSON, Python, NumPy and C write them. Nothing is evaluated."""

import re

from sparselife.formats.sample import Sample
from sparselife.formats.text import FLAGS, blanked, error_at

# What may come before the list: {"cells": or int[][] grid = or np.array(
_NAME = r"""\{\s*+"\w++"\s*+:\s*+|\w[\w\[\]<>: ]*+=[ \t]*+"""
_LEAD = rf"[ \t]*+(?:{_NAME})?(?:[a-z][\w.]*+(?=\())?"
_FIRST_VALUE = r"""[-+−]?\d|["'\])}]|true|false|none|null|np\."""
_START = re.compile(
    rf"""^{_LEAD}(?!\{{\s*+"\w*+"\s*+:)(?=[\[({{][\[({{\s]*+(?:{_FIRST_VALUE}))""", FLAGS
)
_END = re.compile(r"[\])}][\s;]*+\Z")
_NUMPY_SCALAR = re.compile(r"np\.\w++\((-?\d++)\)")
# The last two are the keys of {"x": 1, "y": 2}, in that order only.
_LABEL = re.compile(r'dtype=[\w.]++|;(?=\s*+\Z)|"x":(?=[-\d\s]++,\s*+"y":)|(?<=,)\s*+"y":')
_THREE_DEEP = re.compile(r"\[\s*+\[\s*+[\[(]")
_ONE_LIST_A_LINE = str.maketrans("[]{}()\n\r", "\n\n\n\n\n\n  ")
_COMMA_BETWEEN_LISTS = re.compile(r"^[ \t]*+,", FLAGS)


def find(sample: Sample) -> str | None:
    """The text with any title blanked, if its cells are in brackets."""
    cells_start = len(sample.notes)
    found = _START.search(sample.head)
    if found is None or found.start() > cells_start:
        return None
    # A line such as "(1970) Glider" is a title, unless the text also ends in a bracket.
    if found.start() < cells_start and not _END.search(sample.text[-100:]):
        return None
    return sample.without_title(found.start())


def is_start(text: str) -> bool:
    """Whether the text, whose comments are blanked, starts with a list."""
    return bool(_START.match(text.lstrip()))


def as_lines(text: str) -> str:
    """Each innermost list on a line of its own, with every character at the offset that it had."""
    start = len(text) - len(text.lstrip())
    lead = next(re.finditer(_LEAD, text[start:], FLAGS)).end()
    text = " " * (start + lead) + text[start + lead :]
    text = _NUMPY_SCALAR.sub(lambda scalar: scalar[1].rjust(len(scalar[0])), text)
    lines = _LABEL.sub(blanked, text).translate(_ONE_LIST_A_LINE)
    return _COMMA_BETWEEN_LISTS.sub(blanked, lines)


def check(text: str) -> None:
    if sum(map(text.count, "[({")) != sum(map(text.count, "])}")):
        raise error_at(text, len(text.rstrip()), "the brackets do not match. Is it cut short?")
    if found := _THREE_DEEP.search(text):
        raise error_at(text, found.end() - 1, "this is a list of boards. Give one of them.")
