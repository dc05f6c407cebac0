"""The board by keyboard alone, by touch, and at every width."""

import pytest
from playwright.sync_api import expect
from support.board import PALETTES, Board

import sparselife as sl

NAMES = ["Play", "Step", "Back", "Reset", "Fit", "Undo", "Redo", "Explain", "Rule", "More"]


@pytest.fixture
def show(open_page):
    def show(cells=(), rule=None, **context):
        life = sl.Life(cells, rule, center=(0, 0), zoom=20)
        return Board(open_page(life, **context).locator(".sparselife"))

    return show


def press(board, keys):
    for key in keys.split():
        board.page.keyboard.press(key)


def expect_speech(board, text):
    expect(board.root.locator(".spoken")).to_have_text(text)


def test_the_cursor_draws_selects_and_moves_and_is_spoken(show):
    board = show()
    board.canvas.focus()
    press(board, "ArrowUp")
    expect_speech(board, "(0, 0): dead.")
    assert board.colours([(-0.5, 0)]) == [PALETTES["light"]["born"]]
    press(board, "Enter")
    expect_speech(board, "(0, 0): alive.")
    press(board, "ArrowRight Enter ArrowUp Enter Enter")
    press(board, "Shift+ArrowRight Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowDown")
    expect_speech(board, "(0, 0): alive. 2 × 2 selected, from (0, 1).")
    press(board, "Alt+ArrowUp Alt+ArrowUp Escape Control+ArrowRight")
    board.center = (3, 0)
    board.wait_for_cells({(0, 2), (1, 2)})


def test_the_cursor_keeps_to_the_grid_and_the_view_keeps_to_the_cursor(show):
    board = show((), "B3/S23:T6,60", viewport={"width": 600, "height": 400})
    board.canvas.focus()
    press(board, "ArrowUp " + "ArrowRight " * 5 + "ArrowUp " * 25 + "Enter")
    expect_speech(board, "(2, 25): alive.")


def test_the_help_sheet_lists_each_buttons_key_and_gives_the_focus_back(show):
    board = show("glider")
    board.canvas.focus()
    press(board, "Control+a")
    board.button("Deselect").wait_for()
    tips = board.root.locator("button[aria-label][title$=')']:visible").evaluate_all(
        "buttons => buttons.map(button => button.title)"
    )
    press(board, "?")
    sheet = board.root.get_by_role("dialog", name="Keys")
    sheet.wait_for()
    rows = sheet.get_by_role("row").evaluate_all(
        "rows => rows.map(({ cells }) => `${cells[1].textContent} (${cells[0].textContent})`)"
    )
    assert len(tips) > 20
    assert set(tips) <= set(rows)
    press(board, "n Escape")
    expect(board.canvas).to_be_focused()
    assert board.generation == 0


@pytest.mark.parametrize("lifts_first", [0, 1])
def test_two_fingers_leave_no_cell_though_the_first_has_strayed(show, lifts_first):
    board = show([(0, 0)], has_touch=True)
    devtools = board.page.context.new_cdp_session(board.page)

    def touch(kind, fingers):
        points = [
            {"id": id, "x": x, "y": y} for id, cell in fingers for x, y in [board.pixel(cell)]
        ]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", [(0, (-6, 4))])
    touch("Move", [(0, (-4, 4))])
    touch("Start", [(0, (-4, 4)), (1, (4, 4))])
    ends = [(0, (-1, 2)), (1, (7, 2))]
    touch("Move", ends)
    touch("End", [ends[lifts_first]])
    touch("End", [])
    board.center = (-3, 2)
    board.wait_for_cells({(0, 0)})
    expect(board.button("Undo")).to_be_disabled()


def test_the_toolbar_fits_at_every_width(show):
    board = show("glider")
    for width in (320, 360, 540, 552, 670, 682, 790, 798, 960, 968, 1400):
        board.page.set_viewport_size({"width": width, "height": 600})
        boxes = board.root.locator(".toolbar :is(button, .speed):visible").evaluate_all(
            "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
        )
        rows = {round((box["top"] + box["bottom"]) / 20) for box in boxes}
        assert len(rows) == (1 if width > 550 else 2), width
        assert max(box["right"] for box in boxes) <= width, width
        assert board.root.get_by_label("Speed").bounding_box()["width"] >= 40, width
        assert all(board.button(name).is_visible() for name in NAMES), width
