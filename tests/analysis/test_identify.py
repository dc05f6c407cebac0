"""sl.identify, against known patterns and a naive search."""

import json
import pickle
from collections import Counter
from importlib.resources import files
from itertools import pairwise

import numpy as np
import pytest
from support.dense import dense_evolve
from support.grids import GRIDS, grid_soup

import sparselife as sl
from sparselife.core.tally import step_on_background

# These agree with the pictures in the Life Lexicon, or with LifeWiki's files.
COMMON_ASH = {
    "aircraft carrier": "xs6_39c",
    "barge": "xs6_25a4",
    "beehive with tail": "xs10_178kk8",
    "bi-pond": "xs16_g88m996z1221",
    "big S": "xs14_g88b96z123",
    "bipole": "xp2_31ago",
    "block on table": "xs10_32qr",
    "boat-tie": "xs10_g8o652z01",
    "boat with long tail": "xs10_3215ac",
    "canoe": "xs8_312ko",
    "dead spark coil": "xs18_rhe0ehr",
    "elevener": "xs11_g0s453z11",
    "half-bakery": "xs14_g88m952z121",
    "hat": "xs9_4aar",
    "integral sign": "xs9_31ego",
    "long barge": "xs8_25ak8",
    "long boat": "xs7_25ac",
    "long ship": "xs8_35ac",
    "long snake": "xs7_3lo",
    "loop": "xs10_69ar",
    "mango": "xs8_69ic",
    "moose antlers": "xs15_354cgc453",
    "paperclip": "xs14_69bqic",
    "shillelagh": "xs8_3pm",
    "ship": "xs6_356",
    "ship on boat": "xs11_g8o652z11",
    "ship-tie": "xs12_g8o653z11",
    "snake": "xs6_bd",
    "spark coil": "xp2_rhewehr",
    "table on table": "xs12_raar",
    "trans-boat with tail": "xs9_178ko",
    "tub with tail": "xs8_178k8",
    "very long boat": "xs9_25ako",
}
ENTRIES = json.loads(files("sparselife.formats").joinpath("library.json").read_bytes())
PERIODIC = [
    entry for entry in ENTRIES if entry["kind"] in ("still life", "oscillator", "spaceship")
]


def facts(identity):
    return identity.kind, identity.period, identity.displacement, identity.after


def naive_facts(pattern, step, limit):
    """Keeps every generation, and compares each with all before it."""
    grid, state, history = pattern.rule.grid, (set(pattern), pattern.background), []
    may_move = (not grid.width, not grid.height) if grid else (True, True)
    for now in range(limit):
        cells, background = state
        x, y = (min((c[i] for c in cells), default=0) * may_move[i] for i in (0, 1))
        shape = {(a - x, b - y) for a, b in cells}, background
        for then, (old_shape, old_x, old_y) in enumerate(history):
            if shape == old_shape:
                move = x - old_x, y - old_y
                kind = "oscillator" if now - then > 1 else "still life"
                kind = "spaceship" if any(move) else kind if cells else "empty"
                return kind, now - then, move, then
        history.append((shape, x, y))
        state = step(cells, background, pattern.rule)
    return None


def dense_step(cells, background, rule):
    return dense_evolve(cells, bytes(rule), 1, background)


@pytest.mark.parametrize(
    ("source", "expected", "text"),
    [
        ([], ("empty", 1, (0, 0), 0), "empty"),
        ("block", ("still life", 1, (0, 0), 0), "block: still life"),
        ("L", ("still life", 1, (0, 0), 3), "beehive: still life, from generation 3"),
        ("pulsar", ("oscillator", 3, (0, 0), 0), "pulsar: oscillator, period 3"),
        ("glider", ("spaceship", 4, (1, -1), 0), "glider: spaceship, period 4, c/4 diagonal"),
        ("diehard", ("empty", 1, (0, 0), 130), "diehard: empty, from generation 130"),
        (
            "pi-heptomino",
            ("oscillator", 2, (0, 0), 173),
            "oscillator, period 2, from generation 173",
        ),
    ],
)
def test_classics(source, expected, text):
    identity = sl.identify(source)
    assert (facts(identity), str(identity)) == (expected, text)
    assert identity.pattern == sl.evolve(source, identity.after)


