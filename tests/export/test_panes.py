"""Islands in saved pictures, and lone cells far out."""

import re

import numpy as np
import pytest
from PIL import Image, ImageSequence

import sparselife as sl
from sparselife.export.previews import MAX_CHARACTERS, board_picture
from sparselife.export.snapshot import Snapshot

GLIDER = sl.library["glider"]
SHIPS = GLIDER.moved(2, -2) | GLIDER.rotated(2).moved(-2, 2)
LIVE = (0x1F, 0x29, 0x33)


def live_pixels(image):
    return (np.asarray(image.convert("RGB")) == LIVE).all(axis=2)


def texts(life, path, **options):
    life.save(path, **options)
    return re.findall(r">([^<>]+)</text>", path.read_text("utf-8"))


def test_captions_give_the_places_the_distance_and_the_rest(tmp_path):
    life = sl.Life({(0, 0), (10**12, -5)}, islands=True)
    expected = {"x 0", "y 0", "x 1,000,000,000,000", "y −5", "999,999,999,999 apart"}
    assert expected <= set(texts(life, tmp_path / "a.svg"))
    assert "x 0" not in texts(life, tmp_path / "a.svg", window="fit")
    assert texts(life, tmp_path / "a.svg", labels=False) == []
    life.cells = [(n * 10**14, 0) for n in range(9)]
    assert {"+3", "x ≈5.0e14"} <= set(texts(life, tmp_path / "a.svg"))


def test_every_frame_of_a_gif_shows_both_ships_at_one_size(tmp_path):
    sl.Life(SHIPS, islands=True).save(tmp_path / "a.gif", start=200, generations=10**6, step=99_999)
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == 11
        for frame in ImageSequence.Iterator(gif):
            halves = np.array_split(live_pixels(frame)[50:], 2, axis=1)
            assert [half.sum() for half in halves] == [5 * 15 * 15] * 2


@pytest.mark.parametrize(
    "cells", [(), sl.soup(900, 900, seed=1) | {(2**52, -(2**52))}], ids=["empty", "crowded"]
)
def test_any_board_of_islands_has_a_small_picture_and_a_strip(cells, tmp_path):
    life = sl.Life(cells, "B/S012345678", islands=True, height=900, changes=True)
    [content] = board_picture(Snapshot.of(life._session)).values()
    assert 0 < len(content) <= MAX_CHARACTERS
    life.save(tmp_path / "a.png", generations=2)
    with Image.open(tmp_path / "a.png") as image:
        assert live_pixels(image).any() == bool(cells)


def test_far_out_a_glider_is_a_dot_and_a_crowd_keeps_its_texture(tmp_path):
    cells = sl.soup(400, 400, 0.02, seed=1) | GLIDER.moved(2000, 0)
    cells.save(tmp_path / "a.png", labels=False)
    with Image.open(tmp_path / "a.png") as image:
        crowd, glider = np.array_split(live_pixels(image), 2, axis=1)
    assert glider.sum() >= 25
    assert crowd.sum() < 100 * 100 / 10
