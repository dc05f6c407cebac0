"""RLE files: `#` notes, a header, a body of runs, and comments after its `!`."""

import re
from typing import NamedTuple

import numpy as np

from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.formats import rle_body
from sparselife.formats.metadata import (
    NOTE,
    POSITION,
    Metadata,
    hash_comments,
    is_rule_label,
    split_note,
)
from sparselife.formats.read_warnings import ONLY_MARKINGS, add_warning
from sparselife.formats.text import FLAGS, blanked, error_at, line_end, no_cells, require_few_notes

_HEADER_START = re.compile(r"^[ \t]*+x[ \t]*+=", FLAGS)
_SIZE = re.compile(r"\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*", FLAGS)
# A value ends where the next field starts. It may hold commas, and MAP text ends in ==.
_FIELD = re.compile(
    r"([a-z]\w*)\s*=\s*(.*?)(?:(?:(?<![=\s,;])|(?<===))[\s,;]+(?=[a-z]\w*\s*=)|$)", FLAGS
)
# The blank before a body that shares the header's line. Only the line's start is searched.
_BEFORE_BODY = re.compile(r"(?:(?<=[^=\s])|(?<===))\s+(?!\d+\s)(?=[\dbopxy.A-X\s]*[$!])")
_MAX_HEADER_LENGTH = 1000
_CELLS_ON_LINE = re.compile(r"[ \t]*+[^#\s]", FLAGS)
_NOT_A_NOTE = re.compile(r"^[ \t]*+[^#\s]", FLAGS)
# The first ! that is not in a note.
_UP_TO_END_MARK = re.compile(r"(?:[ \t]*+#.*+\n?|[^!\n]*+\n)*+[^!\n]*+")
_WHOLE_BODY_LINE = re.compile(r"^[ \t]*+(?=[\dbo$])(?=.*[$!])[\dbo$]*+(?:!|[ \t]*+$)", FLAGS)
_GOLLY_SETTING = re.compile(r"\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)", FLAGS)
_COMMENT_LABEL = re.compile(r"\A[ \t]*+#[CD](?: |$)", FLAGS)


class _Header(NamedTuple):
    width: int
    height: int
    rule: re.Match[str] | None
    """Its field."""


def resembles(first_line: str) -> bool:
    """Whether a text with no header is more likely RLE, perhaps damaged, than something else."""
    line = "".join(first_line.partition("!")[:2])[:100]
    own = re.findall(r"[\d$!bo.A-X]", line)
    return 2 * len(own) >= len(line) and any(mark in first_line for mark in "bo$!")


def read(text: str) -> Pattern:
    header, start = _find_header_and_body(text)
    stop = next(_UP_TO_END_MARK.finditer(text, start)).end()
    first_cells = _CELLS_ON_LINE.match(text, start) or _NOT_A_NOTE.search(text, start)
    cells_start = first_cells.start() if first_cells else len(text)

    metadata = Metadata(text)
    metadata.read_notes(
        lambda note, offset: _read_note(metadata, note, is_among_cells=offset > cells_start),
        stop=line_end(text, text.rfind("#", 0, stop) + 1),
    )
    if header and header.rule and header.rule[2]:
        with metadata.at(header.rule.start(2)):
            metadata.read_rule(header.rule[2])
    require_few_notes(text.count("\n", stop))
    for line in text[stop + 1 :].strip().splitlines():
        metadata.read_comment(_COMMENT_LABEL.sub("", line).rstrip())

    width, height = (header.width, header.height) if header else (0, 0)
    if first_cells is None and (header is None or width * height):
        raise no_cells(text)
    if header is None and first_cells and first_cells[0].endswith("!"):
        raise error_at(text, stop, "this ! ends the pattern before any cells.")
    body = NOTE.sub(blanked, text) if text.find("#", start, stop) >= 0 else text
    runs, last_row = rle_body.decode(body, start, stop, metadata.states)
    if metadata.states > 2 and not runs.size and re.search("[B-X]", body[start:stop]):
        add_warning(ONLY_MARKINGS)
    if stop == len(text) and width and last_row + 1 < height:
        raise error_at(
            text,
            len(text.rstrip()),
            f"the text is cut short in row {last_row + 1:,} of the header's {height:,}. "
            "If it is whole, end it with !.",
        )
    if header and metadata.rule.grid and metadata.corner is None:
        metadata.corner = _corner_on(metadata.rule.grid, width, height)
    return metadata.pattern_of_runs(*runs)