def test_repr_and_pickle():
    glider = sl.identify("glider")
    assert repr(glider) == "<Identity glider: spaceship, period 4, c/4 diagonal, xq4_153>"
    assert pickle.loads(pickle.dumps(glider)) == glider


def test_after_counts_from_the_cells_given():
    identity = sl.identify(sl.evolve("diehard", 30))
    assert (identity.after, identity.pattern.generation) == (100, 130)


@pytest.mark.parametrize(
    ("period", "displacement", "speed"),
    [
        (4, (-1, 1), "c/4 diagonal"),
        (4, (0, -2), "c/2 orthogonal"),
        (5, (2, 0), "2c/5 orthogonal"),
        (96, (8, 8), "c/12 diagonal"),
        (6, (-1, 2), "(2,1)c/6"),
        (1, (1, 0), "c orthogonal"),
        (2, (0, 0), None),
    ],
)
def test_speeds(period, displacement, speed):
    assert sl.Identity("spaceship", sl.Pattern(), period, displacement).speed == speed


@pytest.mark.parametrize("entry", PERIODIC, ids=lambda entry: entry["name"])
def test_the_library_is_known_in_any_phase_and_orientation(entry):
    pattern = sl.library[entry["name"]]
    for turns in range(4):
        side = pattern.flipped("x") if turns % 2 else pattern
        phase = sl.evolve(side.rotated(turns).moved(2**51, -(2**51)), 7 * turns)
        identity = sl.identify(phase.replace(name=""))
        assert (identity.name, identity.kind, identity.after) == (entry["name"], entry["kind"], 0)
        assert identity.apgcode == sl.identify(pattern).apgcode


def test_common_ash_has_its_name_and_its_canonical_code():
    for name, code in COMMON_ASH.items():
        identity = sl.identify(code)
        assert (identity.name, identity.apgcode, identity.after) == (name, code, 0)


def test_a_name_holds_only_under_its_rule():
    glider = sl.identify("glider", rule="HighLife")
    assert (glider.name, glider.apgcode) == (None, "xq4_153")
    assert sl.identify("3o$bo!", rule="B3/S2-i34q").name == "tlife t"
    assert sl.identify("3o$bo!").name == "traffic light"


def test_a_turn_is_another_object_under_a_lopsided_rule():
    falls = sl.Rule.from_function(lambda alive, n: n.top)
    flat, upright = (sl.identify(cells, rule=falls) for cells in ("2o!", "o$o!"))
    assert facts(flat) == facts(upright) == ("spaceship", 1, (0, -1), 0)
    assert (flat.apgcode, upright.apgcode) == ("xq1_11", "xq1_3")


def test_the_background_is_part_of_the_state():
    inverts = sl.Rule.from_function(lambda alive, n: not alive)
    assert facts(sl.identify("block", rule=inverts)) == ("oscillator", 2, (0, 0), 0)
    assert facts(sl.identify([], rule=inverts)) == ("empty", 2, (0, 0), 0)
    hole = sl.Pattern("glider", rule=sl.Rule("Life").reversed(), background=True)
    assert facts(sl.identify(hole)) == ("spaceship", 4, (1, -1), 0)


