"""The board as one run of bytes, so that a page never sees half of a change.

`js/board/frame.ts` reads it. All numbers are little-endian:

    frame   = u32 length, a JSON header, the rule's 64 bytes, cells, [the start's cells]
    cells   = u32 n, n × (f64 x, f64 y) of 64 × 64 tiles, n × u64 mask of rows in use, the u64 rows
"""

import json
import struct
from dataclasses import asdict

import numpy as np

from sparselife.board.board import Board
from sparselife.board.ledger import Ledger
from sparselife.core.pattern import Pattern
from sparselife.engines.tiles import tiles_of


def encode_frame(board: Board, ledger: Ledger) -> bytes:
    patterns = [board.pattern] if board.start is board.pattern else [board.pattern, board.start]
    moments = [{"generation": p.generation, "background": p.background} for p in patterns]
    grid = board.pattern.rule.grid
    header = json.dumps({**asdict(ledger), "grid": grid and str(grid), "moments": moments}).encode()
    cells = map(_encode_cells, patterns)
    return b"".join([struct.pack("<I", len(header)), header, bytes(board.pattern.rule), *cells])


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
