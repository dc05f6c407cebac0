"""Life 1.06 files: a header, and the column and row of one cell on each line."""

from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.formats import coordinates, life105
from sparselife.formats.metadata import NOTE, POSITION, Metadata, background_comments
from sparselife.formats.text import blanked


def read(text: str) -> Pattern:
    metadata = Metadata(text, corner=(0, 0))

    def read_line(note: str, offset: int) -> None:
        if POSITION.fullmatch(note):
            raise ValueError("Life 1.06 has no position line: each cell gives its own.")
        life105.read_note(metadata, note)

    metadata.read_notes(read_line)
    cause = "a line of Life 1.06 is two integers, as in '-5 7'."
    return metadata.pattern(*coordinates.read_pairs(text, NOTE.sub(blanked, text), cause))


def write(pattern: Pattern) -> str:
    notes = ["#Life 1.06", *(f"#D {words}" for words in background_comments(pattern, 0))]
    if pattern.rule != LIFE:
        notes.append(f"#R {pattern.rule}")
    return "\n".join(notes) + "\n" + "".join(f"{x} {-y}\n" for x, y in pattern)
