"""`Life(keep=...)`: the file holds the last edit, and nothing that it held is lost."""

import subprocess
import sys

import pytest
from support.lab import poll
from support.wire import Wire, frame_of, header, post

import sparselife as sl
from sparselife.widget.throttle import flush_all

GLIDER = sl.library["glider"]
PAINT = {"kind": "paint", "cells": [9, 9], "alive": True}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "answer.rle"


def facts(pattern):
    return pattern, pattern.rule, pattern.generation, pattern.name


@pytest.mark.parametrize("name", ["answer.rle", "ANSWER.MC"])
def test_the_file_holds_what_reset_gives_and_wins_over_the_arguments(tmp_path, name):
    life = sl.Life(GLIDER, keep=tmp_path / name)
    life.step(4)
    post(life, PAINT)
    life.step(3)
    life.rule = "B03/S23:T40,40"
    life.step(3)
    again = sl.Life("block", "B2/S", generation=70, keep=tmp_path / name)
    life.reset()
    assert facts(again.cells) == facts(life.cells)
    assert again.cells == sl.evolve(GLIDER, 4) | {(9, 9)}


def test_nothing_is_written_until_there_is_an_edit(path):
    life = sl.Life(GLIDER, keep=path)
    life.step(5)
    life.zoom = 3
    life.paint([])
    life.reset()
    flush_all()
    assert not path.exists()


def test_the_last_of_many_edits_is_saved_by_itself_and_so_is_an_undo(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    life = sl.Life(keep=path.name)
    monkeypatch.chdir(path.parent.parent)
    for x in range(50):
        life.toggle(x, 0)
    poll(lambda: len(sl.read(path)) == 50, "the last edit")
    life.undo()
    poll(lambda: len(sl.read(path)) == 49, "the undo")


def test_a_script_that_ends_at_once_has_saved(path):
    code = "life = sl.Life(keep=sys.argv[1]); [life.toggle(x, 0) for x in range(50)]"
    subprocess.run(
        [sys.executable, "-c", f"import sys, sparselife as sl; {code}", path], check=True
    )
    assert len(sl.read(path)) == 50


def test_start_over_goes_back_to_the_cells_and_can_be_undone(path):
    sl.library["pulsar"].save(path)
    life = sl.Life(GLIDER, "B36/S23", keep=path)
    post(life, {"kind": "startOver"})
    flush_all()
    assert facts(life.cells) == facts(sl.read(path)) == facts(GLIDER.replace(rule="B36/S23"))
    life.undo()
    flush_all()
    assert facts(life.cells) == facts(sl.read(path)) == facts(sl.library["pulsar"])


def test_only_an_editable_board_with_a_file_can_start_over(path):
    for life in sl.Life(), sl.Life(keep=path, editable=False):
        life.cells = GLIDER
        post(life, {"kind": "startOver"})
        assert life.cells == GLIDER


@pytest.mark.parametrize("content", [b"", b"x = 3, y = 3\nbo$2bo$3?!", b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_file_that_cannot_be_read_is_an_error_and_stays(path, content):
    path.write_bytes(content)
    with pytest.raises(ValueError, match=r"(?s)answer\.rle.*left as it is"):
        sl.Life(GLIDER, keep=path)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("keep", "error", "message"),
    [
        ("answer.cells", ValueError, r"\.rle or \.mc"),
        ("answer", ValueError, r"\.rle or \.mc"),
        ("nowhere/answer.rle", FileNotFoundError, "no folder"),
        (True, TypeError, "path of a file"),
    ],
)
def test_a_bad_path_is_refused(keep, error, message):
    with pytest.raises(error, match=message):
        sl.Life(keep=keep)


def test_a_failed_save_shows_until_one_succeeds(path):
    life = sl.Life(GLIDER, keep=path)
    wire = Wire(life)
    path.write_text("My notes, put here by mistake.")

    def edit():
        post(life, PAINT)
        flush_all()

    with pytest.warns(UserWarning, match="Not saved to answer.rle"):
        edit()
    assert path.read_text() == "My notes, put here by mistake."
    poll(lambda: "Not saved" in header(wire.last("_frame"))["saveError"], "the page to hear")
    path.unlink()
    life.zoom = 3
    poll(lambda: header(frame_of(life))["saveError"] == "", "another try")
    assert sl.read(path) == GLIDER | {(9, 9)}


def test_a_save_that_is_locked_out_is_tried_again_unasked(path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    life = sl.Life(keep=path)
    with monkeypatch.context() as patch:
        patch.setattr("sparselife.widget.kept_files.write_atomically", refuse)
        with pytest.warns(UserWarning, match="Not saved to answer.rle: Access is denied"):
            life.toggle(9, 9)
    poll(lambda: header(frame_of(life))["saveError"] == "", "another try")
    assert sl.read(path) == {(9, 9)}


def test_the_page_neither_learns_nor_chooses_the_path(path, tmp_path):
    life = sl.Life(keep=path)
    life.set_state({"keep": str(tmp_path / "other.rle")})
    post(life, PAINT | {"keep": str(tmp_path / "other.rle")})
    assert set(tmp_path.iterdir()) == {path, tmp_path / ".ipynb_checkpoints"}
    assert str(tmp_path) not in str(life.get_state())
