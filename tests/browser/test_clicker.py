"""A talk that is given with a clicker, whichever keys it sends."""

import io

from PIL import Image
from playwright.sync_api import expect
from support.board import Board
from support.lab import poll
from support.publishing import L, embedded, needs_reveal, wait_for_stage, write_deck

import sparselife as sl

TOUR = [{"caption": "One", "time": 4}, {"caption": "Two"}, {"caption": "Three"}]


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


@needs_reveal
def test_arrows_and_the_blank_key_work_in_a_deck_before_and_after_a_click(page, tmp_path):
    boards = [sl.Life("glider", tour=TOUR), sl.explain(L, predict=True)]
    slides = [life.embed().html for life in boards]
    page.goto(write_deck(tmp_path / "deck.html", [*slides, "After"]))
    tour = Board(embedded(page))
    press(page, "ArrowRight")
    tour.wait_for_text("2 / 3")

    for key in ("b", "."):
        tour.press("Fit")
        for is_paused in (True, False):
            press(page, key)
            page.wait_for_function(f"Reveal.isPaused() === {str(is_paused).lower()}")
    assert tour.generation == 4

    tour.root.get_by_label("Speed").click()
    press(page, "ArrowDown")
    tour.wait_for_text("3 / 3")
    press(page, "ArrowRight")
    page.wait_for_function("Reveal.getIndices().h === 1")

    explainer = Board(embedded(page, 1))
    explainer.wait_for_text("Which cells will be alive next?")
    press(page, "ArrowRight")
    explainer.wait_for_text("4 cells are alive next.")
    reasons = explainer.root.locator(".verdicts li")
    expect(reasons).to_have_text([sl.trace(L).why(cell) for cell in sl.evolve(L)])
    press(page, "ArrowRight")
    wait_for_stage(explainer.root, "expand")
    press(page, "n")
    page.wait_for_function("Reveal.getIndices().h === 2")


def test_a_page_in_full_screen_needs_no_pointer(open_page):
    page = open_page(sl.explain(L, time=1), reduced_motion="reduce")
    board = Board(page.locator(".sparselife"))
    press(page, "l")
    page.wait_for_function("document.fullscreenElement")
    press(page, "ArrowRight ArrowDown")
    board.wait_for_text("Stamp 2 of 4")

    def is_black():
        return Image.open(io.BytesIO(page.screenshot())).convert("L").getextrema() == (0, 0)

    press(page, "b")
    poll(is_black, "a blank screen")
    press(page, "ArrowRight ArrowUp")  # The first only brings the board back.
    board.wait_for_text("Stamp 1 of 4")
    assert not is_black()
    assert board.generation == 1

    press(page, "q Enter Enter ArrowRight Enter")
    board.wait_for_text("Marked: 2.")
    press(page, "PageDown")
    board.wait_for_text("2 right, 4 missed and 0 extra.")
    press(page, ",")
    board.wait_for(generation=0)
