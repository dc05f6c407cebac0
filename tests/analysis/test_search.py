"""sl.search and sl.survey: against sl.settle, lifelib's frequencies, and each other."""

import pickle
from collections import Counter

import numpy as np
import pytest
from support.engines import without_numba

import sparselife as sl
from sparselife.analysis.census import code_of
from sparselife.analysis.edges import seen_at
from sparselife.analysis.soups import batch, kernel, naming, on_grid
from sparselife.analysis.soups.recipe import Recipe

# Flashing, a background that comes alive, lopsided, and with many oscillators.
LOPSIDED = sl.Rule("Life").with_entry(True, 3, False).with_entry(False, 7, False)
RULES = ["B01346/S023", "B0123478/S34678", LOPSIDED, "B36/S125"]


def assert_agrees_with_settle(haul):
    counts, examples = Counter(), {}
    for number, lifespan in enumerate(haul.lifespans):
        result = sl.settle(haul.soup(number), limit=500 if lifespan is None else 100_000)
        assert result.lifespan == lifespan, number
        codes = [] if lifespan is None else list(map(code_of, result.census.objects))
        counts.update(codes)
        for code in set(codes):
            examples.setdefault(code, []).append(number)
    assert counts
    assert haul.counts == counts
    assert haul.examples == {code: soups[:10] for code, soups in examples.items()}


@pytest.fixture
def compiled():
    assert batch.compiled_kernel(sl.Rule("Life"), 10**6)


@pytest.mark.parametrize("rule", ["Life", "B01346/S023", "Life:T10,10"])
def test_without_numba(rule):
    with without_numba():
        assert_agrees_with_settle(sl.search(3, rule=rule, size=6, seed=1))


@pytest.mark.native
@pytest.mark.usefixtures("compiled")
class TestCompiled:
    @pytest.mark.parametrize("symmetry", ["C1", "C2", "C4", "D8"])
    def test_life_soup_by_soup(self, symmetry):
        assert_agrees_with_settle(sl.search(6, symmetry=symmetry, seed=2))

    @pytest.mark.parametrize("rule", RULES, ids=range(len(RULES)))
    def test_other_rules_soup_by_soup_and_without_numba(self, rule):
        haul = sl.search(5, rule=rule, size=10, seed=3)
        assert_agrees_with_settle(haul)
        with without_numba():
            assert sl.search(5, rule=rule, size=10, seed=3) == haul

    @pytest.mark.parametrize("rule", ["Life", *RULES], ids=range(1 + len(RULES)))
    def test_naming_a_cluster_by_its_pieces_changes_nothing(self, rule, monkeypatch):
        by_pieces = sl.search(100, rule=rule, seed=7)
        monkeypatch.setattr(naming, "_by_pieces", naming._in_any_orientation)
        assert by_pieces.counts
        assert sl.search(100, rule=rule, seed=7) == by_pieces

    @pytest.mark.parametrize(
        ("rule", "size", "symmetry", "seed"),
        [
            *((f"Life:{grid}", 8, "C1", 2) for grid in ("T16,16", "T63,12", "T12+3,14", "P125,9")),
            *((f"Life:{grid}", 8, "C1", 2) for grid in ("K12*,10", "C10,12", "S12")),
            (LOPSIDED.with_grid(sl.Rule("Life:T20,12").grid), 8, "C1", 2),
            # These leave objects that nearly reach round the torus.
            ("B3678/S34678:T10,10", 6, "D4", 540484),
            ("B/S0123:T6,6", 6, "C2", 231188),
        ],
        ids=range(10),
    )
    def test_on_a_grid_soup_by_soup(self, rule, size, symmetry, seed, monkeypatch):
        monkeypatch.delattr(batch, "settled_within")
        assert_agrees_with_settle(sl.search(3, rule=rule, size=size, symmetry=symmetry, seed=seed))

    @pytest.mark.parametrize(
        ("grid", "objects"),
        [
            *((grid, [("block", 11, 3), ("blinker", -5, 12)]) for grid in ("K24*,24", "C24,24")),
            ("S24", [("beehive", 10, 0), ("block", -11, 11)]),
            # The paths cross, and the gliders never meet.
            ("T24,24", [("glider", 0, 0), ("bo$o$3o!", 8, 7)]),
            # Each goes to the other's place in half a lap.
            ("T24,24", [("glider", -10, 10), ("glider", 2, -2)]),
        ],
        ids=range(5),
    )
    def test_on_a_grid_objects_across_edges_and_ships(self, grid, objects):
        rule = sl.Rule(f"Life:{grid}")
        cells = np.vstack([np.asarray(sl.Pattern(name).moved(x, y)) for name, x, y in objects])
        cells = seen_at(cells, rule.grid)
        end = sl.settle(cells, rule=rule)
        shortcut = on_grid.GridSoups(batch.compiled_kernel(rule, 10**6), rule)
        lifespan, sorts = shortcut.ash_of(kernel.keys_from(cells), 10_000, 5000)
        assert lifespan == end.lifespan == 0
        assert Counter(sorts) == Counter(naming.sorts_of(end.census.objects))

    @pytest.mark.parametrize(("generation", "growth"), [(10_000, 5000), (10_000, 0), (40, 5000)])
    def test_on_a_grid_the_limits_hold_as_without_numba(self, generation, growth):
        limits = batch.Limits(generation, growth, work=10**9)
        soups = batch.Batch(sl.Rule("Life:P16,16"), Recipe(1, 6, "C1"), range(8), limits, True, 99)
        lifespans, died, finds = soups.run()
        with without_numba():
            expected = soups.run()
        assert (lifespans, died) == expected[:2]
        assert {sort: rest for sort, *rest in finds} == {sort: rest for sort, *rest in expected[2]}

    def test_the_means_are_lifelibs(self):
        haul = sl.search(2000, seed=4)
        means = {"xs4_33": 6.78, "xp2_7": 6.32, "xs6_696": 3.60, "xq4_153": 1.94}
        means |= {"xs7_2596": 1.06, "xs5_253": 0.98}
        assert {code: haul.counts[code] / 2000 for code in means} == pytest.approx(means, rel=0.08)
        assert list(haul.counts)[:6] == list(means)
        assert haul.examples["xs4_33"] == sorted(haul.examples["xs4_33"])[:10]
        assert haul.rows()[3] == {
            **{"apgcode": "xq4_153", "name": "glider", "kind": "spaceship", "period": 4},
            **{"speed": "c/4 diagonal", "count": haul.counts["xq4_153"]},
            "soup": haul.examples["xq4_153"][0],
        }
        assert sl.search(150, seed=4).lifespans == haul.lifespans[:150]

    def test_what_grows_is_listed_and_not_counted(self):
        haul = sl.search(3, rule="Seeds", seed=1)
        assert (haul.unsettled, haul.lifespans, haul.counts) == ([0, 1, 2], [None] * 3, {})
        assert str(haul) == "3 soups of Seeds, seed 1: 0 objects of 0 sorts; 3 unsettled"

    def test_a_survey_is_a_search_of_each_rule(self):
        rules = ["B/S", "Life", "Seeds", "B01346/S023", "B0/S8", "Life"]
        survey = sl.survey(iter(rules), soups=8, seed=5)
        rows = survey.rows()
        assert [row["rule"] for row in rows] == [str(sl.Rule(rule)) for rule in rules]
        assert [row["behaviour"] for row in rows[:3]] == ["dies", "settles", "grows"]
        assert rows[1]["spaceships"] == ["xq4_153"]
        for index, (rule, row) in enumerate(zip(rules, rows, strict=True)):
            haul = sl.search(8, rule=rule, seed=5)
            ended = sorted(each for each in haul.lifespans if each is not None)
            assert (row["grows"], row["dies"] + row["settles"]) == (8 - len(ended), len(ended))
            assert row["longest"] == max(ended, default=None)
            assert row["oscillators"] == [code for code in haul.counts if code[:2] == "xp"]
            assert survey.soup(index, 7) == haul.soup(7)
            assert survey.soup(index).rule == sl.Rule(rule)


