"""What `Life` answers when a page asks what its pattern is."""

import json

import pytest

import sparselife as sl


def ask(life, **question):
    replies = []
    life.send = replies.append
    life._handle_custom_msg({"number": 7, "question": question}, [])
    (reply,) = json.loads(json.dumps(replies))
    return reply.get("answer") or reply["refusal"]


def titles(answer):
    return [row["title"] for row in answer["rows"]]


def test_identify_says_which_generation_and_changes_nothing():
    life = sl.Life("L", generation=10)
    answer = ask(life, kind="identify")
    assert (answer["generation"], answer["notes"]) == (10, ["At generation 13 it has become:"])
    (row,) = answer["rows"]
    assert (row["title"], row["detail"], row["apgcode"]) == ("Beehive", "still life", "xs6_696")
    assert sl.Pattern(row["cells"]) == sl.evolve("L", 3)
    assert (life.cells, life.generation) == (sl.library["L"], 10)


def test_identify_measures_an_oscillator_and_gives_its_rotor():
    life = sl.Life(sl.library["pulsar"] | sl.library["glider"].moved(50, 0))
    (row,) = ask(life, kind="identify", selection=[-9, -20, 20, 9])["rows"]
    assert dict(row["measures"]) == {
        "Heat": "42.67",
        "Volatility": "0.73",
        "Rotor": "64 cells",
        "Stator": "24 cells",
    }
    assert sl.Pattern(row["rotor"]) == sl.identify("pulsar").rotor
    (row,) = ask(life, kind="identify", selection=[40, -9, 60, 9])["rows"]
    assert (row["measures"], "rotor" in row) == ([["Heat", "4"]], False)


def test_a_rotor_that_is_too_large_to_mark_is_still_measured():
    blinkers = [(5 * n + x, 0) for n in range(2501) for x in range(3)]
    (row,) = ask(sl.Life(blinkers), kind="identify")["rows"]
    assert (dict(row["measures"])["Heat"], row["rotor"]) == ("10,004", [])
    assert dict(row["measures"])["Rotor"] == "10,004 cells, too many to mark"


def test_what_is_found_can_be_highlighted():
    life = sl.Life(sl.evolve("gosper glider gun", 60))
    life.highlight(life.cells.find("glider"), "blue")
    marked = dict(life.get_state()["_marks"]["highlights"])["blue"]
    assert sl.Pattern(marked) == life.cells - "gosper glider gun"


def test_identify_lists_objects_that_fly_apart():
    glider = sl.library["glider"]
    answer = ask(sl.Life(glider | glider.rotated(2).moved(-20, 20)), kind="identify")
    assert titles(answer) == ["2 gliders"]
    assert answer["notes"][0] == "It never repeats: by generation 120 it is objects that fly apart."


def test_identify_says_that_a_spacefiller_grows_quadratically():
    answer = ask(sl.Life("max"), kind="identify")
    assert (titles(answer), answer["rows"][0]["detail"]) == (["Max"], "quadratic growth")
    assert answer["notes"] == ["Its population grows with the square of the time."]


def test_a_selection_is_taken_alone():
    life = sl.Life(sl.library["block"] | sl.Pattern("xs9_178kc").moved(20, 0))
    assert titles(ask(life, kind="census")) == ["1 block", "1 unnamed still life"]
    assert titles(ask(life, kind="census", selection=[-5, -5, 5, 5])) == ["1 block"]
    assert titles(ask(life, kind="identify", selection=[9, -9, 10**30, 9])) == ["Still life"]


@pytest.mark.parametrize(
    ("source", "kind", "words"),
    [
        ([], "identify", "There are no cells."),
        ([], "census", "There are no cells."),
        ("diehard", "identify", "Nothing is left at generation 130."),
        ("diehard", "census", "Not settled: 7 cells"),
        ("highlife replicator", "identify", "“highlife replicator”. It does not repeat by"),
    ],
)
def test_what_is_no_object(source, kind, words):
    answer = ask(sl.Life(source), kind=kind)
    assert answer["rows"] == []
    assert words in answer["notes"][0]


@pytest.mark.parametrize("kind", ["identify", "census"])
def test_a_vast_board_is_too_much_but_a_part_of_it_is_not(kind):
    life = sl.Life(sl.evolve("gosper glider gun", 30 * 10**9))
    assert "Select a part" in ask(life, kind=kind, budget=10**18)["notes"][0]
    assert "lock" in titles(ask(life, kind=kind, selection=[0, -5, 1, -4]))[0]


@pytest.mark.parametrize(
    ("question", "refusal"),
    [
        ({"kind": ["census"]}, "does not know"),
        ({"kind": "census", "selection": "all"}, "bounds are"),
        ({"kind": "identify", "selection": [0, 0, 1.5, 2]}, "must be an integer"),
        ({"kind": "identify", "selection": [5, 5, 0, 0]}, "minimum over its maximum"),
    ],
)
def test_a_bad_question_is_refused(question, refusal):
    assert refusal in ask(sl.Life("glider"), **question)
