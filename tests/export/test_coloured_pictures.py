"""Age, trail and tally in pictures, against a run that keeps every generation."""

import re
from itertools import pairwise, product
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support.board import PALETTES
from support.colouring import SCALES, Run

import sparselife as sl

SOUP = sl.soup(12, 12, seed=2) | sl.library["block"].moved(-19, 19)
WINDOW = (-20, -20, 19, 19)
SQUARES = list(product(range(-20, 20), repeat=2))
BARE = {"window": WINDOW, "labels": False}


def colours_of(image, side, inset=0):
    pixels = np.asarray(image.convert("RGB"))
    return {
        (x, y): "#" + bytes(pixels[(19 - y) * side + inset, (x + 20) * side + inset]).hex().upper()
        for x, y in SQUARES
    }


def on(ground, colours):
    return {cell: colours.get(cell, ground) for cell in SQUARES}


def texts_of(path):
    return [node.text for node in ElementTree.parse(path).findall(".//{*}text")]


@pytest.mark.parametrize(("colouring", "theme"), list(product(SCALES, PALETTES)))
def test_a_png_and_an_svg_have_the_colours_and_the_legend(tmp_path, colouring, theme):
    life, run = sl.Life(SOUP, time=60, colouring=colouring, theme=theme), Run(SOUP).go_to(60)
    life.toggle(15, 15)
    run.toggle((15, 15))
    life.step(10)
    expected = run.go_to(70).colours(colouring, theme)
    life.save(tmp_path / "a.png", zoom=20, **BARE)
    assert colours_of(Image.open(tmp_path / "a.png"), 20, 1) == on(
        PALETTES[theme]["paper"], expected
    )
    life.save(tmp_path / "a.svg", zoom=20, **BARE)
    fills = set(re.findall('fill="(.*?)"', (tmp_path / "a.svg").read_text("utf-8")))
    shown = {cell: colour for cell, colour in expected.items() if cell in SQUARES}
    assert fills & set(SCALES[colouring][theme]) == set(shown.values())
    digits = [str(n) for cell, n in run.numbers("tally").items() if cell in SQUARES]
    assert sorted(texts_of(tmp_path / "a.svg")) == sorted(digits * (colouring == "tally"))
    life.save(tmp_path / "a.svg", zoom=10)
    assert texts_of(tmp_path / "a.svg")[2:] == [
        SCALES[colouring]["title"],
        *SCALES[colouring]["texts"],
    ]


@pytest.mark.parametrize(("colouring", "step"), [("age", 1), ("trail", 7), ("age", 70)])
def test_each_frame_of_a_gif_looks_back_on_the_generations_between(tmp_path, colouring, step):
    start = SOUP | sl.library["blinker"].moved(-18, -18)
    life, run = sl.Life(start, time=5, colouring=colouring), Run(start)
    life.save(tmp_path / "a.gif", start=3, generations=3 * step, step=step, zoom=2, **BARE)
    frames = [
        colours_of(each, 2) for each in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))
    ]
    assert frames == [on("#FFFFFF", run.go_to(8 + n * step).colours(colouring)) for n in range(3)]


def test_a_fitted_strip_holds_the_whole_trail(tmp_path):
    run = Run(sl.library["glider"])
    sl.Life("glider", time=40, colouring="trail").save(
        tmp_path / "a.png", generations=2, zoom=1, labels=False
    )
    inked = (np.asarray(Image.open(tmp_path / "a.png").convert("RGB")) != 255).any(axis=2)
    assert inked.sum() == sum(len(run.go_to(at).numbers("trail")) for at in (40, 41))


def test_a_live_background_takes_the_other_theme_s_scale(tmp_path):
    start = SOUP.replace(rule="B0123478/S01234678", background=True)
    life = sl.Life(start, time=9, colouring="age")
    life.save(tmp_path / "a.png", zoom=3, **BARE)
    expected = on(PALETTES["light"]["live"], Run(start).go_to(9).colours("age", "dark"))
    assert colours_of(Image.open(tmp_path / "a.png"), 3) == expected
    life.save(tmp_path / "a.svg", zoom=10)
    assert "Generations unlike the background" in texts_of(tmp_path / "a.svg")


def test_a_stepper_is_still_called_once_for_each_generation(tmp_path):
    life, calls = sl.Life("glider", colouring="trail"), []
    life.set_stepper(lambda cells: calls.append(1) or set(sl.evolve(cells)))
    calls.clear()
    life.save(tmp_path / "a.gif", generations=141, step=70)
    assert len(calls) == 140


def test_a_pattern_too_large_to_colour_is_drawn_plain_and_says_so(tmp_path):
    life = sl.Life("gosper glider gun", time=10**9, colouring="age")
    with pytest.warns(UserWarning, match="too large to colour by age"):
        life.save(tmp_path / "a.svg")
    assert "Too large to colour" in texts_of(tmp_path / "a.svg")
    assert PALETTES["light"]["live"] in (tmp_path / "a.svg").read_text("utf-8")

    life.cells = "blinker"
    life.step(63)
    with pytest.warns(UserWarning, match="too large to colour"):
        life.save(tmp_path / "a.svg", window=WINDOW)
    life.step()
    life.save(tmp_path / "a.svg", window=WINDOW)
    assert "Generations alive" in texts_of(tmp_path / "a.svg")


@pytest.mark.parametrize(("colouring", "theme"), list(product(SCALES, PALETTES)))
def test_each_scale_reads_by_lightness_alone(colouring, theme):
    channels = np.array([list(bytes.fromhex(c[1:])) for c in SCALES[colouring][theme]]) / 255
    lightness = np.cbrt(((channels + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722])
    gaps = [after - before for before, after in pairwise(lightness)]
    assert min(gaps) > 0.04 or max(gaps) < -0.04
