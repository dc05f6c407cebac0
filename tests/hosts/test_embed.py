"""`life.embed()`, and what a plain `life` displays as."""

import re

import pytest
from support.board import PALETTES, Board
from support.lab import poll
from support.publishing import HOSTILE_NAME, L, embedded, note_requests

import sparselife as sl

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def show(page, tmp_path):
    """`show(markup)` opens a document of that markup from file://."""

    def show(markup):
        path = tmp_path / "document.html"
        path.write_text(f'<!doctype html><meta charset="utf-8"><body>{markup}', "utf-8")
        page.goto(path.as_uri())
        return page

    return show


@pytest.mark.parametrize(
    ("variables", "static"),
    [
        ({}, False),
        ({"SPARSELIFE_STATIC": "1"}, True),
        ({"SPARSELIFE_STATIC": ""}, False),
        ({"QUARTO_DOCUMENT_PATH": "."}, True),
        ({"QUARTO_DOCUMENT_PATH": ".", "SPARSELIFE_STATIC": "0"}, False),
    ],
)
def test_a_plain_life_is_embedded_only_when_publishing(monkeypatch, variables, static):
    for name in ("SPARSELIFE_STATIC", "QUARTO_DOCUMENT_PATH"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    life = sl.Life(L)
    data, _ = life._repr_mimebundle_(include=None, exclude=None)
    assert (WIDGET in data, "text/html" in data) == (not static, static)
    assert data["text/plain"] == "<Life: 4 cells at generation 0, rule B3/S23>"
    assert WIDGET not in life.embed()._repr_mimebundle_()


def test_an_embed_stays_as_the_board_stood():
    life = sl.Life(L)
    embed, expected = life.embed(), sl.Life(L).embed().html
    life.step()
    assert embed.html == expected != life.embed().html


def test_many_boards_leave_each_other_alone_and_ask_for_nothing(page, show):
    requests = note_requests(page)
    show("".join(sl.Life(L, generation=n, height=100).embed().html for n in (0, 10, 20)))
    boards = [Board(embedded(page, index)) for index in range(3)]
    boards[1].press("Step")
    page.keyboard.press("n")
    for board, generation in zip(boards, (0, 12, 20), strict=True):
        board.wait_for(generation=generation)
    assert requests == [page.url]


def test_a_hidden_board_starts_when_shown_and_fits_the_room_it_gets(page, show):
    show(f'<div hidden style="width: 500px">{sl.Life(L, height=300).embed().html}</div>')
    assert page.frames[1].locator(".sparselife").count() == 0
    page.locator("body > div").evaluate("holder => holder.hidden = false")
    board = Board(embedded(page), center=(1.5, 1), zoom=sl.Life(L).zoom)
    poll(lambda: board.canvas.bounding_box()["height"] == 300, "the board's height")
    assert board.canvas.bounding_box()["width"] == pytest.approx(500, abs=2)
    board.wait_for_cells(L)


def test_the_frame_grows_and_shrinks_with_its_panel(page, show):
    show(f'<div style="width: 380px">{sl.Life(L, height=200).embed().html}</div>')
    board = Board(embedded(page))

    def height_once_settled(test):
        def settled():
            outer, inner = (
                part.bounding_box()["height"]
                for part in (page.locator(".sparselife-embed"), board.root.locator(".app"))
            )
            return abs(outer - inner) < 1 and test(outer) and outer

        return poll(settled, "the frame to fit the board")

    plain = height_once_settled(bool)
    board.press("Rule")
    height_once_settled(lambda height: height > plain + 200)
    board.press("Rule")
    height_once_settled(lambda height: height == plain)


def test_the_theme_follows_the_document_rather_than_the_system(page, show):
    page.emulate_media(color_scheme="dark")
    embed = sl.Life(L, center=(0, 0), zoom=20).embed()
    show(f"<style>.night {{ color: oklch(0.9 0 0) }}</style>{embed.html}")
    board = Board(embedded(page))
    board.wait_for_cells(L, "light")
    page.evaluate("document.body.className = 'night'")
    poll(lambda: board.colours([(5, 5)]) == [PALETTES["dark"]["paper"]], "the dark theme")


def test_a_strangers_name_stays_text(page, show):
    show(sl.Life(sl.Pattern(L, name=HOSTILE_NAME)).embed().html)
    Board(embedded(page)).wait_for(population=4)
    assert page.locator("iframe").get_attribute("title") == HOSTILE_NAME
    assert (page.title(), page.frames[1].title()) == ("", HOSTILE_NAME)


def test_a_frame_that_starts_before_its_holder_is_still_heard(page, show):
    before, holder, after = re.split('<script type="module">|</script>', sl.Life(L).embed().html)
    show(before + after)
    Board(page.frame_locator("iframe").locator("body")).wait_for(population=4)
    page.add_script_tag(content=holder, type="module")
    board = Board(embedded(page))
    poll(lambda: board.canvas.bounding_box()["height"] == 400, "the frame to take its height")


def test_in_jupyterlab_it_outlives_the_kernel(open_notebook):
    notebook = open_notebook([f"import sparselife as sl; sl.Life({L}).embed()"])
    notebook.run(0)
    board = Board(embedded(notebook.output(0)))
    board.press("Clear")
    board.wait_for(population=0)
    notebook.restart_kernel()
    notebook.reload()
    board = Board(embedded(notebook.output(0)))
    board.press("Step")
    board.wait_for(generation=1, population=4)
    board.press("Restore my changes")
    board.wait_for(population=0)


def test_the_frame_may_download_and_fill_the_screen(page, show):
    show(sl.Life(L).embed().html)
    board = Board(embedded(page))
    poll(lambda: board.canvas.bounding_box()["height"] == 400, "the frame to take its height")
    board.press("Full screen")
    page.locator("iframe:fullscreen").wait_for()
    page.evaluate("document.exitFullscreen()")
    board.root.locator(".app:not([data-large])").wait_for()
    board.press("More")
    with page.expect_download() as started:
        board.root.get_by_text("Download", exact=True).click()
    assert sl.read(started.value.path()) == set(L)
