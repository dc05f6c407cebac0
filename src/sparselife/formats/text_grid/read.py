"""Reading a text grid: its block of rows, with every other line explained."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats import dots
from sparselife.formats.lines import Kind, Line, lines_of, read_words, unexplained
from sparselife.formats.metadata import Metadata
from sparselife.formats.text import no_cells
from sparselife.formats.text_grid import borders, cells, labels, size
from sparselife.formats.text_grid.block import Block, SizeError, block_of
from sparselife.formats.text_grid.errors import GridError, located
from sparselife.formats.text_grid.symbols import SEPARATORS, VARIATION_SELECTORS, symbol_of

# Lines are read one by one in Python.
MAX_LINES = 1_000_000
_MAX_NUMBER_LINES = 4
_FIELD = re.compile(f"[^{SEPARATORS}]++")


class _SizeOrRowError(GridError):
    """Both readings of a line such as 11 hold, so neither may be taken."""


def read(text: str, live: str | None) -> Pattern:
    if text.count("\n") > MAX_LINES:
        raise LimitError(f"A text grid that is not plaintext may have at most {MAX_LINES:,} lines.")
    lines = _single_spaced(list(lines_of(text, live)))
    if not any(line.kind is Kind.DATA for line in lines):
        title = next((line for line in lines if line.kind is Kind.TITLE), None)
        raise unexplained(text, title, "is no row of cells") if title else no_cells(text)
    block, others = _best_reading(text, lines, live)
    metadata = Metadata(text)
    read_words(metadata, others)
    return pattern_of(block, metadata)


def pattern_of(block: Block, metadata: Metadata) -> Pattern:
    metadata.frame_size = block.width, block.height
    return metadata.pattern_of_runs(*dots.decode(block.dots))


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Without the empty line that follows every line, the last one or the comments too."""
    has_adjacent = any(Kind.BLANK not in (one.kind, other.kind) for one, other in pairwise(lines))
    has_comments = any(line.kind is Kind.COMMENT for line in lines)
    if has_adjacent or not (has_comments or (lines[-1:] and not lines[-1].text)):
        return lines
    kept: list[Line] = []
    follows_kept = False
    for line in lines:
        follows_kept = bool(line.text) or not follows_kept
        if follows_kept:
            kept.append(line)
    return kept


def _best_reading(text: str, lines: list[Line], live: str | None) -> tuple[Block, list[Line]]:
    """Lines of digits may be numbers or rows, so each place for the first row is tried."""
    readings: list[tuple[Block, list[Line], list[list[int]]]] = []
    errors: list[ValueError] = []
    for head, rest in _divisions(lines):
        try:
            reading = _reading(text, head, rest, live)
        except (LimitError, _SizeOrRowError):
            raise
        except ValueError as error:
            # The likeliest cause is below the most numbers, unless naming a symbol would mend it.
            if not errors or _has_advice(error) or _is_unlike_rows(head[-1], rest):
                errors.append(error)
        else:
            readings.append(reading)
    if not readings:
        raise next(filter(_has_advice, errors[:0:-1]), errors[-1])

    def doubt(reading: tuple[Block, list[Line], list[list[int]]]) -> tuple[bool, int, bool]:
        """A line of numbers that is taken as a row adds symbols, or makes the rows uneven."""
        block, _, numbers = reading
        is_uneven = block.is_ragged and sum(map(len, numbers)) < 2
        return len(block.symbols) > 2, len(block.symbols - {"", "0", "1"}), is_uneven

    return min(readings, key=doubt)[:2]


def _has_advice(error: ValueError) -> bool:
    return isinstance(error, GridError) and bool(error.advice)


