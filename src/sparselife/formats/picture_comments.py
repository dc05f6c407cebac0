"""Which lines of a picture are comments. One that starts with # may be a row."""

import re

from sparselife.formats.metadata import end_of_notes
from sparselife.formats.rows import SEPARATORS, SIZE_LINES
from sparselife.formats.symbols import ALIVE, DEAD
from sparselife.formats.text import FLAGS

COMMENT = re.compile(r"^[ \t]*+[!#].*", FLAGS)
# In place of each character of a line that is no row. Plain text has no returns of its own.
SKIPPED = "\r"

_LABELLED = re.compile(r"#[CDNO](?: |$)")
_UNSPACED = re.compile(r"#(?!.*[a-z]{2})\S++", FLAGS)
_BLANKS = {"\n", SKIPPED, *SEPARATORS}

Lines = list[re.Match[str]]


def marked_lines(text: str) -> Lines:
    """Those that start with ! or #."""
    return list(COMMENT.finditer(text, 0, end_of_notes(text)))


def skipping(text: str, lines: Lines) -> str:
    parts: list[str] = []
    end = 0
    for line in lines:
        parts += text[end : line.start()], SKIPPED * len(line[0])
        end = line.end()
    return "".join([*parts, text[end:]])


def comments(text: str, live: str | None) -> Lines:
    """The marked lines, but for those that have only # and the picture's one other symbol."""
    marked = marked_lines(text)
    if "#" not in text:
        return marked
    unmarked = skipping(text, marked)
    rest = SIZE_LINES.sub("", unmarked, count=1)
    others, width = set(rest) - _BLANKS, len(rest.strip().partition("\n")[0].strip())
    has_hashes = "#" in others or live == "#"
    if len(others) > 1 and not has_hashes:
        return marked
    allowed = {"#", *_BLANKS, *(others - {"#"} or DEAD | ALIVE)}

    def is_worded(line: str) -> bool:
        if set(line) <= allowed:
            return not others and bool(_LABELLED.match(line))
        # A row with a slip in it must be refused, and not lost.
        return not (has_hashes and len(line) == width and _UNSPACED.fullmatch(line))

    worded, drawn = Lines(), Lines()
    for line in marked:
        (worded if is_worded(line[0].strip()) else drawn).append(line)
    # Numbers alone are coordinates, unless they count these lines.
    numbers = [] if others else re.findall(r"[0-9]+", unmarked)
    if not drawn or (numbers and str(len(drawn)) not in numbers):
        return marked

    # Beside a comment, or among live cells, a line of # that is not as wide as a row is a border.
    width = width or len(drawn[-1][0].strip())
    is_among_live = bool(others) and not others & DEAD and not has_hashes
    edges = {edge for line in worded for edge in (line.start() - 1, line.end() + 1)}

    def is_border(line: re.Match[str]) -> bool:
        is_beside = not edges.isdisjoint(line.span()) and not line[0].strip().strip("#")
        is_unlike = len(line[0].strip()) != width or (is_among_live and width == 1)
        return (is_among_live or is_beside) and is_unlike

    return sorted([*worded, *filter(is_border, drawn)], key=re.Match.start)
