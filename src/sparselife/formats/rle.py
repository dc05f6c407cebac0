"""RLE files: `#` notes, a header, and a body of runs.

A file counts rows downwards, so its (column, row) is our (x, -y).
"""

import re
from dataclasses import dataclass, field

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE, Rule
from sparselife.formats import rle_body
from sparselife.formats.text import blanked, error_at

_FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII
HEADER_START = re.compile(r"^[ \t]*x[ \t]*=", _FLAGS)
_HEADER = re.compile(
    r"\s*x\s*=\s*(?P<width>\d+)[\s,;]*y\s*=\s*(?P<height>\d+)[\s,;]*"
    r"(?:rule\s*=\s*(?P<rule>.*))?",
    _FLAGS,
)
_NOTE = re.compile(r"^[ \t]*#.*", _FLAGS)
_NOT_A_NOTE = re.compile(r"^[ \t]*[^#\s]", _FLAGS)
# The first ! that is not in a note.
_UP_TO_END_MARK = re.compile(r"(?:[ \t]*+#.*+\n?|[^!\n]*+\n)*+[^!\n]*+")
_WHOLE_BODY_LINE = re.compile(r"^[ \t]*+(?=.*[$!])[\dbo$]*+(?:!|[ \t]*$)", _FLAGS)

_POSITION = re.compile(r"#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})", _FLAGS)
_GOLLY_SETTING = re.compile(r"\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)", _FLAGS)
_BACKGROUND_COMMENTS = ("sparselife background=dead", "sparselife background=live")


@dataclass
class _Facts:
    """What the notes and the header say."""

    rule: Rule = LIFE
    is_history: bool = False
    left: int = 0
    top: int = 0
    generation: int = 0
    background: bool | None = None
    name: str = ""
    author: str = ""
    comments: list[str] = field(default_factory=list)

    def take_rule(self, text: str) -> None:
        spelling = text.strip(" \t,;\"'")
        self.is_history = spelling.lower() == "lifehistory"
        self.rule = Rule(spelling)

    def take_note(self, note: str, *, is_among_cells: bool) -> None:
        label, _, words = note.replace("\t", " ", 1).partition(" ")
        label = label.upper()
        if position := _POSITION.fullmatch(note):
            if is_among_cells:
                raise ValueError("a position cannot come after the first cells.")
            self.left, self.top = map(int, position.groups())
        elif label == "#P":
            raise ValueError("#P takes two integers, as in '#P -5 7'.")
        elif label == "#CXRLE":
            for setting, value in _GOLLY_SETTING.findall(words):
                self._take_golly_setting(setting.lower(), value)
        elif label == "#R" or re.fullmatch(r"#R[BS]?\d*/[BS]?\d*", label):
            self.take_rule(note[2:])
        elif label == "#C" and words.lower() in _BACKGROUND_COMMENTS:
            self.background = words.lower() == _BACKGROUND_COMMENTS[True]
        elif label == "#N" and not self.name:
            self.name = words.strip()
        elif label == "#O" and not self.author:
            self.author = words.strip()
        else:
            self.comments.append(words if label in ("#", "#C", "#D", "#N", "#O") else note[1:])

    def _take_golly_setting(self, setting: str, value: str) -> None:
        if setting == "gen":
            if not re.fullmatch(r"[0-9]{1,30}", value):
                raise ValueError(f"Gen= takes a whole number, not {value!r}.")
            self.generation = checks.generation_number(int(value))
        elif position := _POSITION.fullmatch("#P" + value):
            self.left, self.top = map(int, position.groups())
        else:
            raise ValueError(f"Pos= takes two integers, as in 'Pos=-5,7', not {value!r}.")


def read(text: str) -> Pattern:
    """The pattern in plain RLE text. What follows its `!` is ignored."""
    header, start = _find_header_and_body(text)
    stop = next(_UP_TO_END_MARK.finditer(text, start)).end()
    first_cells = _NOT_A_NOTE.search(text, start)

    facts = _Facts()
    offset = 0
    try:
        for note in _NOTE.finditer(text, 0, _line_end(text, text.rfind("#", 0, stop) + 1)):
            offset = text.index("#", note.start())
            is_among_cells = first_cells is not None and offset > first_cells.start()
            facts.take_note(note[0].strip(), is_among_cells=is_among_cells)
        if header and header["rule"]:
            offset = header.start("rule")
            facts.take_rule(header["rule"])
    except ValueError as error:
        raise error_at(text, offset, str(error), type(error)) from None

    promises_cells = header is None or (header["width"].strip("0") and header["height"].strip("0"))
    if first_cells is None and promises_cells:
        raise error_at(text, len(text.rstrip()), "the text ends before any cells.")
    if header is None and first_cells and first_cells[0].endswith("!"):
        raise error_at(text, stop, "this ! ends the pattern before any cells.")
    if text.find("#", start, stop) >= 0:
        text = _NOTE.sub(blanked, text)
    columns, rows = rle_body.decode(text, start, stop, is_history=facts.is_history)

    checks.require_in_reach((facts.left, facts.top))
    implied_background = _implied_background(facts.rule, facts.generation)
    return Pattern(
        np.column_stack((facts.left + columns, -facts.top - rows)),
        rule=facts.rule,
        generation=facts.generation,
        background=implied_background if facts.background is None else facts.background,
        name=facts.name,
        author=facts.author,
        comments=facts.comments,
    )


def write(pattern: Pattern) -> str:
    x_min, y_min, x_max, y_max = pattern.bounds or (0, 1, -1, 0)
    lines = []
    # Golly reads this note only as a leading line.
    if x_min or y_max or pattern.generation:
        generation = f" Gen={pattern.generation}" if pattern.generation else ""
        lines.append(f"#CXRLE Pos={x_min},{-y_max}{generation}")
    for label, words in (("#N", pattern.name), ("#O", pattern.author)):
        if words:
            lines.append(" ".join((label, *words.splitlines())))
    lines += [f"#C {comment}".rstrip() for comment in pattern.comments]
    if pattern.background != _implied_background(pattern.rule, pattern.generation):
        lines.append(f"#C {_BACKGROUND_COMMENTS[pattern.background]}")
    lines.append(f"x = {x_max - x_min + 1}, y = {y_max - y_min + 1}, rule = {pattern.rule}")
    x, y = np.asarray(pattern).T
    return "\n".join(lines + rle_body.encode(x - x_min, y_max - y)) + "\n"


def _find_header_and_body(text: str) -> tuple[re.Match[str] | None, int]:
    """The header, if there is one, and where the body starts. A title may come before a header."""
    found = HEADER_START.search(text)
    # A header that follows cells belongs to the comment after the pattern.
    if found is None or _WHOLE_BODY_LINE.search(text, 0, found.start()):
        return None, 0
    line_end = _line_end(text, found.start())
    header = _HEADER.match(text, found.start(), line_end)
    if header is None or header.end() < line_end:
        offset = header.end() if header else found.start()
        raise error_at(text, offset, "a header is a line such as 'x = 3, y = 3, rule = B3/S23'.")
    return header, line_end


def _line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def _implied_background(rule: Rule, generation: int) -> bool:
    """The background that Golly takes a file to have."""
    return rule[False, 0] and (rule[True, 255] or generation % 2 == 1)
