"""`life.tour` and `life.tour_stop`, with no browser."""

import itertools

import pytest
from support.wire import Wire, post
from traitlets import TraitError

import sparselife as sl
from sparselife.widget.throttle import flush_all

GUN, R = sl.library["gosper glider gun"], sl.library["r-pentomino"]
TOUR = [
    {"caption": "A gun"},
    {"caption": "Four gliders", "time": 120, "zoom": 4, "playing": True, "speed": 30},
    {"caption": "Another rule", "rule": "B36/S23", "center": (5, -5), "playing": False},
    {"caption": "Other cells", "cells": "r-pentomino", "panel": "explain", "stage": "tally"},
    {"caption": "Earlier", "time": 3, "panel": None},
]


def state(life):
    names = ("cells", "rule_text", "generation", "zoom", "panel", "stage", "playing", "speed")
    return tuple(getattr(life, name) for name in names), life.center


def test_each_stop_is_the_same_from_any_other_whatever_was_done_there():
    life = sl.Life(GUN, center=(1, 2), zoom=9, tour=TOUR)
    life_rule, high = "B3/S23", "B36/S23"
    expected = [
        ((GUN, life_rule, 0, 9, None, "population", False, 10), (1, 2)),
        ((sl.evolve(GUN, 120), life_rule, 120, 4, None, "population", True, 30), (1, 2)),
        ((sl.evolve(GUN, 120, rule=high), high, 120, 4, None, "population", False, 30), (5, -5)),
        ((sl.evolve(R, 120, rule=high), high, 120, 4, "explain", "tally", False, 30), (5, -5)),
        ((sl.evolve(R, 3, rule=high), high, 3, 4, None, "tally", False, 30), (5, -5)),
    ]
    assert (life.tour, life.tour_stop, state(life)) == (TOUR, 0, expected[0])
    for before, index in itertools.permutations(range(len(TOUR)), 2):
        life.tour_stop = before
        life.toggle(0, 0)
        life.step(2)
        life.rule, life.zoom = "B2/S", 77
        life.tour_stop = index
        assert (life.tour_stop, state(life)) == (index, expected[index])


def test_a_stop_has_a_timeline_and_undo_brings_back_what_it_replaced():
    life = sl.Life(GUN, tour=TOUR, tour_stop=1)
    life.back(20)
    assert life.cells == sl.evolve(GUN, 100)
    life.toggle(500, 500)
    drawn = life.cells
    life.tour_stop = 3
    life.undo()
    assert life.cells == drawn


def test_new_cells_are_fitted_unless_a_view_was_chosen():
    far = sl.Pattern([(x + 1000, y) for x, y in R])
    tour = [{"caption": "", "cells": far}, {"caption": "", "time": 50}]
    life, fitted = sl.Life(GUN, tour=tour), sl.Life(far)
    assert (life.center, life.zoom) == (fitted.center, fitted.zoom)
    life.tour_stop = 1
    assert (life.center, life.zoom) == (fitted.center, fitted.zoom)
    assert sl.Life(GUN, center=(1, 2), tour=tour).center == (1, 2)


def test_the_explainer_chooses_the_view_until_one_of_its_stops_does():
    stops = [
        ({"zoom": 4, "panel": "rule"}, False),
        ({"panel": "explain"}, True),
        ({"zoom": 50}, False),
        ({"stage": "tally"}, False),
        ({"cells": "glider"}, True),
    ]
    life = sl.Life(GUN, tour=[{"caption": "", **stop} for stop, _ in stops])
    sent = life.get_state("_tour")["_tour"]["stops"]
    assert [stop["explainerFrames"] for stop in sent] == [frames for _, frames in stops]


def test_a_corrected_tour_starts_from_the_board_before_the_last_one():
    life = sl.Life(GUN, zoom=9, tour=TOUR, tour_stop=3)
    life.tour = [{"caption": "Again"}]
    assert (life.tour_stop, life.cells, life.rule_text, life.zoom) == (0, GUN, "B3/S23", 9)
    life.tour += [{"caption": "More", "time": 1}]
    life.tour_stop = 1
    life.tour = []
    assert (life.tour, life.tour_stop, life.cells) == ([], None, sl.evolve(GUN, 1))


def test_observers_hear_once_and_see_the_whole_stop():
    life, seen = sl.Life(GUN), []
    life.observe(lambda change: seen.append((change.new, life.generation, life.zoom)), "tour_stop")
    with life.hold_trait_notifications():
        life.tour, life.tour_stop = TOUR, 1
    life.tour_stop = 4
    assert seen == [(1, 120, 4), (4, 3, 4)]


