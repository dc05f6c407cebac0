"""A pattern's name and author stay with its cells, and do not pass to what replaces them."""

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.lab import poll
from support.publishing import L, small_board

import sparselife as sl

NAMED = sl.Pattern(L, name="Ell", author="Its finder", comments=["Found early."])
OTHER = sl.Pattern([(0, 0), (1, 0), (2, 0)], name="Line", author="Another")


def credit_of(pattern):
    return pattern.name, pattern.author, pattern.comments


def test_a_page_credits_only_the_pattern_on_show(page, tmp_path):
    small_board(NAMED).save(tmp_path / "the-ell.html")
    page.goto((tmp_path / "the-ell.html").as_uri())
    board, heading = Board(page.locator("main")), page.get_by_role("heading")
    expect(heading).to_have_text("Ell Its finder")
    assert board.download("Download", tmp_path).name == "the-ell.rle"
    board.click((1, 1))
    expect(heading).to_have_text("Ell edited")

    board.canvas.press("Control+a")
    board.canvas.press("Delete")
    board.click((6, -3))
    expect(heading).to_have_text("Game of Life")
    download = board.download("Download", tmp_path)
    assert (download.name, credit_of(sl.read(download))) == ("pattern.rle", ("", "", ()))
    copy = board.download("Save a copy", tmp_path).read_text("utf-8")
    assert not any(words in copy for words in (">Ell<", '"Ell"', "Its finder", "Found early"))

    OTHER.save(tmp_path / "other.rle")
    with page.expect_file_chooser() as chooser:
        board.choose("Open")
    chooser.value.set_files(tmp_path / "other.rle")
    expect(heading).to_have_text("Line Another")
    assert (page.title(), board.download("Download", tmp_path).name) == ("Line", "Line.rle")
    board.press("Clear")
    expect(heading).to_have_text("Game of Life")
    board.press("Undo")
    expect(heading).to_have_text("Line Another")


def erase_each_cell(life):
    for cell in L:
        life.toggle(*cell)


def erase_the_selection(life):
    life.selection = life.cells.bounds
    life.clear_selection()


@pytest.mark.parametrize(
    "replace",
    [
        lambda life: life.clear(),
        lambda life: life.load([(5, 5)]),
        lambda life: setattr(life, "cells", [(5, 5)]),
        erase_each_cell,
        erase_the_selection,
    ],
)
def test_a_live_board_its_files_and_its_kept_file_drop_the_credit(tmp_path, replace):
    life = sl.Life(NAMED, keep=tmp_path / "kept.rle")
    replace(life)
    life.toggle(9, 9)
    life.save(tmp_path / "saved.rle")
    life.save(tmp_path / "saved.html")
    poll(lambda: (9, 9) in sl.read(tmp_path / "kept.rle"), "the kept file")
    for pattern in life.cells, sl.read(tmp_path / "saved.rle"), sl.read(tmp_path / "kept.rle"):
        assert credit_of(pattern) == ("", "", ())
    assert "Its finder" not in (tmp_path / "saved.html").read_text("utf-8")
