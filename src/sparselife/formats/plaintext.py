"""Pictures: plaintext (.cells) files, and any other grid of two symbols, with their comments."""

import re

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats import brackets, life106, picture, picture_comments, rows
from sparselife.formats.metadata import Metadata, plaintext_comments
from sparselife.formats.picture_comments import SKIPPED, marked_lines, skipping
from sparselife.formats.sample import Match, Sample
from sparselife.formats.symbols import ALIVE, DEAD, WORDS, symbol_of
from sparselife.formats.text import FLAGS, MAX_FILE_BYTES, no_cells

_ADJACENT_LINES = re.compile(r"\S[ \t]*+\n[ \t]*+\S")
_LINE = re.compile(r"^[ \t]*+[^#!\s].*", FLAGS)
_WORD = re.compile(rf"[^\n{rows.SEPARATORS}]++")
_CELL = re.compile(
    rf"""\b(?:{WORDS})\b|(?<![^\s,;"])(?:[01](?:\.0++)?(?:e\+00)?|255)(?![^\s,;"])"""
    rf"|[^\n{rows.SEPARATORS}]",
    FLAGS,
)
_RLE_RUN = re.compile(r"[1-9][bo]|[2-9][.A-Z](?!\d)")


def recognise(sample: Sample) -> Match | None:
    if text := brackets.find(sample):
        return Match(text, is_header=False)
    if sample.has_note(r"#[PR]\b"):  # A picture with a position or a rule is Life 1.05.
        return sample.guess(sample.has_note("!"))
    text = rows.without_labels(sample.without_title(_end_of_title(sample)))
    if sample.has_note("!") or picture.is_in(sample) or _is_grid(text, sample):
        return Match(text, is_header=False)
    return None


def _end_of_title(sample: Sample) -> int:
    """Lines such as TRUE,FALSE look like a title, but are in the symbols of the row below."""
    end, live = sample.title_end, sample.live
    titles = list(_LINE.finditer(sample.head, 0, end))
    below = _first_rows(_without_comments(sample.head[end:], live), live) if titles else []
    lines = [line[0] for line in titles] + below
    for index, title in enumerate(titles):
        pair = lines[index : index + 2]
        if len(_symbols_in("\n".join(pair), live)) <= 2 or _is_damaged_row(pair[0], pair[-1]):
            return title.start()
    return end


def _is_damaged_row(line: str, row: str) -> bool:
    """Such as NaN,0,1 above 1,0,1. It must be refused, and not lost as a title."""
    cells, below = _WORD.findall(line), _WORD.findall(row)
    shared = [cell for cell in cells if cell in below and symbol_of(cell) in DEAD | ALIVE]
    return line != row and len(below) > 2 and len(shared) >= len(below) - 1


def _is_grid(text: str, sample: Sample) -> bool:
    """Whether the first rows are in two symbols, or the live one was named."""
    cells = _without_comments(text[: len(sample.head)], sample.live)
    if "!" in cells or ("$" in cells and sample.live != "$"):
        return False
    if sample.live is not None:
        return True
    if _RLE_RUN.search(cells) or life106.is_listing(cells):
        return False
    lines = _first_rows(cells, None)
    drawn = [_symbols_in(line, None) for line in lines]
    # Any word of two letters has two symbols, so one row is enough only if they are usual ones.
    is_usual = any(
        row and row <= DEAD | ALIVE and len(row & DEAD) < 2 and len(row & ALIVE) < 2
        for row in drawn[: 2 if lines[1:] and _is_damaged_row(*lines[:2]) else 1]
    )
    return is_usual or (len(lines) > 1 and len(set[str]().union(*drawn)) <= 2)


def _without_comments(text: str, live: str | None) -> str:
    return skipping(text, picture_comments.comments(text, live))


def _first_rows(source: str, live: str | None) -> list[str]:
    rest = source[rows.size_lines(source, live)[0] :]
    return [line for line in rest.split("\n") if line.strip()][:3]


def _symbols_in(lines: str, live: str | None) -> set[str]:
    cell = _WORD if live and len(live) > 1 else _CELL
    return set(map(symbol_of, set(cell.findall(lines))))


def read(text: str, live: str | None = None) -> Pattern:
    comments = marked_lines(text)
    drawing = _drawing(text, skipping(text, comments), bool(comments))
    # Without dots, a line of # may be a row.
    is_plain = picture.is_plaintext(drawing) and ("." in drawing or "#" not in text)
    if live is not None or not is_plain:
        comments = picture_comments.comments(text, live)
        source = skipping(text, comments)
        if not source.strip():
            raise no_cells(text)
        end, size = rows.size_lines(source, live)
        source = re.sub(".", SKIPPED, source[:end]) + source[end:]
        drawing = rows.as_plaintext(source, _drawing(text, source, bool(comments)), live, size)

    metadata = Metadata(text)
    for line in comments:
        if (comment := line[0].strip()).startswith("#"):
            metadata.read_hash_comment(comment)
        else:
            with metadata.at(line.start()):
                metadata.read_plaintext_comment(comment[1:].removeprefix(" "))
    return metadata.pattern_of_runs(*picture.decode(drawing))


def _drawing(text: str, source: str, has_comments: bool) -> str:
    """The source without its skipped lines."""
    end = source.rfind(SKIPPED) + 2
    drawing = re.sub(SKIPPED + r"+\n?", "", source[:end]) + source[end:]
    # A blank line is an empty row, unless one follows every line, even the comments.
    if has_comments and not _ADJACENT_LINES.search(text):
        drawing = re.sub(r"\n[ \t]*\n", "\n", drawing)
    return drawing


def write(pattern: Pattern) -> str:
    x_min, y_min, x_max, y_max = pattern.bounds or (0, 0, 0, 0)
    width, height = x_max - x_min + 1, y_max - y_min + 1
    if (width + 1) * height > MAX_FILE_BYTES:
        raise LimitError(
            f"Plaintext of {width:,} × {height:,} cells would be past the limit of "
            f"{MAX_FILE_BYTES // 10**6} MB. Use RLE."
        )
    # The reader drops one space after the mark.
    comments = [f"!{' ' * words.startswith(' ')}{words}\n" for words in plaintext_comments(pattern)]
    return "".join(comments) + (picture.encode(pattern.to_dense(), "O") or ".\n")