def write(pattern: Pattern) -> str:
    x_min, y_min, x_max, y_max = pattern.bounds or (0, 1, -1, 0)
    lines = []
    # Golly reads this note only as a leading line.
    if x_min or y_max or pattern.generation or pattern.rule.grid:
        generation = f" Gen={pattern.generation}" if pattern.generation else ""
        lines.append(f"#CXRLE Pos={x_min},{-y_max}{generation}")
    lines += hash_comments(pattern)
    lines.append(f"x = {x_max - x_min + 1}, y = {y_max - y_min + 1}, rule = {pattern.rule}")
    x, y = np.asarray(pattern).T
    return "\n".join(lines + rle_body.encode(x - x_min, y_max - y)) + "\n"


def header_start(text: str) -> int | None:
    """Where the header's line starts, if there is one. A title may come before it."""
    found = _HEADER_START.search(text, 0, text.rfind("=") + 1)
    # A header that follows cells belongs to the comment after the pattern.
    if found is None or _WHOLE_BODY_LINE.search(text, 0, found.start()):
        return None
    return found.start()


def _find_header_and_body(text: str) -> tuple[_Header | None, int]:
    start = header_start(text)
    if start is None:
        return None, 0
    end = line_end(text, start)
    if body := _BEFORE_BODY.search(text, start, min(end, start + _MAX_HEADER_LENGTH)):
        end = body.start()
    size = _SIZE.match(text, start, end)
    offset, fields = size.end() if size else start, {}
    while size and (field := _FIELD.match(text, offset, end)):
        offset, fields[field[1].lower()] = field.end(), field
    if "rule" not in fields:  # Other fields are ignored, but a mistyped rule must not be.
        mistyped = (f for name, f in fields.items() if name[0] == "r" or "/" in f[2])
        offset = next((field.start() for field in mistyped), offset)
    if size is None or offset < end:
        raise error_at(text, offset, "a header is a line such as 'x = 3, y = 3, rule = B3/S23'.")
    return _Header(int(size[1]), int(size[2]), fields.get("rule")), end


def _corner_on(grid: Grid, width: int, height: int) -> tuple[int, int]:
    """As in Golly, the header's box is centred, or the whole grid if that box does not fit it."""
    if not (0 < width <= (grid.width or width) and 0 < height <= (grid.height or height)):
        width, height = grid.width, grid.height
    return -(width // 2), -(height // 2)


def _read_note(metadata: Metadata, note: str, *, is_among_cells: bool) -> None:
    label, words = split_note(note)
    if position := POSITION.fullmatch(note):
        if is_among_cells:
            raise ValueError("a position cannot come after the first cells.")
        metadata.corner = int(position[1]), int(position[2])
    elif label == "#P":
        raise ValueError("#P takes two integers, as in '#P -5 7'.")
    elif label == "#CXRLE":
        for setting, value in _GOLLY_SETTING.findall(words):
            _read_golly_setting(metadata, setting.lower(), value)
    elif is_rule_label(label):
        metadata.read_rule(note[2:])
    else:
        metadata.read_hash_comment(note)


def _read_golly_setting(metadata: Metadata, setting: str, value: str) -> None:
    if setting == "gen":
        metadata.read_generation(value, "Gen=")
    elif position := POSITION.fullmatch("#P" + value):
        metadata.corner = int(position[1]), int(position[2])
    else:
        raise ValueError(f"Pos= takes two integers, as in 'Pos=-5,7', not {value[:40]!r}.")
