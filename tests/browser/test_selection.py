"""Selecting, undoing, following and marking changes in the page. Python says what to expect."""

import pytest
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll

import sparselife as sl

LIGHT = PALETTES["light"]
SHAPE = sl.Pattern([(0, 0), (1, 0), (2, 0), (3, 0), (0, 1)])
BOUNDS = (0, 0, 3, 1)
CELLS = SHAPE | {(-9, -5)}


@pytest.fixture
def show(open_page):
    def show(cells=CELLS, rule=None, **traits):
        life = sl.Life(cells, rule, **{"center": (0, 0), "zoom": 20, **traits})
        page = open_page(life, permissions=["clipboard-read", "clipboard-write"])
        return Board(page.locator(".sparselife"))

    return show


def drag(board, *cells, lift=True):
    mouse = board.page.mouse
    mouse.move(*board.pixel(cells[0]))
    mouse.down()
    for cell in cells[1:]:
        mouse.move(*board.pixel(cell), steps=2)
    if lift:
        mouse.up()


def clipboard(board):
    return sl.parse(board.page.evaluate("navigator.clipboard.readText()"))


def wait_for_board(board, cells):
    """The selection tints what is under it, so it is let go first."""
    board.canvas.press("Escape")
    board.wait_for_cells(cells)


@pytest.mark.parametrize(
    ("name", "key", "command"),
    [
        ("Rotate selection", ">", lambda life: life.rotate_selection(-1)),
        ("Flip left and right", "x", lambda life: life.flip_selection("x")),
        ("Flip top and bottom", "y", lambda life: life.flip_selection("y")),
        ("Invert selection", "i", sl.Life.invert_selection),
        ("Clear selection", "Delete", sl.Life.clear_selection),
        ("Cut selection", "Control+x", sl.Life.clear_selection),
    ],
)
def test_a_button_and_its_key_do_as_python_does_in_one_step(show, name, key, command):
    life = sl.Life(CELLS, selection=BOUNDS)
    command(life)
    board = show()
    board.press("Select")
    for act in (lambda: board.press(name), lambda: board.canvas.press(key)):
        drag(board, (3, 0), (0, 1))
        board.wait_for_text("Selection 4 × 2")
        act()
        wait_for_board(board, life.cells)
        board.press("Undo")
        board.wait_for_text("Selection 4 × 2")
        wait_for_board(board, CELLS)
        expect(board.button("Undo")).to_be_disabled()


def test_a_drag_inside_moves_the_cells_unless_escape_calls_it_off(show):
    board = show()
    board.page.keyboard.down("Control")
    drag(board, (0, 0), (3, 1))
    board.page.keyboard.up("Control")
    drag(board, (1, 1), (5, 5), lift=False)
    board.canvas.press("Escape")
    board.page.mouse.up()
    drag(board, (1, 1), (-9, -5), (-4, 3))
    board.press("Move selection")
    board.page.keyboard.press("ArrowUp")
    drag(board, (9, 9), (10, 9))
    wait_for_board(board, SHAPE.moved(-4, 3) | {(-9, -5)})


def test_the_clipboard_holds_the_selection_and_a_cut_can_be_pasted_elsewhere(show):
    board = show(selection=BOUNDS)
    board.canvas.press("Control+c")
    assert clipboard(board) == SHAPE
    board.canvas.press("Control+a")
    board.canvas.press("Control+x")
    board.wait_for(population=0)
    assert clipboard(board) == CELLS
    board.canvas.press("Control+v")
    board.button("Place").wait_for()
    board.click((0, 0))
    wait_for_board(board, CELLS.moved(3, 2))


def test_a_fill_keeps_to_the_grid_and_a_vast_one_is_refused(show):
    board = show((), "B3/S23:T12,12", selection=(0, -1000, 5000, 5000))
    board.press("Fill selection at random")
    poll(lambda: 15 < board.population < 57, "about half of 72 cells")
    board.press("Copy selection")
    board.wait_for_text("Copied")
    assert clipboard(board).bounds[0] >= 0
    board = show(selection=(0, 0, 2**52, 5))
    board.press("Invert selection")
    board.wait_for_text("too large to invert or fill")
    assert board.population == 6


