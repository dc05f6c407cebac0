"""What a file says besides its cells, in the ways that several formats share.

A *note* is a line that starts with `#` (in plaintext, also `!`). A *credit* is a name or an author.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern, with_frame, with_position, with_storage
from sparselife.core.rule import LIFE, Rule
from sparselife.core.rule_text import UNKNOWN_NAME
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import CellList
from sparselife.formats import scripts
from sparselife.formats.stated_rules import rule_in_comment
from sparselife.formats.text import FLAGS, error_at, line_end

NOTE = re.compile(r"^[ \t]*+#.*", FLAGS)
POSITION = re.compile(r"#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})", FLAGS)
# In History and Super, this state kills its neighbours, so it is more than a marking.
BOUNDARY_STATE = 6

_STATES = {"history": 7, "super": 26}
_BACKGROUND_COMMENTS = ("sparselife background=dead", "sparselife background=live")
_POSITION_COMMENT = re.compile(r"sparselife position=(-?\d{1,20}),(-?\d{1,20})", FLAGS)
# A zero marks a file as binary, and half of a surrogate pair cannot be encoded.
_NOT_IN_A_FILE = re.compile("[\0\ud800-\udfff]")
_CREDIT = re.compile(r"\s*(name|author)\s*:(.*)", FLAGS)


@dataclass
class Metadata:
    """Gathered note by note, and then joined with the cells."""

    text: str
    rule: Rule = LIFE
    states_rule: bool = False
    # More than 2 if the rule has markings, where the odd states are alive.
    states: int = 2
    # The file's column and row for the cells that a reader counts from (0, 0). With none,
    # they stay there on the plane, and are centred on a bounded grid.
    corner: tuple[int, int] | None = None
    # The width and height of a text grid, which is centred by those and not by its live cells.
    frame_size: tuple[int, int] | None = None
    generation: int = 0
    background: bool | None = None
    credits: dict[str, str] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    _offset: int = 0
    _rule_offset: int = 0

    @contextmanager
    def at(self, offset: int) -> Iterator[None]:
        """Prefix any error that is raised inside with the line and column of this offset."""
        self._offset = offset
        try:
            yield
        except ValueError as error:
            raise error_at(self.text, offset, str(error), type(error)) from None

    def read_notes(
        self, read_line: Callable[[str, int], None], kind: re.Pattern[str] = NOTE, stop: int = -1
    ) -> None:
        """Call read_line(note, offset) for each line of that kind, up to `stop` or the end."""
        for line in kind.finditer(self.text, 0, end_of_notes(self.text, stop)):
            note = line[0].lstrip()
            offset = line.end() - len(note)
            with self.at(offset):
                read_line(note.rstrip(), offset)

    def read_rule(self, text: str) -> None:
        spelling = text.strip(" \t,;\"'")
        if re.fullmatch(r"[Bb][0-8]+", spelling):  # Old files leave out an empty survival part.
            spelling += "/S"
        markings = re.search(r"(history|super)\s*(?::|$)", spelling.lower())
        self.states_rule = True
        self.states = _STATES[markings[1]] if markings else 2
        try:
            self.rule, self._rule_offset = Rule(spelling), self._offset
        except ValueError as error:  # In a file, an unknown name is most often a rule table's.
            cause = f"{UNKNOWN_NAME}, and Golly's rule tables are not supported"
            raise ValueError(str(error).replace(UNKNOWN_NAME, cause)) from None

    def read_generation(self, value: str, label: str) -> None:
        if not re.fullmatch(r"[0-9]{1,30}", value):
            raise ValueError(f"{label} takes a whole number, not {value[:40]!r}.")
        self.generation = checks.generation_number(int(value))

    def read_hash_comment(self, note: str) -> None:
        """A `#N` name, an `#O` author, or any other `#` line as a comment."""
        label, words = split_note(note)
        credit = {"#N": "name", "#O": "author"}.get(label)
        if credit and not self.credits.get(credit):
            self.credits[credit] = words.strip()
        else:
            self.read_comment(words if credit or label in ("#", "#C", "#D") else note[1:])

    def read_credit_or_comment(self, words: str) -> None:
        """A comment, in a format whose first `Name:` and `Author:` comments are special."""
        credit = _CREDIT.fullmatch(words)
        if credit and credit[1].lower() not in self.credits:
            self.credits[credit[1].lower()] = credit[2].strip()
        else:
            self.read_comment(words)

    def read_plaintext_comment(self, words: str) -> None:
        """A comment, in a format that has no other place for a rule or a position."""
        if not self.states_rule and (rule := rule_in_comment(words)):
            self.read_rule(rule)
        elif position := _POSITION_COMMENT.fullmatch(words):
            self.corner = int(position[1]), int(position[2])
        else:
            self.read_credit_or_comment(words)

    def read_comment(self, words: str) -> None:
        if words.lower() in _BACKGROUND_COMMENTS:
            self.background = words.lower() == _BACKGROUND_COMMENTS[True]
        else:
            self.comments.append(words)

    def pattern(self, columns: Integers, rows: Integers) -> Pattern:
        """The pattern of these cells. A file counts rows downwards, so its row is our -y."""
        left, top = self.corner or (0, 0)
        checks.require_in_reach((left, top))
        return self.applied_to(Pattern(np.column_stack((left + columns, -top - rows))))

    def pattern_of_runs(self, columns: Integers, rows: Integers, lengths: Integers) -> Pattern:
        """The same, from runs of live cells in reading order."""
        left, top = self.corner or (0, 0)
        checks.require_in_reach((left, top))
        xs, ys = left + columns, -top - rows
        if len(xs):
            extremes = xs.min(), ys[-1], (xs + lengths).max() - 1, ys[0]
            checks.require_in_reach(tuple(map(int, extremes)))
        return self.applied_to(with_storage(Pattern(), CellList.of_runs(xs, ys, lengths)))

    def applied_to(self, cells: Pattern) -> Pattern:
        implied = implied_background(self.rule, self.generation)
        cells = with_position(cells, self.corner is not None)
        if self.frame_size and self.corner is None:
            cells = with_frame(cells, *self.frame_size)
        with self.at(self._rule_offset):  # Its grid may be too small.
            cells = cells.replace(rule=self.rule)
        return cells.replace(
            generation=self.generation,
            background=implied if self.background is None else self.background,
            name=self.credits.get("name"),
            author=self.credits.get("author"),
            comments=self.comments,
        )


def end_of_notes(text: str, stop: int = -1) -> int:
    """No note or comment goes past here. This is far quicker than a search for them."""
    stop = len(text) if stop < 0 else stop
    last = max(text.rfind(mark, 0, stop) for mark in "#!")
    return min(stop, line_end(text, last)) if last >= 0 else 0


def is_rule_label(label: str) -> bool:
    """`#R`, or one that runs on into its rule, as `#R23/3` does."""
    return bool(re.fullmatch(r"#R(?:[BS]?\d*/[BS]?\d*)?", label))


def split_note(note: str) -> tuple[str, str]:
    """The label in upper case, such as `#C`, and the words after it."""
    label, _, words = note.replace("\t", " ", 1).partition(" ")
    return label.upper(), words


def implied_background(rule: Rule, generation: int) -> bool:
    """The background that Golly takes a file to have."""
    return rule[False, 0] and (rule[True, 255] or generation % 2 == 1)


def background_comments(pattern: Pattern, generation: int) -> list[str]:
    """Our own comment, if a file that gives this generation would imply the other background."""
    is_implied = pattern.background == implied_background(pattern.rule, generation)
    return [] if is_implied else [_BACKGROUND_COMMENTS[pattern.background]]


def plaintext_comments(pattern: Pattern) -> list[str]:
    """All that `read_plaintext_comment` reads."""
    lines = credit_comments(pattern)
    # The first rule counts, so Life is stated too if a comment would be taken for the rule.
    if pattern.rule != LIFE or any(map(rule_in_comment, pattern.comments)):
        lines.append(f"Rule: {pattern.rule}")
    if pattern.rule.grid and pattern.bounds:
        lines.append(f"sparselife position={pattern.bounds[0]},{-pattern.bounds[3]}")
    comments = (words for words in pattern.comments if not _POSITION_COMMENT.match(words.strip()))
    return [*lines, *background_comments(pattern, 0), *comments]


def sanitised(pattern: Pattern) -> Pattern:
    """Without the text that would make its file unreadable, or change what it says."""
    texts = [
        _NOT_IN_A_FILE.sub("\ufffd", words)
        for words in (pattern.name, pattern.author, *pattern.comments)
    ]
    if scripts.command_that_adds_cells("\n".join(texts)):
        texts = list(map(scripts.disabled, texts))
    name, author, *comments = texts
    kept = [words for words in comments if words.lower().strip() not in _BACKGROUND_COMMENTS]
    return pattern.replace(name=name, author=author, comments=kept)


def hash_comments(pattern: Pattern) -> list[str]:
    """The `#N`, `#O` and `#C` lines."""
    credits = (("#N", pattern.name), ("#O", pattern.author))
    comments = (*pattern.comments, *background_comments(pattern, pattern.generation))
    return [
        *(" ".join((label, *words.splitlines())) for label, words in credits if words),
        *(f"#C {comment}".rstrip() for comment in comments),
    ]


def credit_comments(pattern: Pattern) -> list[str]:
    """The `Name:` and `Author:` lines."""
    # An empty credit is written where a comment would otherwise be taken for it.
    lookalikes = {found[1].lower() for found in map(_CREDIT.fullmatch, pattern.comments) if found}
    return [
        " ".join((f"{credit.title()}:", *words.splitlines()))
        for credit, words in (("name", pattern.name), ("author", pattern.author))
        if words or credit in lookalikes
    ]
