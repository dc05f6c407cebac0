"""A teacher's labels and highlights: what is refused, and how they come out in each picture."""

import base64
import io
import json
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support.board import PALETTES

import sparselife as sl

AWKWARD = "</script><b>&amp; é\x00\ud800\n{x}$`"
AS_SHOWN = "</script><b>&amp; é\ufffd\ufffd {x}$`"
PLAIN = {"window": (-5, -5, 5, 5), "zoom": 20, "labels": False}


def rgb(name, theme="light"):
    return np.array(list(bytes.fromhex(PALETTES[theme][name][1:])))


def pixels_of(image):
    return np.asarray(image.convert("RGB")).astype(int)


def where(pixels, name, theme="light"):
    return np.argwhere((pixels == rgb(name, theme)).all(axis=2))


def svg_elements(path, tag):
    return list(ElementTree.parse(path).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def stand_in(life):
    data, _ = life._repr_mimebundle_()
    return pixels_of(Image.open(io.BytesIO(base64.b64decode(data["image/png"]))))


@pytest.fixture
def png(tmp_path):
    def png(life, **options):
        life.save(tmp_path / "a.png", **options)
        return pixels_of(Image.open(tmp_path / "a.png"))

    return png


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("colour", ["yellow", "blue", "green", "red"])
def test_a_highlight_tints_live_and_dead_cells_and_rings_them_once(png, colour, theme):
    life = sl.Life([(0, 0)], theme=theme)
    before = png(life, **PLAIN)
    life.highlight([(0, 0), (1, 0)], colour)
    after = png(life, **PLAIN)
    for x, under in ((110, "live"), (130, "paper")):
        tinted = 0.75 * rgb(under, theme) + 0.25 * rgb(colour, theme)
        assert np.abs(after[110, x] - tinted).max() <= 1
    assert len(where(after, colour, theme)) == 45 * 25 - 41 * 21
    assert (after != before).any(axis=2).sum() == 45 * 25


def test_marks_stay_put_in_every_frame_of_a_gif(tmp_path):
    life = sl.Life("glider")
    life.highlight(life.cells, "red")
    life.label((-3, 3), "was here")
    life.save(tmp_path / "a.gif", generations=8, **PLAIN)
    with Image.open(tmp_path / "a.gif") as gif:
        frames = [pixels_of(frame) for frame in ImageSequence.Iterator(gif)]
    assert len(frames) == 8
    for name in ("red", "stamp"):
        (places,) = {where(frame, name).tobytes() for frame in frames}
        assert places


@pytest.mark.parametrize("far", [30, 10**4, 2**52])
@pytest.mark.parametrize("view", [{}, {"center": (0, 0), "zoom": 30}])
def test_a_default_window_brings_in_marks_however_far_they_are(png, far, view):
    life = sl.Life("glider", **view)
    life.highlight([(far, 0)], "green")
    life.label((0, -far), "far below")
    for pixels in (png(life), stand_in(life)):
        assert max(pixels.shape) < 1000
        assert len(where(pixels, "green")) >= 9 * 9 - 5 * 5
        assert np.ptp(where(pixels, "stamp")[:, 1]) > 50


def test_a_given_window_is_kept_and_marks_outside_it_are_left_out(png):
    life = sl.Life("glider")
    before = png(life, **PLAIN)
    life.highlight([(6, 0), (-9, 0)])
    life.label((0, 6), "out of sight")
    assert np.array_equal(png(life, **PLAIN), before)


def test_the_window_widens_for_a_long_label_and_a_narrow_one_cuts_it(png):
    life = sl.Life([(0, 0)])
    life.label((0, 0), "W" * 40)
    pixels = png(life, labels=False)
    columns = where(pixels, "stamp")[:, 1]
    assert 0 < columns.min() < columns.max() - 400 < pixels.shape[1] - 401
    assert png(life, window=(0, 0, 0, 2), zoom=30, labels=False).shape == (91, 31, 3)


def test_a_short_label_sits_in_its_cell_and_leaves_its_state_plain(png):
    life = sl.Life([(0, 0)])
    life.label((0, 0), "3")
    pixels = png(life, window=(-1, -1, 1, 1), zoom=32, labels=False)
    plate = where(pixels, "stamp")
    assert 34 < plate.min() < plate.max() < 62
    assert (pixels[34, 34] == rgb("live")).all()


def test_crowded_labels_do_not_cover_one_another(tmp_path):
    life = sl.Life()
    for x in range(5):
        life.label((x, 0), f"label {x}")
    life.save(tmp_path / "a.svg", window=(-50, -50, 50, 50), zoom=3)
    plates = [
        [float(rect.get(name)) for name in ("x", "y", "width", "height")]
        for rect in svg_elements(tmp_path / "a.svg", "rect")
        if rect.get("rx") and rect.get("fill") == PALETTES["light"]["paper"]
    ]
    assert len(plates) == 5
    for (x, y, across, down), (u, v, width, height) in combinations(plates, 2):
        assert x + across <= u or u + width <= x or y + down <= v or v + height <= y


@pytest.mark.parametrize("zoom", [0.5, 5, 32])
def test_an_svg_has_the_highlights_of_the_png(tmp_path, page, png, zoom):
    life = sl.Life("glider", theme="dark")
    life.highlight(sl.soup(7, 7, seed=1), "blue")
    life.highlight(life.cells)
    options = PLAIN | {"zoom": zoom, "generations": 2}
    expected = png(life, **options)
    life.save(tmp_path / "a.svg", **options)
    page.goto((tmp_path / "a.svg").as_uri())
    drawn = pixels_of(Image.open(io.BytesIO(page.locator("svg").screenshot())))
    assert np.abs(drawn - expected).max() <= 3


def test_a_label_stays_text_in_an_svg_and_a_page(tmp_path):
    life = sl.Life("glider")
    life.label((0, 0), AWKWARD)
    life.save(tmp_path / "a.svg", labels=False)
    assert [text.text for text in svg_elements(tmp_path / "a.svg", "text")] == [AS_SHOWN]
    life.save(tmp_path / "a.html")
    opening = re.search('id="opening">([^<]*)</script>', (tmp_path / "a.html").read_text("utf-8"))
    assert json.loads(opening[1])["view"]["_marks"]["labels"] == [[[0, 0], AS_SHOWN]]
    assert "<b>" not in life.embed().html


def test_a_png_draws_other_alphabets_and_signs_and_a_box_for_the_rest(png):
    life, pictures = sl.Life(), set()
    letters = "éłőệπλЖЩאع→↖×−≤✓\U0010fffd"
    for letter in letters:
        life.label((0, 0), letter)
        pictures.add(png(life, **PLAIN).tobytes())
    assert len(pictures) == len(letters)


def test_an_svg_gives_each_chinese_character_a_square(tmp_path):
    life = sl.Life()
    life.label((0, 0), "生命游戏")
    life.save(tmp_path / "a.svg", **PLAIN)
    [text] = svg_elements(tmp_path / "a.svg", "text")
    assert float(text.get("textLength")) == 4 * float(text.get("font-size"))


def test_marks_are_replaced_and_removed_by_cell_and_outlast_the_pattern():
    life = sl.Life("glider")
    life.highlight([(0, 0), (1, 0), (2, 0)])
    life.highlight(np.array([[1, 0]]), "red")
    life.label((0, 0), "gone")
    life.label(np.array([5, 5]), "old")
    life.label([5, 5], "new")
    life.unmark([(0, 0), (9, 9)])
    life.step(4)
    life.clear()
    assert json.loads(json.dumps(life.get_state("_marks")))["_marks"] == {
        "highlights": [["yellow", [[2, 0]]], ["blue", []], ["green", []], ["red", [[1, 0]]]],
        "labels": [[[5, 5], "new"]],
    }
    life.unmark()
    assert life.get_state("_marks") == {"_marks": {"none": True}}


@pytest.mark.parametrize(
    ("mark", "error", "words"),
    [
        (lambda life: life.label((0.5, 0), "a"), TypeError, "not a cell"),
        (lambda life: life.label((0, 0), 3), TypeError, "must be a string"),
        (lambda life: life.label((0, 0), " \n"), ValueError, "unmark"),
        (lambda life: life.label((0, 0), "a" * 41), sl.LimitError, "at most 40"),
        (lambda life: life.label((2**53, 0), "a"), sl.LimitError, "2\\^52"),
        (lambda life: life.label((0, 1), "a"), sl.LimitError, "201 labels"),
        (lambda life: life.highlight([(0, 0)], "#f00"), ValueError, "'yellow', 'blue'"),
        (lambda life: life.highlight((0, 0)), TypeError, "in a collection"),
        (lambda life: life.highlight([(0, 1)]), sl.LimitError, "10,001 highlighted"),
        (lambda life: life.unmark(7), TypeError, "not a collection"),
    ],
)
def test_a_bad_mark_is_refused_and_changes_nothing(mark, error, words):
    life = sl.Life()
    life.highlight((x, 0) for x in range(10_000))
    for x in range(200):
        life.label((x, 0), "a")
    before = life.get_state("_marks")
    with pytest.raises(error, match=words):
        mark(life)
    assert life.get_state("_marks") == before
