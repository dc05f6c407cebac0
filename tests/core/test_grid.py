"""Bounded grids: against bgolly, Python against the page, and cells that do not fit."""

import pickle
import random

import pytest
from support.golly import golly_evolve, golly_rule_text, needs_bgolly
from support.grids import GRIDS, grid_soup
from support.node import NodeScript, needs_node

import sparselife as sl
from sparselife.board.camera import extent

TORUS = sl.Rule("B3/S23:T8,6")
# Wider than a tile in Python and in the page, with edges on and off the tiles' own.
LARGE = ["P128,70", "T128,64", "T130+67,65", "K66*+1,129", "K129,66*", "C128,67", "S129"]


def random_start(grid, seed):
    """A rule that minds every neighbour's side, so that a mirrored edge cannot go unseen."""
    rule = sl.Rule.random(seed).with_entry(False, 0, seed % 2).with_grid(grid)
    # Golly starts on a live background under a rule that would keep it alive.
    return grid_soup(rule, seed).replace(background=rule[False, 0] and rule[True, 255])


@needs_bgolly
@pytest.mark.parametrize("grid", GRIDS + LARGE)
def test_soups_agree_with_golly(grid):
    seed = 2 * random.Random(grid).randrange(999)
    life = grid_soup(f"B3/S23:{grid}", seed)
    assert golly_rule_text(str(life.rule)) == str(life.rule)
    for start, times in (
        (life, 40),
        (random_start(grid, seed), 6),
        (random_start(grid, seed + 1), 7),
    ):
        expected = golly_evolve(set(start), str(start.rule), times)
        for engine in ["tiles"] if grid in LARGE else ["tiles", "tally"]:
            assert set(sl.evolve(start, times, engine=engine)) == expected, start.rule


@needs_bgolly
@pytest.mark.parametrize("grid", ["P60,50", "T60,50", "K60*,50", "S55", "T0,50"])
def test_a_pattern_that_grows_to_the_edge_agrees_with_golly(grid):
    start = sl.Pattern("r-pentomino", rule=f"B3/S23:{grid}")
    assert set(sl.evolve(start, 400)) == golly_evolve(set(start), str(start.rule), 400)


@needs_node
def test_the_page_steps_and_fits_as_python_does():
    source = """
        import { Cells } from "./core/cells";
        import { parseRule } from "./core/rule-text";
        import { step } from "./core/stepper";
        import { extent } from "./ui/draw/camera";
        export default (cells, text, background, times) => {
          const rule = parseRule(text);
          let pattern = { cells: Cells.of(cells), rule, generation: 0, background };
          while (pattern.generation < times) pattern = step(pattern);
          return [pattern.cells.list(), pattern.background, extent(pattern)];
        };
    """
    with NodeScript(source) as page:
        for seed, grid in enumerate([*GRIDS, *GRIDS, *LARGE, "T2001,3"]):
            start = random_start(grid, seed)
            end = sl.evolve(start, 5)
            expected = [[*map(list, end)], end.background, [*extent(end)]]
            assert page(list(start), str(start.rule), start.background, 5) == expected, grid


def test_a_repeating_pattern_skips_to_the_end():
    glider = sl.Pattern("glider", rule="B3/S23:T8,8")
    assert sl.evolve(glider, 32 * 10**12 + 5) == sl.evolve(glider, 5) != glider
    flashing = sl.Pattern(rule="B0/S:P8,8")
    assert [sl.evolve(flashing, 10**12 + n).background for n in (0, 1)] == [False, True]


def test_a_vast_grid_costs_only_its_cells():
    rule = sl.Rule("B3/S23:T2000000000,2000000000")
    _, y_min, x_max, _ = rule.grid.bounds
    glider = sl.library["glider"].moved(x_max - 2, y_min + 2).replace(rule=rule)
    assert sl.evolve(glider, 40) == glider.moved(10 - 2 * 10**9, 2 * 10**9 - 10)


def test_the_grid_is_part_of_the_rule():
    assert TORUS.grid.bounds == (-4, -2, 3, 3)
    assert len({TORUS, sl.Rule("Life:t8,6"), sl.Rule("Life"), sl.Rule("Life:P8,6")}) == 3
    assert (TORUS.name, bytes(TORUS)) == ("Life", bytes(sl.Rule("Life")))
    assert sl.Rule(TORUS.to_map()) == pickle.loads(pickle.dumps(TORUS)) == TORUS
    assert TORUS.with_grid(None).with_grid("T8,6") == TORUS != TORUS.with_grid(None)
    derived = (
        TORUS.with_entry(False, 1, True),
        TORUS.rotated(),
        TORUS.flipped("x"),
        TORUS.reversed(),
    )
    assert {rule.grid for rule in derived} == {TORUS.grid}
    with pytest.raises(TypeError, match="T40,30"):
        TORUS.with_grid((8, 6))


@pytest.mark.parametrize(
    "attempt",
    [
        lambda corner: sl.Pattern([(4, 0)], rule=TORUS),
        lambda corner: sl.Pattern("gosper glider gun", rule=TORUS),
        lambda corner: sl.evolve([(0, 4)], rule=TORUS),
        lambda corner: corner | [(0, -3)],
        lambda corner: corner ^ [(-5, 0)],
        lambda corner: {(9, 9)} - corner,
        lambda corner: corner.moved(-1, 0),
        lambda corner: corner.rotated(1),
        lambda corner: corner.flipped("y"),
        lambda corner: corner.replace(rule="B3/S23:T6,6"),
    ],
)
def test_cells_outside_the_grid_are_an_error(attempt):
    corner = sl.Pattern([(-4, 3)], rule=TORUS)
    with pytest.raises(ValueError, match=r"reach [xy] = -?\d+, outside the grid T[68],6"):
        attempt(corner)


def test_comparing_with_cells_outside_the_grid_is_no_error():
    here, there = sl.Pattern([(0, 0)], rule=TORUS), sl.Pattern([(0, 0), (99, 0)])
    assert here < there
    assert here != there
    assert not here >= there
    assert here & there == here
    assert not here - there


def test_library_patterns_are_centred_until_they_are_placed():
    rule = "B3/S23:T36,9"
    assert sl.Pattern("gosper glider gun", rule=rule).bounds == sl.Rule(rule).grid.bounds
    assert sl.library["glider"].replace(rule=rule).bounds == (-1, -1, 1, 1)
    assert sl.library["glider"].moved(0, 0).replace(rule=rule).bounds == (0, -2, 2, 0)


def test_a_trace_wraps_stamps_or_loses_them():
    wrapped, walled = (sl.trace([(3, 3)], f"B3/S23:{kind}8,6") for kind in "TP")
    assert set(wrapped.expanded) == {(x, y) for x in (2, 3, -4) for y in (2, 3, -2)}
    assert walled.expanded == [(2, 3), (3, 3), (2, 2), (3, 2)]
    assert walled.why((4, 3)) == "(4, 3) is outside the grid."
    assert "wraps round" in wrapped._repr_html_()
