"""A `Life` on a bounded grid."""

import pytest
from support.wire import frame_of, header
from traitlets import TraitError

import sparselife as sl

TORUS = "B3/S23:T20,10"


@pytest.mark.parametrize(
    ("attempt", "error"),
    [
        (lambda life: setattr(life, "cells", [(10, 0)]), TraitError),
        (lambda life: setattr(life, "rule", "B3/S23:T2,2"), TraitError),
        (lambda life: setattr(life, "rule_text", "B3/S23:P0,2"), TraitError),
        (lambda life: life.paint([(5, 0), (10, 0)]), ValueError),
        (lambda life: life.paint([(0, 1), (10, 0)], alive=False), ValueError),
        (lambda life: life.toggle(0, 6), ValueError),
    ],
)
def test_what_does_not_fit_is_refused_and_changes_nothing(attempt, error):
    life = sl.Life("glider", TORUS)
    before = frame_of(life)
    with pytest.raises(error, match="outside the grid"):
        attempt(life)
    assert frame_of(life) == before


@pytest.mark.parametrize(
    "edit",
    [{"kind": "paint", "cells": [10, 0], "alive": True}, {"kind": "rule", "text": "Life:S2"}],
)
def test_a_pages_edit_that_does_not_fit_gets_a_notice(edit):
    life = sl.Life("glider", TORUS)
    edits = [edit | {"number": 1, "seen": 0}]
    life.set_state({"_outbox": {"page": "a", "attempt": 1, "edits": edits}})
    assert "outside the grid" in header(frame_of(life))["notice"]
    assert (life.population, life.rule_text) == (5, TORUS)


def test_a_new_grid_leaves_the_cells_where_they_are_and_new_cells_are_centred():
    life = sl.Life("glider")
    life.rule = TORUS
    assert life.cells == sl.library["glider"]
    life.cells = "blinker"
    assert life.cells == {(-1, 0), (0, 0), (1, 0)}


def test_a_start_that_is_off_the_new_grid_gives_way_to_the_cells():
    life = sl.Life(sl.library["glider"].moved(-20, 20))
    life.step(80)
    life.rule = TORUS
    life.step(4)
    life.reset()
    assert (life.cells, life.generation) == (sl.library["glider"], 80)


def test_fit_shows_the_grid_unless_it_is_vast():
    assert sl.Life([(9, 5)], TORUS).center == (0, 1)
    assert sl.Life([(90, 5)], "B3/S23:T0,10").center == (90.5, 1)
    assert sl.Life([(90, 5)], "B3/S23:T9000").center == (90.5, 5.5)


def test_a_painted_library_pattern_is_centred_as_an_opened_one_is():
    life = sl.Life(rule="B3/S23:T3,3")
    life.paint("glider")
    assert life.cells == sl.Life("glider", life.rule).cells
    life.paint("glider", alive=False)
    assert life.population == 0


def test_a_library_name_is_highlighted_where_the_grid_put_it():
    life = sl.Life("glider", rule="B3/S23:T20,20")
    life.highlight("glider")
    life.highlight([(50, 50)])
    assert set(life._marks.highlights) == {*life.cells, (50, 50)}
    life.unmark("glider")
    assert set(life._marks.highlights) == {(50, 50)}
