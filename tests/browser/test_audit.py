"""Everything that the board can show, as axe-core and a program that drives it find it."""

import re
from itertools import takewhile

import pytest
from support.board import Board
from support.node import JS

import sparselife as sl

AXE = JS / "node_modules" / "axe-core" / "axe.min.js"
pytestmark = pytest.mark.skipif(not AXE.exists(), reason="js/node_modules is not installed")

NAMES = ["Play", "Step", "Back", "Reset", "Fit", "Undo", "Redo", "Explain", "Rule"]

# Experimental and AAA rules are off unless asked for. AAA's contrast of 7:1 is not an aim.
AUDIT = """async (scope) => {
    const ids = axe.getRules().map(({ ruleId }) => ruleId);
    const rules = Object.fromEntries(
        ids.map((id) => [id, { enabled: id !== "color-contrast-enhanced" }]),
    );
    const { violations } = await axe.run(scope ?? document, { rules, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
}"""


def tour(board):
    """Takes a board that holds a glider through its panels, and yields the name of each sight."""
    keys = board.page.keyboard
    yield "board"
    board.press("More")
    yield "menu"
    board.press("Keys")
    board.root.get_by_role("dialog").wait_for()
    yield "help"
    keys.press("Escape")
    board.press("More")
    board.press("Paste")
    board.root.get_by_role("dialog", name="Paste a pattern").wait_for()
    yield "paste box"
    keys.press("Escape")
    board.canvas.press("Control+a")
    board.button("Deselect").wait_for()
    yield "selection"
    if board.button("Identify selection").count():  # It needs a kernel.
        board.press("Identify selection")
        board.root.locator(".analysis li").wait_for()
        yield "analysis"
        board.press("Close")
    board.press("Deselect")
    board.root.get_by_label("Rule text").fill("B9")
    keys.press("Enter")
    board.button("Dismiss").wait_for()
    yield "notice"
    keys.press("Escape")

    board.press("Explain")
    for stage in ("population", "expand", "tally", "select", "next"):
        board.root.locator(".rail").get_by_role("button", name=stage).click()
        yield stage
    board.press("Predict")
    for key in ("ArrowUp", "Enter", "ArrowDown", "Enter", "ArrowRight", "Enter"):
        board.canvas.press(key)
    yield "prediction"
    board.press("Reveal")
    yield "verdicts"

    board.press("Rule")
    for level in ("256 entries", "51 shapes", "9 counts"):
        board.press(level)
        if level == "51 shapes":
            board.press("Live shape 4t")
        yield level

    board.press("Patterns")
    yield "patterns"
    board.root.get_by_label("Search patterns").fill("pulsar")
    keys.press("Enter")
    board.button("Place").wait_for()
    yield "placing"
    board.press("Cancel")
    for key in "nnnn,c":
        board.canvas.press(key)
    board.root.locator(".times span").nth(1).wait_for()
    yield "chart"
    board.press("Random soup")
    board.choose("Drawings")
    board.root.get_by_text("Latest edit").wait_for()
    yield "drawings"


def audit(board, sights, scope=None, names=NAMES):
    board.page.evaluate(AXE.read_text("utf-8"))
    found = {}
    for sight in sights:
        board.next_frame()
        assert re.match(r"Generation \d+.* Population \d+", board.status), sight
        assert [name for name in names if board.button(name).count() != 1] == [], sight
        for fault in board.page.evaluate(AUDIT, scope):
            found.setdefault(fault, sight)
    assert not found, "\n".join(f"{sight}: {fault}" for fault, sight in found.items())


@pytest.mark.parametrize(("theme", "hall"), [("light", False), ("dark", False), ("light", True)])
def test_axe_finds_nothing_on_a_saved_page(open_page, theme, hall):
    board = Board(open_page(sl.Life("glider", theme=theme)).locator(".sparselife"))
    if hall:
        board.canvas.press("l")
    audit(board, tour(board))


def test_axe_finds_nothing_in_jupyterlab(open_notebook):
    notebook = open_notebook(["import sparselife as sl; life = sl.Life('glider'); life"], dark=True)
    notebook.run(0)
    board = Board.shown(notebook, 0)
    audit(board, tour(board), ".sparselife")
    assert notebook.errors == []


def test_axe_finds_nothing_in_the_offer_of_a_draft_or_in_share(open_page):
    page = open_page(sl.Life("glider"), viewport={"width": 360, "height": 640})
    board = Board(page.locator(".sparselife"))
    board.click((4, 4))
    board.wait_for(population=6)
    page.reload()

    def sights():
        board.button("Hide this").wait_for()
        yield "offer"
        board.choose("Drawings")
        board.press("Delete all")
        yield "deleting"
        board.press("Close")
        board.choose("Share")
        board.root.get_by_role("dialog").wait_for()
        yield "share"

    audit(board, sights())


def test_axe_finds_nothing_on_the_smallest_board(open_page):
    page = open_page(sl.Life("glider"), viewport={"width": 300, "height": 260})
    board = Board(page.locator(".sparselife"))
    audit(board, takewhile(lambda sight: sight != "population", tour(board)))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_a_narrow_board_that_cannot_be_changed(open_page, theme):
    life = sl.Life("glider", editable=False, theme=theme)
    board = Board(open_page(life, viewport={"width": 360, "height": 740}).locator(".sparselife"))

    def sights():
        yield "board"
        for panel in ("Explain", "Rule"):
            board.press(panel)
            yield panel

    audit(board, sights(), names=set(NAMES) - {"Undo", "Redo"})
