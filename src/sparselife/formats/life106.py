"""Life 1.06 files: a header, and the column and row of one cell on each line.

A list of coordinates with no header, or under a count of its cells, is read in the same way.
"""

import re

from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.formats import coordinates, life105
from sparselife.formats.metadata import NOTE, POSITION, Metadata, background_comments
from sparselife.formats.sample import Match, Sample
from sparselife.formats.text import FLAGS, PAIR, blanked, error_at

_HEADER = r"#Life\s*1\.06"
_LINE_END = r"[ \t,;]*+\n\s*+"
# Courses put the number of cells first, some under the board's size on one line or two.
_COUNT = re.compile(
    rf"\s*+(?:{PAIR}{_LINE_END}|(?:\d++{_LINE_END}){{2}})??"
    rf"(\d{{1,9}}+){_LINE_END}(?={PAIR}[ \t]*+$)",
    FLAGS,
)
_TWO_PAIRS = re.compile(rf"\s*+{PAIR}[ \t]*+(?:\n\s*+{PAIR}[ \t]*+$|\s*+\Z)", FLAGS)


def recognise(sample: Sample) -> Match | None:
    is_pair = re.fullmatch(PAIR, sample.first_line.replace("−", "-"))
    head = NOTE.sub("", sample.untitled[: len(sample.head)])
    return sample.header(_HEADER) or sample.guess(is_pair or is_listing(head))


def is_listing(text: str) -> bool:
    """Whether a text with no comments starts as coordinates do, though it may be a picture."""
    text = text.replace("−", "-").replace("–", "-")
    return bool(_TWO_PAIRS.match(text) or _COUNT.match(text))


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))

    def read_line(note: str, offset: int) -> None:
        if POSITION.fullmatch(note):
            raise ValueError("Life 1.06 has no position line: each cell gives its own.")
        life105.read_note(metadata, note)

    metadata.read_notes(read_line)
    listing = NOTE.sub(blanked, text).replace("−", "-").replace("–", "-")
    has_header = re.search(_HEADER, text[: 2**16], FLAGS)
    if count := None if has_header else _COUNT.match(listing):
        listing = blanked(count) + listing[count.end() :]
    cause = "a line of Life 1.06 is two integers, as in '-5 7'."
    columns, rows = coordinates.read_pairs(text, listing, cause)
    if count and int(count[1]) != len(rows):
        cause = f"this line promises {int(count[1]):,} cells, but {len(rows):,} follow."
        raise error_at(text, count.start(1), cause)
    if not has_header and not count:
        coordinates.warn_if_text_grid(columns, rows)
    return metadata.pattern(columns, rows)


def write(pattern: Pattern) -> str:
    notes = ["#Life 1.06", *(f"#D {words}" for words in background_comments(pattern, 0))]
    if pattern.rule != LIFE:
        notes.append(f"#R {pattern.rule}")
    return "\n".join(notes) + "\n" + "".join(f"{x} {-y}\n" for x, y in pattern)
