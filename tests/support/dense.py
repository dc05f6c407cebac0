"""The most obvious stepper: a full array of true states, and a table look-up for every cell."""

import numpy as np

Cell = tuple[int, int]

# From the least significant bit of the neighbour byte.
NEIGHBOURS = [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)]


def dense_evolve(
    members: set[Cell], rule: bytes, times: int, background: bool = False
) -> tuple[set[Cell], bool]:
    """The cells that differ from the background, and the background, under a 64-byte rule."""
    table = np.unpackbits(np.frombuffer(rule, np.uint8), bitorder="little").astype(int)
    cells = np.array(list(members) or [(0, 0)])
    # No change gets as far as the edge, so wrapping is harmless and a corner shows the background.
    corner = cells.min(axis=0) - times - 1
    board = np.full(cells.max(axis=0) + times + 2 - corner, int(background))
    for cell in members:
        board[tuple(cell - corner)] ^= 1
    for _ in range(times):
        entries = 256 * board
        for bit, (dx, dy) in enumerate(NEIGHBOURS):
            entries += np.roll(board, (-dx, -dy), axis=(0, 1)) << bit
        board = table[entries]
    differing = np.argwhere(board != board[0, 0]) + corner
    return set(map(tuple, differing.tolist())), bool(board[0, 0])
