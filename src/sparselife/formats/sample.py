"""What each format is shown of a text, to say whether the text is in that format."""

import re
from typing import NamedTuple

from sparselife.formats.text import FLAGS, PAIR, blanked

# Words that no format's cells could spell, so that a damaged first row is never taken for one.
_WORDS = r"(?=.*?[c-np-wz])(?=(?:[^a-np-w\n]*+[a-np-w]){2})(?!.*\$).*+"
_TITLE = rf"[ \t]*+(?![#!.*\[]|x[spq]\d+_){_WORDS}"
_TITLES = re.compile(rf"(?:{_TITLE}\n|[ \t]*+\n)*+", FLAGS)
_LINE_OF_CELLS = re.compile(rf"^[ \t]*+(?:[\d.*$bo]++(?:!|[ \t]*+$)|{PAIR}[ \t]*+$)", FLAGS)
_FIRST_CELLS = re.compile(r"^[ \t]*+([^#!\s].*)", FLAGS)


class Match(NamedTuple):
    text: str
    """With any title blanked."""
    is_header: bool


class Sample:
    def __init__(self, text: str, live: str | None = None) -> None:
        self.live = live
        # Headers are looked for only this far, so that a long text is recognised as quickly.
        self.text, self.head = text, text[: 2**16]
        self.title_end = next(_TITLES.finditer(self.head)).end()
        self.untitled = self.without_title(self.title_end)
        first = _FIRST_CELLS.search(self.untitled)
        # The `#` and `!` lines before any cells, and the first line of cells.
        self.notes = self.untitled[: first.start()] if first else self.untitled
        self.first_line = first[1].rstrip() if first else ""

    def header(self, signature: str) -> Match | None:
        """A match if a line starts with this regular expression, before any cells."""
        found = re.search(rf"^[ \t]*+{signature}", self.head, FLAGS)
        if found is None or _LINE_OF_CELLS.search(self.head, 0, found.start()):
            return None
        return Match(self.without_title(found.start()), is_header=True)

    def guess(self, is_likely: object) -> Match | None:
        return Match(self.untitled, is_header=False) if is_likely else None

    def has_note(self, start: str) -> bool:
        return bool(re.search(rf"^[ \t]*+{start}", self.notes, FLAGS))

    def without_title(self, end: int) -> str:
        """The lines before `end` blanked, except for `#` lines."""
        return re.sub(r"^[ \t]*+[^#\s].*", blanked, self.text[:end], flags=FLAGS) + self.text[end:]
