"""What a board shows of cells that are far away or far apart: dots, arrows and pages of islands."""

import base64
import io
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll

import sparselife as sl
from sparselife.export.snapshot import Snapshot
from sparselife.widget.saved_output import SavedOutput

WINDOW = {"viewport": {"width": 900, "height": 420}}
GLIDER = sl.library["glider"]


def pixels_of(board):
    data = board.canvas.evaluate("canvas => canvas.toDataURL()").partition(",")[2]
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB"))


def places_of(board):
    captions = board.root.locator(".islands .place").filter(visible=True)
    return {tuple(re.findall(r"\S*\d", text)) for text in captions.all_text_contents()}


def test_only_a_lone_speck_becomes_a_dot(open_page, tmp_path):
    lattice = [cell for x in range(20) for y in range(20) for cell in GLIDER.moved(80 * x, 80 * y)]
    life = sl.Life(GLIDER.moved(-2000, 800) | lattice, zoom=1 / 8, center=(0, 800))
    life.save(tmp_path / "a.png", labels=False)
    board = Board(open_page(life, **WINDOW).locator("body"))
    for pixels in pixels_of(board), np.asarray(Image.open(tmp_path / "a.png").convert("RGB")):
        lone, busy = np.split((pixels < 200).all(axis=2), [pixels.shape[1] // 2 - 50], axis=1)
        assert 25 <= lone.sum() <= 36
        # As dots, the 400 gliders would cover 10,000 pixels. Only the corners are sparse enough.
        assert 400 <= busy.sum() <= 2000


def test_every_arrow_of_a_gun_points_along_its_stream(open_page):
    life = sl.Life("gosper glider gun", time=10**7, center=(18, -4), zoom=18)
    board = Board(open_page(life, **WINDOW).locator("body"))
    pixels = pixels_of(board)
    rows, columns = np.nonzero(
        (pixels == list(bytes.fromhex(PALETTES["light"]["born"][1:]))).all(2)
    )
    assert len(rows) > 20
    assert rows.min() > len(pixels) - 30, "an arrow is not at the bottom edge"
    assert np.ptp(columns) < 80


def test_every_island_can_be_paged_to_and_undo_shows_what_it_brings_back(open_page):
    board = Board(open_page(sl.Life("acorn", time=5206, islands=True), **WINDOW).locator("body"))
    poll(lambda: len(places_of(board)) == 5, "five panes")
    first, seen = places_of(board), set()
    more = board.root.get_by_role("button", name=re.compile(r"^\+\d+ more$"))
    for _ in range(3):
        seen |= (shown := places_of(board))
        more.press("Enter")
        poll(lambda shown=shown: places_of(board) != shown, "the next islands")
    assert (len(seen), places_of(board)) == (14, first)

    board.press("Select")
    corners = {"source_position": {"x": 5, "y": 100}, "target_position": {"x": 95, "y": 260}}
    board.canvas.drag_to(board.canvas, **corners)
    board.canvas.press("Delete")
    board.wait_for_text("13 islands")
    [deleted] = first - places_of(board)
    board.press("Undo")
    board.wait_for_text("14 islands")
    assert deleted in places_of(board)


def test_captions_and_axis_numbers_are_larger_on_a_slide(open_page):
    life = sl.Life(GLIDER | GLIDER.moved(500, 0), center=(0, 0), zoom=24)
    board = Board(open_page(life, **WINDOW).locator("body"))

    def height_of_numbers():
        return (pixels_of(board)[-30:, 60:200] < 150).all(axis=2).any(axis=1).sum()

    assert 6 <= height_of_numbers() <= 9
    board.page.evaluate("document.documentElement.dataset.sparselifeSlide = ''")
    board.canvas.hover()
    poll(lambda: height_of_numbers() >= 13, "larger numbers")
    board.press("Islands")
    expect(board.root.locator(".islands .place").first).to_have_css("font-size", "18px")


def test_a_notebook_s_pictures_follow_its_theme(page):
    boards = [sl.Life("glider", theme=theme)._session for theme in ("auto", "light")]
    outputs = [SavedOutput(each, print)._bundle(Snapshot.of(each))["text/html"] for each in boards]
    page.set_content("".join(outputs).replace("sparselife-wait 1s", "none") + GLIDER._repr_html_())

    def papers():
        shots = [Image.open(io.BytesIO(one.screenshot())) for one in page.locator("img").all()]
        return ["#" + bytes(shot.convert("RGB").getpixel((2, 2))).hex().upper() for shot in shots]

    light, dark = (PALETTES[theme]["paper"] for theme in ("light", "dark"))
    assert papers() == [light] * 3
    page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    poll(lambda: papers() == [dark, light, dark], "dark pictures")
    page.emulate_media(media="print")
    poll(lambda: papers() == [light] * 3, "light pictures on paper")
