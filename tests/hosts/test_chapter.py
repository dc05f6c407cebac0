"""The chapter is built by its one command, and read on a phone with no network."""

import shutil

from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import TIMEOUT
from support.publishing import QUARTO, embedded, needs_quarto, note_requests, run_tool

from sparselife.cli.notebooks import packaged_notebooks

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


def puzzle(page, number, zoom):
    return Board(embedded(page.locator(f"#puzzle-{number}")), center=(1.5, -0.5), zoom=zoom)


def tap(board, cell):
    board.page.touchscreen.tap(*board.pixel(cell))


def check(board):
    board.button("Check").tap()
    return expect(board.root.locator(".goal [role=status]"))


@needs_quarto
def test_the_chapter_is_one_offline_file_whose_puzzles_work_on_a_phone(browser, tmp_path):
    source = shutil.copytree(packaged_notebooks(), tmp_path / "notebooks")
    run_tool(source, QUARTO, "render", "chapter.ipynb")
    article = (source / "chapter.html").rename(tmp_path / "chapter.html")
    shutil.rmtree(source)

    with browser.new_context(**PHONE, color_scheme="dark", reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(TIMEOUT * 1000)
        requests, errors = note_requests(page), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(article.as_uri())
        assert page.locator("pre").count() == 0
        assert page.locator(".cell").count() == page.locator(".cell iframe").count() > 8
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        first = puzzle(page, 1, zoom=42)
        assert first.colours([(0, 0)]) == [PALETTES["dark"]["live"]]
        check(first).to_contain_text("generation 1")
        first.button("Try again").tap()
        tap(first, (1, -2))
        check(first).to_contain_text("Solved")

        sixth = puzzle(page, 6, zoom=36)
        tap(sixth, (2, -1))
        sixth.button("Flip this entry").tap()
        check(sixth).to_contain_text("Solved")
    assert [
        url for url in requests if not url.startswith(("data:", "blob:", article.as_uri()))
    ] == []
    assert errors == []
