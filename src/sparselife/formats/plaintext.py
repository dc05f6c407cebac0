"""Plaintext (.cells) files: `!` comments and a picture."""

import re

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats import picture
from sparselife.formats.metadata import Metadata, credits_and_comments, end_of_notes
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, MAX_FILE_BYTES, blanked, no_cells

_COMMENT = re.compile(r"^[ \t]*+[!#].*", FLAGS)
_ADJACENT_LINES = re.compile(r"\S[ \t]*+\n[ \t]*+\S")


def recognise(sample: Sample) -> Match | None:
    # A picture with a position or a rule is Life 1.05.
    is_plain = picture.is_in(sample) and not sample.has_note(r"#[PR]\b")
    return sample.guess(is_plain or sample.has_note("!"))


def read(text: str) -> Pattern:
    metadata = Metadata(text)

    def read_line(note: str, offset: int) -> None:
        if note.startswith("#"):
            metadata.read_hash_comment(note)
        else:
            metadata.read_credit_or_comment(note[1:].removeprefix(" "))

    metadata.read_notes(read_line, _COMMENT)
    end = end_of_notes(text)
    head, rest = text[: end + 1], text[end + 1 :]
    drawing, comment_count = _COMMENT.subn(blanked, head)
    drawing += rest
    if not drawing.strip():
        raise no_cells(text)
    picture.check(drawing)
    # A blank line is an empty row, unless one follows every line, even the comments.
    drawing = re.sub(_COMMENT.pattern + r"\n?", "", head, flags=FLAGS) + rest
    if comment_count and not _ADJACENT_LINES.search(text):
        drawing = re.sub(r"\n[ \t]*\n", "\n", drawing)
    return metadata.pattern_of_runs(*picture.decode(drawing))


def write(pattern: Pattern) -> str:
    x_min, y_min, x_max, y_max = pattern.bounds or (0, 0, 0, 0)
    width, height = x_max - x_min + 1, y_max - y_min + 1
    if (width + 1) * height > MAX_FILE_BYTES:
        raise LimitError(
            f"Plaintext of {width:,} × {height:,} cells would be past the limit of "
            f"{MAX_FILE_BYTES // 10**6} MB. Use RLE."
        )
    # The reader drops one space after the mark.
    comments = [
        f"!{' ' * words.startswith(' ')}{words}\n" for words in credits_and_comments(pattern)
    ]
    return "".join(comments) + (picture.encode(pattern.to_dense(), "O") or ".\n")
