"""Warnings about a file that was read, though perhaps not as its author meant.

They are collected, and not raised at once, because a board shows them and a script prints them.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice

from sparselife.core.pattern import Pattern
from sparselife.formats.text import FLAGS

ONLY_MARKINGS = "No cells were read: the file has only markings, which are ignored."

_MESSAGES: ContextVar[list[str]] = ContextVar("read_warnings")
_LIKE_CELLS = re.compile(r"[bo.A]\d*+\$|[\dbo$]o!|^[-.# ]*+[O*X#][-.O*X# ]++$|^-?\d++[ ,]++-?\d++$")
_MAX_SEARCHED = 100


def add_warning(message: str) -> None:
    _MESSAGES.get([]).append(message)


@contextmanager
def collected() -> Iterator[list[str]]:
    messages: list[str] = []
    token = _MESSAGES.set(messages)
    try:
        yield messages
    finally:
        _MESSAGES.reset(token)


def warn_of_ignored_lines(text: str, untitled: str, pattern: Pattern) -> None:
    """Say what may have held the cells of a file that gave none."""
    if not pattern and (ignored := next(_stray_lines(text, untitled, pattern), None)):
        add_warning(f"No cells were read, and this was ignored as {ignored}.")


def _stray_lines(text: str, untitled: str, pattern: Pattern) -> Iterator[str]:
    for line in islice(re.finditer(r"\S.*", text), _MAX_SEARCHED):
        if untitled[line.start() : line.end()].isspace():
            yield f"a title: {line[0][:60]!r}"
    for words in filter(None, pattern.comments[:_MAX_SEARCHED]):
        labelled = rf"^[ \t]*+(?:#[CDNO]|!)[ \t]*{re.escape(words[:60])}"
        if _LIKE_CELLS.search(words) or not re.search(labelled, text[: 2**16], FLAGS):
            yield f"a comment: {words[:60]!r}"
