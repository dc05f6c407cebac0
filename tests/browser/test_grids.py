"""A bounded grid in the page."""

from support.board import PALETTES, Board

import sparselife as sl

RULE = "B3/S23:T12,8"
LIGHT = PALETTES["light"]


def opened(open_page, cells, **traits):
    life = sl.Life(cells, RULE, center=(0, 1), zoom=20, theme="light", **traits)
    return Board(open_page(life).locator("body"), (0, 1), 20)


def rule_field(board):
    return board.root.get_by_role("textbox", name="Rule text")


def test_a_stroke_stops_at_the_edge_and_a_step_wraps_round_it(open_page):
    board = opened(open_page, [])
    board.page.mouse.move(*board.pixel((3, 4)))
    board.page.mouse.down()
    board.page.mouse.move(*board.pixel((9, 4)))
    board.page.mouse.up()
    board.wait_for_cells({(3, 4), (4, 4), (5, 4)})
    board.press("Step")
    board.wait_for_cells({(4, 3), (4, 4), (4, -3)})
    inside, outside = board.colours([(5, 0), (6, 0)])
    assert inside == LIGHT["paper"] != outside


def test_a_grid_that_is_too_small_is_refused_in_words(open_page):
    board = opened(open_page, [(5, 0)])
    rule_field(board).fill("B3/S23:T6,6")
    rule_field(board).press("Enter")
    board.wait_for_text("the cells reach x = 5, outside the grid T6,6")
    assert rule_field(board).input_value() == RULE


def test_the_rule_editor_keeps_the_grid(open_page):
    board = opened(open_page, "glider", panel="rule")
    preset = board.root.get_by_role("combobox", name="Preset")
    changes = [
        lambda: preset.select_option("HighLife"),
        lambda: board.press("Mutate"),
        lambda: board.press("Random"),
        lambda: board.press("Undo"),
    ]
    board.next_frame()
    assert preset.input_value() == "Life"
    for change in changes:
        before = rule_field(board).input_value()
        change()
        board.next_frame()
        after = rule_field(board).input_value()
        assert after != before
        assert after.endswith(":T12,8")
