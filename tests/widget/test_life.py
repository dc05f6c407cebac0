"""`Life` as a program meets it: traits, commands, observers and links."""

import gc
import pickle
import weakref

import ipywidgets
import numpy as np
import pytest
from traitlets import TraitError

import sparselife as sl

GLIDER = sl.library["glider"]
BOARD_TRAITS = ["cells", "rule", "rule_text", "generation", "population"]


def snapshot(life):
    names = [*BOARD_TRAITS, "playing", "speed", "center", "zoom", "height", "theme"]
    return {name: getattr(life, name) for name in names}


def watch(life, names=BOARD_TRAITS):
    heard = []
    life.observe(lambda change: heard.append((change.name, change.old, change.new)), names)
    return heard


def test_it_opens_paused_and_fitted_with_the_patterns_rule_and_generation():
    life = sl.Life(sl.Pattern([(10, 20), (13, 21)], rule="B36/S23", generation=7))
    assert (life.rule_text, life.generation, life.population) == ("B36/S23", 7, 2)
    assert (life.playing, life.center, life.zoom) == (False, (12, 21), 32)


def test_any_trait_can_be_a_keyword():
    traits = {
        "cells": GLIDER,
        "rule_text": "B2/S",
        "generation": 3,
        "playing": True,
        "speed": 2.5,
        "center": (1, -2),
        "zoom": 0.5,
        "height": 250,
        "theme": "dark",
    }
    assert snapshot(sl.Life(**traits)) == traits | {"rule": sl.Rule("B2/S"), "population": 5}


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"sped": 3}, "no trait 'sped'. Did you mean 'speed'"),
        ({"_outbox": {}}, "no trait '_outbox'"),
        ({"population": 3}, "read-only"),
        ({"rule": "B3/S23", "rule_text": "B3/S23"}, "not both"),
    ],
)
def test_a_bad_keyword_is_named(keywords, message):
    with pytest.raises(TypeError, match=message):
        sl.Life(**keywords)


BAD_VALUES = {
    "cells": [5, [(1.5, 2)], [(2**53, 0)], "no such pattern", None],
    "rule": ["B9/S23", b"short", 3],
    "rule_text": ["B9/S23", ""],
    "generation": [-1, 1.0, "3", 2**53, True],
    "population": [3],
    "playing": ["yes", None, 2],
    "speed": [0, 2**40 + 1, "fast", float("nan"), True],
    "center": [3, (1, 2, 3), ("a", "b"), (float("inf"), 0), (2**60, 0)],
    "zoom": [0, -1, 1000, None],
    "height": [10, 300.5, "400px"],
    "theme": ["blue", None],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name in BAD_VALUES for value in BAD_VALUES[name]]
)
def test_a_bad_value_is_named_and_changes_nothing(name, value):
    life = sl.Life(GLIDER)
    before = snapshot(life)
    heard = watch(life, list(before))
    with pytest.raises(TraitError, match=name):
        setattr(life, name, value)
    assert (snapshot(life), heard) == (before, [])
    with pytest.raises((TraitError, TypeError, ValueError)):
        sl.Life(**{name: value})


@pytest.mark.parametrize(
    "command",
    [
        lambda life: life.step(-1),
        lambda life: life.step(1.5),
        lambda life: life.paint([(9, 9), (1, "a")]),
        lambda life: life.paint([(9, 9)], "yes"),
        lambda life: life.toggle(0.5, 1),
        lambda life: life.toggle(2**52 + 1, 0),
        lambda life: life.load("no such pattern"),
    ],
)
def test_a_bad_command_changes_nothing(command):
    life = sl.Life(GLIDER)
    before = snapshot(life)
    with pytest.raises((TypeError, ValueError)):
        command(life)
    assert snapshot(life) == before


def test_assigning_changes_only_what_is_assigned():
    life = sl.Life(GLIDER, "B36/S23", generation=4)
    before = snapshot(life)
    life.cells = sl.Pattern([(50, 50)], rule="B2/S", generation=99)
    life.generation = np.int64(10)
    assert snapshot(life) == before | {"cells": {(50, 50)}, "population": 1, "generation": 10}
    assert (life.cells.rule, life.cells.generation) == (life.rule, 10)


def test_reset_goes_to_the_pattern_as_last_set_or_edited_and_keeps_the_rule():
    life = sl.Life(GLIDER)
    life.step(8)
    life.rule = "B36/S23"
    life.reset()
    assert (life.cells, life.generation, life.rule_text) == (GLIDER, 0, "B36/S23")
    life.step(4)
    life.toggle(20, 20)
    life.step(3)
    life.reset()
    assert (life.cells, life.generation) == (sl.evolve(GLIDER, 4) | {(20, 20)}, 4)


def test_painting_speaks_of_live_cells_on_a_live_background_too():
    life = sl.Life(rule="B0/S8")
    life.step()
    life.toggle(1, 1)
    life.paint([(2, 2), (3, 3)], alive=False)
    life.paint([(3, 3)])
    assert life.cells == sl.Pattern([(1, 1), (2, 2)], background=True)
    life.clear()
    assert (life.cells, life.generation, life.rule_text) == (set(), 0, "B0/S8")


def test_load_starts_again_as_the_constructor_does():
    pattern = sl.Pattern([(100, 0), (300, 7)], rule="B2/S", generation=5)
    life = sl.Life(GLIDER, zoom=3)
    life.load(pattern)
    assert snapshot(life) == snapshot(sl.Life(pattern))


