"""What is saved from a board with a stepper shows the function's generations, or says not."""

import base64
import io
import random

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support.board import PALETTES

import sparselife as sl
from sparselife.export.pictures import stepper_run

CELLS = {(0, 0), (1, 0), (2, 0), (0, 1)}
WINDOW = (-2, -2, 12, 3)
PLAIN = {"window": WINDOW, "zoom": 1, "labels": False}


def drift(population):
    return {(x + 1, y) for x, y in population}


def moved(by):
    return {(x + by, y) for x, y in CELLS}


def coloured(image, name="live"):
    """The cells in this colour, in a picture of one pixel a cell."""
    colour = list(bytes.fromhex(PALETTES["light"][name][1:]))
    found = np.argwhere((np.asarray(image.convert("RGB")) == colour).all(axis=2))
    return {(WINDOW[0] + x, WINDOW[3] - y) for y, x in found.tolist()}


def frames_of(path, name="live"):
    with Image.open(path) as gif:
        return [coloured(frame, name) for frame in ImageSequence.Iterator(gif)]


def test_a_gif_shows_the_functions_generations_and_leaves_the_board_alone(tmp_path):
    life = sl.Life(CELLS, stepper=drift)
    life.save(tmp_path / "a.gif", start=1, generations=6, step=2, **PLAIN)
    assert frames_of(tmp_path / "a.gif") == [moved(1), moved(3), moved(5)]
    assert (set(life.cells), life.generation) == (CELLS, 0)


def test_a_strip_and_a_later_generation_show_them_too(tmp_path):
    life = sl.Life(CELLS, stepper=drift)
    life.save(tmp_path / "strip.png", generations=2, **PLAIN)
    second = WINDOW[2] - WINDOW[0] + 1 + 8  # A frame, and the gap after it.
    assert frames_of(tmp_path / "strip.png") == [CELLS | moved(second + 1)]
    life.save(tmp_path / "later.png", start=7, **PLAIN)
    assert frames_of(tmp_path / "later.png") == [moved(7)]


def test_the_caption_names_the_function_only_where_it_was_called(tmp_path):
    life = sl.Life(CELLS, stepper=drift)
    life.save(tmp_path / "strip.svg", generations=2)
    life.save(tmp_path / "still.svg")
    assert (tmp_path / "strip.svg").read_text("utf-8").count(">By drift()<") == 2
    assert "drift" not in (tmp_path / "still.svg").read_text("utf-8")


def test_changes_are_the_functions(tmp_path):
    sl.Life(CELLS, stepper=drift, changes=True).save(tmp_path / "a.gif", generations=2, **PLAIN)
    assert frames_of(tmp_path / "a.gif", "born") == [moved(n + 1) - moved(n) for n in (0, 1)]
    assert frames_of(tmp_path / "a.gif", "dying") == [moved(n) - moved(n + 1) for n in (0, 1)]


def test_a_preview_neither_calls_the_function_nor_marks_the_rules_changes():
    calls = []
    life = sl.Life(CELLS, stepper=calls.append, changes=True)
    png = life.embed()._repr_mimebundle_()["image/png"]
    picture = Image.open(io.BytesIO(base64.b64decode(png)))
    assert coloured(picture)
    assert coloured(picture, "born") == coloured(picture, "dying") == set()
    assert calls == []


@pytest.mark.parametrize(("step", "changes", "count"), [(1, False, 5), (1, True, 6), (3, True, 4)])
def test_a_random_function_is_called_once_for_each_generation(tmp_path, step, changes, count):
    chance, given, returned = random.Random(1), [], []

    def wander(population):
        given.append(set(population))
        returned.append({(chance.randrange(30), chance.randrange(30))})
        return returned[-1]

    life = sl.Life(CELLS, stepper=wander, changes=changes)
    life.save(tmp_path / "a.gif", generations=6, step=step, window="fit")
    assert len(given) == count
    assert given == [CELLS, *returned[:-1]]


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.svg"])
def test_a_function_that_fails_leaves_the_old_file(tmp_path, name):
    def fragile(population):
        return drift(population) if population != moved(2) else 1 / 0

    (tmp_path / name).write_text("old")
    with pytest.raises(ZeroDivisionError):
        sl.Life(CELLS, stepper=fragile).save(tmp_path / name, generations=5, **PLAIN)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "old"}


def test_the_frames_that_are_kept_have_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(stepper_run, "MAX_KEPT_CELLS", 10)
    with pytest.raises(sl.LimitError, match=r"By generation 3 the frames that drift\(\) gives"):
        sl.Life(CELLS, stepper=drift).save(tmp_path / "a.gif")
