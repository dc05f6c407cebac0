import copy
import itertools
import operator
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sparselife as sl
from sparselife.core import checks
from sparselife.core.pattern import convert_storage
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import Tiles

EDGE = 2**52
L = {(2, 0), (1, 0), (0, 0), (0, 1)}

# Crowded round the seams between tiles and the ends of the plane, so that sets overlap there.
coordinates = st.sampled_from([-EDGE, -65, -64, -1, 0, 1, 37, 63, 64, EDGE - 1, EDGE])
cells = st.tuples(coordinates, coordinates)
cell_sets = st.sets(cells, max_size=40)
forms = st.sampled_from([lambda listed: listed, Tiles.of, Quadtree.of])


def stored(members, form):
    pattern = sl.Pattern(members)
    convert_storage(pattern, form)
    return pattern


@given(cell_sets, forms, cells)
def test_every_storage_acts_as_a_frozenset(members, form, probe):
    pattern = stored(members, form)
    assert list(pattern) == sorted(members, key=lambda cell: (-cell[1], cell[0]))
    assert pattern.population == len(pattern) == len(members)
    assert pattern == members
    assert members == pattern
    assert pattern != members ^ {probe}
    assert hash(pattern) == hash(frozenset(members))
    assert (probe in pattern) == pattern.is_alive(*probe) == (probe in members)
    xs, ys = [x for x, _ in members], [y for _, y in members]
    assert pattern.bounds == ((min(xs), min(ys), max(xs), max(ys)) if members else None)


@given(cell_sets, forms, cell_sets, forms)
def test_operators_agree_with_sets(first, first_form, second, second_form):
    left, right = stored(first, first_form), stored(second, second_form)
    for operation in (operator.or_, operator.and_, operator.sub, operator.xor):
        expected = list(sl.Pattern(operation(first, second)))
        for pair in ((left, right), (left, second), (first, right)):
            assert list(operation(*pair)) == expected
    for comparison in (operator.eq, operator.le, operator.lt, operator.ge, operator.gt):
        assert comparison(left, right) == comparison(left, second) == comparison(first, second)
        assert comparison(left & right, right) == comparison(first & second, second)


@given(cell_sets, forms, cells, cells)
def test_cropped(members, form, corner, opposite):
    (x_min, x_max), (y_min, y_max) = map(sorted, zip(corner, opposite, strict=True))
    pattern = stored(members, form)
    inside = {(x, y) for x, y in members if x_min <= x <= x_max and y_min <= y <= y_max}
    assert set(pattern.cropped((x_min, y_min, x_max, y_max))) == inside
    assert pattern.cropped((-(10**30), -(10**30), 10**30, 10**30)) == members
    assert not pattern.cropped((EDGE + 1, 0, 10**30, 0))


def test_every_kind_of_cells(tmp_path):
    path = tmp_path / "l.rle"
    sl.Pattern(L).save(path)
    array = np.array(list(L), np.int8)
    sources = [[*L, *L], iter(L), array, list(array), array.tolist(), path, str(path), "L"]
    for source in [*sources, path.read_text(), sl.Pattern(L)]:
        assert set(sl.Pattern(source)) == L