@pytest.mark.parametrize(
    ("stop", "message"),
    [
        ("A gun", " must be a dict"),
        ({"time": 3}, " has no 'caption'"),
        ({"caption": "", "zom": 3}, " has the unknown key 'zom'. Did you mean 'zoom'"),
        ({"caption": "", "generation": 3}, ".*'generation'. Did you mean 'time'"),
        ({"caption": 7}, ", 'caption': it must be a string"),
        ({"caption": "x" * 301}, ", 'caption': it has 301 characters"),
        ({"caption": "", "time": -1}, ", 'time': "),
        ({"caption": "", "time": 2}, ", 'time': 2 is before generation 5"),
        ({"caption": "", "zoom": float("nan")}, ", 'zoom': "),
        ({"caption": "", "rule": "B9/S23"}, ", 'rule': "),
        ({"caption": "", "rule": "B3/S23:T5,5"}, ", 'rule': "),
        ({"caption": "", "cells": "missing.rle"}, ", 'cells': "),
        ({"caption": "", "panel": "explainer"}, ", 'panel': "),
    ],
)
def test_a_bad_stop_is_refused_by_number_and_key_and_changes_nothing(stop, message):
    good = [{"caption": "a"}, {"caption": "b", "time": 9}]
    life = sl.Life(GUN, generation=5, tour=good, tour_stop=1)
    before = state(life)
    with pytest.raises(TraitError, match=r"stop 2 \(tour\[1\]\)" + message):
        life.tour = [{"caption": "Fine", "zoom": 3}, stop]
    assert (life.tour, life.tour_stop, state(life)) == (good, 1, before)


def test_a_bad_tour_or_index_is_refused():
    life = sl.Life(GUN)
    for name, value, message in [
        ("tour_stop", 0, "no tour"),
        ("tour", {"caption": "One"}, "a list of stops"),
        ("tour", [{"caption": ""}] * 201, "201 stops"),
    ]:
        with pytest.raises(TraitError, match=message):
            setattr(life, name, value)
    life.tour = TOUR
    for index in (5, -1, 1.0, None):
        with pytest.raises(TraitError, match="tour_stop"):
            life.tour_stop = index


def test_a_stop_never_writes_to_keep_and_an_edit_does(tmp_path):
    path = tmp_path / "answer.rle"
    life = sl.Life(GUN, keep=path, tour=TOUR)
    life.toggle(99, 99)
    for index in (1, 2, 3, 0, 4):
        life.tour_stop = index
        life.step()
        life.reset()
    life.tour = []
    life.undo()
    flush_all()
    assert (sl.read(path), sl.read(path).rule) == (GUN | {(99, 99)}, GUN.rule)
    life.clear()
    flush_all()
    assert sl.read(path) == set()


def test_a_page_goes_to_a_stop_in_order_with_its_edits():
    life = sl.Life(GUN, tour=TOUR)
    wire = Wire(life)
    edits = [{"kind": "stop", "index": 4}, {"kind": "paint", "cells": [99, 99], "alive": True}]
    for _ in edits:  # A page sends again what is not acknowledged.
        post(life, *edits)
    assert life.cells == sl.evolve(R, 3, rule="B36/S23") | {(99, 99)}
    flush_all()
    assert wire.last("_tour")["shown"] == 4

    life.editable = False
    post(life, {"kind": "stop", "index": 1}, first=3)
    for number, index in enumerate([5, -1, "2"], 4):
        post(life, {"kind": "stop", "index": index}, first=number)
    life.set_state({"tour": [], "tour_stop": 2, "_tour": None})
    assert (life.tour_stop, life.generation) == (1, 120)


def test_a_stop_that_a_page_cannot_hold_is_refused_when_it_is_published(tmp_path, monkeypatch):
    many = {"caption": "Many", "cells": sl.soup(1001, 1000, density=1)}
    life = sl.Life(GUN, "B3/S23:P3000,3000", tour=[{"caption": "Few"}, many])
    with pytest.raises(sl.LimitError, match=r"stop 2 \(tour\[1\]\).*at most 1,000,000"):
        life.save(tmp_path / "tour.html")
    assert list(tmp_path.iterdir()) == []

    monkeypatch.setattr("sparselife.export.pages.page.PLAY_TILES", 3)
    corners = [(0, 0), (32, 0), (0, 32), (32, 32), (33, 33)]
    life.tour = [{"caption": "", "cells": corners}, {"caption": "", "playing": True}]
    with pytest.raises(sl.LimitError, match=r"stop 2 .* lie in 4 squares"):
        life.embed()

    monkeypatch.setattr("sparselife.export.pages.page.MAX_CELL_BYTES", 3000)
    sl.Life(GUN, tour=[{"caption": "The same board"}] * 20).embed()
    with pytest.raises(sl.LimitError, match="The stops up to here"):
        sl.Life(GUN, tour=[{"caption": "", "time": time} for time in range(20)]).embed()
