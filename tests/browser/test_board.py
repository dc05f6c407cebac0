"""The board under a mouse, a pen, fingers and keys, in a real JupyterLab on a HiDPI screen."""

import pytest
from support.board import PALETTES, Board
from support.lab import Notebook, poll

VIEWPORT = {"width": 1100, "height": 900}
LIGHT, DARK = PALETTES["light"], PALETTES["dark"]


@pytest.fixture(scope="module")
def notebook(browser, lab_server):
    options = {"viewport": VIEWPORT, "has_touch": True, "device_scale_factor": 2}
    with Notebook(browser, lab_server, ["life", "\n" * 80], **options) as notebook:
        notebook.exec("import sparselife as sl")
        yield notebook


@pytest.fixture
def show(notebook):
    def show(arguments="center=(0, 0), zoom=20"):
        notebook.exec(f"life = sl.Life({arguments})")
        notebook.run(0)
        return Board.shown(notebook, 0)

    yield show
    notebook.exec("life.close()")
    assert notebook.errors == []


@pytest.fixture
def devtools(notebook):
    """Playwright has no pen and no moving finger, but Chromium's own protocol does."""
    session = notebook.context.new_cdp_session(notebook.page)
    yield session
    session.detach()


def drag(devtools, pointer, points):
    if pointer == "touch":
        touch(devtools, [[point] for point in points])
        return
    kinds = ["mousePressed", *["mouseMoved"] * (len(points) - 1), "mouseReleased"]
    for kind, (x, y) in zip(kinds, [*points, points[-1]], strict=True):
        buttons = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        event = {"type": kind, "x": x, "y": y, "pointerType": pointer}
        devtools.send("Input.dispatchMouseEvent", event | buttons)


def touch(devtools, moments):
    """Each moment lists where the fingers are."""
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*moments, []], strict=True):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def wait_for_camera(notebook, center, zoom):
    wanted = pytest.approx([*center, zoom], abs=0.1)
    poll(lambda: notebook.eval("[*life.center, life.zoom]") == wanted, wanted)


def test_a_click_or_a_tap_toggles(notebook, show):
    board = show()
    board.wait_for_text("Tap or drag to draw")
    board.click((3, -2))
    board.page.touchscreen.tap(*board.pixel((-1, 4)))
    notebook.wait_until("life.cells == {(3, -2), (-1, 4)}")
    board.wait_for_cells({(3, -2), (-1, 4)})
    assert not board.root.get_by_text("Tap or drag to draw").is_visible()
    board.click((-1, 4))
    notebook.wait_until("life.cells == {(3, -2)}")


@pytest.mark.parametrize("pointer", ["mouse", "pen", "touch"])
def test_a_fast_drag_paints_without_gaps_and_erases_from_a_live_cell(
    notebook, show, devtools, pointer
):
    board = show()
    drag(devtools, pointer, [board.pixel(cell) for cell in [(-9, -5), (3, -5), (3, 5), (-4, -2)]])
    row = {(x, -5) for x in range(-9, 4)}
    rest = {(3, y) for y in range(-4, 6)} | {(3 - n, 5 - n) for n in range(8)}
    notebook.wait_until(f"life.cells == {row | rest}")
    drag(devtools, pointer, [board.pixel((-9, -5)), board.pixel((3, -5))])
    notebook.wait_until(f"life.cells == {rest}")
    board.wait_for_cells(rest)


def test_panning_moves_the_plane_with_the_pointer_and_paints_nothing(notebook, show):
    board = show()
    mouse, keyboard = board.page.mouse, board.page.keyboard

    def pull(button="left"):
        mouse.move(*board.pixel((0, 0)))
        mouse.down(button=button)
        mouse.move(*board.pixel((3, 2)), steps=3)
        mouse.up(button=button)

    keyboard.down("Shift")
    pull()
    keyboard.up("Shift")
    wait_for_camera(notebook, (-3, -2), 20)
    pull("middle")
    pull("right")
    wait_for_camera(notebook, (-9, -6), 20)
    board.press("Move")
    pull()
    wait_for_camera(notebook, (-12, -8), 20)
    assert notebook.eval("life.population") == 0
    assert board.page.locator(".lm-Menu").count() == 0


