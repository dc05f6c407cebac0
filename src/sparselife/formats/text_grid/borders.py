"""The lines in and round a text grid that are banners, frames or rulings, and so are no rows."""

import re
from collections.abc import Sequence

from sparselife.formats.lines import Kind, Line
from sparselife.formats.text_grid.size import numbers_in
from sparselife.formats.text_grid.symbols import DEAD, SEPARATORS

BARS = str.maketrans(dict.fromkeys("│┃║", "|"))

_BOX = re.compile(r"(?=.*?[─━═])[\u2500-\u257f |]++")
_PLUS_CORNERS = re.compile(r"\+(?: ?[-=:]++ ?\+|(?: -)++ \+)++")
_RULING = re.compile(r"(?=.*?\|)(?=.*?[-=])[-=:| ]++")
_MARKDOWN_RULING = re.compile(r"\|?+(?: *+(?::-++|--++):? *+(?:\||$)){2,}+")
_UNIFORM = re.compile(r"([-=_~+])\1{2,}+")
_BANNER = re.compile(r"#++(?: ?([-=*~])\1*+)?")
_BARE_LABEL = re.compile(r"#[CDNO]")


def banners_among(lines: Sequence[Line], live: str | None) -> set[Line]:
    """The lines that start with # and have no words, but are comments all the same."""
    data = [line for line in lines if line.kind is Kind.DATA and not _may_be_frame(line)]
    hashed = [line for line in data if line.text.lstrip()[0] == "#"]
    if not hashed:
        return set()
    rows = [line for line in data if line.text.lstrip()[0] != "#"]
    if rows and rows[-1].offset < hashed[-1].offset and all(numbers_in(row.text) for row in rows):
        return set()  # Those are a size above rows of #.
    symbols, texts = _symbols(rows), [line.text.strip() for line in rows]
    widths = set(map(len, texts)) or {len(hashed[-1].text.strip())}
    may_be_cell = live == "#" or "#" in symbols or len(symbols) < 2
    # Rows that end in dead cells were written in full, so a line of another width is none of them.
    is_padded = len(rows) > 1 and len(widths) == 1 and any(text[-1] in DEAD for text in texts)
    is_among_live = live != "#" and len(symbols) == 1 and not symbols & {"#", *DEAD}
    is_among_live &= not any(" " in line.text or "\t" in line.text for line in data)
    comments = [line.offset for line in lines if line.kind is Kind.COMMENT]
    first_row = rows[0].offset if rows else hashed[-1].offset
    last_heading = max((offset for offset in comments if offset < first_row), default=-1)
    starts_with_banner = hashed[0].offset < last_heading

    def is_banner(line: Line) -> bool:
        text, own = line.text.strip(), _symbols([line])
        is_unlike = len(text) not in widths
        if line.offset > first_row and not _BANNER.fullmatch(text):
            return False
        if not may_be_cell:
            return is_unlike or not own & symbols
        if _BARE_LABEL.fullmatch(text):
            return text[1] not in symbols and live not in own
        if own != {"#"} and (own <= {"#", *symbols} or not rows):
            return is_unlike and line.offset < last_heading
        if is_padded and comments:
            return is_unlike
        is_in_heading = line.offset < (first_row if rows else last_heading) and starts_with_banner
        return is_unlike and (is_in_heading or is_among_live)

    return set(filter(is_banner, hashed))


def frames_among(lines: Sequence[Line]) -> set[Line]:
    """The tops and bottoms of frames, a table's rulings, and the line under a title."""
    data = [line for line in lines if line.kind is Kind.DATA]
    doubtful = list(filter(_may_be_frame, data))
    if not doubtful:
        return set()
    rows = [line for line in data if not _may_be_frame(line)]
    symbols = _symbols(rows)
    has_bars = any("|" in _text(line) for line in data)
    has_inner_bars = any("|" in _text(line).strip("|") for line in rows)
    underline = lines.index(data[0])
    is_titled = underline > 0 and lines[underline - 1].kind is Kind.TITLE

    def is_frame(line: Line) -> bool:
        text = _text(line)
        if _BOX.fullmatch(text) or _MARKDOWN_RULING.fullmatch(text):
            return True
        # Spaces under the line are a symbol too, and a grid has two symbols of its own.
        start = line.text.index(line.text.strip())
        spans = (row.text[start : start + len(text)].ljust(len(text)) for row in rows)
        has_spaces = any(" " in span for span in spans)
        is_foreign = not _symbols([line]) & symbols and len(symbols) + has_spaces > 1
        if "|" in text:
            return (is_foreign and " " not in text) or (
                has_inner_bars and ("--" in text or ":" in text)
            )
        if has_bars:
            return True
        if line not in (data[0], data[-1]):
            return False
        widths = {len(_text(row)) for row in rows}
        is_underline = is_titled and line is data[0] and len(rows) > 1 and len(widths) == 1
        return is_foreign or (is_underline and len(text) not in widths)

    return set(filter(is_frame, doubtful))


def without_wall(lines: Sequence[str]) -> list[str] | None:
    """What is inside a wall of one symbol, such as #, that neither live nor dead cells have."""
    rows = [line.strip() for line in lines]
    filled = list(filter(None, rows))
    if len(filled) < 3 or len(set(map(len, filled))) > 1:
        return None
    top, wall = filled[0], filled[0][0]
    outside = set(top + filled[-1] + "".join(row[0] + row[-1] for row in filled)) - {" "}
    inside = set("".join(row[1:-1] for row in filled[1:-1])) - (set(top) & {" "})
    if outside != {wall} or wall in {*DEAD, *SEPARATORS, *inside} or len(inside) != 2:
        return None
    return ["" if row == top else row[1:-1] for row in rows]


def _may_be_frame(line: Line) -> bool:
    text = _text(line)
    return any(form.fullmatch(text) for form in (_BOX, _PLUS_CORNERS, _RULING, _UNIFORM))


def _text(line: Line) -> str:
    return line.text.strip().translate(BARS)


def _symbols(lines: Sequence[Line]) -> set[str]:
    return set[str]().union(*(line.text for line in lines)) - set(SEPARATORS)
