"""Patterns too large to copy, speeds too high to predict, and going to a generation."""

import pytest
from playwright.sync_api import expect
from support.board import COLOURS_AT, PALETTES, Board
from support.golly import PATTERNS, needs_patterns
from support.lab import Notebook, poll

import sparselife as sl

CELLS = ["life", "while not released.exists(): time.sleep(0.01)"]
PAPER = PALETTES["light"]["paper"]

# The largest message that the kernel sends from now on.
WATCH_MESSAGES = """() => {
    window.largest = 0;
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    kernel._ws.addEventListener("message", ({ data }) => {
        largest = Math.max(largest, data.byteLength ?? data.length);
    });
}"""


@pytest.fixture(scope="module")
def shared_notebook(browser, lab_server):
    with Notebook(browser, lab_server, CELLS) as notebook:
        notebook.exec("import pathlib, time, sparselife as sl")
        notebook.page.evaluate(WATCH_MESSAGES)
        yield notebook


@pytest.fixture
def notebook(shared_notebook):
    yield shared_notebook
    shared_notebook.exec("life.close()")
    assert shared_notebook.errors == []
    assert 0 < shared_notebook.page.evaluate("largest") < 2**20


def show(notebook, arguments):
    notebook.exec(f"life = sl.Life({arguments})")
    notebook.run(0)
    return Board.shown(notebook, 0)


def go_to(board, text):
    board.canvas.press("g")
    board.page.keyboard.type(text)
    board.page.keyboard.press("Enter")


def inked_near(board, cell):
    x, y = board.offset(cell)
    points = [(x + dx, y + dy) for dx in range(-3, 4) for dy in range(-3, 4)]
    return set(board.canvas.evaluate(COLOURS_AT, points)) != {PAPER}


def agree(notebook, board):
    notebook.wait_until("not life.playing")
    figures = "[life.generation, life.population]"
    poll(lambda: notebook.eval(figures) == [board.generation, board.population], "agreement")


def look_closely_at(notebook, board, cell):
    x, y = cell
    notebook.exec(f"life.center, life.zoom = {cell}, 16")
    board.follow(notebook)
    board.wait_for_cells(notebook.eval(f"life.cells.cropped({x - 40, y - 20, x + 40, y + 20})"))


def edit_and_play(notebook, board, cell):
    """Zooms from the whole down to `cell`, toggles it, and plays."""
    poll(lambda: inked_near(board, cell), "the whole pattern")
    look_closely_at(notebook, board, cell)
    population, generation = board.population, board.generation
    board.click(cell)
    notebook.wait_until(f"not life.cells.is_alive{cell} and life.population == {population - 1}")
    board.wait_for(population=population - 1)
    board.press("Play")
    poll(lambda: board.generation > generation + 3, "play")
    board.press("Pause")
    agree(notebook, board)
    look_closely_at(notebook, board, cell)
    board.press("Reset")
    board.wait_for(generation=generation, population=population - 1)


def some_cell(notebook):
    near = "life.cells.cropped((x, y, x + 3000, y_max))"
    notebook.exec("x, y, _, y_max = life.cells.bounds")
    return tuple(notebook.eval(f"next(iter({near}))"))


@needs_patterns
def test_the_metapixel_galaxy_opens_zooms_takes_edits_and_plays(notebook):
    board = show(notebook, repr(str(PATTERNS / "HashLife" / "metapixel-galaxy.mc.gz")))
    assert board.population > 7_000_000
    edit_and_play(notebook, board, some_cell(notebook))


@needs_patterns
def test_the_breeder_goes_to_a_billion_cells_and_is_still_a_board(notebook):
    board = show(notebook, repr(str(PATTERNS / "Life" / "Breeders" / "breeder.lif")))
    go_to(board, "2^20")
    board.wait_for(generation=2**20, population=1_432_547_841)
    board.press("Fit")
    notebook.wait_until("life.zoom < 0.01")
    board.follow(notebook)
    edit_and_play(notebook, board, some_cell(notebook))


def test_a_pan_does_not_wait_for_python_and_a_lone_cell_shows(notebook, tmp_path):
    lone = (200_000, 30_000)
    board = show(notebook, f"sl.soup(1000, 1000, seed=1) | {{{lone}}}")
    poll(lambda: inked_near(board, lone), "the lone cell")
    notebook.exec(f"released = pathlib.Path({str(tmp_path / 'released')!r})")
    notebook.start(1)
    try:
        board.canvas.press("ArrowUp")
        board.next_frame()
        assert not inked_near(board, lone)
        board.center = (board.center[0], board.center[1] + 60 / board.zoom)
        assert inked_near(board, lone)
    finally:
        (tmp_path / "released").touch()
    notebook.wait_idle()


def test_play_passes_from_a_copy_to_streaming_and_back(notebook):
    board = show(notebook, "sl.soup(500, 500, seed=1), 'B12345678/S012345678', speed=60")
    board.press("Play")
    poll(lambda: board.population > 330_000, "growth past the size of a copy")
    board.press("Pause")
    agree(notebook, board)
    look_closely_at(notebook, board, tuple(notebook.eval("life.cells.bounds[:2]")))
    board.press("Reset")
    board.wait_for(generation=0, population=len(sl.soup(500, 500, seed=1)))


def test_pause_stops_any_speed_and_any_journey(notebook):
    board = show(notebook, "'glider', speed=2**30")
    board.wait_for_text("2^30/s")
    board.press("Play")
    poll(lambda: board.generation > 10**8, "a hundred million generations")
    board.press("Pause")
    agree(notebook, board)
    assert notebook.eval("life.cells == sl.evolve('glider', life.generation)")

    notebook.exec("life.load(sl.soup(60, 60, seed=1).replace(rule='B34/S34:T64,64'))")
    board.wait_for(generation=0)
    go_to(board, "1e15")
    board.wait_for_text("Going to generation 1000000000000000")
    poll(lambda: board.generation > 0, "the journey to begin")
    board.press("Pause")
    agree(notebook, board)
    assert "Going to" not in board.status


def test_a_page_with_no_kernel_goes_to_a_generation_and_back(open_page):
    board = Board(open_page(sl.Life("r-pentomino")).locator(".sparselife"))
    go_to(board, "1,103")
    board.wait_for(generation=1103, population=116)
    expect(board.button("Play")).to_be_visible()
    go_to(board, "10")
    board.wait_for(generation=10, population=len(sl.evolve("r-pentomino", 10)))
    go_to(board, "soon")
    board.wait_for_text("A generation is a whole number")