@pytest.mark.parametrize("phase", range(4))
def test_a_spaceship_is_named_with_its_spark(phase):
    keys = kernel.keys_from(np.asarray(sl.evolve("lightweight spaceship", phase)))
    [sort] = naming.sorts_in((keys - keys[0]).tobytes(), 4, sl.Rule("Life"), False)
    assert sort.code == "xq4_6frc"


@pytest.mark.parametrize("size", [7, 16])
@pytest.mark.parametrize(
    ("symmetry", "images"), {"C1": 8, "C2": 4, "C4": 2, "D2": 4, "D4": 2, "D8": 1}.items()
)
def test_a_soup_has_its_symmetry_and_no_more(size, symmetry, images):
    haul = sl.search(3, rule="B/S", size=size, symmetry=symmetry, seed=6)
    dense = [haul.soup(number).to_dense() for number in range(3)]
    counts = [
        len({np.rot90(side, turns).tobytes() for side in (each, each.T) for turns in range(4)})
        for each in dense
    ]
    assert max(counts) == images
    assert not haul.soup(0) - sl.soup(size, size, density=1)


def test_a_chosen_seed_makes_the_same_search_again():
    haul = sl.search(2, rule="B/S2", size=5)
    assert pickle.loads(pickle.dumps(haul)) == sl.search(2, rule="B/S2", size=5, seed=haul.seed)
    with pytest.raises(ValueError, match="no soup 2 among 2"):
        haul.soup(2)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: sl.search(1e4), TypeError, "soups must be an integer"),
        (lambda: sl.search(10**12), sl.LimitError, "past the limit"),
        (lambda: sl.search(1, size=5000), sl.LimitError, "use sl.settle"),
        (lambda: sl.search(1, symmetry="all"), ValueError, "one of 'C1'"),
        (lambda: sl.search(1, rule="Life:T8,8"), ValueError, "does not fit the grid"),
        (lambda: sl.search(1, executor=4), TypeError, "executor is a"),
        (lambda: sl.search(1, journal=True), TypeError, "journal is a file's path"),
        (lambda: sl.survey("Life"), TypeError, "a list of rules"),
        (lambda: sl.survey(["Life", "B9/S"]), ValueError, "'B9/S' is not a rule"),
        (lambda: sl.survey(["Life"], soups=0), ValueError, "soups must be 1 or more"),
    ],
)
def test_bad_arguments(call, error, words):
    with pytest.raises(error, match=words):
        call()
