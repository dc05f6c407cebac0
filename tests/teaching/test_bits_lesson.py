"""What lesson 3 tells its reader is true of the lesson's own code."""

import json
from collections import Counter

import pytest

import sparselife as sl
from sparselife.cli.notebooks import packaged_notebooks


@pytest.fixture(scope="module")
def lesson():
    notebook = json.loads((packaged_notebooks() / "3-from-counts-to-bits.ipynb").read_bytes())
    names = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names


def test_a_glider_notices_entry_132_but_meets_only_46_entries(lesson):
    glider = sl.library["glider"]
    phases = [sl.evolve(glider, times) for times in range(4)]
    met = {
        ((x, y) in phase, lesson["neighbour_byte"]((x, y), phase))
        for phase in phases
        for x in range(-3, 7)
        for y in range(-7, 3)
    }
    assert len(met) == 46
    assert (False, 129) not in met
    assert sl.evolve(glider, 40, rule=lesson["mutant"]) != sl.evolve(glider, 40)


def test_the_slider_finds_where_the_two_boards_part(lesson):
    def differ(time):
        lesson["slider"].value = time
        return set(lesson["left"].cells) != set(lesson["right"].cells)

    assert [time for time in (40, 4, 3, 0) if differ(time)] == [40, 4]


def test_the_friends_table_differs_in_two_digits(lesson):
    ours, theirs = lesson["mutant"].dead.hex(), lesson["dead"].hex()
    assert sum(a != b for a, b in zip(ours, theirs, strict=True)) == 2


@pytest.mark.parametrize(("sign", "stamps_itself"), [(+1, True), (-1, False)])
def test_the_exercises_rule_shows_the_slips_that_life_hides(lesson, sign, stamps_itself):
    def passes_under(rule):
        def step(population):
            totals = Counter(dict.fromkeys(population if stamps_itself else (), 0))
            for x, y in population:
                for bit, (dx, dy) in enumerate(lesson["NEIGHBOURS"]):
                    totals[x + sign * dx, y + sign * dy] += 2**bit
            return {cell for cell, byte in totals.items() if rule[cell in population, byte]}

        return sl.check(step, rule=rule).passed

    assert passes_under(lesson["conway"])
    assert not passes_under(lesson["rule"])


def test_the_sand_keeps_every_grain_and_comes_to_rest(lesson):
    start = lesson["sand"].cells
    assert {sl.evolve(start, times).population for times in range(0, 100, 7)} == {len(start)}
    assert sl.evolve(start, 100) == sl.evolve(start, 101) != start


def test_rule_30_draws_its_well_known_rows(lesson):
    picture = sl.evolve({(0, 0)}, 4, rule=lesson["elementary"](30)).to_dense()
    rows = ["".join(".#"[int(cell)] for cell in row) for row in picture]
    assert rows == ["....#....", "...###...", "..##..#..", ".##.####.", "##..#...#"]
