"""Pattern.find, against a naive scan, and Pattern.canonical, against its definition."""

import random
from itertools import product, takewhile

import numpy as np
import pytest
from support.grids import GRIDS

import sparselife as sl
from sparselife.analysis import matching
from sparselife.analysis.edges import seen_at
from sparselife.core.pattern import storage_of
from sparselife.core.tally import step_on_background
from sparselife.engines.hashlife.quadtree import Quadtree

GLIDER, BLOCK = sl.library["glider"], sl.library["block"]
AROUND = list(product((-1, 0, 1), repeat=2))


def images(cells):
    for sign_x, sign_y in product((1, -1), repeat=2):
        yield {(sign_x * x, sign_y * y) for x, y in cells}
        yield {(sign_x * y, sign_y * x) for x, y in cells}


def at_origin(cells):
    left, bottom = min(cells, default=(0, 0))
    return frozenset((x - left, y - bottom) for x, y in cells)


def naive_forms(shape, rule, background=False):
    """The shapes here that repeat do so within 16 generations."""
    forms = set()
    for image in set(map(at_origin, images(shape))):
        phases = [(image, False)]
        while len(phases) <= 16 and len(phases[-1][0]) < 60 and phases[0] not in phases[1:]:
            cells, later = step_on_background(set(phases[-1][0]), phases[-1][1], rule)
            phases.append((at_origin(cells), later))
        repeats = phases[0] in phases[1:]
        forms |= {cells for cells, own in phases if own == background} if repeats else {image}
    return forms


def naive_find(pattern, shape):
    """Tries each form at each cell, and looks at every square round it."""
    live, grid, found = set(pattern), pattern.rule.grid, set()
    forms = naive_forms(shape, pattern.rule.with_grid(None), pattern.background)
    if grid and grid.kind not in ("plane", "torus"):  # Each side of an edge sees another form.
        forms = [{(x - a, y - b) for x, y in form} for form in forms for a, b in form]
    for form in forms:
        border = {(x + dx, y + dy) for x, y in form for dx, dy in AROUND} - form
        for start in live:
            cells = set(takewhile(live.__contains__, (walked(start, m, grid) for m in form)))
            is_whole = len(cells) == len(form)
            if is_whole and not any(walked(start, move, grid) in live for move in border):
                found.add(frozenset(cells))
    return sorted(found, key=lambda cells: sorted((-y, x) for x, y in cells))


def walked(start, move, grid):
    """The cell at the end of a walk, a step at a time. A twisted edge turns the walker."""
    if grid is None or grid.kind == "plane":
        return start[0] + move[0], start[1] + move[1]
    (x, y), axes = start, [(1, 0), (0, 1)]
    for axis, count in enumerate(move):
        for _ in range(abs(count)):
            dx, dy = (part * (1 if count > 0 else -1) for part in axes[axis])
            if not grid.contains(x + dx, y + dy):
                if grid.kind == "sphere":
                    axes = [(v, -u) if dy else (-v, u) for u, v in axes]
                elif grid.twists[0 if dy else 1]:
                    axes = [(-u, v) if dy else (u, -v) for u, v in axes]
            x, y = grid.beyond(x + dx, y + dy)
    return x, y