def test_links_to_a_dropdown_and_a_slider_work_both_ways():
    life = sl.Life(GLIDER)
    menu = ipywidgets.Dropdown(options=["B3/S23", "B36/S23", "B2/S"])
    slider = ipywidgets.IntSlider(min=1, max=60)
    ipywidgets.link((life, "rule_text"), (menu, "value"))
    ipywidgets.link((life, "speed"), (slider, "value"))
    menu.value, slider.value = "B36/S23", 25
    assert (life.rule, life.speed) == (sl.Rule("B36/S23"), 25)
    life.rule, life.speed = bytes(sl.Rule("B2/S")), 40
    assert (menu.value, slider.value) == ("B2/S", 40)


def test_two_boards_can_be_linked_by_their_cells():
    one, other = sl.Life(GLIDER), sl.Life()
    ipywidgets.link((one, "cells"), (other, "cells"))
    one.step(2)
    other.toggle(9, 9)
    assert one.cells == other.cells == sl.evolve(GLIDER, 2) | {(9, 9)}


@pytest.mark.parametrize("name", ["cells", "generation", "population"])
def test_an_observer_sees_traits_that_agree(name):
    life = sl.Life("r-pentomino")
    seen = []
    life.observe(lambda _: seen.append((life.generation, life.cells, life.population)), name)
    for _ in range(3):
        life.step()
    expected = [sl.evolve("r-pentomino", n) for n in (1, 2, 3)]
    assert seen == [(p.generation, p, len(p)) for p in expected]


def test_observers_hear_only_of_what_changed():
    life = sl.Life("block")
    heard = watch(life)
    life.step()
    life.rule = "23/3"
    life.paint(life.cells)
    assert heard == [("generation", 0, 1)]


def test_an_observer_may_change_the_board():
    life = sl.Life("r-pentomino")
    heard = watch(life, ["generation", "population"])
    life.observe(lambda _: life.generation == 2 and life.clear(), "cells")
    life.step()
    life.step()
    assert heard == [
        ("generation", 0, 1),
        ("population", 5, 6),
        ("generation", 1, 0),
        ("population", 6, 0),
    ]


def test_a_failing_observer_neither_undoes_the_change_nor_silences_other_traits():
    life = sl.Life(GLIDER)
    life.observe(lambda _: 1 / 0, "cells")
    heard = watch(life, "generation")
    with pytest.raises(ZeroDivisionError):
        life.step()
    assert (life.cells, heard) == (sl.evolve(GLIDER), [("generation", 0, 1)])


def test_load_fits_even_if_an_observer_fails():
    life = sl.Life(GLIDER)
    life.observe(lambda _: 1 / 0, "cells")
    with pytest.raises(ZeroDivisionError):
        life.load([(500, 500)])
    assert (life.cells, life.center) == ({(500, 500)}, (500.5, 500.5))


def test_held_notifications_come_once_at_the_end_and_leave_reset_alone():
    life = sl.Life(GLIDER)
    heard = watch(life, ["generation", "rule_text"])
    with life.hold_trait_notifications():
        life.step(1000)
        life.step()
        life.rule = "B36/S23"
        assert heard == []
    assert heard == [("rule_text", "B3/S23", "B36/S23"), ("generation", 0, 1001)]
    life.reset()
    assert life.cells == GLIDER


def test_a_bad_value_among_held_ones_takes_them_all_back():
    life = sl.Life(GLIDER)
    life.step(4)
    before = snapshot(life)
    heard = watch(life)

    def assign():
        with life.hold_trait_notifications():
            life.cells, life.rule, life.zoom = [(0, 0)], "B2/S", 3
            life.speed = -1

    with pytest.raises(TraitError):
        assign()
    assert (snapshot(life), heard) == (before, [])
    life.reset()
    assert (life.cells, life.generation) == (GLIDER, 0)


@pytest.mark.parametrize("keyword", [{"zoom": -1}, {"generation": -1}, {"theme": "blue"}])
def test_a_bad_keyword_is_a_value_error_like_any_bad_argument(keyword):
    with pytest.raises(ValueError, match=next(iter(keyword))):
        sl.Life(**keyword)


def test_a_commands_error_names_its_own_parameter():
    with pytest.raises(ValueError, match=r"^n must be 0 or more"):
        sl.Life().step(-1)
    with pytest.raises(TypeError, match=r"^y must be an integer"):
        sl.Life().toggle(0, 0.5)


def test_a_choice_may_be_one_of_numpys_strings():
    theme = sl.Life(theme=np.array(["dark"])[0]).theme
    assert (theme, type(theme)) == ("dark", str)


def test_its_text_says_what_the_members_are():
    assert repr(sl.Life([(0, 0)])) == "<Life: 1 cell at generation 0, rule B3/S23>"
    assert "5 dead cells" in repr(sl.Life(GLIDER.replace(background=True)))


def test_pickling_it_points_to_the_cells():
    with pytest.raises(TypeError, match=r"Pickle life\.cells"):
        pickle.dumps(sl.Life())


def test_a_refused_assignment_is_also_the_error_that_an_argument_would_be(tmp_path):
    life = sl.Life("block")
    for cells, cause in (([(2**53, 0)], sl.LimitError), (tmp_path / "no.rle", FileNotFoundError)):
        with pytest.raises(cause, match="Cannot set cells") as refusal:
            life.cells = cells
        assert isinstance(refusal.value, TraitError)
    assert life.cells == sl.library["block"]


def test_a_closed_board_is_freed():
    life = sl.Life("acorn")
    life.step()
    life.close()
    reference = weakref.ref(life)
    del life
    gc.collect()
    assert reference() is None
