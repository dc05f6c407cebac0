"""A reader meets a goal: on a published page, on a phone, and on a live board."""

from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll
from support.links import link_of
from support.publishing import embedded, small_board
from support.wire import page_framing

import sparselife as sl

R = sl.Pattern("r-pentomino")
KILLS, FAILS = (0, 0), (3, -2)
AREA = (-1, -3, 3, 1)
CORNER = [(0, 0), (1, 0), (0, 1)]
LADDER = [
    {"caption": "One", "cells": CORNER, "goal": sl.Goal("still life", add=1)},
    {"caption": "Two", "cells": R, "goal": sl.Goal("dies", within=50, add=1)},
    {"caption": "Like this", "cells": R | [KILLS]},
]
LIVE = PALETTES["light"]["live"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
QUICK = {"reduced_motion": "reduce"}


def test_a_reader_fails_tries_again_and_solves_it(open_page, tmp_path):
    goal = sl.Goal("dies", within=50, add=1, area=AREA)
    page = open_page(small_board(R, goal=goal), **QUICK)
    board, address = Board(page.locator("body")), page.url
    board.wait_for_text(str(goal))
    board.click((6, 0))
    board.wait_for_text("Only the cells in the marked area may change.")
    board.click((1, 0))
    board.wait_for_text("The given cells must stay.")
    board.root.get_by_label("Rule text").fill("HighLife")
    page.keyboard.press("Enter")
    board.wait_for_text("The rule must stay as it is.")
    board.press("Clear")
    board.wait_for_text("Start over undoes your changes.")
    board.click(FAILS)
    board.wait_for_text("Left: 0 cells to add.")
    assert board.colours([FAILS, (1, 0)]) == [PALETTES["light"][each] for each in ("green", "live")]
    board.click(KILLS)
    board.wait_for_text("You may add only 1 cell, not 2.")

    board.press("Check")
    board.wait_for_text(goal.check(R | [FAILS], given=R).summary)
    board.wait_for(generation=50)
    board.click(KILLS)
    board.wait_for_text("Press Try again")
    # Check has zoomed out to show all that is left, and Try again zooms back in.
    left = sl.evolve(R | [FAILS], 50)
    assert not set(left) <= set(board.visible())
    assert any(set(Board(board.root, zoom=zoom).colours(left)) == {LIVE} for zoom in range(4, 20))
    board.press("Try again")
    board.wait_for_cells(R)
    board.click(FAILS)
    board.click(KILLS)
    page.keyboard.press("a")
    solved = goal.check(R | [KILLS], given=R).summary
    board.wait_for_text(solved)
    link, copy = link_of(board), board.download("Save a copy", tmp_path)

    page.reload()
    board.wait_for_text("Solved earlier.")
    board.wait_for(population=5)
    board.press("Show my answer")
    board.wait_for(population=6)
    board.choose("Drawings")
    board.press("Delete all")
    board.press("Delete them")
    poll(lambda: page.evaluate("localStorage.length") == 0, "the answer to be deleted too")
    for elsewhere in (link, copy.as_uri()):
        page.goto("about:blank")
        page.goto(elsewhere)
        board.wait_for_text("Left: 0 cells to add.")
        board.press("Check")
        board.wait_for_text(solved)
        board.press("Start over")
        board.wait_for(generation=0, population=5)

    small_board("block", goal=sl.Goal("dies", add=1)).save(tmp_path / address.split("/")[-1])
    page.goto(link)
    board.wait_for_text("opens without the goal")
    board.wait_for(population=6)
    expect(board.button("Check")).to_be_hidden()


def test_a_drawing_from_before_the_goal_can_still_be_restored(open_page, tmp_path):
    page = open_page(small_board(R))
    board = Board(page.locator("body"))
    board.click(KILLS)
    board.click(FAILS)
    board.wait_for(population=7)
    small_board(R, goal=sl.Goal("dies", add=1)).save(tmp_path / page.url.split("/")[-1])
    page.reload()
    board.press("Restore my changes")
    board.wait_for_text("the goal is off until you reload")
    board.wait_for(population=7)


def test_an_embedded_ladder_remembers_which_are_solved(browser, tmp_path):
    path = tmp_path / "chapter.html"
    markup = small_board(tour=LADDER, controls=()).embed().html
    path.write_text(f'<!doctype html><meta name="viewport" content="width=360">{markup}', "utf-8")
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        expect(embedded(page)).to_have_attribute("style", "height: auto;")
        board = Board(embedded(page))
        page.touchscreen.tap(*board.pixel((1, 1)))
        board.button("Check").tap()
        board.wait_for_text("Solved. It is a still life.")
        board.button("Next stop").tap()
        board.wait_for_text("Left: 1 cell to add.")
        board.canvas.press("Control+z")
        board.wait_for_text("There is nothing more to undo for this goal.")
        page.touchscreen.tap(*board.pixel(FAILS))
        board.button("Next stop").tap()
        board.button("Previous stop").tap()
        board.canvas.press("Control+z")  # The last stop shows a solution of this one.
        board.wait_for_text("There is nothing more to undo for this goal.")
        board.wait_for(population=5)
        board.button("Show my answer").tap()
        poll(lambda: board.colours([FAILS]) == [PALETTES["light"]["green"]], "the answer")
        page.reload()
        board = Board(embedded(page))
        board.wait_for_text("1 of 2 done")
        board.wait_for_text("Solved earlier.")
        assert board.root.evaluate("body => body.scrollWidth") <= 360


def test_a_view_from_a_laptop_shows_every_cell_on_a_phone(open_page, tmp_path):
    ends = [(-25, 0), (24, 0)]
    page = open_page(small_board(ends), viewport={"width": 1280, "height": 720})
    board = Board(page.locator("body"))
    link, copy = link_of(board), board.download("Save a copy", tmp_path)
    # A live board that a laptop's page has zoomed, and that code then saves.
    live, saved = small_board(ends), tmp_path / "saved.html"
    live.set_state({"_size": [1280, 200], **page_framing(live, _fixed_zoom=False)})
    live.save(saved)
    for width, zoom in ((360, 6), (1280, 20)):
        page.set_viewport_size({"width": width, "height": 720})
        for address in (link, copy.as_uri(), saved.as_uri()):
            page.goto("about:blank")
            page.goto(address)
            board = Board(page.locator("body"), zoom=zoom)
            poll(lambda b=board: b.colours(ends) == [LIVE, LIVE], "both ends to be in view")


def test_a_live_board_tells_python_and_follows_its_goal(use_notebook):
    source = "import sparselife as sl; life = sl.Life('r-pentomino', goal=sl.Goal('dies', add=1))"
    notebook = use_notebook([f"{source}; life"])
    notebook.run(0)
    board = Board.shown(notebook, 0)
    notebook.wait_until("life._session.page_size")
    board.click(KILLS)
    notebook.wait_until("life.solved")
    board.press("Check")
    verdict = sl.Goal("dies", add=1).check(R | [KILLS], given=R)
    board.wait_for_text(verdict.summary)
    notebook.wait_until(f"life.generation == {verdict.generation} and life.solved")
    board.press("Start over")
    notebook.wait_until("life.population == 5 and not life.solved")

    notebook.exec("life.goal, life.stepper = sl.Goal('grows', to=7), sl.evolve")
    board.wait_for_text("grows to 7 cells")
    board.press("Check")
    board.wait_for_text("Solved. It has 7 cells at generation 2.")
    board.wait_for(generation=2)
    notebook.exec("life.goal = None")
    expect(board.button("Check")).to_be_hidden()
