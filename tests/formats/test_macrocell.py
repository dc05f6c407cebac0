import re

import pytest

import sparselife as sl

FULL_LEAF = "********$" * 8


def filled(level):
    branches = [f"{k} {k - 3} {k - 3} {k - 3} {k - 3}" for k in range(4, level + 1)]
    return "\n".join(["[M2] (sparselife)", "#R B3/S23", FULL_LEAF, *branches]) + "\n"


def test_more_cells_than_can_be_listed_are_read_and_written_with_shared_nodes():
    square = sl.parse(filled(13))
    assert (square.population, square.bounds) == (2**26, (-4096, -4096, 4095, 4095))
    assert square.to_text("macrocell") == filled(13)


def test_a_trillion_cells_are_read_but_not_listed():
    square = sl.parse(filled(20))
    assert square.population == 2**40
    with pytest.raises(sl.LimitError, match="1,099,511,627,776 cells are too many to list"):
        next(iter(square))


def test_scattered_cells_come_back():
    scattered = sl.Pattern([(1000 * i, -777 * i) for i in range(-4, 5)])
    assert sl.parse(scattered.to_text("macrocell")) == scattered


def test_the_text_does_not_depend_on_how_cells_are_stored():
    stepped = sl.evolve(sl.soup(150, 90, seed=3))
    assert stepped.to_text("macrocell") == stepped.moved(0, 0).to_text("macrocell")
    assert sl.parse(stepped.to_text("macrocell")) == stepped


def test_a_file_with_no_nodes_is_empty():
    empty = sl.parse("[M2] (golly 3.3)\n#R B36/S23\n#G 1\n")
    assert (empty, str(empty.rule), empty.generation) == (set(), "B36/S23", 1)


def test_super_keeps_the_odd_states():
    assert sl.parse("[M2]\n#R B36/S23Super\n1 25 24 8 13\n") == {(-1, 0), (0, -1)}


def test_life_history_keeps_the_odd_states():
    text = "[M2]\n#R LifeHistory\n#G 12\n1 1 2 4 3\n1 0 5 0 0\n2 1 0 0 2\n"
    assert sl.parse(text) == {(-2, 1), (-1, 0), (1, -1)}
    assert sl.parse(text + "3 3 0 0 0\n4 0 0 0 4") == {(0, -1), (1, -2), (3, -3)}
    assert sl.parse(text).generation == 12


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("#R LifeSuper\n1 0 6 0 0", "Line 3, column 5: state 6 is neither"),
        ("#R LifeHistory\n1 0 7 0 0", "Line 3, column 5: state 7 is neither"),
        ("#R WireWorld\n1 0 3 3 0", "Line 2, column 1: 'WireWorld' is not a rule"),
        ("#G soon\n*$", "Line 2, column 1: #G takes a whole number"),
        ("#FRAMES 2 0 2^0\n*$", "timeline"),
        ("*$.o$", "Line 2, column 4: a leaf is"),
        ("$.........*$", "Line 2, column 10: a leaf is"),
        ("$$$$$$$$*$", "Line 2, column 9: a leaf is"),
        ("*$\n4 0 0 1", "Line 3, column 8: a node is"),
        ("*$\n4 0 -1 1 0", "Line 3, column 5: a node is"),
        ("*$\n4 0 2 1 0", "Line 3, column 5: there is no node 2"),
        ("*$\n 5 0 0 1 0", "Line 3, column 8: node 1 has level 3, where 4"),
        ("0 0 0 0 0", "level cannot be 0"),
        ("1 0 2 0 0", "Line 2, column 5: state 2 is neither"),
        ("*$\n4 1 0 0 0\n.*$", "Line 4, column 1: the text is cut short"),
        ("#R B3/S23:T8,8\n*$\n4 1 0 0 0", "outside the grid"),
        ("999999999 0 0 0 0", "past the limit"),
        ("*$\n" + "".join(f"{k} {k - 3} 0 0 0\n" for k in range(4, 55)), "past the limit"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_errors_say_where_and_why(lines, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        sl.parse("[M2]\n" + lines)
