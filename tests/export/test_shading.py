"""`shade`: what it takes, and its squares and legend in pictures."""

import io
import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from support.board import PALETTES

import sparselife as sl

SIDE = 20
WINDOW = (0, 0, 19, 19)


def pixels_of(life, path, **options):
    life.save(path, **{"window": WINDOW, "zoom": SIDE, "labels": False, **options})
    return np.asarray(Image.open(io.BytesIO(path.read_bytes())).convert("RGB"))


def colour_at(pixels, cell, share=0.5, side=SIDE):
    x, y = cell
    return "#" + bytes(pixels[int((19 - y + share) * side), int((x + share) * side)]).hex().upper()


def texts_of(life, path):
    life.save(path, window=WINDOW, zoom=10)
    return [node.text for node in ElementTree.parse(path).findall(".//{*}text")][2:]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_more_colours_than_a_palette_holds_are_exact_and_live_cells_still_show(tmp_path, theme):
    rng = random.Random(1)
    colours = {(x, y): f"#{rng.getrandbits(24):06X}" for x in range(20) for y in range(19)}
    life = sl.Life([(3, 4), (3, 19)], theme=theme)
    life.shade(colours | {(2**52, -(2**52)): "red"})
    pixels = pixels_of(life, tmp_path / "a.png")
    assert {cell: colour_at(pixels, cell, 0.1) for cell in colours} == colours
    live, paper = PALETTES[theme]["live"], PALETTES[theme]["paper"]
    assert [colour_at(pixels, cell) for cell in [(3, 4), (3, 19), (4, 19)]] == [live, live, paper]
    life.save(tmp_path / "a.svg", window=WINDOW)
    assert set(colours.values()) <= set(
        re.findall('fill="(.*?)"', (tmp_path / "a.svg").read_text())
    )


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_small_cells_darken_their_shade_and_none_clears_it(tmp_path, name):
    life = sl.Life([(0, 0), (0, 1), (1, 0), (1, 1)])
    plain = pixels_of(life, tmp_path / name, zoom=4, generations=1)
    life.shade({(0, 0): "white", (5, 5): "tomato", (6, 6): "#00000080"})
    pixels = pixels_of(life, tmp_path / name, zoom=4, generations=1)
    found = [colour_at(pixels, cell, side=4) for cell in [(0, 0), (1, 1), (5, 5), (6, 6)]]
    assert found == ["#8F9499", "#1F2933", "#FF6347", "#7F7F7F"]
    life.shade(None)
    assert (pixels_of(life, tmp_path / name, zoom=4, generations=1) == plain).all()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_larger_number_stands_out_more_from_the_paper_even_in_grey(tmp_path, theme):
    life = sl.Life(theme=theme)
    life.shade({(x, 19): 1e307 * (x - 10) for x in range(20)})
    life.save(tmp_path / "a.png", window=WINDOW, zoom=SIDE, labels=False)
    grey = np.asarray(Image.open(tmp_path / "a.png").convert("L"), int)
    contrasts = abs(grey[SIDE // 2, SIDE // 2 :: SIDE] - grey[SIDE * 3 // 2, SIDE // 2])
    assert contrasts[0] > 10
    assert (np.diff(contrasts) > 0).all()


@pytest.mark.parametrize(
    ("numbers", "legend"),
    [
        ([3, 1, np.int8(-128), True, Fraction(1, 3)], ["−128", "0.333", "1", "3"]),
        (range(0, 20_000, 1000), ["0", "19,000"]),
        ([1000.01, 1000.02], ["1000.01", "1000.02"]),
        ([7, "red"], ["7"]),
        (["red"], []),
    ],
)
def test_the_legend_lists_a_few_numbers_or_gives_their_range(tmp_path, numbers, legend):
    life = sl.Life()
    life.shade({(x, 0): number for x, number in enumerate(numbers)})
    assert texts_of(life, tmp_path / "a.svg") == legend


@pytest.mark.parametrize(
    ("values", "error", "words"),
    [
        ({(0, 0): '"/><script>alert(1)</script>'}, ValueError, r"\(0, 0\).*not a colour"),
        ({(0, 0): "red; background: url(x)"}, ValueError, "not a colour"),
        ({(0, 0): "#12345"}, ValueError, "not a colour"),
        ({(0, 0): "rgb(1, 2)"}, ValueError, "not a colour"),
        ({(0, 0): "currentcolor"}, ValueError, "not a colour"),
        ({(0, 0): "oklch(70% 0.1 200)"}, ValueError, "not a colour"),
        ({(0, 0): "color()"}, ValueError, "not a colour"),
        ({(0, 0): float("nan")}, ValueError, "not a finite number"),
        ({(0, 0): 10**400}, ValueError, "not a finite number"),
        ({(0, 0): (255, 0, 0)}, TypeError, "neither a number nor"),
        ({(0.5, 0): 1}, TypeError, "not a cell"),
        ({(2**53, 0): 1}, sl.LimitError, "past the limit"),
        ({(0, 0)}, TypeError, "dict.fromkeys"),
        (dict.fromkeys(range(100_001)), sl.LimitError, "at most 100,000"),
        ({(n, 0): f"#{n:06}" for n in range(10_001)}, sl.LimitError, "10,001 different colours"),
    ],
)
def test_bad_values_are_refused_and_the_last_shading_stays(tmp_path, values, error, words):
    life = sl.Life()
    life.shade({(1, 1): 42})
    with pytest.raises(error, match=words):
        life.shade(values)
    life.unmark()
    assert texts_of(life, tmp_path / "a.svg") == ["42"]
