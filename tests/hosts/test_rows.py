"""Rows in a browser: saved, embedded, on a slide and live."""

import sys

from playwright.sync_api import expect
from support.board import Board
from support.lab import poll
from support.publishing import (
    HOSTILE_NAME,
    L,
    embedded,
    needs_reveal,
    note_requests,
    run_tool,
    small_board,
    write_deck,
    write_notebook,
)

import sparselife as sl
from sparselife.export.pages.page import packed_code
from sparselife.export.pages.shrink import shrunk

R = [(0, 1), (1, 1), (-1, 0), (0, 0), (0, -1)]


def boards_in(root, count=2):
    return [Board(root.locator(".sparselife-row-figure").nth(n)) for n in range(count)]


def press(root, name):
    """The locator is strict, so this fails if there are two such buttons."""
    root.get_by_role("button", name=name, exact=True).click()


def wait_for_both(boards, generation):
    for board, rule in zip(boards, ("Life", "HighLife"), strict=True):
        population = sl.evolve(R, generation, rule=rule).population
        board.wait_for(generation=generation, population=population)


def share_their_time(root, boards):
    for name, generation in ("Step", 1), ("Step", 2), ("Back", 1), ("Reset", 0):
        press(root, name)
        wait_for_both(boards, generation)
    boards[1].root.locator(".go-to").click()
    boards[0].page.keyboard.type("7\n")
    wait_for_both(boards, 7)
    boards[0].canvas.focus()
    boards[0].page.keyboard.press("b")
    wait_for_both(boards, 6)

    press(root, "Play")
    poll(lambda: boards[1].generation > 7, "the second board to follow")
    boards[1].canvas.focus()
    press(root, "Pause")
    root.get_by_role("button", name="Play", exact=True).wait_for()
    poll(lambda: boards[0].generation == boards[1].generation, "both to stop together")


def two_rules(**options):
    return [small_board(R, rule=rule, **options) for rule in ("Life", "HighLife")]


def test_a_saved_linked_row_shares_its_time_and_its_copy_and_link_hold_each_board(
    open_page, tmp_path
):
    captions = [HOSTILE_NAME, "HighLife"]
    page = open_page(sl.row(*two_rules(), captions=captions, linked=True))
    boards = boards_in(page)
    assert page.locator(".sparselife-row-caption").all_text_contents() == captions
    share_their_time(page, boards)

    press(page, "Reset")
    boards[1].click((4, 2))
    press(page, "Step")
    press(page, "Back")
    boards[1].wait_for_cells([*R, (4, 2)])
    boards[0].wait_for_cells(R)
    # The toolbar comes just before the board that it acts on.
    page.keyboard.press("Escape")
    boards[1].canvas.focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    with page.expect_download() as started:
        press(page, "Save a copy")
    started.value.save_as(tmp_path / "copy.html")
    press(page, "Step")
    press(page, "More")
    press(page, "Share")
    link = page.get_by_label("Link", exact=True).input_value()

    page.goto(link)
    boards[0].wait_for(generation=1)
    press(page, "Back")
    boards[1].wait_for(generation=0, population=6)
    page.goto((tmp_path / "copy.html").as_uri())
    boards[1].wait_for_cells([*R, (4, 2)])
    press(page, "Step")
    wait_for_both(boards, 1)


def test_a_row_wraps_on_a_phone_and_takes_taps(open_page):
    row = sl.row(*two_rules(colouring="age"), *two_rules(colouring="age"), linked=True)
    page = open_page(row, viewport={"width": 1100, "height": 700}, has_touch=True, is_mobile=True)
    boards = boards_in(page, 4)

    def lines():
        tops = [board.canvas.bounding_box()["y"] for board in boards]
        return [tops.count(top) for top in sorted(set(tops))]

    assert lines() == [4]
    legends = page.locator(".colouring-legend .scale:visible")
    expect(legends).to_have_count(1)
    for width, wanted in (520, [2, 2]), (280, [1] * 4):
        page.set_viewport_size({"width": width, "height": 700})
        poll(lambda wanted=wanted: lines() == wanted, wanted)
        assert page.evaluate("document.documentElement.scrollWidth") == width
    page.set_viewport_size({"width": 520, "height": 700})
    for wanted, legend_count in ([1, 2, 1], 3), ([2, 2], 1):
        page.get_by_role("button", name="Explain", exact=True).tap()
        poll(lambda wanted=wanted: lines() == wanted, "a line for the board with a panel")
        expect(legends).to_have_count(legend_count)  # The explainer has no colouring.
    page.touchscreen.tap(*boards[3].pixel((3, 3)))
    page.get_by_role("button", name="Undo", exact=True).wait_for()
    boards[3].wait_for(population=6)
    page.get_by_role("button", name="Step", exact=True).tap()
    wait_for_both(boards[:2], 1)


