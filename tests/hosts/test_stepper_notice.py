"""A published board cannot take a stepper along, and tells its reader."""

import pytest
from support.board import Board

import sparselife as sl

MYST = """<!doctype html><div></div><script type="module">
(await import("./board.mjs")).default.render({ model: {}, el: document.querySelector("div") });
</script>"""


def drift(population):
    return {(x + 1, y) for x, y in population}


def publish(page, folder, life, kind):
    if kind == "page":
        life.save(folder / "index.html")
    else:
        life.save(folder / "board.mjs")
        markup = MYST if kind == "module" else f"<!doctype html>{life.embed().html}"
        (folder / "index.html").write_text(markup, "utf-8")
    page.route("**/book/*", lambda r: r.fulfill(path=folder / r.request.url.split("/")[-1]))
    page.goto("http://localhost/book/index.html")
    return Board((page.frame_locator("iframe") if kind == "embed" else page).locator(".sparselife"))


@pytest.mark.parametrize("kind", ["page", "embed", "module"])
def test_the_reader_is_told_even_with_no_controls(page, tmp_path, kind):
    board = publish(page, tmp_path, sl.Life("glider", stepper=drift, controls=[]), kind)
    board.wait_for_text("with drift(), which needs Python. Here it plays by the rule B3/S23.")


def test_a_readers_copy_says_so_too(page, tmp_path):
    board = publish(page, tmp_path, sl.Life("glider", stepper=lambda cells: cells), "page")
    page.goto(board.download("Save a copy", tmp_path).as_uri())
    board.wait_for_text("with a function, which needs Python")


def test_a_board_with_no_stepper_says_nothing(page, tmp_path):
    board = publish(page, tmp_path, sl.Life("glider"), "page")
    board.wait_for(population=5)
    assert "needs Python" not in board.root.locator(".app").inner_text()
