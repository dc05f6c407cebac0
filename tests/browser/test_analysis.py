"""Identify and Census in the board's menu."""

import re

from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll

import sparselife as sl


def choose(board, name):
    """Returns the card."""
    board.press("More")
    board.press(name)
    return board.root.get_by_role("group", name=name, exact=True)


def tinted(board):
    """The visible cells that are drawn as neither alive nor dead."""
    cells, plain = board.visible(), {PALETTES["light"][name] for name in ("live", "paper")}
    return {cell for cell, own in zip(cells, board.colours(cells), strict=True) if own not in plain}


def test_the_card_tells_of_the_board_or_the_selection(use_notebook, tmp_path):
    notebook = use_notebook(
        [
            "import sparselife as sl; life = sl.Life(sl.evolve('r-pentomino', 1103)); life",
            "import os, time\nwhile not os.path.exists(GO): time.sleep(0.01)",
        ]
    )
    notebook.run(0)
    board = Board.shown(notebook, 0)

    card = choose(board, "Census")
    expect(card).to_contain_text("Whole board, generation 1,103")
    expect(card.locator("li b")).to_have_text(
        ["8 blocks", "6 gliders", "4 beehives", "4 blinkers", "1 boat", "1 loaf", "1 ship"]
    )
    expect(card.locator("li svg")).to_have_count(7)
    spoken = board.root.get_by_role("status").filter(has_text="Settled into 25 objects. 8 blocks.")
    expect(spoken).to_have_count(1)
    board.page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(board.canvas).to_be_focused()

    notebook.exec(
        f"GO = {str(tmp_path / 'go')!r}\n"
        "glider = next(o.pattern for o in sl.census(life.cells).objects if o.name == 'glider')\n"
        "life.selection = glider.bounds\n"
        "life.generation = 7"
    )
    board.wait_for(generation=7)
    notebook.start(1)
    card = choose(board, "Identify")
    expect(card).to_contain_text("Waiting for Python")
    (tmp_path / "go").touch()
    expect(card).to_contain_text("Selection, generation 7")
    expect(card.locator("li")).to_have_text("Glider spaceship, period 4, c/4 diagonal xq4_153")
    card.get_by_role("button", name="Close").click()
    expect(card).to_be_hidden()

    # Play stops, so that the answer is about the generation on show.
    notebook.exec("life.selection = None; life.load('pulsar')")
    board.wait_for(population=48)
    board.press("Play")
    board.wait_for(population=72)
    expect(choose(board, "Identify")).to_contain_text("Pulsar")
    expect(board.button("Play")).to_be_visible()
    expect(card).to_contain_text(f"Whole board, generation {board.generation}")

    expect(card.locator("dl")).to_have_text(
        "Heat 42.67 Volatility 0.73 Rotor 64 cells Stator 24 cells"
    )

    # The card stays while its pattern evolves, and goes with it.
    later = board.generation + 1
    board.press("Step")
    board.wait_for(generation=later)
    expect(card).to_be_visible()
    board.follow(notebook)
    rotor = sl.identify("pulsar").rotor & board.visible()
    assert len(rotor) > 40
    poll(lambda: tinted(board) == rotor, "the rotor to be marked")
    board.press("Clear")
    expect(card).to_be_hidden()
    poll(lambda: not tinted(board), "the mark to go")
    assert notebook.errors == []


def test_a_saved_page_does_not_offer_what_needs_python(open_page):
    board = Board(open_page(sl.Life("glider", selection=(0, 0, 1, 1))).locator("body"))
    board.canvas.press("w")
    board.press("More")
    expect(board.button("Follow")).to_be_visible()
    expect(board.root.get_by_role("button", name=re.compile("Identify|Census"))).to_have_count(0)
    board.press("Keys")
    expect(board.root.get_by_role("dialog")).not_to_contain_text("Identify")
    expect(board.root.locator(".analysis")).to_be_hidden()
