"""A text grid that is in Python already, as rows of strings or symbols, and one to be written."""

import reprlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from sparselife.core import checks, dense
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, with_frame
from sparselife.formats import dots
from sparselife.formats.metadata import Metadata
from sparselife.formats.text import MAX_FILE_BYTES
from sparselife.formats.text_grid import cells
from sparselife.formats.text_grid.block import Block, block_of
from sparselife.formats.text_grid.errors import GridError, read_or_advise
from sparselife.formats.text_grid.read import pattern_of
from sparselife.formats.text_grid.symbols import VARIATION_SELECTORS, checked_live


def from_dense(rows: Any, live: object) -> Pattern:
    if isinstance(rows, str | bytes):
        raise TypeError("Give a list of rows. To read one text of several lines, use sl.parse.")
    if isinstance(rows, list | tuple) and rows and all(isinstance(row, str) for row in rows):
        return _from_symbols(rows, live)
    if not checks.is_sparse_matrix(rows):
        if isinstance(rows, list | tuple) and all(hasattr(row, "__len__") for row in rows):
            _require_even(rows)
        rows = np.asarray(rows)
        if (
            rows.dtype.kind in "UO"
            and rows.size
            and (rows.ndim == 2 or (rows.ndim == 1 and isinstance(rows[0], str)))
        ):
            return _from_symbols(rows.tolist(), live)
        if isinstance(live, str) and rows.ndim == 2 and rows.size:
            return _from_symbols(rows.tolist(), live)
    pattern = Pattern(dense.cells_of(rows, live))
    return with_frame(pattern, *rows.shape[::-1])


def block_of_rows(
    rows: Sequence[str] | Sequence[Sequence[str]],
    live: str | None,
    numbers: Sequence[Sequence[int]] = (),
) -> Block:
    """Of rows that are each a string, or each a list of cells."""
    strings = [
        VARIATION_SELECTORS.sub("", row).strip("\r\n") for row in rows if isinstance(row, str)
    ]
    if not strings:
        cut = cells.Cut([[VARIATION_SELECTORS.sub("", cell) for cell in row] for row in rows])
    else:
        cut = cells.cut(strings, live, is_framed=True)
        # No string is spacing, so an empty one is a row of dead cells.
        width = max(len(row or ()) for row in cut.rows)
        dead = next(([cell] for row in cut.rows for cell in row or () if not cell.strip()), [""])
        cut = cut._replace(rows=[row or dead * width for row in cut.rows])
    return block_of(cut, live, numbers)


def _from_symbols(rows: Sequence[Any], live: object) -> Pattern:
    spelled: Any = [row if isinstance(row, str) else list(map(str, row)) for row in rows]

    def read(symbol: str | None) -> Pattern:
        try:
            return pattern_of(block_of_rows(spelled, symbol), Metadata(""))
        except GridError as error:
            error.args = (f"Row {error.row}: {error}",)
            raise

    return read_or_advise(read, checked_live(None if live is None else str(live)))


def _require_even(rows: Sequence[Any]) -> None:
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"Row {index} has {len(row):,} cells, but row 0 has {len(rows[0]):,}.")


def to_text(pattern: Pattern, live: object, dead: object) -> str:
    """A row a line: the whole of a finite grid, or else the pattern's bounds."""
    live, dead = checks.string(live, "live"), checks.string(dead, "dead")
    if live == dead or any(symbol.splitlines() != [symbol] for symbol in (live, dead)):
        given = f"{reprlib.repr(live)} and {reprlib.repr(dead)}"
        raise ValueError(f"live and dead are two different symbols, not {given}.")
    grid = pattern.rule.grid
    if grid and grid.width and grid.height:
        bounds = grid.bounds
    elif pattern.background:
        raise ValueError("A text grid cannot show a live background with no end. Use RLE.")
    else:
        bounds = pattern.bounds or (0, 0, 0, 0)
    width, height = bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1
    if (width * max(len(live), len(dead)) + 1) * height > MAX_FILE_BYTES:
        raise LimitError(
            f"A text grid of {width:,} × {height:,} cells would be past the limit of "
            f"{MAX_FILE_BYTES // 10**6} MB. Use RLE."
        )
    rows = dots.encode(pattern.to_dense(bounds) != pattern.background, "O")
    return rows.translate({ord("O"): live, ord("."): dead})
