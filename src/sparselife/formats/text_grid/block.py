"""From the cells of a text grid's lines to its live cells and its size."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sparselife.core.words import amount
from sparselife.formats import dots
from sparselife.formats.text_grid import size
from sparselife.formats.text_grid.cells import Cut
from sparselife.formats.text_grid.errors import GridError
from sparselife.formats.text_grid.symbols import DEAD, Row, as_dots, symbols_in


class Block(NamedTuple):
    dots: str
    """The rows in `.` and `O`."""
    width: int
    height: int
    symbols: set[str]
    is_ragged: bool
    is_joined: bool


class SizeError(ValueError):
    """The numbers above a grid do not describe it."""


def block_of(cut: Cut, live: str | None, numbers: Sequence[Sequence[int]] = ()) -> Block:
    """`numbers` are those on each line above the rows."""
    rows = [row or () for row in cut.rows]
    lines = as_dots(rows, live).split("\n")
    symbols = symbols_in(rows) | ({""} if cut.has_blank_cells else set())
    filled = [index for index, row in enumerate(cut.rows) if row is not None]
    if not filled:
        raise GridError("there are no cells here, live or dead.")
    width = max(map(len, rows))
    is_ragged = any(len(rows[index]) < width for index in filled)
    if is_ragged:
        _require_even(cut, symbols, live)
    spanned = list(range(filled[0], filled[-1] + 1))
    # Blank lines are spacing or empty rows. A size says which, and may count those at the ends.
    choices = [filled, spanned]
    if cut.has_blank_cells:
        heights = sorted(n for line in numbers for n in line if filled[-1] < n <= len(rows))
        choices += (list(range(height)) for height in heights)
    for kept in choices if numbers else ():
        may_be_wider = is_ragged or cut.has_blank_cells
        if confirmed := size.confirmed_width(numbers, width, len(kept), may_be_wider):
            width = confirmed
            break
    else:
        population = sum(line.count("O") for line in lines)
        if numbers and list(numbers) != [[population]]:
            raise SizeError(f"{amount(len(filled), 'row')} of {amount(width, 'cell')}")
        # Whoever writes a row's last dead cells also writes an empty row in full.
        is_padded = not is_ragged and any(lines[index].endswith(".") for index in filled)
        has_empty_rows = _has_empty_rows(cut, spanned, symbols, is_ragged, is_padded)
        kept = spanned if has_empty_rows else filled
    rows_kept = "\n".join(lines[index] for index in kept)
    return Block(rows_kept, width, len(kept), symbols, is_ragged, cut.is_joined)


def _require_even(cut: Cut, symbols: set[str], live: str | None) -> None:
    """A row may leave out its last dead cells, unless the rows are numbers or fields."""
    rows = [(index, row) for index, row in enumerate(cut.rows) if row is not None]
    has_numbers = any("".join(row).isdigit() for _, row in rows)
    is_usual = len(symbols) <= 2 or (live is None and symbols <= {".", *dots.MIXED})
    if is_usual and (cut.has_blank_cells or (cut.is_joined and not has_numbers)):
        return
    widths = [len(row) for _, row in rows]
    usual = max(reversed(dict.fromkeys(widths)), key=widths.count)
    index, row = next((index, row) for index, row in rows if len(row) != usual)
    cause = f"this row has {amount(len(row), 'cell')}, where others have {usual:,}."
    advice = dict.fromkeys(symbols - DEAD, "if rows leave out their last dead cells")
    raise GridError(cause, index, advice=advice if len(symbols) == 1 else None)


def _has_empty_rows(
    cut: Cut, spanned: list[int], symbols: set[str], is_ragged: bool, is_padded: bool
) -> bool:
    """Whether the blank lines between rows are empty rows, where no size says so."""
    rows: list[Row | None] = [cut.rows[index] for index in spanned]
    if None not in rows:
        return False
    runs = [(is_gap, len(list(run))) for is_gap, run in groupby(rows, lambda row: row is None)]
    heights = [length for is_gap, length in runs if not is_gap]
    gaps = {length for is_gap, length in runs if is_gap}
    alternates = set(heights) == {1} and len(gaps) == 1
    is_whole = not is_ragged and len(symbols) > 1
    if alternates and (is_padded or not cut.is_joined or (is_whole and len(heights) > 2)):
        return False
    if not cut.is_joined and not cut.has_blank_cells and len(set(heights)) > 1:
        return False  # An empty row would have separators, and generations would be of one height.
    if cut.is_joined and not any(symbol.isdigit() for symbol in symbols & DEAD):
        if alternates:
            if len(heights) == 2 and not is_whole:
                return True
        elif (not is_padded and not (is_whole and len(set(heights)) == 1)) or (
            symbols <= {".", *dots.MIXED} and len(set(heights)) > 1
        ):
            return True
    raise GridError(
        "this blank line could be an empty row, spacing, or the start of another grid. "
        "Write an empty row as dead cells, and otherwise delete the line or the other grid.",
        spanned[rows.index(None)],
    )
