"""Born and dying cells in pictures, against a plain dense stepper."""

import base64
import io

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support.board import PALETTES
from support.dense import dense_evolve

import sparselife as sl

WINDOW = (-6, -5, 5, 4)
SOUP = sl.soup(16, 16, seed=4)


def where(image, name, theme="light"):
    colour = list(bytes.fromhex(PALETTES[theme][name][1:]))
    return (np.asarray(image.convert("RGB")) == colour).all(axis=2)


def marked(image, zoom, theme="light"):
    """The cells with any of the colour of birth in them, and those with any of dying."""
    return [
        {(WINDOW[0] + x, WINDOW[3] - y) for y, x in (np.argwhere(found) // zoom).tolist()}
        for found in (where(image, "born", theme), where(image, "dying", theme))
    ]


def coming_and_going(pattern, generation):
    now, then = (dense_evolve(set(pattern), bytes(pattern.rule), generation + n)[0] for n in (0, 1))
    return [set(sl.Pattern(cells).cropped(WINDOW)) for cells in (then - now, now - then)]


@pytest.mark.parametrize("zoom", [1, 5, 8, 30])
def test_each_frame_marks_what_its_next_generation_changes(tmp_path, zoom):
    life = sl.Life(SOUP, changes=True)
    life.save(tmp_path / "a.gif", window=WINDOW, zoom=zoom, generations=3, labels=False)
    with Image.open(tmp_path / "a.gif") as gif:
        frames = [marked(frame, zoom) for frame in ImageSequence.Iterator(gif)]
    assert frames == [coming_and_going(SOUP, n) for n in range(3)]


@pytest.mark.parametrize("zoom", [3, 30])
def test_an_svg_marks_them_too(tmp_path, page, zoom):
    life = sl.Life(SOUP, changes=True, theme="dark")
    life.save(tmp_path / "a.svg", window=WINDOW, zoom=zoom, labels=False)
    page.goto((tmp_path / "a.svg").as_uri())
    drawn = Image.open(io.BytesIO(page.locator("svg").screenshot()))
    assert marked(drawn, zoom, "dark") == coming_and_going(SOUP, 0)


def test_on_a_live_background_a_new_member_is_a_death(tmp_path):
    holes = SOUP.replace(rule=SOUP.rule.reversed(), background=True)
    sl.Life(holes, changes=True).save(tmp_path / "a.png", window=WINDOW, zoom=9, labels=False)
    assert marked(Image.open(tmp_path / "a.png"), 9) == coming_and_going(SOUP, 0)[::-1]


@pytest.mark.parametrize(
    ("pattern", "changes", "is_marked"),
    [
        (SOUP, True, True),
        (SOUP, False, False),
        (SOUP.replace(rule="B03/S23"), True, False),
        (SOUP.replace(generation=2**53 - 1), True, False),
    ],
)
def test_the_stand_in_marks_changes_if_asked_and_if_there_are_few(pattern, changes, is_marked):
    data, _ = sl.Life(pattern, changes=changes)._repr_mimebundle_()
    picture = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
    assert where(picture, "born").any() == where(picture, "dying").any() == is_marked