def test_ctrl_wheel_zooms_about_the_pointer_and_the_plain_wheel_scrolls(notebook, show):
    board = show()
    page = board.page
    page.mouse.move(*board.pixel((12, 6)))
    page.keyboard.down("Control")
    for _ in range(16):
        page.mouse.wheel(0, 100)
    page.keyboard.up("Control")
    notebook.wait_until("life.zoom < 0.08")
    x, y, zoom = notebook.eval("[*life.center, life.zoom]")
    # The pointer was 250 pixels right of the middle and 130 above, give or take its rounding.
    assert [(12.5 - x) * zoom, (6.5 - y) * zoom] == pytest.approx([250, 130], abs=1)

    top = board.canvas.bounding_box()["y"]
    page.mouse.wheel(0, 60)
    poll(lambda: board.canvas.bounding_box()["y"] < top, "the notebook to scroll")
    assert notebook.eval("life.zoom") == zoom


def test_a_pinch_zooms_about_the_fingers(notebook, show, devtools):
    board = show()
    x, y = board.pixel((5, 2))
    touch(devtools, [[(x - apart, y), (x + apart, y)] for apart in (40, 50, 60, 80)])
    wait_for_camera(notebook, (2.75, 1.25), 40)
    assert notebook.eval("life.population") == 0


@pytest.mark.parametrize("middle", [0, 2**52 - 1000])
def test_the_right_cell_is_under_the_pointer_at_every_zoom(notebook, show, middle):
    board = show(f"center=({middle}, {-middle})")
    for zoom in (4, 5.7, 8, 24.5, 100):
        reach = int(120 / zoom)
        cell = (middle + reach, -middle - reach)
        notebook.exec(f"life.zoom = {zoom}; life.cells = [({middle}, {-middle}), (10**6, 0)]")
        board.zoom = zoom
        board.wait_for(population=2)
        board.click(cell)
        board.wait_for(population=3)
        assert f"({cell[0]}, {cell[1]})" in board.status
        notebook.wait_until(f"{cell} in life.cells")
        assert board.colours([cell]) == [LIGHT["live"]]


def test_a_lone_cell_still_shows_at_many_cells_a_pixel(notebook, show):
    board = show("[(-10**12, 0), (10**12, 0)]")
    assert board.zoom < 1e-9
    for x in (-(10**12), 10**12):
        near = [(x + i / board.zoom / 2, j / board.zoom / 2) for i in (-1, 0, 1) for j in (-1, 0)]
        poll(lambda near=near: set(board.colours(near)) != {LIGHT["paper"]}, "a mark")


def test_the_canvas_is_sharp_and_true_after_a_resize(notebook, show):
    board = show()
    clicked = set()
    for width, height, cell in [(700, 300, (-7, 3)), (1003, 455, (14, -8)), (1100, 400, (1, 1))]:
        board.page.set_viewport_size(VIEWPORT | {"width": width})
        notebook.exec(f"life.height = {height}")
        poll(lambda h=height: board.canvas.bounding_box()["height"] == h, "the new height")
        board.next_frame()
        board.click(cell)
        clicked.add(cell)
        notebook.wait_until(f"life.cells == {clicked}")
        board.wait_for_cells(clicked)
        box = board.canvas.bounding_box()
        pixels = board.canvas.evaluate("canvas => [canvas.width, canvas.height]")
        assert pixels == pytest.approx([2 * box["width"], 2 * height], abs=1)

    board.page.mouse.move(0, 0)
    board.next_frame()
    across = board.colours([(0.25 + n / 40, 1) for n in range(60)])
    assert set(across) == {LIGHT["paper"], LIGHT["grid"], LIGHT["live"]}, "an edge is blurred"


def test_every_button(notebook, show):
    board = show("'glider'")
    fitted = board.center, board.zoom
    board.press("Step")
    notebook.wait_until("life.generation == 1 and life.cells == sl.evolve('glider')")
    board.press("Play")
    notebook.wait_until("life.playing and life.generation > 2")
    board.press("Pause")
    board.press("Reset")
    notebook.wait_until("not life.playing and life.generation == 0")
    assert notebook.eval("life.cells == sl.library['glider']")

    for name, factor in [("Zoom in", 2), ("Zoom out", 1), ("Zoom out", 0.5)]:
        board.press(name)
        wait_for_camera(notebook, board.center, board.zoom * factor)
    board.press("Fit")
    wait_for_camera(notebook, *fitted)

    board.root.get_by_label("Speed").press("End")
    notebook.wait_until("life.speed == 2**30")
    board.press("Random soup")
    notebook.wait_until("life.population > 10")
    board.follow(notebook)
    board.wait_for_cells(notebook.eval("life.cells"))
    board.press("Clear")
    notebook.wait_until("life.population == 0")
    board.wait_for_cells(set())