def _divisions(lines: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """The lines up to the last of the numbers, and the rest, for each choice of that line."""
    data = [index for index, line in enumerate(lines) if line.kind is Kind.DATA]
    yield [], lines
    below_banners = (index for index in data[:-1] if set(lines[index].text.strip()) - set("#-="))
    for index in islice(below_banners, _MAX_NUMBER_LINES):
        if not size.numbers_in(lines[index].text):
            return
        between = (lines[at].text for at in data if at < index)
        if any(set(text.strip()) <= set("-=") for text in between):
            return
        yield lines[: index + 1], lines[index + 1 :]


def _is_unlike_rows(line: Line, rest: list[Line]) -> bool:
    """Whether a line of numbers is plainly no row, so that no error should say that it is."""
    rows = [row.text.strip() for row in rest if row.kind is Kind.DATA]
    words = line.text.strip()
    is_foreign = not set(words) - set(SEPARATORS) <= set(rows[-1]) | set("01")
    return (
        is_foreign
        or not any(map(str.isdigit, rows[-1]))
        or ("0" in rows[-1] and len(words) != len(rows[-1]))
    )


def _reading(
    text: str, head: list[Line], rest: list[Line], live: str | None
) -> tuple[Block, list[Line], list[list[int]]]:
    """The grid in `rest`, the lines that are not of it, and the numbers that it confirms."""
    rows, others = _rows_and_others(text, rest, live, has_size=bool(head))
    others = sorted([*head, *others], key=lambda line: line.offset)
    numbered = [
        line
        for line in others
        if line.kind in (Kind.TITLE, Kind.DATA)
        and line.offset < rows[-1].offset
        and size.numbers_in(line.text)
    ]
    numbers = [size.numbers_in(line.text) for line in numbered]
    with located(text, [line.offset for line in rows]):
        try:
            block = _block([line.text for line in rows], live, numbers)
        except SizeError as error:
            cause = f"is not the size of the grid below it, which has {error}"
            raise unexplained(text, numbered[0], cause) from None
    # Rows of 1 with spaces for dead cells can confirm a first row such as 11 by chance.
    flat = [number for line in numbers for number in line]
    could_be_rows = block.symbols - {""} == set("".join(map(str, flat))) != set("01")
    if head and block.is_joined and could_be_rows and (len(flat) == 1 or min(flat) == 1):
        doubt = unexplained(text, numbered[0], "could be a size or a row. Write dead cells as 0")
        is_likelier_a_row = min(flat) == 1 or numbered[0].text[0] == " "
        raise doubt if is_likelier_a_row else _SizeOrRowError(str(doubt))
    return block, others, numbers


def _rows_and_others(
    text: str, lines: list[Line], live: str | None, has_size: bool
) -> tuple[list[Line], list[Line]]:
    """The rows, with the blank lines in and round them, and the lines that are words or borders."""
    lines = list(lines)
    data = [index for index, line in enumerate(lines) if line.kind is Kind.DATA]
    if data[0] and _is_damaged_row(lines[data[0] - 1], lines[data[0]], live):
        data.insert(0, data[0] - 1)
        lines[data[0]] = lines[data[0]]._replace(kind=Kind.DATA)
    for index in range(data[0], len(lines)):
        if lines[index].kind is Kind.TITLE and _is_damaged_row(lines[index], lines[data[0]], live):
            lines[index] = lines[index]._replace(kind=Kind.DATA)
    skipped = set[Line]()
    if has_size and len(data) > 2 and _is_steps(*(lines[index].text for index in data[-3:])):
        skipped.add(lines[data[-1]])
    frames = set[Line]()
    if not borders.without_wall([line.text for line in lines if line.kind is Kind.DATA]):
        skipped |= borders.banners_among([line for line in lines if line not in skipped], live)
        frames = borders.frames_among([line for line in lines if line not in skipped])
    skipped |= frames
    # A frame shows where the indentation ends, which spaces for dead cells would hide.
    margin = " " * min((len(line.text) - len(line.text.lstrip(" ")) for line in frames), default=0)
    rows, others = list[Line](), list[Line]()
    has_cells = False
    for line in lines:
        if line.kind is Kind.TITLE and has_cells:
            raise unexplained(text, line, "is no row of the grid. To keep it, start it with '# '")
        if line.kind in (Kind.DATA, Kind.BLANK) and line not in skipped:
            rows.append(line._replace(text=line.text.removeprefix(margin)))
            has_cells |= line.kind is Kind.DATA
        else:
            others.append(line)
            if not has_cells:
                rows.clear()
    if not has_cells:
        raise no_cells(text)
    return rows, others


def _is_damaged_row(title: Line, row: Line, live: str | None) -> bool:
    """Such as NaN,0,1 above 1,0,1. It must be read or refused, and not lost as a title."""
    ours, theirs = _FIELD.findall(title.text), _FIELD.findall(row.text)
    if separator := next((mark for mark in ";,\t" if mark in row.text.strip()), None):
        ours, theirs = title.text.split(separator), row.text.split(separator)
    elif len(ours) == len(theirs) == 1:
        ours, theirs = list(ours[0]), list(theirs[0])
    known = {*map(symbol_of, theirs), symbol_of(live or "")} - {""}
    shared = sum(symbol_of(cell) in known for cell in ours)
    return title.kind is Kind.TITLE and len(ours) == len(theirs) and 2 * shared >= len(ours) > 2


def _is_steps(*last_lines: str) -> bool:
    """Whether the last line is a number that is not as wide as the two rows above it."""
    *rows, last = (line.strip() for line in last_lines)
    return (
        last.isdigit()
        and len(rows[0]) == len(rows[1]) != len(last)
        and (len(set(rows[0] + rows[1]) - {" "}) > 1)
    )


def _block(lines: list[str], live: str | None, numbers: Sequence[Sequence[int]]) -> Block:
    lines = [VARIATION_SELECTORS.sub("", line).translate(borders.BARS) for line in lines]
    first = next(index for index, line in enumerate(lines) if line.strip())
    header, below = lines[first], lines[first + 1 :]
    columns = 0
    if any(map(str.strip, below)) and labels.is_header(header, below):
        columns, lines = labels.count_of_columns(header), [""] * (first + 1) + below
    lines = labels.without_row_labels(lines, columns) or lines
    inside = borders.without_wall(lines)
    block = block_of(cells.cut(inside or lines, live, is_framed=bool(inside)), live, numbers)
    if columns and block.width != columns:
        if "" not in block.symbols or block.width > columns:
            cause = f"this line labels {columns:,} columns, but the rows have {block.width:,}."
            raise GridError(cause, first)
        block = block._replace(width=columns)
    return block