def test_back_undo_and_redo_take_a_stroke_and_a_rule_drag_whole(show):
    board = show(())
    for name in ("Back", "Undo", "Redo"):
        expect(board.button(name)).to_be_disabled()
    row = {(x, 3) for x in range(-4, 5)}
    drag(board, (-4, 3), (0, 3), (4, 3))
    for key, cells in [
        ("n", sl.evolve(row)),
        ("b", row),
        *[("Control+z", sl.evolve(row)), ("Control+z", row), ("Control+z", set())],
        *[("Control+Shift+z", row), ("Control+y", sl.evolve(row))],
    ]:
        board.canvas.press(key)
        board.wait_for_cells(cells)

    board.press("Rule")
    rule, mouse = board.root.get_by_label("Rule text"), board.page.mouse
    board.button("Dead count 4").hover()
    mouse.down()
    for count in (5, 6, 7):
        board.button(f"Dead count {count}").hover()
    mouse.up()
    board.press("Dead count 8")
    for text in ("B34567/S23", "B3/S23"):
        board.press("Undo")
        expect(rule).to_have_value(text)


@pytest.mark.parametrize("background", [False, True])
def test_changes_mark_the_next_generation(show, background):
    cells = sl.soup(10, 10, seed=4).replace(rule="B3678/S34678", background=background)
    later, board = sl.evolve(cells), show(cells, zoom=6)
    board.zoom = 6
    board.press("More")
    board.press("Born and dying")
    places = [(x, y) for x in range(-7, 8) for y in range(-7, 8)]
    names = ["paper", "born", "dying", "live"]
    wanted = [LIGHT[names[2 * cells.is_alive(*at) + later.is_alive(*at)]] for at in places]
    assert len(set(wanted)) == 4
    poll(lambda: board.colours(places) == wanted, "the four fates")


def test_a_board_that_is_not_editable_plays_pans_and_copies_but_never_changes(show):
    board = show(editable=False)
    board.press("More")
    for name in ("Undo", "Redo", "Clear", "Random soup", "Patterns", "Open", "Paste"):
        expect(board.button(name)).to_have_count(0)
    expect(board.root.get_by_label("Rule text")).not_to_be_editable()
    board.click((5, 5))
    drag(board, (-5, -5), (-2, -5))
    board.center = (-3, 0)
    for key in ["ArrowUp", "Enter", "Control+a", "Delete", "i", "Control+x", "Control+c"]:
        board.canvas.press(key)
    assert clipboard(board) == CELLS
    for key in ["Control+v", "Alt+ArrowUp", "Escape", "n"]:
        board.canvas.press(key)
    wait_for_board(board, sl.evolve(CELLS))
    board.press("Reset")
    board.wait_for_cells(CELLS)
    board.press("Rule")
    board.press("Dead count 6")
    board.wait_for_text("of which 0 are set")
    expect(board.button("Mutate")).to_have_count(0)
    expect(board.root.locator(".notice")).to_be_hidden()


def test_python_shares_the_selection_and_the_view_follows(use_notebook):
    notebook = use_notebook(
        [f"import sparselife as sl; life = sl.Life({set(CELLS)}, center=(0, 0), zoom=20); life"]
    )
    notebook.run(0)
    board = Board.shown(notebook, 0)
    board.press("Select")
    drag(board, (0, 0), (3, 1))
    notebook.wait_until(f"life.selection == {BOUNDS}")
    drag(board, (0, 0), (2, 2))
    notebook.wait_until(f"life.selection == (2, 2, 5, 3) and {set(SHAPE.moved(2, 2))} < life.cells")
    notebook.exec("life.rotate_selection()")
    board.wait_for_text("Selection 2 × 4")
    for _ in range(2):
        board.canvas.press("Control+z")
    notebook.wait_until(f"life.cells == {set(CELLS)}")

    notebook.exec("life.selection = None; life.cells = 'glider'; life.speed = 60")
    board.press("More")
    board.press("Follow")
    board.press("Play")
    notebook.wait_until("life.follow and life.center[0] > 15")
    board.press("Pause")
    notebook.wait_until("not life.playing")
    notebook.exec("life.step(4000)")
    notebook.wait_until("abs(life.center[0] - life.cells.bounds[0] - 1.5) <= 1")
    board.canvas.press("Control+ArrowLeft")
    notebook.wait_until("not life.follow")
    assert notebook.errors == []