def test_python_fits_to_the_boards_true_width(notebook, show):
    board = show("[(0, 0), (99, 0)]")
    opened = board.zoom
    assert opened == int(0.8 * board.canvas.bounding_box()["width"] / 100) > 5
    notebook.exec("life.zoom = 1; life.center = (500, 500); life.fit()")
    wait_for_camera(notebook, (50, 0.5), opened)
    notebook.exec("life.fit(); life.zoom = 3; life.toggle(1, 1)")
    board.wait_for(population=3)
    board.follow(notebook)
    assert board.zoom == 3


def test_the_rule_field(notebook, show):
    board = show("'glider'")
    field = board.root.get_by_label("Rule text")
    field.fill("23/36")
    field.press("Enter")
    notebook.wait_until("life.rule_text == 'B36/S23'")
    assert field.input_value() == "B36/S23"

    field.fill("B9/S23")
    field.press("Enter")
    board.wait_for_text("only 8 neighbours")
    field.press("Escape")
    assert field.input_value() == notebook.eval("life.rule_text") == "B36/S23"

    notebook.exec("life.rule = 'B2/S'")
    poll(lambda: field.input_value() == "B2/S", "the new rule")


def test_arrows_point_to_cells_off_screen(notebook, show):
    board = show("[(0, 0)], center=(0.5, 0.5), zoom=10")
    box = board.canvas.bounding_box()
    right, up = ((box[side] / 2 - 13) / 10 for side in ("width", "height"))
    edges = {"east": (right, 0), "west": (-right, 0), "north": (0, up), "south": (0, -up)}

    def arrows():
        colours = zip(edges, board.colours(edges.values()), strict=True)
        return {edge for edge, colour in colours if colour == LIGHT["born"]}

    assert arrows() == set()
    notebook.exec("life.paint([(10**9, 0), (0, 25)])")
    poll(lambda: arrows() == {"east", "north"}, "two arrows")
    notebook.exec("life.cells = [(-70, 0), (0, -10**15)]")
    poll(lambda: arrows() == {"west", "south"}, "the other two")


def test_light_and_dark_follow_the_host_unless_chosen(notebook, show):
    board = show("[(2, 2)], center=(0, 0), zoom=20")

    def wait_for(palette):
        wanted = [palette["live"], palette["paper"]]
        poll(lambda: board.colours([(2, 2), (4, 4)]) == wanted, wanted)

    wait_for(LIGHT)
    notebook.set_theme(dark=True)
    wait_for(DARK)
    notebook.exec("life.theme = 'light'")
    wait_for(LIGHT)
    notebook.set_theme(dark=False)
    board.press("More")
    board.press("Dark theme")
    wait_for(DARK)
    notebook.wait_until("life.theme == 'dark'")


def test_the_boards_keys_work_and_run_none_of_the_notebooks_commands(notebook, show):
    board = show("'glider', center=(0, 0), zoom=20")
    keyboard = board.page.keyboard
    cells = "jupyterapp.shell.currentWidget.model.toJSON().cells.map(c => [c.cell_type, c.source])"
    before = board.page.evaluate(cells)
    board.click((8, 8))
    # In a notebook these add, delete, cut and convert cells.
    for key in ["a", "b", "d", "d", "x", "m", "m", "1", "z", "Enter", "n", "n"]:
        keyboard.press(key)
    notebook.wait_until("life.generation == 2")
    effects = {
        "r": "life.generation == 0 and (8, 8) in life.cells",
        "+": "life.zoom == 40",
        "-": "life.zoom == 20",
        "Control+ArrowRight": "life.center == (3, 0)",
        "Control+ArrowDown": "life.center == (3, -3)",
        "f": "life.center[1] > 0",
        "Space": "life.playing",
    }
    for key, effect in effects.items():
        keyboard.press(key)
        notebook.wait_until(effect)
    keyboard.press("Space")
    notebook.wait_until("not life.playing")
    for name in ("Fit", "Speed", "Rule text"):
        board.root.get_by_label(name, exact=True).focus()
        keyboard.type("abdd")
    assert board.page.evaluate(cells) == before