def scattered(rule, shape, seed, side=24, background=False):
    """Copies of the shape and stray cells, close enough that some touch."""
    chance, rule = random.Random(seed), sl.Rule(rule)
    grid = rule.grid
    forms = sorted(map(sorted, naive_forms(shape, rule.with_grid(None), background)))
    width, height = (grid.width or side, grid.height or side) if grid else (side, side)
    cells = set()
    for form in [*chance.choices(forms, k=1 + width * height // 70), *[[(0, 0)]] * (seed % 3)]:
        start = chance.randrange(width) - width // 2, height // 2 - chance.randrange(height)
        cells |= {walked(start, move, grid) for move in form}
    cells = [cell for cell in cells if not grid or grid.contains(*cell)]
    return sl.Pattern(cells, rule=rule, background=background)


SHAPES = {
    "glider": GLIDER,
    "block": BLOCK,
    "one cell": [(0, 0)],
    "two cells apart": [(0, 0), (3, 1)],
    "beacon": sl.library["beacon"],
    "LWSS": sl.library["LWSS"],
    "L": sl.library["L"],
}


@pytest.mark.parametrize("name", SHAPES)
def test_on_the_plane(name):
    shape, count = SHAPES[name], 0
    for seed in range(4):
        pattern = scattered("Life", shape, seed)
        found = pattern.find(shape)
        assert found == naive_find(pattern, shape), seed
        count += len(found)
    assert count > 4


@pytest.mark.parametrize("grid", [*GRIDS, "T12+5,11", "K12*+1,9", "C11,12", "S12"])
def test_on_grids(grid):
    count = 0
    for seed, name in product(range(3), ["glider", "one cell", "two cells apart"]):
        pattern = scattered(f"Life:{grid}", SHAPES[name], seed, side=12)
        found = pattern.find(SHAPES[name])
        assert found == naive_find(pattern, SHAPES[name]), (seed, name)
        count += len(found)
    # On the smallest grids every cell touches itself.
    assert count or 0 < min(pattern.rule.grid.width, pattern.rule.grid.height) <= 2


@pytest.mark.parametrize("grid", GRIDS)
def test_what_is_seen_across_an_edge(grid):
    grid = sl.Rule(f"Life:{grid}").grid
    left, bottom, right, top = np.clip(grid.bounds, -9, 9).tolist()
    near = product(range(left - 1, right + 2), range(bottom - 1, top + 2))
    expected = {cell: grid.beyond(*cell) or cell for cell in near}
    seen = seen_at(np.array(list(expected), np.int64), grid)
    assert list(map(tuple, seen.tolist())) == list(expected.values())


def test_a_glider_is_followed_over_every_kind_of_edge():
    for grid in ("T9,8", "T9+3,8", "K9*,8", "K9,8*+1", "C16,9", "S16"):
        start = sl.Pattern("glider", rule=f"Life:{grid}").moved(-2, 0 if grid[0] != "S" else -3)
        for times in range(6, 36, 3):
            now = sl.evolve(start, times)
            assert now.find("glider") == [now], (grid, times)


def test_a_copy_across_the_edge_of_a_torus_serves_as_a_shape():
    split = sl.evolve("glider", 18, rule="Life:T10,10")
    assert split.bounds == (-5, -4, 4, 5)
    assert GLIDER.find(split) == [GLIDER]
    assert split.canonical() == sl.evolve("glider", 18).canonical()


def test_the_phases_are_those_of_the_searched_patterns_rule():
    later = sl.evolve(GLIDER, 1)
    assert later.find("glider") == later.replace(rule="HighLife").find("glider") == [later]
    assert later.replace(rule="B3/S").find("glider") == []
    assert sl.evolve("tlife t", 1).find("t-tetromino")
    assert not sl.evolve("t-tetromino", 1).find("tlife t")


def test_a_positional_rule_gives_each_orientation_its_own_phases():
    # Between and above a flat pair, a third cell blinks. An upright pair is still.
    rule = sl.Rule("B/S012345678").with_entry(False, 32 + 128, True).with_entry(True, 160, False)
    shape = [(0, 0), (2, 0)]
    pattern = sl.Pattern([*shape, (1, 1), (10, 0), (10, 2), (11, 1), (20, 0), (20, 2)], rule=rule)
    assert pattern.find(shape) == naive_find(pattern, shape)
    assert pattern.find(shape) == [{(20, 2), (20, 0)}, {(0, 0), (1, 1), (2, 0)}]


@pytest.mark.parametrize("background", [False, True])
def test_a_flashing_background(background):
    # A lone cell comes back in 2 generations, and is a 3 by 3 square in between.
    flashing, cell = sl.Rule("B0/S"), [(0, 0)]
    assert sl.evolve(cell, 1, rule=flashing).population == 9
    assert sl.evolve(cell, 2, rule=flashing) == set(cell)
    for rule, shape in [(flashing, cell), ("B026/S1", sl.library["L"])]:
        pattern = scattered(rule, shape, 1, background=background)
        expected = naive_find(pattern, shape)
        assert pattern.find(shape) == [sl.Pattern(each, background=background) for each in expected]
        assert expected


def test_on_a_live_background_the_dead_cells_are_searched():
    hole = sl.evolve(sl.Pattern("glider", rule="AntiLife", background=True), 1)
    assert hole.find("glider") == [hole]


def test_only_a_touch_hides_a_copy():
    assert (BLOCK | [(2, 1)]).find("block") == []
    assert (BLOCK | [(3, 0)]).find("block") == [BLOCK]
    ring = sl.Pattern.from_dense(["OOOOO", "O...O", "O...O", "O...O", "OOOOO"])
    assert (ring | [(2, -2)]).find(ring) == [ring]


def test_copies_of_a_disconnected_shape_may_share_cells():
    one, two, three = (BLOCK.moved(x, 0) for x in (0, 10**15, 2 * 10**15))
    assert (one | two | three).find(one | two) == [one | two, two | three]


def test_the_corners_of_the_plane():
    far = 2**52
    corners = [GLIDER.moved(x, y) for y in (far, 2 - far) for x in (-far, far - 2)]
    assert sl.Pattern(corners).find(corners[-1]) == corners
    blocks = BLOCK.moved(-far, far) | BLOCK.moved(far - 1, 1 - far)
    assert blocks.find(blocks.rotated()) == [blocks]
    assert blocks.rotated().canonical() == blocks.canonical()


def test_a_quadtree_in_several_chunks(monkeypatch):
    monkeypatch.setattr(matching, "_CHUNK_SIZE", 50)
    stream = sl.evolve("gosper glider gun", 3000, engine="hashlife")
    assert isinstance(storage_of(stream), Quadtree)
    gliders = stream.find("glider")
    assert len(gliders) == 100
    assert stream - gliders == sl.library["gosper glider gun"]


def test_a_copy_has_the_patterns_rule_and_generation_but_not_its_credits():
    pattern = sl.Pattern("gosper glider gun", rule="HighLife", generation=7)
    for block in pattern.find("block"):
        assert (block.rule.name, block.generation, block.author) == ("HighLife", 7, "")
    assert [block.bounds[0] for block in pattern.find("block")] == [34, 0]


def test_what_is_refused(monkeypatch):
    assert sl.Pattern().find("glider") == []
    with pytest.raises(ValueError, match="has no cells"):
        GLIDER.find([])
    with pytest.raises(ValueError, match="Did you mean 'glider'"):
        GLIDER.find("glidr")
    with pytest.raises(sl.LimitError, match="too many to search"):
        sl.evolve("gosper glider gun", 10**9).find("glider")
    monkeypatch.setattr(matching, "MAX_LISTED_CELLS", 30)
    dots = sl.Pattern([(2 * x, 0) for x in range(20)])
    with pytest.raises(sl.LimitError, match="over 30 cells in all"):
        dots.find([(0, 0), (2, 0)])


def test_canonical_forms_are_equal_just_for_the_same_shape():
    squares = list(product(range(3), repeat=2))
    classes = {}
    for bits in range(512):
        cells = [cell for index, cell in enumerate(squares) if bits >> index & 1]
        canonical = sl.Pattern(cells).moved(bits, -7).canonical()
        shapes = frozenset(map(at_origin, images(cells)))
        assert at_origin(canonical) in shapes
        assert classes.setdefault(shapes, canonical) == canonical
    assert len(set(classes.values())) == len(classes)


@pytest.mark.parametrize("grid", ["P9,31", "T9,9", "K9*,9", "S9"])
def test_a_canonical_form_is_off_the_grid(grid):
    for seed in range(12):
        cells = list(sl.soup(9, 9, 0.1, seed).canonical().moved(-4, 4))
        forms = [sl.Pattern(image, rule=f"Life:{grid}").canonical() for image in images(cells)]
        assert len(set(forms)) == 1
        assert forms[0].rule == sl.Rule("Life")


@pytest.mark.parametrize("grid", ["T10+3,10", "K10*,10", "T10,10-2", "K10,10*", "T10,10"])
def test_a_glider_that_lies_across_an_edge_has_a_gliders_canonical_form(grid):
    start = GLIDER.replace(rule=f"Life:{grid}")
    assert {sl.evolve(start, n).canonical() for n in range(0, 80, 2)} == {GLIDER.canonical()}


def test_a_canonical_form_keeps_the_background_and_the_credits():
    hole = GLIDER.replace(background=True).canonical()
    assert (hole.background, hole.author, hole.bounds) == (True, "Richard K. Guy", (0, -2, 2, 0))
    assert hole != GLIDER.canonical()
