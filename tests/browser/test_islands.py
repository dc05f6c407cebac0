"""Panes, and the ordinary view of cells that are far apart, by their pixels and captions."""

import base64
import io
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll

import sparselife as sl

GLIDER = sl.library["glider"]
SHIPS = GLIDER.moved(2, -2) | GLIDER.rotated(2).moved(-2, 2)
FAR = 10**12
SMALL = {"viewport": {"width": 800, "height": 400}}
# A glider at a pane's usual zoom, inside the grid's lines.
GLIDER_PIXELS = 5 * 15 * 15


def inked(board, colour="live"):
    """Which of the canvas's pixels have this colour."""
    data = board.canvas.evaluate("canvas => canvas.toDataURL()").partition(",")[2]
    pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB"))
    return (pixels == list(bytes.fromhex(PALETTES["light"][colour][1:]))).all(axis=2)


def at_rest(board):
    """The live pixels, once the panes have stopped gliding."""
    frames = []

    def is_still():
        board.next_frame()
        frames.append(inked(board))
        return len(frames) > 5 and np.array_equal(frames[-6], frames[-1])

    poll(is_still, "a still picture")
    return frames[-1]


def halves(board):
    return [int(half.sum()) for half in np.array_split(inked(board), 2, axis=1)]


def captions(board):
    return board.root.get_by_role("list", name="Islands").get_by_role("listitem")


def click_at(board, x, y):
    board.canvas.click(position={"x": float(x), "y": float(y)})


def go_to(board, generation):
    board.canvas.press("g")
    board.page.keyboard.type(f"{generation}\n")
    board.wait_for(generation=generation)


def test_panes_split_follow_take_drawing_and_merge(open_page):
    board = Board(open_page(sl.Life(SHIPS), **SMALL).locator("body"))
    board.press("Islands")
    board.wait_for_text("1 island")
    expect(captions(board)).to_have_count(0)
    go_to(board, 2000)
    expect(captions(board)).to_have_text(
        [re.compile(r"x −50\d\ny 50\d 1,00\d apart"), re.compile(r"x 50\d\ny −50\d")]
    )
    poll(lambda: halves(board) == [GLIDER_PIXELS] * 2, "a glider in each pane")

    before = at_rest(board)
    for x in (60, 700):
        click_at(board, x, 100)
        poll(lambda x=x: inked(board)[96:105, x - 4 : x + 5].any(), "a cell under the pointer")
    assert inked(board)[before].all(), "drawing moved a pane"
    click_at(board, 200, 10)
    board.wait_for(population=12)

    board.page.mouse.move(700, 200)
    board.page.mouse.wheel(0, 100)
    poll(lambda: halves(board)[1] < GLIDER_PIXELS, "the plain wheel to zoom one pane")
    assert halves(board)[0] == 6 * 15 * 15

    board.canvas.press("k")
    board.canvas.press("k")
    expect(captions(board).nth(1)).to_have_attribute("aria-current", "true")
    board.canvas.press("0")
    board.wait_for_text("1 island")


def test_the_ordinary_view_leads_to_cells_that_are_far_apart(open_page):
    life = sl.Life(sl.evolve(SHIPS, 100_000))
    board = Board(open_page(life, **SMALL).locator("body"))
    poll(lambda: min(halves(board)) >= 25, "two dots at full contrast")
    generation = board.root.get_by_role("button", name="Generation 100000", exact=True)
    expect(generation.locator(".thousands")).to_have_text(["000"])

    for _ in range(13):
        board.canvas.press("+")
    poll(lambda: inked(board).sum() > 5 * 24 * 24, "one glider, close up")
    rows, columns = np.nonzero(inked(board, "born")[2:-2, 2:-2])
    assert rows.max() < board.canvas.bounding_box()["height"] - 20, "it covers the axis numbers"
    assert columns.min() > 30 or rows.min() > 100
    first = inked(board)
    click_at(board, columns.mean() + 2, rows.mean() + 2)
    poll(lambda: (now := inked(board)).sum() > 5 * 24 * 24 and (now != first).any(), "the other")
    assert board.population == 10


def test_follow_zooms_out_unless_code_set_the_zoom(open_page):
    board = Board(open_page(sl.Life(SHIPS, follow=True, zoom=16), **SMALL).locator("body"))
    go_to(board, 1000)
    assert halves(board) == [0, 0]
    board.press("Fit")
    go_to(board, 3000)
    poll(lambda: min(halves(board)) >= 25, "both ships")
    assert "Following" in board.status


def test_a_pattern_that_stays_in_python_has_arrows_and_panes(use_notebook):
    cells = f"sl.soup(900, 900, seed=1) | sl.library['glider'].moved({FAR}, {FAR})"
    notebook = use_notebook(
        [f"import sparselife as sl; life = sl.Life({cells}, zoom=16, center=(600, 600)); life"]
    )
    notebook.run(0)
    board = Board.shown(notebook, 0)
    poll(lambda: inked(board, "born")[:40].any(), "an arrow at the top")
    rows, columns = np.nonzero(inked(board, "born")[:40])
    click_at(board, columns.mean(), rows.mean())
    notebook.wait_until(f"abs(life.center[0] - {FAR}) < 30 and round(life.zoom) == 16")
    poll(lambda: inked(board).sum() >= 5 * 14 * 14, "the glider")

    notebook.exec("life.islands = True")
    expect(captions(board)).to_have_count(2)
    board.canvas.scroll_into_view_if_needed()
    x = board.canvas.bounding_box()["width"] - 20
    poll(lambda: inked(board)[:, int(x) - 120 :].sum() >= 5 * 9 * 9, "the glider")
    click_at(board, x, 100)
    notebook.wait_until(f"len(life.cells.cropped(({FAR - 50},) * 2 + ({FAR + 50},) * 2)) == 6")
    # Each click on the soup zooms its pane in, until Python has sent its cells.
    for _ in range(2):
        click_at(board, 300, 200)
        board.next_frame()
    poll(lambda: inked(board)[60:340, 20:200].mean() > 0.2, "the soup's cells")
    expect(captions(board)).to_have_count(2)
