"""The board as one run of bytes, so that a page never sees half of a change.

`js/board/frame.ts` reads it. All numbers are little-endian:

    frame   = u32 length, a JSON header, the rule's 64 bytes, moment, [the start's moment]
    moment  = cells, then a byte a block for each picture that the header lists for it
    cells   = u32 n, n × (f64 x, f64 y) of 64 × 64 tiles, n × u64 mask of rows in use, the u64 rows
"""

import json
import struct
from dataclasses import asdict
from typing import Any

import numpy as np

from sparselife.board.board import Board
from sparselife.board.history import History
from sparselife.board.ledger import Ledger
from sparselife.board.streaming import Excerpt, Sight, excerpt, is_copied
from sparselife.core.pattern import Pattern
from sparselife.engines.tiles import tiles_of


def encode_frame(
    board: Board, ledger: Ledger, sight: Sight | None = None, history: History | None = None
) -> bytes:
    """With a `sight`, only that much of a large pattern is sent, and nothing of a large start."""
    moments = [_moment(board.pattern, sight, shown=True)]
    if board.start is not board.pattern:
        moments.append(_moment(board.start, sight, shown=False))
    grid = board.pattern.rule.grid
    facts = {
        "grid": grid and str(grid),
        "replayable": board.replayable,
        "moments": [facts for facts, _ in moments],
        "past": _past(history or History(board)),
    }
    header = json.dumps(asdict(ledger) | facts).encode()
    content = (data for _, data in moments)
    return b"".join([struct.pack("<I", len(header)), header, bytes(board.pattern.rule), *content])


def _past(history: History) -> dict[str, int]:
    now, undo, redo = history.now, len(history.done), len(history.undone)
    return {"first": now.first, "last": now.last, "undo": undo, "redo": redo}


def _moment(pattern: Pattern, sight: Sight | None, *, shown: bool) -> tuple[dict[str, Any], bytes]:
    facts: dict[str, Any] = {"generation": pattern.generation, "background": pattern.background}
    if sight is None or is_copied(pattern):
        return facts, _encode_cells(pattern)
    part = excerpt(pattern, sight) if shown else Excerpt(Pattern())
    facts["remote"] = {
        "population": str(pattern.population),  # It may be too large for a JSON number.
        "bounds": pattern.bounds,
        "window": part.window,
        "pictures": [
            {"left": p.left, "bottom": p.bottom, "shift": p.shift, "rows": rows, "columns": columns}
            for p in part.pictures
            for rows, columns in [p.densities.shape]
        ],
    }
    pictures = (picture.densities.tobytes() for picture in part.pictures)
    return facts, b"".join([_encode_cells(part.cells), *pictures])


def _encode_cells(pattern: Pattern) -> bytes:
    tiles = tiles_of(pattern)
    in_use = tiles.rows != 0
    return b"".join(
        [
            struct.pack("<I", len(tiles.keys)),
            tiles.keys.astype("<f8").tobytes(),
            np.packbits(in_use, axis=1, bitorder="little").tobytes(),
            tiles.rows[in_use].astype("<u8").tobytes(),
        ]
    )
