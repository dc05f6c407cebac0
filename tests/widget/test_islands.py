"""Islands against a naive grouping, over time, in the page's twin, and in a streamed frame."""

import base64
import random
from itertools import pairwise

import pytest
from support.node import NodeScript, needs_node
from support.wire import frame_of, header, page_framing

import sparselife as sl
from sparselife.board.islands import Islands, find_islands

GLIDER = sl.library["glider"]
BLOCK = sl.Pattern([(0, 0), (1, 0), (0, 1), (1, 1)])
SHIPS = GLIDER.moved(2, -2) | GLIDER.rotated(2).moved(-2, 2)
FAR = 10**12

TWIN = """
import { readFrame } from "./board/frame";
import { findIslands, NO_ISLANDS } from "./board/islands";
import { Cells } from "./core/cells";
export default (what, argument, places) => {
  if (what === "read") {
    const { cells, remote } = readFrame(Buffer.from(argument, "base64")).board().pattern;
    const inked = ({ densityMaps }) => densityMaps.map((p) => p.densities.filter(Boolean).length);
    return { cells: cells.list(), inked: remote.islands.shown.map(inked) };
  }
  let islands = NO_ISLANDS;
  return argument.map(([generation, cells]) => {
    islands = findIslands({ cells: Cells.of(cells), generation, rule: {} }, islands, places);
    return [islands.count, islands.shown.map((i) => [i.bounds, i.population, i.id, i.isWide])];
  });
};
"""


@pytest.fixture(scope="module")
def twin():
    with NodeScript(TWIN) as script:
        yield script


def islands_over(patterns, places=100):
    found = [Islands()]
    for pattern in patterns:
        found.append(find_islands(pattern, found[-1], places))
    return found[1:]


def ids(islands):
    return [island.id for island in islands.shown]


def naive_groups(cells):
    for axis in (0, 1):
        for low, high in pairwise(sorted({cell[axis] for cell in cells})):
            if high - low - 1 > 40:
                before = {cell for cell in cells if cell[axis] <= low}
                return naive_groups(before) + naive_groups(cells - before)
    return [sl.Pattern(cells)]


def test_the_largest_groups_are_those_of_a_naive_cut():
    for seed in range(40):
        rng = random.Random(seed)
        reach = rng.choice([100, 300, 1000, 2**52])
        cells = {(rng.randint(-reach, reach), rng.randint(-reach, reach)) for _ in range(20)}
        groups, [islands] = naive_groups(cells), islands_over([sl.Pattern(cells)])
        assert islands.count == len(groups)
        shown = {(island.bounds, island.population) for island in islands.shown}
        assert shown <= {(group.bounds, len(group)) for group in groups}
        assert sorted(size for _, size in shown) == sorted(map(len, groups))[-6:]


def test_the_acorn_ends_as_its_ash_and_thirteen_gliders():
    [islands] = islands_over([sl.evolve("acorn", 5206)])
    assert islands.count == 14
    assert sorted(island.population for island in islands.shown) == [5] * 5 + [633 - 13 * 5]


def test_a_wobbling_gap_neither_splits_nor_joins():
    gaps = [30, 41, 56, 40, 56, 57, 56, 41, 57, 40, 41]
    found = islands_over(BLOCK | BLOCK.moved(2 + gap, 0) for gap in gaps)
    assert [islands.count for islands in found] == [1, 1, 1, 1, 1, 2, 2, 2, 2, 1, 1]


def test_ships_that_pass_each_other_keep_their_order():
    found = islands_over(
        (GLIDER.moved(n - 20, -500 - n) | GLIDER.moved(20 - n, 500 + n)).replace(generation=4 * n)
        for n in range(0, 50, 3)
    )
    assert {tuple(ids(islands)) for islands in found} == {(1, 2)}
    first, second = found[-1].shown
    assert first.bounds[0] > second.bounds[0]


def test_a_convoy_keeps_its_order_over_long_jumps():
    convoy = GLIDER | GLIDER.moved(200, -200) | GLIDER.moved(400, -400)
    for islands in islands_over(
        convoy.moved(n, -n).replace(generation=4 * n) for n in (0, 999, 10**6)
    ):
        assert ids(islands) == [1, 2, 3]
        assert list(islands.shown) == sorted(islands.shown, key=lambda island: island.bounds)


