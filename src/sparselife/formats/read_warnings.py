"""Warnings about a file that was read, though perhaps not as its author meant.

They are collected, and not raised at once, because a board shows them and a script prints them.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sparselife.core.pattern import Pattern
from sparselife.formats.text import FLAGS

ONLY_MARKINGS = "No cells were read: the file has only markings, which are ignored."

_MESSAGES: ContextVar[list[str]] = ContextVar("read_warnings")
_TITLES: ContextVar[list[str]] = ContextVar("titles")
_LIKE_CELLS = re.compile(r"[bo.A]\d*+\$|[\dbo$]o!|^[-.# ]*+[O*X#][-.O*X# ]++$|^-?\d++[ ,]++-?\d++$")
_MAX_SEARCHED = 100


def add_warning(message: str) -> None:
    _MESSAGES.get([]).append(message)


def add_title(words: str) -> None:
    """Note a line that was passed over as a title."""
    _TITLES.get([]).append(words)


@contextmanager
def collected() -> Iterator[list[str]]:
    messages: list[str] = []
    token, titles_token = _MESSAGES.set(messages), _TITLES.set([])
    try:
        yield messages
    finally:
        _MESSAGES.reset(token)
        _TITLES.reset(titles_token)


def warn_of_ignored_lines(text: str, pattern: Pattern) -> None:
    """Say what may have held the cells of a file that gave none."""
    if not pattern and (ignored := next(_stray_lines(text, pattern), None)):
        add_warning(f"No cells were read, and this was ignored as {ignored}.")


def _stray_lines(text: str, pattern: Pattern) -> Iterator[str]:
    for title in _TITLES.get([]):
        yield f"a title: {title[:60]!r}"
    for words in filter(None, pattern.comments[:_MAX_SEARCHED]):
        labelled = rf"^[ \t]*+(?:#[CDNO]|!)[ \t]*{re.escape(words[:60])}"
        if _LIKE_CELLS.search(words) or not re.search(labelled, text[: 2**16], FLAGS):
            yield f"a comment: {words[:60]!r}"
