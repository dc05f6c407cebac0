"""The Drawings list, by mouse, keyboard and touch."""

import re

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.drawings import bring_back, cards, expect_drawings

import sparselife as sl

VIEW = {"center": (0, 0), "zoom": 20}
BLINKER = [(4, 3), (5, 3), (6, 3)]


def draw_step_and_click(board):
    for cell in BLINKER:
        board.click(cell)
    board.press("Step")
    board.click((-5, -3))
    board.wait_for(generation=1, population=4)


def test_a_drawing_comes_back_paused_and_fitted_as_one_step(open_page):
    board = Board(open_page(sl.Life(**VIEW)).locator("body"))
    expect_drawings(board, [])
    draw_step_and_click(board)
    board.choose("Drawings")
    expect(cards(board)).to_have_text(
        ["Latest edit Generation 1 Population 4 B3/S23", "Earlier Generation 0 Population 3 B3/S23"]
    )
    cards(board).nth(1).click()
    board.center, board.zoom = (5.5, 3.5), 32
    board.wait_for_cells(BLINKER)
    board.press("Undo")
    board.center, board.zoom = VIEW.values()
    board.wait_for_cells([(5, 2), (5, 3), (5, 4), (-5, -3)])

    board.press("Play")
    bring_back(board, 0)
    board.button("Play").wait_for()
    board.wait_for(generation=1, population=4)


def test_a_stroke_during_play_is_one_drawing(open_page):
    board = Board(open_page(sl.Life("block", speed=60, **VIEW)).locator("body"))
    board.press("Play")
    board.page.mouse.move(*board.pixel((-9, 5)))
    board.page.mouse.down()
    for x in (-6, -3, 3):
        generation = board.generation
        expect(board.root.locator(".status")).not_to_contain_text(f"Generation {generation} ")
        board.page.mouse.move(*board.pixel((x, 5)))
    board.page.mouse.up()
    board.choose("Drawings")
    expect(cards(board)).to_have_count(1)


def test_the_keyboard_reaches_each_drawing_and_stays_in_the_list(open_page):
    board = Board(open_page(sl.Life(**VIEW)).locator("body"))
    keys = board.page.keyboard
    draw_step_and_click(board)
    board.button("More").press("Enter")
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(cards(board).first).to_be_focused()
    for control in (cards(board).last, board.button("Delete all"), board.button("Close")):
        keys.press("Tab")
        expect(control).to_be_focused()
    for key in ("Tab", "ArrowRight", "Enter"):
        keys.press(key)
    board.wait_for(generation=0, population=3)
    expect(board.canvas).to_be_focused()


def test_a_finger_reaches_the_last_of_a_full_list_on_a_phone(open_page):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    rule = sl.Rule(bytes(range(64)))
    board = Board(open_page(sl.Life(rule=rule, **VIEW), **phone).locator("body"))
    board.page.touchscreen.tap(*board.pixel((0, 0)))
    for _ in range(22):
        board.canvas.press("n")
        board.canvas.press("Enter")
    board.button("More").tap()
    board.button("Drawings").tap()
    expect(cards(board)).to_have_count(22)
    dialog = board.root.get_by_role("dialog")
    assert dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    board.button("Delete all").dblclick()
    cards(board).last.tap()
    board.wait_for(generation=0, population=1)


@pytest.mark.parametrize("options", [{"editable": False}, {"controls": ["play", "menu"]}])
def test_a_board_that_offers_no_edits_offers_no_drawings(open_page, options):
    board = Board(open_page(sl.Life("glider", **options)).locator("body"))
    board.press("More")
    board.button("Download").wait_for()
    assert board.root.get_by_role("button", name=re.compile("Drawings")).count() == 0


def test_in_jupyterlab_the_list_is_pythons_until_the_kernel_is_lost(open_notebook):
    notebook = open_notebook([f"import sparselife as sl; life = sl.Life(**{VIEW}); life"])
    notebook.run(0)
    board = Board.shown(notebook, 0)
    expect_drawings(board, [])
    draw_step_and_click(board)
    board.choose("Drawings")
    expect(cards(board)).to_have_count(2)
    notebook.eval("life.toggle(-6, -3) and None")
    expect(cards(board).first).to_have_text("Latest edit Generation 1 Population 5 B3/S23")
    cards(board).nth(1).click()
    notebook.wait_until(f"life.cells == set({BLINKER}) and life.center == (5.5, 3.5)")
    board.follow(notebook)
    board.wait_for_cells(BLINKER)
    board.press("Undo")
    notebook.wait_until("(life.population, life.center, life.zoom) == (5, (0, 0), 20)")
    board.wait_for(generation=1, population=5)

    notebook.restart_kernel()
    board.wait_for_text("Python is no longer connected")
    board.press("Clear")
    expect_drawings(board, [(1, 5), (0, 3)])
    bring_back(board, 0)
    board.wait_for(generation=1, population=5)
    assert notebook.errors == []
