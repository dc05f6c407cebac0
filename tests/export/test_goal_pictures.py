"""A picture of a board with a goal can be handed out as the puzzle."""

import numpy as np
import pytest
from PIL import Image, ImageColor
from support.board import PALETTES

import sparselife as sl

CORNER = [(0, 0), (1, 0), (0, 1)]


def extent_of(colour, path):
    """The width and height in pixels of all that has this colour."""
    pixels = np.asarray(Image.open(path).convert("RGB"))
    rows, columns = np.nonzero((pixels == ImageColor.getrgb(PALETTES["light"][colour])).all(axis=2))
    return np.ptp(columns) + 1, np.ptp(rows) + 1


@pytest.mark.parametrize("view", [{}, {"center": (0, 0), "zoom": 40}], ids=["fitted", "chosen"])
def test_a_picture_has_the_whole_area_and_the_readers_cell(view, tmp_path):
    life = sl.Life(CORNER, goal=sl.Goal("still life", add=1, area=(1, -1, 30, 1)), **view)
    life.toggle(1, 1)
    for each in life, sl.row(life, life):
        each.save(path := tmp_path / "puzzle.png")
        side = extent_of("green", path)[1] + 1
        width, height = extent_of("yellow", path)
        assert height == 3 * side + 3
        assert width == 30 * side + 3 or each is not life


def test_a_picture_has_the_task_as_text_and_the_shape_to_become(tmp_path):
    pictures = []
    for to in "beehive", "loaf":
        life = sl.Life(CORNER, goal=sl.Goal("becomes", to=to, add=3, text="Make <this>."))
        life.save(path := tmp_path / "puzzle.svg")
        pictures.append(path.read_text("utf-8"))
    assert "Make &lt;this&gt;." in pictures[0]
    assert pictures[0] != pictures[1]