@pytest.mark.native  # Too slow under Pyodide.
def test_random_rules_against_a_naive_search():
    kinds = Counter()
    for seed in range(100):
        rule = sl.Rule.random(seed, density=0.2, symmetry=("none", "all")[seed % 2])
        if seed % 3 == 0:
            rule = sl.Rule(bytes(255 - byte for byte in bytes(rule)))
        pattern = sl.Pattern(sl.soup(3, 3, seed=seed), rule=rule, background=seed % 5 == 0)
        identity, expected = sl.identify(pattern, budget=30), naive_facts(pattern, dense_step, 30)
        assert facts(identity) == (expected or ("unknown", None, None, None)), seed
        kinds[identity.kind] += 1
    assert len(kinds) == 5


@pytest.mark.parametrize("grid", GRIDS)
def test_grids_against_a_naive_search(grid):
    compared = 0
    for seed, rule in enumerate(["B3/S23", "B3/S23", "B36/S125", "B0123478/S34678", "B026/S1"]):
        pattern = grid_soup(f"{rule}:{grid}", seed)
        if expected := naive_facts(pattern, step_on_background, 100):
            assert facts(sl.identify(pattern)) == expected, rule
            compared += 1
    assert compared


def test_a_glider_on_a_grid():
    torus, box, tube = (
        sl.identify("glider", rule=f"Life:{g}") for g in ("T8,6", "P20,20", "T0,10")
    )
    assert (*facts(torus), torus.name) == ("oscillator", 96, (0, 0), 0, "glider")
    assert (box.kind, box.name) == ("still life", "block")
    assert facts(tube) == ("spaceship", 40, (10, 0), 0)


def test_what_needs_the_edges_has_no_name():
    # A blinker's three cells, but all the way round.
    ring = sl.identify([(-1, 0), (0, 0), (1, 0)], rule="Life:T3,2")
    assert (ring.kind, ring.name, ring.apgcode) == ("still life", None, None)


class TestMeasures:
    @pytest.mark.parametrize(
        ("name", "heat", "volatility"),
        [("pulsar", 42.67, 0.73), ("blinker", 4, 0.8), ("beacon", 2, 0.25), ("block", 0, 0)],
    )
    def test_known_figures(self, name, heat, volatility):
        identity = sl.identify(name)
        assert (round(identity.heat, 2), round(identity.volatility, 2)) == (heat, volatility)

    @pytest.mark.parametrize(
        ("source", "rule"),
        [
            ("queen bee shuttle", "Life"),
            ("t-tetromino", "Life"),
            ("glider", "Life:T8,6"),
            ("o!", "B0/S"),
        ],
    )
    def test_against_the_definitions(self, source, rule):
        identity = sl.identify(source, rule=rule)
        states = [(set(identity.pattern), identity.pattern.background)]
        for _ in range(identity.period):
            states.append(step_on_background(*states[-1], sl.Rule(rule)))
        phases = [cells for cells, _ in states]
        ever, always = set.union(*phases), set.intersection(*phases)
        assert (set(identity.rotor), set(identity.stator)) == (ever - always, always)
        assert identity.volatility == len(ever - always) / len(ever)
        assert identity.heat == np.mean([len(a ^ b) for a, b in pairwise(phases)])

    @pytest.mark.parametrize(("name", "heat"), [("glider", 4), ("diehard", None), ("max", None)])
    def test_what_has_no_rotor(self, name, heat):
        one = sl.identify(name, budget=200)
        assert (one.heat, one.volatility, one.rotor, one.stator) == (heat, None, None, None)

    def test_each_object_of_a_census_has_its_own(self):
        blinker = sl.library["blinker"]
        objects = sl.census(blinker | blinker.moved(50, 0)).objects
        assert [each.stator for each in objects] == [{(1, 0)}, {(51, 0)}]


