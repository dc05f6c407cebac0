"""What floats over the board, pasting with a mouse, small screens, and Back in a long run."""

from itertools import combinations

from playwright.sync_api import expect
from support.board import Board
from support.lab import poll

import sparselife as sl

BLOCK = sl.Pattern([(0, 0), (1, 0), (0, 1), (1, 1)])


def show(open_page, selection=None, **context):
    life = sl.Life(BLOCK, center=(0, 0), zoom=20, selection=selection)
    page = open_page(life, permissions=["clipboard-read", "clipboard-write"], **context)
    return Board(page.locator(".sparselife"))


def test_a_paste_goes_where_the_mouse_rested_and_takes_the_selection(open_page):
    board = show(open_page, selection=BLOCK.bounds)
    page = board.page
    page.clock.install()
    words = board.root.get_by_role("group", name="Selection").get_by_role("button")
    expect(words).to_contain_text(["Move", "Rotate", "Copy", "Paste", "Clear", "Deselect"])
    board.canvas.press("Control+c")
    page.mouse.move(*board.pixel((8, -5)))
    board.canvas.press("Control+v")
    board.press("Place")
    board.canvas.press("Alt+ArrowUp")
    board.wait_for(population=8)

    board.canvas.press("Control+v")
    place = board.button("Place").bounding_box()
    page.mouse.move(*board.pixel((-9, -6)))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.mouse.move(place["x"] + 9, place["y"] + 9, steps=12)
    page.clock.resume()
    board.press("Place")
    board.press("Deselect")
    board.wait_for_cells(BLOCK | BLOCK.moved(8, -4) | BLOCK.moved(-9, -6))


def test_nothing_covers_place_and_a_notice_ends_with_its_cause(open_page):
    board = show(open_page, viewport={"width": 340, "height": 300})
    notice = board.root.locator(".notice")
    board.canvas.press("Control+c")
    board.wait_for_text("Copied")
    board.canvas.press("Control+v")
    board.button("Place").wait_for()
    expect(board.root.get_by_text("Copied")).to_be_hidden()
    board.canvas.press("Control+c")
    board.page.evaluate("navigator.clipboard.writeText('not a pattern?')")
    board.canvas.press("Control+v")
    notice.wait_for()
    parts = board.root.locator(".placement, .toast, .notice").evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    )
    parts.sort(key=lambda part: part["top"])
    assert all(a["bottom"] <= b["top"] for a, b in combinations(parts, 2))
    for cure in ("Escape", "n", "Control+z"):
        board.canvas.press("Control+v")
        notice.wait_for()
        board.canvas.press(cure)
        expect(notice).to_be_hidden()


def test_a_phone_has_buttons_and_words_for_fingers(open_page):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    board = show(open_page, selection=BLOCK.bounds, **phone)
    buttons = board.root.locator(":is(.toolbar, .selecting) button:visible")
    sides = "all => all.flatMap(one => [one.offsetWidth, one.offsetHeight])"
    assert min(buttons.evaluate_all(sides)) >= 44
    poll(lambda: board.root.locator(".toolbar").bounding_box()["height"] < 100, "two rows")
    for name in ("Select", "Move"):
        expect(board.button(name)).to_be_visible()
    board.page.touchscreen.tap(*board.pixel((4, -4)))
    board.wait_for_text("Pinch to zoom")
    board.button("Explain").tap()
    board.wait_for_text("Tap a cell")


def test_a_small_page_shows_its_whole_status_line(open_page):
    board = show(open_page, viewport={"width": 300, "height": 260})
    rule = board.root.get_by_role("textbox", name="Rule text")
    expect(rule).to_be_in_viewport(ratio=1)
    assert rule.evaluate("field => field.scrollWidth <= field.clientWidth")


def test_back_in_a_page_that_was_saved_late_in_a_run(open_page):
    time, center = 4 * 10**12, (10**12, -(10**12))
    life = sl.Life("glider", time=time, center=center, zoom=20)
    board = Board(open_page(life).locator(".sparselife"), center)
    for steps in (1, 2):
        board.press("Back")
        board.wait_for(generation=time - steps)
    board.wait_for_cells(sl.evolve("glider", time - 2))
    board.press("Reset")
    board.wait_for(generation=0)
