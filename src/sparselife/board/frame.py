"""The board as one run of bytes, so that a page never sees half of a change.

`js/board/frame.ts` reads it. All numbers are little-endian:

    frame   = u32 length, a JSON header, the rule's 64 bytes, pattern, [start, [checkpoint]]
    pattern = cells, then a byte a block for each density map in the header: its islands' last
    cells   = u32 n, n × (f64 x, f64 y) of 64 × 64 tiles, n × u64 mask of rows in use, the u64 rows
"""

import json
import struct
from dataclasses import asdict
from typing import Any, Self

import numpy as np

from sparselife.board.board import Board
from sparselife.board.history import History
from sparselife.board.islands import Islands, find_islands
from sparselife.board.limits import COMMENTS_LENGTH, CREDIT_LENGTH
from sparselife.board.revisions import Revisions
from sparselife.board.streaming import Excerpt, Viewport, excerpt, is_copied, island_excerpts
from sparselife.core import progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.engines import evolve
from sparselife.engines.tiles import tiles_of

# A saved page's checkpoint: how many generations back it is, its most cells, and the most
# seconds that it may add to a save.
_CHECKPOINT_AGE, _CHECKPOINT_CELLS, _CHECKPOINT_SECONDS = 128, 20_000, 5


class EncodedBoard:
    """The part of a frame that is slow to make.

    With a `viewport`, it holds only that much of a large pattern, and nothing of a large start.
    That pattern's islands are tracked from those of `previous`.
    """

    def __init__(
        self,
        board: Board,
        viewport: Viewport | None = None,
        previous: Self | None = None,
        checkpoint: Pattern | None = None,
    ) -> None:
        self.board, self.viewport = board, viewport
        self.islands: Islands = Islands()
        if viewport and viewport.islands and not is_copied(board.pattern):
            skipped, earlier = viewport.skipped_islands, Islands()
            if previous and previous.viewport and previous.viewport.skipped_islands == skipped:
                earlier = previous.islands
            is_known = previous and previous.board is board and earlier.shown
            self.islands = (
                earlier if is_known else find_islands(board.pattern, earlier, skipped=skipped)
            )
        patterns = [_encode_pattern(board.pattern, viewport, self.islands, shown=True)]
        if board.start is not board.pattern:
            patterns.append(_encode_pattern(board.start, viewport, Islands(), shown=False))
        if checkpoint is not None:
            patterns.append(_encode_pattern(checkpoint, None, Islands(), shown=False))
        grid = board.pattern.rule.grid
        self._header = {
            "grid": grid and str(grid),
            "replayable": board.replayable,
            "info": _info(board.pattern),
            "moments": [header for header, _ in patterns],
        }
        self._body = b"".join([bytes(board.pattern.rule), *(data for _, data in patterns)])

    def frame(self, history: History, revisions: Revisions, **more: object) -> bytes:
        now, undo, redo = history.now, len(history.done), len(history.undone)
        past = {"first": now.first, "last": now.last, "undo": undo, "redo": redo}
        header = json.dumps({**asdict(revisions), **self._header, "past": past, **more}).encode()
        return b"".join([struct.pack("<I", len(header)), header, self._body])


def encode_frame(board: Board) -> bytes:
    """A whole board with no history, for a saved page."""
    return EncodedBoard(board, checkpoint=_checkpoint(board)).frame(History(board), Revisions())


def _checkpoint(board: Board) -> Pattern | None:
    """A recent generation of a long run, so that Back need not compute it all from the start."""
    steps = board.generation - board.start.generation - _CHECKPOINT_AGE
    is_long_run = board.replayable and steps > _CHECKPOINT_AGE
    if not is_long_run or board.pattern.population > _CHECKPOINT_CELLS:
        return None
    try:
        with progress.hidden(), progress.time_limit(_CHECKPOINT_SECONDS):
            checkpoint = evolve(board.start, steps)
    except (progress.TimeLimitError, LimitError):
        return None
    return checkpoint if checkpoint.population <= _CHECKPOINT_CELLS else None


def _info(pattern: Pattern) -> dict[str, Any]:
    """Its name, author and comments, within the limit, since every frame carries them."""
    name, author = pattern.name[:CREDIT_LENGTH], pattern.author[:CREDIT_LENGTH]
    comments = "\n".join(pattern.comments)
    if len(comments) > COMMENTS_LENGTH:
        comments = comments[: COMMENTS_LENGTH - 1] + "…"
    lines = comments.split("\n") if pattern.comments else []
    return {"name": name, "author": author, "comments": lines}


def _encode_pattern(
    pattern: Pattern, viewport: Viewport | None, islands: Islands, *, shown: bool
) -> tuple[dict[str, Any], bytes]:
    header: dict[str, Any] = {"generation": pattern.generation, "background": pattern.background}
    if viewport is None or is_copied(pattern):
        return header, _encode_cells(pattern)
    part = excerpt(pattern, viewport) if shown else Excerpt(Pattern())
    header["remote"] = {
        "population": str(pattern.population),  # It may be too large for a JSON number.
        "bounds": pattern.bounds,
        **_excerpt_header(part),
    }
    cells, maps = part.cells, list(part.maps)
    if islands.shown:
        listed = []
        for island, own in zip(islands.shown, island_excerpts(pattern, islands), strict=True):
            facts = {"bounds": island.bounds, "population": island.population}
            listed.append(facts | _excerpt_header(own))
            cells |= own.cells
            maps += own.maps
        header["remote"]["islands"] = {"shown": listed, "count": islands.count}
    densities = (each.densities.tobytes() for each in maps)
    return header, b"".join([_encode_cells(cells), *densities])


def _excerpt_header(part: Excerpt) -> dict[str, Any]:
    maps = [
        {"left": p.left, "bottom": p.bottom, "shift": p.shift, "rows": rows, "columns": columns}
        for p in part.maps
        for rows, columns in [p.densities.shape]
    ]
    return {"window": part.window, "densityMaps": maps}


def _encode_cells(pattern: Pattern) -> bytes:
    tiles = tiles_of(pattern)
    in_use = tiles.rows != 0
    return b"".join(
        [
            struct.pack("<I", len(tiles.positions)),
            tiles.positions.astype("<f8").tobytes(),
            np.packbits(in_use, axis=1, bitorder="little").tobytes(),
            tiles.rows[in_use].astype("<u8").tobytes(),
        ]
    )
