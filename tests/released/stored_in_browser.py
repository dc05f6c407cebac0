"""Stores what takes a browser: drafts, a share link and a saved notebook. See stored.py."""

import shutil

from released.stored import SITE, VIEW, L, contents, document, serve
from support.board import Board
from support.browser import launch_browser
from support.lab import LabServer, Notebook, poll
from support.publishing import embedded
from support.reopened import DRAWING, NEW_BOARD, draw_and_step

import sparselife as sl

FIRST_CELL, LATER_CELL = (5, 3), (-5, 3)


def store(folder):
    (folder / "embed.html").write_text(document(sl.Life(L, **VIEW).embed().html), "utf-8")
    with launch_browser() as browser:
        drafts = {
            "one version": _draft(browser, folder, "board.html", plays=False),
            "two versions": _draft(browser, folder, "board.html", plays=True),
            "in an embed": _draft(browser, folder, "embed.html", plays=False),
        }
        return {
            "drafts": drafts,
            "links": {"played under another rule": _link(browser, folder)},
            "notebooks": {"saved.ipynb": _notebook(browser, folder / "saved.ipynb")},
        }


def _open(context, folder, name):
    page = context.new_page()
    serve(page, folder)
    page.goto(SITE + name)
    board = Board(embedded(page, 0) if name == "embed.html" else page.locator("body"))
    board.wait_for_cells(L)
    return board


def _draw(board, cell):
    def stored():
        return board.page.evaluate("({ ...localStorage })")

    before = stored()
    board.click(cell)
    return poll(lambda: (after := stored()) != before and after, "the draft to be stored")


def _draft(browser, folder, name, *, plays):
    with browser.new_context() as context:
        board = _open(context, folder, name)
        storage = _draw(board, FIRST_CELL)
        drawings = [sl.Pattern([*L, FIRST_CELL])]
        if plays:
            board.press("Step")
            storage = _draw(board, LATER_CELL)
            drawings.insert(0, sl.Pattern({*sl.evolve(drawings[0]), LATER_CELL}, generation=1))
    return {"page": name, "storage": storage, "drawings": [*map(contents, drawings)]}


def _link(browser, folder):
    rule = "B36/S23:T40,30"
    with browser.new_context() as context:
        board = _open(context, folder, "board.html")
        board.root.get_by_label("Rule text").fill(rule)
        board.click((1, 2))
        for name in "Step", "Zoom in":
            board.press(name)
        board.choose("Share")
        address = board.root.get_by_role("textbox", name="Link").input_value()
    pattern = sl.evolve([*L, (1, 2)], rule=rule)
    return {"address": address, "zoom": 2 * VIEW["zoom"], "pattern": contents(pattern)}


def _notebook(browser, path):
    """A board that was drawn on and stepped. Its kept file is saved.rle."""
    cells = [NEW_BOARD.format("keep='saved.rle'")]
    with LabServer() as server, Notebook(browser, server, cells) as notebook:
        notebook.run(0)
        draw_and_step(Board(notebook.output(0)))
        notebook.reload()
        shutil.copyfile(server.root / notebook.name, path)
        shutil.copyfile(server.root / "saved.rle", path.with_suffix(".rle"))
    return {"shown": contents(sl.evolve(DRAWING)), "drawn": contents(DRAWING)}
