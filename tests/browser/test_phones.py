"""Each panel, dialog and bar on a phone, in a saved page and in an article."""

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.lab import poll
from support.publishing import embedded

import sparselife as sl

WIDTH, HEIGHT = 390, 664
PHONE = {"viewport": {"width": WIDTH, "height": HEIGHT}, "has_touch": True, "is_mobile": True}
ARTICLE = (
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    '<body style="margin: 0 16px">{}<p style="height: 200vh">Text</p>'
)
# One of 256 entries takes two taps instead.
CONTROLS = ":is(button, select, input, textarea):not(.entries-level *):visible"
TOO_SMALL = """all => all.filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map(one => one.ariaLabel ?? one.textContent)"""


@pytest.fixture(params=["page", "embed"])
def show(request, browser, tmp_path):
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:

        def show(life):
            page, path = context.new_page(), tmp_path / "phone.html"
            if request.param == "page":
                life.save(path)
            else:
                path.write_text(ARTICLE.format(life.embed().html), "utf-8")
            page.goto(path.as_uri())
            return Board(page.locator("body") if request.param == "page" else embedded(page))

        yield show


def expect_on_screen(board, *parts):
    """They show whole with no scrolling, as does the board, and every control suits a finger."""
    for part in (board.canvas, *parts):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert board.canvas.bounding_box()["height"] >= 150
    assert board.root.locator(CONTROLS).evaluate_all(TOO_SMALL) == []
    assert board.root.locator(".app").evaluate("app => app.scrollWidth <= app.clientWidth")


def test_each_panel_shows_its_main_controls_with_the_board(show):
    board = show(sl.explain("L"))
    caption = board.root.locator(".caption")
    board.wait_for_text("Generation 0 has 4 live cells")
    expect_on_screen(board, board.button("Continue"), board.button("Predict"), caption)
    place = board.button("Continue").bounding_box()
    for _ in range(6):
        board.button("Continue").tap()
    board.wait_for_text("The totals decide")
    assert board.button("Continue").bounding_box() == place

    board.button("Rule").tap()
    board.wait_for_text("Switch on Inspect, and tap a cell")
    counts = [board.button(f"{table} count {n}") for table in ("Dead", "Live") for n in (0, 8)]
    expect_on_screen(board, *counts, board.button("Flip this entry"))
    board.button("51 shapes").tap()
    expect_on_screen(board, board.button("Dead shape 1c"))

    board.button("256 entries").tap()
    entry = board.button("Dead entry 1")
    entry.tap()
    board.wait_for_text("Dead entry 1 is 0")
    entry.tap()
    board.wait_for_text("Dead entry 1 is 1")

    board.button("Patterns").tap()
    expect_on_screen(board, board.button("block"), board.button("Open as board"))
    board.button("block").tap()
    expect_on_screen(board, board.button("Place"))
    board.button("Cancel").tap()

    board.button("More").tap()
    expect_on_screen(board, board.button("Drawings"))
    board.button("Chart").tap()
    expect_on_screen(board, board.root.get_by_label("Timeline"))
    for name in ("Paste", "Keys", "Drawings"):
        board.choose(name)
        expect_on_screen(board, board.root.get_by_role("dialog"))
        board.button("Close").tap()


def test_a_tour_leaves_room_for_continue_and_a_thumb_scrolls_past_a_fixed_board(show):
    tour = [{"caption": "Here is why a glider moves as it does.", "panel": "explain"}] * 2
    board = show(sl.Life("glider", tour=tour, editable=False))
    expect_on_screen(board, board.button("Continue"), board.button("Next stop"))
    in_article = len(board.page.frames) > 1
    action = "canvas => getComputedStyle(canvas).touchAction"
    poll(lambda: board.canvas.evaluate(action) == ("pan-y" if in_article else "none"), "scrolling")
    board.button("Move").tap()
    poll(lambda: board.canvas.evaluate(action) == "none", "a drag to move the view")
