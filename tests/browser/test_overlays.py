"""Bars and cards keep off the cells that they are about, and hidden controls stay out of reach."""

from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll

import sparselife as sl

PULSAR = sl.library["pulsar"]
DROP = """(canvas, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData: dataTransfer }));
}"""
# The box on the page of what is drawn in a colour.
DRAWN_BOX = """(canvas, [red, green, blue]) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const found = [Infinity, Infinity, -1, -1];
    for (let at = 0; at < data.length; at += 4) {
        if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
        const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
        found.splice(0, 4, Math.min(found[0], x), Math.min(found[1], y), Math.max(found[2], x), y);
    }
    return found;
}"""


def covers(board, overlay, bounds):
    x_min, y_min, x_max, y_max = bounds
    canvas, box = board.canvas.bounding_box(), overlay.bounding_box()
    left, top = board.offset((x_min - 0.5, y_max + 0.5), canvas)
    right, bottom = board.offset((x_max + 0.5, y_min - 0.5), canvas)
    x, y = box["x"] - canvas["x"], box["y"] - canvas["y"]
    return x < right and left < x + box["width"] and y < bottom and top < y + box["height"]


def test_the_bar_and_the_card_leave_the_selection_in_view(use_notebook):
    notebook = use_notebook(
        ["import sparselife as sl; life = sl.Life('pulsar', center=(0, 0), zoom=10); life"]
    )
    notebook.run(0)
    board = Board.shown(notebook, 0)
    bar = board.root.get_by_role("group", name="Selection")
    card = board.root.get_by_role("group", name="Identify")
    edge = int(board.canvas.bounding_box()["width"] / 20) - 1
    small, wide, whole = (edge - 30, 8, edge, 19), (-edge, 12, edge, 19), (-edge, -19, edge, 19)
    for bounds, is_docked in [(small, False), (wide, False), (whole, True)]:
        notebook.exec(f"life.selection = {bounds}")
        board.wait_for_text(f"Selection {bounds[2] - bounds[0] + 1} × {bounds[3] - bounds[1] + 1}")
        board.press("Identify selection")
        expect(card).to_contain_text("generation 0")
        board.next_frame()
        assert [covers(board, part, bounds) for part in (bar, card)] == [False, False]
        expect(board.root.locator(".dock > *")).to_have_count(2 * is_docked)
        expect(card.get_by_role("region")).to_be_focused()
        board.press("Close")
    assert notebook.errors == []


def test_a_page_makes_room_for_the_bar_and_still_shows_the_whole_selection(open_page):
    life = sl.Life(PULSAR)
    phone = {"viewport": {"width": 390, "height": 500}, "has_touch": True, "is_mobile": True}
    board = Board(open_page(life, **phone).locator(".sparselife"))
    outline = list(bytes.fromhex(PALETTES["light"]["born"][1:]))
    board.choose("Select all")
    bar = board.root.get_by_role("group", name="Selection")

    def shows_its_outline():
        canvas = board.canvas.bounding_box()
        left, top, right, bottom = board.canvas.evaluate(DRAWN_BOX, outline)
        is_whole = top > 0 and bottom < canvas["height"] - 1
        return is_whole and abs(right - left - (bottom - top)) < 4

    bar.wait_for()
    board.next_frame()
    poll(shows_its_outline, "the square outline of the selection")
    canvas = board.canvas.bounding_box()
    assert bar.bounding_box()["y"] >= canvas["y"] + canvas["height"]


def test_a_status_line_alone_changes_nothing_but_what_is_drawn(open_page):
    def show(*controls, **traits):
        life = sl.Life("glider", time=8, controls=controls, center=(0, 0), zoom=20, **traits)
        return Board(open_page(life).locator(".sparselife"))

    def pixels(board):
        board.next_frame()
        return board.canvas.evaluate("canvas => canvas.toDataURL()")

    board = show("status", selection=(0, -5, 5, 0))
    expect(board.root.get_by_role("textbox", name="Rule text")).not_to_be_editable()
    expect(board.root.get_by_role("button")).to_have_count(0)
    choosers = []
    board.page.on("filechooser", choosers.append)
    before = pixels(board), board.status
    for key in [*"ogdjtlixy>%b,0rneupcq", "Delete", "Control+x"]:
        board.canvas.press(key)
        assert (pixels(board), board.status) == before, key
    board.canvas.evaluate(DROP, "x = 1, y = 1, rule = B2/S\no!")
    assert ((pixels(board), board.status), choosers) == (before, [])
    board.click((-5, 5))
    board.wait_for(population=6)
    board.canvas.press("Control+z")
    board.wait_for(population=5)

    board = show("step", "status", "panels", panel="rule")
    board.button("Dead count 6").wait_for()
    expect(board.button("Random")).to_be_hidden()
    board.press("Patterns")
    board.button("Open as board").wait_for()
    expect(board.button("Open")).to_be_hidden()
    for generation in (2, 20):
        board.canvas.press("g")
        board.page.keyboard.type(f"{generation}\n")
        if generation == 2:
            board.wait_for_text("This board does not go back in time.")
    board.wait_for(generation=20)
