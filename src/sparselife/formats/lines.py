"""The one pass over a text with no header, which says what each line is.

Whether a line of data is numbers, labels, a frame or a row depends on the lines round it, and is
settled by the reader that takes it. A line that no reader can explain is an error.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from sparselife.core.rule import Rule
from sparselife.formats import read_warnings
from sparselife.formats.metadata import Metadata, is_rule_label, split_note
from sparselife.formats.stated_rules import rule_in_comment, rule_in_line, rule_in_title
from sparselife.formats.text import error_at
from sparselife.formats.text_grid.labels import count_of_columns
from sparselife.formats.text_grid.symbols import (
    SEPARATORS,
    VARIATION_SELECTORS,
    graphemes,
    is_one_cell,
    symbol_of,
)

_LINE = re.compile(r"(?!\Z)^.*", re.MULTILINE)
_FIELD = re.compile(f"[^{SEPARATORS}]++")
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]")
# Letters that the usual symbols lack, so that damaged cells are not taken for words.
_LETTER = re.compile(r"[^\W\d_oxy]", re.IGNORECASE)
_LIKE_CELLS = re.compile(r"[.*#]|[\dbo]++!|.*?\$")
# This much of a line shows what it is.
_SAMPLE_LENGTH = 500


class Kind(Enum):
    BLANK = auto()
    COMMENT = auto()
    RULE = auto()
    TITLE = auto()
    DATA = auto()


class Line(NamedTuple):
    kind: Kind
    text: str
    offset: int


def lines_of(text: str, live: str | None) -> Iterator[Line]:
    for line in _LINE.finditer(text):
        yield Line(_kind_of(line[0].strip()[:_SAMPLE_LENGTH], live), line[0], line.start())


def read_words(metadata: Metadata, lines: Iterable[Line]) -> None:
    """Take the rule, the credits and the comments from the lines that are not cells."""
    for line in lines:
        words = line.text.strip()
        with metadata.at(line.offset + len(line.text) - len(line.text.lstrip())):
            if words.startswith("!"):
                metadata.read_plaintext_comment(words[1:].removeprefix(" "))
            elif words.startswith("#"):
                _read_note(metadata, words)
            elif line.kind is Kind.RULE:
                _read_rule(metadata, rule_in_line(words) or words)
            elif line.kind is Kind.TITLE:
                if rule := rule_in_title(words):
                    _read_rule(metadata, rule)
                read_warnings.add_title(words)


def unexplained(text: str, line: Line, cause: str) -> ValueError:
    words = line.text.strip()
    quoted = repr(words if len(words) <= 60 else words[:60] + "…")
    return error_at(text, line.offset + line.text.index(words), f"{quoted} {cause}.")


def _kind_of(words: str, live: str | None) -> Kind:
    if not VARIATION_SELECTORS.sub("", words).strip():
        return Kind.BLANK
    if words[0] == "!" or (words[0] == "#" and _is_worded(words)):
        return Kind.COMMENT
    if rule_in_line(words):
        return Kind.RULE
    return Kind.TITLE if _is_prose(words, live) else Kind.DATA


def _is_worded(note: str) -> bool:
    """False if a line that starts with # may be a row, even one with a slip in it."""
    if len(set(graphemes(note)) - {"#", "\ufe0f", *SEPARATORS}) < 2:
        return False
    is_spaced = note[1] == " " and any(len(graphemes(word)) > 2 for word in note.split())
    return bool(is_spaced or _WORD.search(note) or re.match(r"#[CDNOPRr]\b|#[Rr]\d", note))


def _is_prose(words: str, live: str | None) -> bool:
    if re.fullmatch(r"i\W+j|j\W+i", words):  # Indices above pairs, and no cells.
        return True
    letters = _LETTER.findall(words)
    if len(letters) < 2 or set(letters) <= set("abAB") or _LIKE_CELLS.match(words):
        return False
    if len(set(words) - set(SEPARATORS)) <= 2 or count_of_columns(words):
        return False
    fields = [symbol_of(field) for field in _FIELD.findall(words)]
    fields = fields[len(fields) > 3 and fields[0].isdigit() :]  # Without a row's label.
    is_live_word = live is not None and len(live) > 1 and symbol_of(live) in fields
    is_in_two_words = len(set(fields)) <= 2 and (len(fields) > len(set(fields)) or is_live_word)
    return not is_in_two_words and not all(map(is_one_cell, fields))


def _read_note(metadata: Metadata, note: str) -> None:
    label, words = split_note(note)
    if is_rule_label(label):
        _read_rule(metadata, note[2:])
    elif not metadata.states_rule and (rule := rule_in_comment(words) or rule_in_comment(note[1:])):
        metadata.read_rule(rule)
    elif label in ("#C", "#D"):
        metadata.read_credit_or_comment(words)
    else:
        metadata.read_hash_comment(note)


def _read_rule(metadata: Metadata, text: str) -> None:
    earlier: Rule | None = metadata.rule if metadata.states_rule else None
    metadata.read_rule(text)
    if earlier not in (None, metadata.rule):
        raise ValueError(f"the rule {metadata.rule} is not the rule {earlier} of an earlier line.")
