"""The board as a part of something else: chosen controls, clicks, shading and linked time."""

import pytest
from PIL import ImageColor
from playwright.sync_api import expect
from support.board import COLOURS_AT, PALETTES, Board
from support.lab import poll

import sparselife as sl

LIGHT = PALETTES["light"]
NAMES_SHOWN = "parts => parts.map(part => part.getAttribute('aria-label'))"
NARROW = {"width": 300, "height": 400}
# What Chromium makes of each colour, on white.
PAINTED = """colours => colours.map(colour => {
    const pixel = document.createElement("canvas").getContext("2d");
    for (pixel.fillStyle of ["white", colour]) pixel.fillRect(0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
})"""


def shown(board):
    return board.root.locator(":is(button, input):visible").evaluate_all(NAMES_SHOWN)


def chrome_height(board):
    return board.root.bounding_box()["height"] - board.canvas.bounding_box()["height"]


def test_a_published_board_keeps_its_controls(open_page):
    def show(**traits):
        life = sl.Life("glider", center=(0, 0), zoom=30, **traits)
        return Board(open_page(life, viewport=NARROW).locator(".sparselife"), zoom=30)

    bare = show(controls=(), selection=(3, 3, 3, 3))
    assert (shown(bare), chrome_height(bare)) == ([], 4)
    assert bare.colours([(-5, -4)]) == [LIGHT["paper"]]
    for key in (" ", "n", "e", "g"):
        bare.canvas.press(key)
    bare.click((-3, 2))
    bare.wait_for(population=6, generation=0)
    assert shown(bare) == []

    some = show(controls=("step", "view", "menu"), editable=False)
    some.canvas.press("n")
    some.wait_for(generation=1)
    some.press("More")
    assert {"Step", "Fit", "Follow", "Download"} <= set(shown(some))
    assert not {"Play", "Back", "Speed", "Explain", "Chart", "Rule text"} & set(shown(some))

    read_only = show(editable=False)
    title = read_only.root.get_by_role("heading", name="glider Richard K. Guy")
    poll(lambda: chrome_height(read_only) - title.bounding_box()["height"] < 70, "two rows")


def test_each_colour_is_what_the_browser_makes_of_it(open_page):
    colours = [
        *ImageColor.colormap,
        *["#F0a", "#f0a8", "#12aB9c80", " DarkRed ", "rgb(1, 2, 300)", "rgb(10% 50% 90% / 25%)"],
        *["rgba(9,99,199,.5)", "hsl(-40, 80%, 30%)", "hsla(500deg 20% 70% / 0.4)"],
        *["transparent", "rgb(50% 20 30)", "hsl(10 50 50%)", "hsl(10, 200%, 30%)"],
    ]
    cells = [(n % 20 - 10, n // 20 - 4) for n in range(len(colours))]
    life = sl.Life(center=(0, 0), zoom=20)
    life.shade(dict(zip(cells, colours, strict=True)))
    board = Board(open_page(life).locator(".sparselife"))
    poll(lambda: board.colours(cells[:1]) != [LIGHT["paper"]], "the shading")
    wanted = board.page.evaluate(PAINTED, colours)
    for colour, found, rgb in zip(colours, board.colours(cells), wanted, strict=True):
        assert list(bytes.fromhex(found[1:])) == pytest.approx(rgb, abs=1), colour


def test_clicks_and_shading_on_a_live_board(use_notebook):
    notebook = use_notebook(
        [
            "import sparselife as sl\n"
            "life, heard = sl.Life('L', editable=False, center=(0, 0), zoom=20), []\n"
            "life.on_click(lambda x, y: heard.append((x, y)))\n"
            "life.on_click(lambda x, y: life.shade({(x, y): '#ff00aa', (0, 0): len(heard)}))\n"
            "life"
        ]
    )
    notebook.run(0)
    board, mouse = Board.shown(notebook, 0), notebook.page.mouse
    mouse.move(*board.pixel((5, 5)))
    mouse.down()
    for cell in (8, 5), (5, 5):  # A drag is no click, even if it comes back.
        mouse.move(*board.pixel(cell))
    mouse.up()
    mouse.click(*board.pixel((6, 6)), button="right")
    mouse.dblclick(*board.pixel((-4, 3)))
    for key in ("ArrowDown", "Enter"):
        board.canvas.press(key)
    notebook.wait_until("heard == [(-4, 3), (-4, 3), (-4, 2)] and life.population == 4")
    poll(lambda: board.colours([(-4, 2), (0, 0)]) == ["#FF00AA", LIGHT["live"]], "the shading")
    board.click((0, 0))
    expect(board.root.get_by_role("img", name="Shaded from 4 to 4")).to_be_visible()
    board.wait_for_text("(0, 0): 4")

    # Each pane of the islands has its own coordinates.
    far = 10**12
    notebook.exec(
        f"life.cells = [(x + n, y) for x in (0, 1) for y in (0, 1) for n in (0, {far})]\n"
        "life.islands = life.editable = True; life.shade(None); heard.clear()"
    )
    board.wait_for_text("2 islands")
    box = board.canvas.bounding_box()
    at = [0.75 * box["width"], box["height"] / 2 - 70]
    board.canvas.click(position=dict(zip("xy", at, strict=True)))
    notebook.wait_until(f"heard and heard[0] in life.cells and abs(heard[0][0] - {far}) < 3")
    board.press("Undo")
    poll(lambda: board.canvas.evaluate(COLOURS_AT, [at]) == ["#FF00AA"], "shading in a pane")

    # A callback's error stays until code gives the board other cells.
    notebook.exec("life.on_click(lambda x, y: 1 / 0); life.on_click(lambda x, y: life.clear())")
    board.canvas.click(position=dict(zip("xy", at, strict=True)))
    board.wait_for(population=0)
    board.wait_for_text("ZeroDivisionError")
    notebook.exec("life.load('glider')")
    expect(board.root.locator(".notice")).to_be_hidden()
    assert notebook.errors == []


def test_linked_time_keeps_two_playing_boards_and_a_slider_in_step(use_notebook):
    notebook = use_notebook(
        [
            "import sparselife as sl; from ipywidgets import *\n"
            "a, b = (sl.Life('glider', rule, speed=200) for rule in ('Life', 'HighLife'))\n"
            "slider = IntSlider(max=10_000)\n"
            "link((a, 'time'), (b, 'time')); link((slider, 'value'), (a, 'time'))\n"
            "link((a, 'playing'), (b, 'playing'))\n"
            "VBox([HBox([a, b]), slider])"
        ]
    )
    notebook.run(0)
    a, b = (Board(notebook.output(0).locator(".sparselife").nth(n)) for n in (0, 1))
    a.press("Play")
    poll(lambda: b.generation > 100, "play")
    b.press("Pause")
    a.button("Play").wait_for()
    poll(lambda: a.generation == b.generation == notebook.eval("slider.value"), "one generation")
    notebook.output(0).locator(".noUi-handle").press("Home")
    notebook.wait_until("a.cells == b.cells == sl.library['glider']")
    b.wait_for(generation=0)
    assert notebook.errors == []
