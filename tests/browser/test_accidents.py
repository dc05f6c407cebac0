"""No edit by accident, and a way back from each."""

from playwright.sync_api import expect
from support.board import Board

import sparselife as sl


def test_a_click_zooms_in_where_cells_are_too_small_to_aim_at(open_page):
    board = Board(open_page(sl.Life("block", center=(0, 0), zoom=3)).locator("body"), zoom=3)
    for _ in range(2):
        board.press("Step")
    board.press("Back")
    point = board.pixel((20, 10))
    board.page.mouse.dblclick(*point)
    board.wait_for_text("Zoomed in")
    expect(board.root.locator(".pointer")).to_have_text("(20, 10)")
    assert board.population == 4
    board.canvas.press("c")
    expect(board.root.get_by_role("slider", name="Timeline")).to_have_attribute("max", "2")
    board.page.mouse.click(*point)
    board.wait_for(population=5)