class TestDistance:
    BLOCKS = sl.library["block"].moved(10**5, 10**5) | sl.library["block"].moved(-(10**15), -999)

    def test_many_oscillators_and_distant_blocks(self):
        one = np.asarray(sl.library["pentadecathlon"])
        field = np.concatenate([one + 20 * np.array(at) for at in np.ndindex(40, 40)])
        assert sl.identify(self.BLOCKS | field).period == 15
        assert sl.rule_range(self.BLOCKS | field) == sl.rule_range(self.BLOCKS | one)

    def test_the_run_is_as_long_at_any_distance(self):
        soup, block = sl.soup(60, 60, seed=1), sl.library["block"]
        runs = [sl.identify(soup | block.moved(at, at), budget=99) for at in (2**9, 2**17, 2**50)]
        assert len({run.pattern.generation for run in runs}) == 1

    @pytest.mark.parametrize("seed", range(6))
    def test_scattered_cells_are_stepped_as_the_engines_do(self, seed):
        rule = sl.Rule.random(seed)
        pattern = sl.Pattern(self.BLOCKS | sl.soup(9, 9, seed=seed), rule=rule, background=seed > 2)
        last = sl.identify(pattern, budget=6).pattern
        assert (last, last.generation) == (sl.evolve(pattern, 5), 5)

    def test_the_end_of_the_plane_is_still_a_limit(self):
        with pytest.raises(sl.LimitError, match="past the limit"):
            sl.identify(self.BLOCKS | sl.library["blinker"].moved(0, 2**52))

    def test_objects_fly_apart_between_distant_blocks(self):
        identity = sl.identify(self.BLOCKS | "glider", budget=1000)
        assert str(identity) == "objects that fly apart, by generation 120"


class TestFlyingApart:
    GLIDER = sl.library["glider"]  # It goes right and down.

    @pytest.mark.parametrize(
        "other",
        [
            GLIDER.rotated(2).moved(-20, 20),
            GLIDER.rotated(1).moved(10**12, 10**12),
            GLIDER.rotated(2).moved(900, -800),  # They pass each other first.
            sl.library["pulsar"].moved(-40, 0),
        ],
    )
    def test_it_is_seen_at_the_first_check(self, other):
        identity = sl.identify(self.GLIDER | other)
        assert (identity.kind, identity.flies_apart) == ("unknown", True)
        assert str(identity) == "objects that fly apart, by generation 120"
        assert identity.pattern == sl.evolve(self.GLIDER | other, 120)

    def test_a_collision_that_lies_ahead_is_waited_for(self):
        pattern = self.GLIDER | sl.library["block"].moved(100, -100)
        identity = sl.identify(pattern)
        assert facts(identity) == naive_facts(pattern, step_on_background, 600)
        assert identity.after > 360
        assert not identity.flies_apart

    def test_a_glider_on_a_torus_comes_round_again(self):
        identity = sl.identify(self.GLIDER | sl.library["block"].moved(30, 0), rule="Life:T80,80")
        assert (*facts(identity), identity.flies_apart) == ("oscillator", 320, (0, 0), 0, False)


class TestBudget:
    def test_it_counts_generations(self):
        short = sl.identify("diehard", budget=131)
        assert facts(short) == ("unknown", None, None, None)
        assert str(short) == "diehard: unknown, with no repeat by generation 130"
        assert sl.identify("diehard", budget=132).after == 130

    def test_large_patterns_get_fewer(self):
        assert 0 < sl.identify(sl.soup(300, 300, seed=1), budget=1000).pattern.generation < 100

    def test_a_vast_pattern_is_not_looked_at(self):
        vast = sl.evolve("gosper glider gun", 10**9)
        identity = sl.identify(vast)
        assert (identity.kind, identity.pattern.generation) == ("unknown", 10**9)

    def test_a_long_edge_is_paid_for(self):
        row = np.column_stack((np.arange(50_000), np.zeros(50_000, int)))
        assert sl.identify(row, rule="Life:T200000,1").pattern.generation == 0

    @pytest.mark.parametrize("call", [sl.identify, sl.census])
    @pytest.mark.parametrize(("budget", "error"), [(0, ValueError), (1.5, TypeError)])
    def test_a_bad_one(self, call, budget, error):
        with pytest.raises(error, match="budget must be"):
            call("glider", budget=budget)
