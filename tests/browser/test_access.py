"""The board by keyboard, screen reader and touch, under the system's settings, at every width."""

import io

import pytest
from PIL import Image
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
    expect(board.root.locator(".spoken[aria-live]")).to_have_text(text)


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


def test_the_cursor_reads_out_a_teachers_marks(open_page):
    life = sl.Life([(0, 0)], center=(0, 0), zoom=20)
    life.label((0, 0), "the corner")
    life.highlight([(1, 0)], "green")
    board = Board(open_page(life).locator(".sparselife"))
    board.canvas.press("ArrowUp")
    expect_speech(board, "(0, 0): alive. Labelled “the corner”.")
    press(board, "ArrowRight")
    expect_speech(board, "(1, 0): dead. Highlighted green.")


class Tree:
    """Chromium's accessibility tree, which is what a screen reader is given."""

    def __init__(self, board):
        board.next_frame()
        devtools = board.page.context.new_cdp_session(board.page)
        nodes = devtools.send("Accessibility.getFullAXTree")["nodes"]
        self.nodes = {node["nodeId"]: node for node in nodes}
        self.root = nodes[0]

    def find(self, node, *roles):
        if not node["ignored"] and node["role"]["value"] in roles:
            return [node]
        children = (self.nodes[child] for child in node["childIds"] if child in self.nodes)
        return [found for child in children for found in self.find(child, *roles)]

    def table(self):
        """Its name, and its rows."""
        [table] = self.find(self.root, "table")
        rows = (self.find(r, "columnheader", "rowheader", "cell") for r in self.find(table, "row"))
        return table["name"]["value"], [[cell["name"]["value"] for cell in row] for row in rows]

    def live_text(self):
        return " ".join(
            text["name"]["value"]
            for node in self.nodes.values()
            for about in node.get("properties", [])
            if about["name"] == "live" and about["value"]["value"] == "polite"
            for text in self.find(node, "StaticText")
        )


def test_a_screen_reader_has_the_tally_as_a_table_and_hears_the_captions(open_page):
    board = Board(open_page(sl.explain("L", stage="tally")).locator(".sparselife"))
    trace = sl.trace("L")
    rows = [
        [str(cell), str(trace.tally[cell]), "alive" if cell in trace.population else "dead"]
        for cell in sl.Pattern(trace.tally.keys())
    ]
    heads = ["Cell", "Count", "Now"]
    assert Tree(board).table() == ("Tally: 18 cells, top row first", [heads, *rows])

    board.canvas.focus()
    press(board, "PageDown ArrowUp")
    tree = Tree(board)
    _, rows = tree.table()
    assert {row[0] for row in rows if row[3] in ("is born", "survives")} == set(
        map(str, trace.next)
    )
    assert "The totals decide: 1 is born" in tree.live_text()
    assert "(1, 0): alive." in tree.live_text()


def test_the_table_of_a_large_tally_is_cut_short(open_page):
    soup = sl.soup(100, 100, seed=1)
    board = Board(open_page(sl.explain(soup, stage="tally")).locator(".sparselife"))
    name, rows = Tree(board).table()
    assert f"the first 180 of {len(sl.trace(soup).tally)} cells" in name
    assert len(rows) == 1 + 180


def tab_to(board, target):
    for _ in range(60):
        press(board, "Tab")
        if target.evaluate("target => target.matches(':focus')"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def test_every_panel_works_with_no_pointer(show):
    board = show("blinker")
    tab_to(board, board.button("More"))
    press(board, "Enter ArrowUp ArrowDown")
    expect(board.button("Drawings")).to_be_focused()

    press(board, "Escape e")
    tab_to(board, board.button("Predict"))
    press(board, "Enter ArrowUp Enter")
    assert "Marked." in Tree(board).live_text()
    press(board, "PageDown")
    board.wait_for_text(" missed and ")

    press(board, "u")
    tab_to(board, board.button("Dead count 0"))
    press(board, "ArrowDown " * 6 + "Space")
    expect(board.root.get_by_label("Rule text")).to_have_value("B36/S23")
    assert "Dead count 6 is 28 entries, of which 28 are set" in Tree(board).live_text()

    press(board, "p")
    tab_to(board, board.button("L"))
    press(board, "ArrowRight Enter")
    expect(board.canvas).to_be_focused()
    press(board, "ArrowUp " * 5 + "Enter")
    board.wait_for(population=3 + 4)

    press(board, "n n n c")
    tab_to(board, board.root.get_by_role("slider", name="Timeline"))
    press(board, "ArrowLeft")
    board.wait_for(generation=2)


def test_forced_colours_leave_a_set_entry_and_a_thumbnail_in_sight(show):
    board = show("glider", forced_colors="active", color_scheme="dark")
    # The host's light theme is painted over, so the board does not follow it.
    board.page.evaluate("document.body.dataset.jpThemeLight = 'true'")
    board.press("Step")
    board.wait_for_cells(sl.evolve("glider"), "dark")

    def colours(target):
        picture = Image.open(io.BytesIO(target.screenshot())).convert("RGB")
        return {"#" + bytes(rgb).hex().upper() for _, rgb in picture.getcolors(2**24)}

    board.press("Rule")
    assert PALETTES["dark"]["born"] in colours(board.button("Dead count 3"))
    assert PALETTES["dark"]["born"] not in colours(board.button("Dead count 4"))
    expect(board.button("Rule")).to_have_css("outline-style", "solid")
    board.press("More")
    board.press("Light theme")
    board.press("Patterns")
    light = PALETTES["light"]
    assert {light["live"], light["paper"]} <= colours(board.button("block").locator("svg"))


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_stamp_lands_at_once_if_motion_is_reduced(open_page, motion):
    board = Board(open_page(sl.explain("L"), reduced_motion=motion).locator(".sparselife"))
    # Time stands still, so a stamp that takes any time to land never does.
    board.page.evaluate("() => { window.now = 0; performance.now = () => now }")
    board.canvas.press("PageDown")
    board.wait_for_text("Stamp 1 of 4")
    first = board.canvas.evaluate("canvas => canvas.toDataURL()")
    board.page.evaluate("now = 1000")
    board.next_frame()
    assert (board.canvas.evaluate("canvas => canvas.toDataURL()") == first) == (motion == "reduce")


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
    for width in (320, 360, 440, 552, 670, 682, 790, 798, 960, 968, 1400):
        board.page.set_viewport_size({"width": width, "height": 600})
        for _ in range(2):  # One to measure the board, and one to fit the bar.
            board.next_frame()
        boxes = board.root.locator(".toolbar :is(button, .speed):visible").evaluate_all(
            "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
        )
        rows = {round((box["top"] + box["bottom"]) / 20) for box in boxes}
        assert len(rows) == (1 if width > 400 else 2), width
        assert max(box["right"] for box in boxes) <= width, width
        assert board.root.get_by_label("Speed").bounding_box()["width"] >= 40, width
        assert all(board.button(name).is_visible() for name in NAMES), width


def test_the_pointer_never_resizes_a_narrow_board(show):
    board = show("glider")
    for width in range(340, 420, 8):
        board.page.mouse.move(0, 0)
        board.page.set_viewport_size({"width": width, "height": 600})
        for _ in range(2):
            board.next_frame()
        box = board.canvas.bounding_box()
        board.canvas.hover()
        board.next_frame()
        assert board.canvas.bounding_box() == box, width
