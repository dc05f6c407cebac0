"""The Drawings list of a `support.board.Board`."""

import re

from playwright.sync_api import expect
from support.lab import TIMEOUT


def cards(board):
    return board.root.get_by_role("group", name="Drawings, newest first").get_by_role("button")


def expect_drawings(board, figures):
    """Open the list, wait for each drawing's (generation, population), and close it."""
    board.choose("Drawings")
    board.wait_for_text("Choose one" if figures else "No drawings yet")
    texts = [re.compile(f"Generation {g} Population {p} ") for g, p in figures]
    expect(cards(board)).to_have_text(texts, timeout=TIMEOUT * 1000)
    board.press("Close")


def bring_back(board, index):
    """The newest is 0."""
    board.choose("Drawings")
    cards(board).nth(index).click()