def test_each_board_of_a_shrunk_document_has_its_own_time_and_drawings(page, tmp_path):
    row = sl.row(small_board(), small_board(), captions=["One", "Other"])
    path = tmp_path / "document.html"
    markup = f'<!doctype html><meta charset="utf-8">{row.embed().html}{small_board().embed().html}'
    path.write_text(shrunk(markup), "utf-8")
    requests = note_requests(page)
    page.goto(path.as_uri())
    one, other = boards_in(embedded(page))
    poll(lambda: other.canvas.bounding_box()["height"] == 200, "the frame to take its height")
    other.click((3, 3))
    other.press("Step")
    other.wait_for(generation=1)
    one.wait_for(generation=0, population=4)
    with page.expect_download() as started:
        other.choose("Save a copy")
    started.value.save_as(tmp_path / "copy.html")
    page.wait_for_function("localStorage.length > 0")
    assert requests == [page.url]

    page.reload()
    other.press("Restore my changes")
    other.wait_for_cells([*L, (3, 3)])
    for board in one, Board(embedded(page, 1)):
        board.wait_for(population=4)
        expect(board.button("Restore my changes")).to_have_count(0)
    page.goto((tmp_path / "copy.html").as_uri())
    boards_in(page)[1].wait_for(generation=1)


@needs_reveal
def test_a_clicker_goes_through_each_tour_of_a_row_and_then_the_slides(page, tmp_path):
    tour = [{"caption": "First"}, {"caption": "Second", "time": 3}]
    row = sl.row(small_board(tour=tour), small_board(), small_board(tour=tour))
    page.goto(write_deck(tmp_path / "deck.html", [row.embed().html, "The end"]))
    root = embedded(page)
    boards = boards_in(root, 3)
    assert root.evaluate("body => body.scrollHeight <= innerHeight")
    for generations in [3, 0, 0], [3, 0, 3]:
        page.keyboard.press("PageDown")
        poll(lambda wanted=generations: [b.generation for b in boards] == wanted, generations)
    page.keyboard.press("PageDown")
    page.locator("section.present", has_text="The end").wait_for()


def test_a_live_row_shares_its_time_and_is_saved_with_its_captions(use_notebook):
    notebook = use_notebook(
        [
            "import sparselife as sl\n"
            f"a, b = (sl.Life({R}, rule, height=200) for rule in ('Life', 'HighLife'))\n"
            "sl.row(a, b, captions=['<i>$x$</i>', 'HighLife'], linked=True)"
        ]
    )
    notebook.run(0)
    root = notebook.output(0)
    boards = boards_in(root)
    assert boards[0].canvas.bounding_box()["y"] == boards[1].canvas.bounding_box()["y"]
    expect(root.locator(".sparselife-row-caption p").first).to_have_text("<i>$x$</i>")
    share_their_time(root, boards)
    notebook.exec("b.go_to(3)")
    wait_for_both(boards, 3)
    expect(root.locator(".sparselife-saved b").first).to_have_text("<i>$x$</i>")
    expect(root.locator(".sparselife-saved:visible")).to_have_count(0)


def test_nbconvert_publishes_a_row_with_one_copy_of_the_code(tmp_path):
    cells = [
        f"import sparselife as sl\nsl.row(*(sl.Life({R}) for _ in range(24)), linked=True)",
        "import ipywidgets\nipywidgets.HBox([sl.Life()])",
    ]
    path = write_notebook(tmp_path / "course.ipynb", cells)
    options = "--execute", "--to=html", path
    run_tool(tmp_path, sys.executable, "-m", "nbconvert", *options, SPARSELIFE_STATIC="1")
    text = (tmp_path / "course.html").read_text("utf-8")
    # The board in the box stays a widget, and needs the code in its state.
    assert (text.count(packed_code()), text.count("wantsSavedOutput")) == (1, 1)