def test_oscillators_do_not_take_turns_at_being_shown():
    beacons = [sl.evolve("beacon", n % 2).moved(100 * n, 0) for n in range(9)]
    row = sl.Pattern(cell for beacon in beacons for cell in beacon)
    found = islands_over(sl.evolve(row, n) for n in range(4))
    assert {(islands.count, *ids(islands)) for islands in found} == {(9, *ids(found[0]))}


def test_a_ship_that_crosses_the_edge_of_a_small_torus_stays_one_island():
    ship = GLIDER.replace(rule="B3/S23:T100,100")
    assert {found.count for found in islands_over(sl.evolve(ship, n) for n in range(180, 220))} == {
        1
    }


def test_a_pattern_too_large_to_list_has_exact_islands():
    stream, lone = sl.evolve("gosper glider gun", FAR), GLIDER.moved(-FAR, 0)
    [islands] = islands_over([stream | lone])
    found = [(island.bounds, island.population) for island in islands.shown]
    assert found == [(lone.bounds, 5), (stream.bounds, stream.population)]


@needs_node
@pytest.mark.parametrize(("name", "step", "places"), [("acorn", 130, 7), ("r-pentomino", 25, 3)])
def test_the_page_finds_the_same_islands(twin, name, step, places):
    patterns = [sl.library[name] | SHIPS.moved(FAR, -FAR)]
    for _ in range(40):
        patterns.append(sl.evolve(patterns[-1], step))
    expected = [
        [found.count, [[list(i.bounds), i.population, i.id, i.is_wide] for i in found.shown]]
        for found in islands_over(patterns, places)
    ]
    assert twin("find", [(p.generation, list(p)) for p in patterns], places) == expected


@needs_node
def test_a_streamed_frame_holds_each_island_within_a_megabyte(twin):
    soup, far = sl.soup(1500, 1500, seed=1), GLIDER.moved(FAR, FAR)
    life = sl.Life(soup | soup.moved(-(10**6), 0) | far)
    assert "islands" not in header(frame_of(life))["moments"][0]["remote"]
    life.islands = True
    read = twin("read", base64.b64encode(frame_of(life)).decode())
    assert set(map(tuple, read["cells"])) == set(far)
    [left], [right], none = read["inked"]
    assert (min(left, right) > 30_000, none) == (True, [])
    life.center = (0, 0)
    for zoom in (8, 0.5, 0.3):
        life.zoom = zoom
        assert len(frame_of(life)) < 10**6


def test_only_code_fixes_the_zoom_and_a_fit_releases_it():
    life = sl.Life(SHIPS)
    life.set_state(page_framing(life, zoom=3))
    assert life.zoom == 3
    assert not life._fixed_zoom
    life.zoom = 3
    assert life._fixed_zoom
    life.fit()
    assert not life._fixed_zoom


def test_paging_reaches_each_of_more_islands_than_are_tracked():
    pattern, seen = sl.Pattern(cell for n in range(300) for cell in BLOCK.moved(100 * n, 0)), []
    while len(seen) < 300:
        seen += [one.bounds for one in find_islands(pattern, Islands(), 100, len(seen)).shown]
    assert sorted(seen) == [BLOCK.moved(100 * n, 0).bounds for n in range(300)]


@needs_node
def test_a_group_that_an_edit_brings_back_is_shown_and_stays(twin):
    others = sl.Pattern(cell for n in range(1, 9) for cell in sl.library["pond"].moved(100 * n, 0))
    patterns = [others, others | BLOCK, (others | BLOCK).replace(generation=1)]
    shown = [[list(one.bounds) for one in found.shown] for found in islands_over(patterns)]
    assert [list(BLOCK.bounds) in bounds for bounds in shown] == [False, True, True]
    in_page = twin("find", [(p.generation, list(p)) for p in patterns], 100)
    assert [[island[0] for island in islands] for _, islands in in_page] == shown


def test_a_page_turns_the_islands_of_a_pattern_that_stays_in_python():
    ships = sl.Pattern(cell for n in range(1, 9) for cell in GLIDER.moved(n * FAR, 0))
    life = sl.Life(sl.soup(900, 900, seed=1) | ships, islands=True)

    def shown():
        islands = header(frame_of(life))["moments"][0]["remote"]["islands"]
        return [island["bounds"][0] // FAR for island in islands["shown"]][1:]

    assert shown() == [1, 2, 3, 4, 5]
    life.set_state({"_skipped_islands": 5})
    assert shown() == [6, 7, 8]
