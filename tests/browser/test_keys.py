"""Which keys the board keeps, and which it leaves to JupyterLab and Notebook 7."""

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.lab import poll

import sparselife as sl

CELL = "import sparselife as sl; life = sl.Life('glider', height=200); life"
LOG = "window.ran = []; jupyterapp.commands.commandExecuted.connect((_, {id}) => ran.push(id)); 0"


@pytest.mark.parametrize("host", ["JupyterLab", "Notebook 7"])
def test_the_notebook_keeps_its_shortcuts_and_hears_none_of_the_boards(open_notebook, host):
    notebook = open_notebook([CELL, "# second"])
    page, keys = notebook.page, notebook.page.keyboard
    if host == "Notebook 7":
        page.goto(f"{notebook.server.url}notebooks/{notebook.name}")
        page.wait_for_function("lab.isConnected()", polling=50)
    notebook.run(0)
    board = Board.shown(notebook, 0)
    board.click((4, 0))
    page.evaluate(LOG)

    # In a notebook these delete, cut, merge, move and convert cells, and stop the kernel.
    commands = "d d x v Shift+M m y i i 0 0 z a Control+z Control+a Control+Shift+ArrowDown"
    targets = [board.root.get_by_label(name, exact=True) for name in ("Fit", "Speed", "Rule text")]
    for target in [board.canvas, *targets]:
        target.focus()
        for key in commands.split():
            keys.press(key)
    keys.press("Control+Backspace")
    keys.press("Escape")
    expect(board.canvas).to_be_focused()
    assert page.evaluate("ran") == []

    keys.press("Control+s")
    path = notebook.server.root / notebook.name
    poll(lambda: "widget-view" in path.read_text("utf-8"), "Ctrl-S to save")

    keys.press("Escape")  # deselects
    keys.press("Escape")
    expect(page.locator(".jp-Cell").first).to_be_focused()

    notebook.exec("first = life")
    board.canvas.press("Shift+Enter")
    notebook.wait_until("life is not first")
    assert notebook.errors == []


HOLD_PLUS = """(canvas, repeats) => {
    const began = performance.now();
    for (let n = 0; n < repeats; n++) {
        const event = new KeyboardEvent("keydown", { key: "+", repeat: n > 0, bubbles: true });
        Object.defineProperty(event, "timeStamp", { value: began + (n * 1000) / 30 });
        canvas.dispatchEvent(event);
    }
}"""


def test_space_plays_after_a_click_and_presses_a_button_reached_by_keyboard(open_page):
    board = Board(open_page(sl.Life("blinker", speed=0.01)).locator("body"))
    keys = board.page.keyboard
    for clicks in (["Random soup"], ["More", "Follow"], ["Rule", "Dead count 6"]):
        for name in clicks:
            board.press(name)
        board.next_frame()
        before = board.population, board.root.get_by_label("Rule text").input_value()
        keys.press("Space")
        board.button("Pause").wait_for()
        keys.press("Space")
        board.button("Play").wait_for()
        board.press("Reset")
        board.wait_for(generation=0, population=before[0])
        assert board.root.get_by_label("Rule text").input_value() == before[1]
        assert board.root.locator(".entries").is_hidden()

    keys.press("Shift+Tab")
    expect(board.button("Step")).to_be_focused()
    keys.press("Space")
    keys.press("Enter")
    board.wait_for(generation=2)


def test_a_held_plus_is_slow_and_stops_once_cells_can_be_seen(open_page):
    cells = {(0, 0), (3, 2)}
    life = sl.Life(cells, center=(0, 0), zoom=2**-6, theme="light")
    board = Board(open_page(life, viewport={"width": 500, "height": 300}).locator("body"), zoom=4)
    board.canvas.focus()
    # The key repeats 30 times a second, and a second of that is not yet eight doublings.
    board.canvas.evaluate(HOLD_PLUS, 30)
    board.next_frame()
    assert board.cells() != cells
    board.canvas.evaluate(HOLD_PLUS, 90)
    board.wait_for_cells(cells)
    board.page.keyboard.press("+")
    board.zoom = 8
    board.wait_for_cells(cells)
