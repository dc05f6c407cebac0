"""Age, trail and tally on the board, by its pixels, against a run that keeps every generation."""

from playwright.sync_api import expect
from support.board import COLOURS_AT, PALETTES, Board
from support.colouring import SCALES, Run
from support.lab import poll

import sparselife as sl

SOUP = sl.soup(12, 12, seed=2) | sl.library["block"].moved(-14, 8)
VIEW = {"center": (0, 0), "zoom": 10}
SMALL = {"viewport": {"width": 640, "height": 460}}


def wait_for_colours(board, run, colouring, theme="light"):
    colours, cells = run.colours(colouring, theme), board.visible()
    assert len(colours.keys() & cells) >= 4
    expected = [colours.get(cell, PALETTES[theme]["paper"]) for cell in cells]
    board.wait_for(generation=run.generation)
    poll(lambda: board.colours(cells) == expected, f"{colouring} at {run.generation}")


def test_a_page_saved_late_keeps_its_colours_through_time_edits_and_a_copy(open_page, tmp_path):
    life, run = sl.Life(SOUP, time=200, colouring="age", **VIEW), Run(SOUP).go_to(200)
    for cell in (3, 9), (4, 9), (5, 9):
        life.toggle(*cell)
        run.toggle(cell)
    life.step(5)
    board = Board(open_page(life, **SMALL).locator("body"), **VIEW)
    wait_for_colours(board, run.go_to(205), "age")
    expect(board.root.get_by_role("img", name="Generations alive")).to_contain_text("33–6465+")
    ages = run.numbers("age")
    board.page.mouse.move(*board.pixel(next(c for c in board.visible() if ages.get(c) == 65)))
    expect(board.root.locator(".colouring-legend .reading")).to_contain_text("): 65+")
    board.page.mouse.move(0, 0)

    board.choose("Colour by trail")
    board.press("Back")
    wait_for_colours(board, run.go_to(204), "trail")
    board.click((-9, -9))
    run.toggle((-9, -9))
    board.press("Step")
    board.choose("Dark theme")
    wait_for_colours(board, run.go_to(205), "trail", "dark")

    board.page.goto(board.download("Save a copy", tmp_path).as_uri())
    board = Board(board.root, **VIEW)
    wait_for_colours(board, run, "trail", "dark")
    board.canvas.press("-")
    board.zoom = 5
    wait_for_colours(board, run, "trail", "dark")
    board.canvas.press("+")
    board.zoom = 10
    board.choose("Colour by tally")
    tally = SCALES["tally"]["dark"][0]
    poll(lambda: tally in board.colours(board.visible()), "the tally")
    expect(board.root.get_by_role("img", name="Tally")).to_be_visible()


def test_fast_play_panes_and_a_pattern_that_is_too_large(open_page):
    torus = sl.soup(20, 20, seed=1).replace(rule="B3/S235:T20,20")
    life = sl.Life(torus, colouring="trail", speed=256, **VIEW)
    board = Board(open_page(life, **SMALL).locator("body"), **VIEW)
    board.visible = lambda: [(x, y) for x in range(-9, 9) for y in range(-9, 9)]
    board.press("Play")
    poll(lambda: board.generation > 70, "play")
    board.press("Pause")
    board.button("Play").wait_for()
    wait_for_colours(board, Run(torus).go_to(board.generation), "trail")

    ships = sl.library["glider"] | sl.library["gosper glider gun"].moved(10**6, 0)
    board = Board(
        open_page(sl.Life(ships, time=99, colouring="trail", islands=True), **SMALL).locator("body")
    )
    faded = SCALES["trail"]["light"][4]
    for left, right in (0, 120), (140, 640):
        points = [(x, y) for x in range(left, right, 3) for y in range(40, 300, 3)]
        poll(lambda at=points: faded in board.canvas.evaluate(COLOURS_AT, at), "a trail in a pane")
    board.canvas.press("g")
    board.page.keyboard.type("10000000\n")
    board.wait_for_text("Too large to colour")


def test_a_live_board_is_coloured_alike_whoever_steps_it(use_notebook):
    soup = "sl.soup(12, 12, seed=2) | sl.library['block'].moved(-14, 8)"
    notebook = use_notebook([f"import sparselife as sl; life = sl.Life({soup}, **{VIEW}); life"])
    notebook.run(0)
    board, run = Board.shown(notebook, 0), Run(SOUP)
    notebook.exec("life.step(90); life.toggle(9, 9); life.step(3)")
    run.go_to(90).toggle((9, 9))
    board.wait_for(generation=93)
    board.choose("Colour by trail")
    wait_for_colours(board, run.go_to(93), "trail")
    board.press("Back")
    wait_for_colours(board, run.go_to(92), "trail")
    notebook.exec("life.colouring = 'age'; life.speed = 4096")
    board.press("Play")
    poll(lambda: board.generation > 200, "play")
    board.press("Pause")
    notebook.wait_until("not life.playing")
    notebook.exec("life.go_to(120)")
    board.wait_for(generation=120)
    board.press("Step")
    wait_for_colours(board, run.go_to(121), "age")


def test_under_the_tally_a_reader_s_own_cell_looks_alive(open_page):
    view = {"center": (0, 0), "zoom": 16}
    life = sl.Life([(0, 0), (1, 0)], colouring="tally", goal=sl.Goal("still life", add=2), **view)
    board = Board(open_page(life, **SMALL).locator("body"), **view)
    board.click((0, 1))
    board.wait_for_cells({(0, 0), (1, 0), (0, 1)})
    assert board.colours([(1, 1), (2, 0)]) == [SCALES["tally"]["light"][n - 1] for n in (3, 1)]
