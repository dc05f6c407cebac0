"""`life.save("board.html")`: one file that works with no kernel and no network."""

from support.board import Board

import sparselife as sl

GLIDER = sl.Pattern([(1, 2), (2, 1), (0, 0), (1, 0), (2, 0)])


def test_opens_as_the_board_stood_and_resets_to_its_start(open_page):
    life = sl.Life(GLIDER, "B36/S23", center=(3, -2), zoom=16, theme="dark")
    life.step(6)
    board = Board(open_page(life).locator("body"), (3, -2), 16)
    board.wait_for_cells(life.cells, "dark")
    board.wait_for(generation=6)
    board.press("Reset")
    board.wait_for_cells(GLIDER, "dark")
