"""`sl.row` in Python: its link, its output, its files and its errors."""

import html
import io
import random
import re
import xml.etree.ElementTree as ET
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image
from support.board import PALETTES
from support.publishing import HOSTILE_NAME, L

import sparselife as sl
from sparselife.cli import main
from sparselife.export.pages.page import packed_code

WIDGET = "application/vnd.jupyter.widget-view+json"
RULES = ("Life", "HighLife", "B3/S238")


def test_linked_boards_stay_at_one_generation_whichever_moves():
    boards = [sl.Life("r-pentomino", rule) for rule in RULES]
    sl.row(*boards, linked=True)
    choose = random.Random(1)
    for _ in range(60):
        board = choose.choice(boards)
        command, *arguments = choose.choice(
            [("step", 3), ("step", 1), ("back", 1), ("go_to", 25), ("reset",), ("undo",), ("redo",)]
        )
        with suppress(ValueError):  # Back, at generation 0.
            getattr(board, command)(*arguments)
        for each, rule in zip(boards, RULES, strict=True):
            assert each.generation == board.generation
            assert each.cells == sl.evolve("r-pentomino", board.generation, rule=rule)


def test_linking_starts_at_the_latest_generation_and_one_board_plays_at_a_time():
    one, other = sl.Life("glider", speed=3), sl.Life("glider", generation=8, playing=True)
    sl.row(one, other, linked=True)
    assert (one.generation, other.speed, one.playing, other.playing) == (8, 3, False, True)
    one.playing, other.speed = True, 20
    assert (other.playing, one.speed) == (False, 20)
    one.go_to(2)
    assert (one.generation, other.generation) == (2, 8)
    one.go_to(12)
    assert other.cells == sl.evolve("glider", 4)


def test_reset_keeps_each_boards_new_rule_and_loses_no_edit():
    one, other = sl.Life("r-pentomino"), sl.Life("r-pentomino")
    sl.row(one, other, linked=True)
    one.step(10)
    other.rule = "HighLife"
    one.reset()
    assert (other.generation, other.rule) == (0, sl.Rule("HighLife"))

    one.step(5)
    other.toggle(30, 30)
    edited = other.cells
    one.reset()
    one.step(5)
    assert other.cells == edited


def test_a_board_that_cannot_follow_stops_the_play():
    one, other = sl.Life("glider", playing=True), sl.Life("glider", stepper=lambda cells: 1 / 0)
    sl.row(one, other, linked=True)
    with pytest.raises(ZeroDivisionError):
        one.step()
    assert not one.playing


def test_a_link_ends_with_its_row_or_with_a_later_row_of_its_boards():
    one, other = sl.Life(L), sl.Life(L)
    first = sl.row(one, other, linked=True)
    sl.row(one, other)
    one.step()
    assert (first.linked, other.generation) == (False, 0)
    sl.row(one, other, linked=True).close()
    other.step()
    assert (one.generation, other.generation) == (1, 2)


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda a, b: sl.row(), ValueError, "at least one board"),
        (lambda a, b: sl.row([a, b]), TypeError, r"sl\.row\(\*boards\)"),
        (lambda a, b: sl.row(a, "glider"), TypeError, "argument 2 is 'glider'"),
        (lambda a, b: sl.row(a, b, captions="ab"), TypeError, "a text for each board"),
        (lambda a, b: sl.row(a, b, captions=["a", 2]), TypeError, "a caption"),
        (lambda a, b: sl.row(a, b, captions=["a"], linked=True), ValueError, "2 boards and 1 cap"),
        (lambda a, b: sl.row(a, captions=["a" * 301]), sl.LimitError, "300 characters"),
        (lambda a, b: sl.row(*[a] * 101), sl.LimitError, "at most 100"),
        (lambda a, b: sl.row(a, b).save("row.rle"), ValueError, "save each board"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(make, error, words):
    one, other = sl.Life(L), sl.Life(L, time=3)
    with pytest.raises(error, match=words):
        make(one, other)
    assert (one.generation, other.generation) == (0, 3)


def test_a_published_row_is_one_output_with_one_code_and_one_picture(monkeypatch):
    boards = [sl.Life(sl.soup(16, 16, seed=seed), height=160) for seed in range(24)]
    row = sl.row(*boards, captions=map(str, range(24)))
    monkeypatch.setenv("SPARSELIFE_STATIC", "0")
    assert WIDGET in row._repr_mimebundle_()
    monkeypatch.setenv("SPARSELIFE_STATIC", "1")
    data = row._repr_mimebundle_()
    assert data.keys() == {"text/html", "text/plain", "image/png"}
    assert [data["text/html"].count(part) for part in ("<iframe", "<img", packed_code())] == [1] * 3
    assert len(data["text/html"]) < 2 * len(boards[0].embed().html)


def test_the_picture_has_every_cell_of_each_board_and_the_captions_as_text(tmp_path):
    boards = [sl.Life("gosper glider gun", controls=()), sl.Life("block", controls=(), zoom=10)]
    row = sl.row(*boards, *boards, captions=["<b>&", "$x$", "", ""])
    row.save(tmp_path / "row.svg")
    assert [text.text for text in ET.parse(tmp_path / "row.svg").findall(".//{*}text")] == [
        "<b>&",
        "$x$",
    ]
    sl.row(*boards, *boards).save(tmp_path / "row.png")
    pixels = np.asarray(Image.open(io.BytesIO((tmp_path / "row.png").read_bytes())).convert("RGB"))
    live = (pixels == list(bytes.fromhex(PALETTES["light"]["live"][1:]))).all(axis=2)
    # Grid lines part the cells, so each has one top-left corner.
    corners = live[1:, 1:] & ~live[:-1, 1:] & ~live[1:, :-1]
    assert corners.sum() == 2 * (36 + 4)


def test_shrinking_leaves_one_copy_of_the_code(tmp_path, capsys):
    embed, path = sl.Life(sl.Pattern(L, name=HOSTILE_NAME)).embed().html, tmp_path / "page.html"
    path.write_text(f"<p>é</p>{embed * 3}", "utf-8")
    for _ in range(2):
        assert main(["shrink", str(path)]) == 0
        text = path.read_text("utf-8")
        assert text.count(packed_code()) == 1
        assert (
            list(map(html.unescape, re.findall('<iframe title="(.*?)"', text)))
            == [HOSTILE_NAME] * 3
        )

    sl.Life(L).save(path)
    before = path.read_bytes()
    assert main(["shrink", str(path)]) == 1
    assert "no embedded board" in capsys.readouterr().err
    assert path.read_bytes() == before