@pytest.mark.parametrize(
    "bad",
    [[(0.0, 1)], [(True, 0)], [("1", "2")], ["12"], [(1, 2, 3)], (1, 2), [{1, 2}], 7, None, b"o!"],
)
def test_only_integer_pairs_are_cells(bad):
    with pytest.raises(TypeError, match="cell"):
        sl.Pattern(bad)


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda p: sl.Pattern(np.ones((3, 2))), TypeError, "float64"),
        (lambda p: sl.Pattern(np.ones((3, 2), bool)), TypeError, "bool"),
        (lambda p: sl.Pattern(np.ones((3, 3), int)), ValueError, "from_dense"),
        (lambda p: sl.Pattern([(EDGE + 1, 0)]), sl.LimitError, r"2\^52"),
        (lambda p: sl.Pattern([(0, -(10**30))]), sl.LimitError, r"2\^52"),
        (lambda p: sl.Pattern(np.array([[2**64 - 1, 0]], np.uint64)), sl.LimitError, r"2\^52"),
        (lambda p: p.moved(EDGE - 1, 0), sl.LimitError, r"2\^52"),
        (lambda p: p.moved(0.5, 0), TypeError, "dx"),
        (lambda p: p.is_alive(0, 1.0), TypeError, "y must"),
        (lambda p: p.flipped("z"), ValueError, "axis"),
        (lambda p: p.cropped((0, 0, 1)), TypeError, "x_min"),
        (lambda p: p.cropped((1, 0, 0, 0)), ValueError, "minimum"),
        (lambda p: p.replace(generation=-1), ValueError, "generation"),
        (lambda p: p.replace(generation=2**53), sl.LimitError, r"2\^53"),
        (lambda p: p.replace(background="dead"), TypeError, "background"),
        (lambda p: p.replace(name=3), TypeError, "name"),
        (lambda p: p.replace(comments=[3]), TypeError, "comment"),
        (lambda p: (p | {(10**6, 10**6)}).to_dense(), sl.LimitError, "cropped"),
        (lambda p: sl.Pattern.from_dense([1, 0]), ValueError, "dimensions"),
        (lambda p: sl.Pattern.from_dense([[0.5]]), ValueError, "1 and 0"),
        (lambda p: setattr(p, "generation", 3), AttributeError, "generation"),
    ],
)
def test_mistakes_name_their_cause(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake(sl.Pattern(L))


def test_too_many_cells_to_list(monkeypatch):
    large = stored(sl.soup(30, 30, 1), Tiles.of)
    monkeypatch.setattr(checks, "MAX_LISTED_CELLS", 100)
    with pytest.raises(sl.LimitError, match="too many to list"):
        sl.Pattern((x, 0) for x in itertools.count())
    with pytest.raises(sl.LimitError, match="too many to list"):
        list(large)
    # None of these lists the cells.
    edited = (large | {(99, 0)}) - {(0, 0)}
    assert (edited.population, edited.bounds) == (900, (-15, -14, 99, 15))
    assert edited != large
    assert edited ^ large == {(99, 0), (0, 0)}
    assert edited.cropped((0, 0, 1, 0)) == {(1, 0)}


def test_what_is_not_a_cell_is_not_a_member():
    pattern = sl.Pattern([(0, 1)])
    assert not any(junk in pattern for junk in [(0.5, 1), "ab", None, (0, 1, 2), (10**400, 1)])
    assert all(pattern != other for other in [{"ab"}, {(10**30, 1)}, [(0, 1)]])


def test_credits_stay_only_with_the_same_pattern():
    ours = sl.Pattern(L, name="n", author="a", comments="one\ntwo")
    other, cell = sl.library["glider"].moved(9, 9), [(0, 0)]
    same = [ours.moved(1, 1), ours.rotated(), ours.flipped("x"), ours.canonical(), sl.evolve(ours)]
    same += [ours | cell, ours - other, ours & ours, ours ^ (), ours.cropped(ours.bounds)]
    same += [pickle.loads(pickle.dumps(ours)), sl.Pattern([ours])]
    different = [ours | other, set(other) | ours, ours - cell, ours & cell, cell - ours]
    different += [ours ^ [(0, 0), (9, 9)], ours.cropped((0, 0, 1, 1)), sl.Pattern([ours, other])]
    different += [ours.cropped((2**60, 0, 2**61, 0))]
    assert {(p.name, p.author, p.comments) for p in same} == {("n", "a", ("one", "two"))}
    assert {(p.name, p.author, p.comments) for p in different} == {("", "", ())}


def test_a_list_of_patterns_stands_for_their_union_but_a_set_of_them_does_not_equal_it():
    one, two = sl.Pattern([(0, 0)], rule="HighLife"), sl.Pattern([(5, 5)])
    assert sl.Pattern([one, two]) == sl.Pattern({one, two}) == {(0, 0), (5, 5)}
    assert sl.Pattern((one, two)).rule.name == "HighLife"
    assert one | two != {one, two}
    with pytest.raises(TypeError, match="not a cell"):
        sl.Pattern([one, (5, 5)])


def test_attributes_follow_the_left_side_and_only_the_background_is_compared():
    pattern = sl.Pattern(L, rule="B2/S", generation=7, name="n", author="a", comments="one\ntwo")
    larger = sl.soup(9, 9, 1)
    for derived in (pattern | larger, pattern.moved(1, 1), pickle.loads(pickle.dumps(pattern))):
        assert (str(derived.rule), derived.generation) == ("B2/S", 7)
    assert sl.Pattern(pattern, generation=0, name="").generation == 0
    assert copy.deepcopy(pattern) == sl.Pattern(L)

    inverse = pattern.replace(background=True).replace(rule="B3/S23")
    assert inverse != pattern
    assert inverse != L
    assert (inverse.is_alive(0, 0), inverse.is_alive(9, 9)) == (False, True)


def test_geometry():
    pattern = sl.Pattern([(2, 1)])
    turns = [set(pattern.rotated(n)) for n in (1, 2, -1, 4)]
    assert turns == [{(-1, 2)}, {(-2, -1)}, {(1, -2)}, {(2, 1)}]
    assert (pattern.flipped("x"), pattern.flipped("y")) == ({(-2, 1)}, {(2, -1)})
    assert pattern.moved(-5, 10**15) == {(-3, 10**15 + 1)}


def test_arrays_of_cells_and_dense_arrays():
    pattern = sl.Pattern(L)
    array = np.asarray(pattern)
    assert (array.dtype, array.tolist()) == (np.int64, [[0, 1], [0, 0], [1, 0], [2, 0]])
    array += 1
    assert pattern == L
    assert pattern.to_dense().tolist() == [[True, False, False], [True, True, True]]
    assert sl.Pattern.from_dense(pattern.to_dense()) == pattern.moved(0, -1)
    assert (np.asarray(sl.Pattern()).shape, sl.Pattern().to_dense().shape) == ((0, 2), (0, 0))


@pytest.mark.parametrize("operation", [operator.or_, operator.and_, operator.xor, operator.sub])
def test_an_array_on_the_left_of_a_set_operator_is_cells(operation):
    left, right = {(1, 2), (3, 4)}, {(1, 2), (5, 6)}
    result = operation(np.array(sorted(left)), sl.Pattern(right))
    assert isinstance(result, sl.Pattern)
    assert result == operation(left, right)


def test_cells_past_counting_still_compare_with_a_few():
    vast = sl.evolve([(0, 0)], 2**32 - 1, rule="Replicator", engine="hashlife")
    member = vast.bounds[:2]
    assert vast.population > 2**63
    assert not vast <= {member}
    assert not sl.Pattern([member]).isdisjoint(vast)
    assert sl.Pattern([(2**40, 0)]).isdisjoint(vast)


def test_the_same_members_on_different_backgrounds_are_unordered():
    live = sl.Pattern("block", background=True)
    for dead in (sl.Pattern("block"), set(live)):
        for compare in (operator.eq, operator.le, operator.ge, operator.lt, operator.gt):
            assert not compare(live, dead)
            assert not compare(dead, live)
    assert {(0, 0)} <= live <= sl.Pattern("block", background=True)
