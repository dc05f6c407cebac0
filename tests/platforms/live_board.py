"""What a board must do on every platform, with that platform's kernel behind a real page."""

from support.board import Board
from support.lab import poll

GLIDER = {(0, 1), (1, 0), (-1, -1), (0, -1), (1, -1)}
CELL = """\
import sparselife as sl

life = sl.Life([(0, 1), (1, 0), (-1, -1)], center=(0, 0), zoom=8, speed=10)
life
"""


def stepped(cells, times):
    """Life by counting each cell's neighbours, which owes nothing to the package."""
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    for _ in range(times):
        near = [(x + dx, y + dy) for x, y in cells for dx, dy in around]
        cells = {c for c in near if near.count(c) == 3 or (near.count(c) == 2 and c in cells)}
    return cells


def assert_it_takes_clicks_plays_and_agrees(output, evaluate):
    """`output` is the locator of what `CELL` put out, and `evaluate(expression)` asks Python."""

    def in_python():
        return evaluate("life.generation"), set(map(tuple, evaluate("life.cells")))

    board = Board(output, zoom=8)
    board.wait_for_cells({(0, 1), (1, 0), (-1, -1)})
    board.click((0, -1))
    board.click((1, -1))
    poll(lambda: in_python() == (0, GLIDER), "the clicks to reach Python")

    board.press("Play")
    poll(lambda: board.generation >= 6, "the board to play")
    board.press("Pause")
    poll(
        lambda: in_python() == ((shown := board.generation), stepped(GLIDER, shown)),
        "Python to hold the generation that is shown",
    )

    # The glider may have left the view by now, so code brings one back.
    evaluate(f"[life.clear(), life.paint({sorted(GLIDER)}), life.step(3), 0][-1]")
    board.wait_for_cells(stepped(GLIDER, 3))
