"""Each pattern does what it is known for. The figures are the Life Lexicon's and LifeWiki's."""

import json
from importlib.resources import files

import numpy as np
import pytest
from support.corpus import corpus_files, needs_corpus
from support.golly import PATTERNS, needs_patterns

import sparselife as sl

SOURCE = files("sparselife.formats").joinpath("library.json").read_bytes()
ENTRIES = json.loads(SOURCE)

STILL_LIFES = [
    *["block", "beehive", "loaf", "boat", "tub", "pond", "eater"],
    *["ship", "barge", "long boat", "aircraft carrier"],
    *["beehive with tail", "bi-pond", "big S", "block on table"],
    *["boat-tie", "boat with long tail", "canoe", "dead spark coil"],
    *["elevener", "half-bakery", "hat", "integral sign"],
    *["long barge", "long ship", "long snake", "loop"],
    *["mango", "moose antlers", "paperclip", "shillelagh"],
    *["ship on boat", "ship-tie", "snake", "table on table"],
    *["trans-boat with tail", "tub with tail", "very long boat", "honey farm"],
]
OSCILLATORS = {
    **dict.fromkeys(["blinker", "toad", "beacon", "clock", "bipole", "spark coil"], 2),
    "traffic light": 2,
    "pulsar": 3,
    "mold": 4,
    "octagon 2": 5,
    "figure eight": 8,
    "kok's galaxy": 8,
    "tumbler": 14,
    "pentadecathlon": 15,
    "queen bee shuttle": 30,
    "twin bees shuttle": 46,
}
# The period, and how far the pattern moves in it.
SPACESHIPS = {
    "glider": (4, 1, -1),
    "lightweight spaceship": (4, 2, 0),
    "middleweight spaceship": (4, 2, 0),
    "heavyweight spaceship": (4, 2, 0),
    "canada goose": (4, -1, 1),
    "spider": (5, 0, 1),
    "weekender": (7, 0, 2),
    "loafer": (7, -1, 0),
    "copperhead": (10, 0, 1),
    "seeds moon": (1, 1, 0),
    "tlife t": (5, 0, -1),
}
REPEATING = (
    dict.fromkeys(STILL_LIFES, (1, 0, 0))
    | {name: (period, 0, 0) for name, period in OSCILLATORS.items()}
    | SPACESHIPS
)
# The period, and the gliders sent out in it.
GUNS = {
    "gosper glider gun": (30, 1),
    "new gun": (46, 1),
    "b-52 bomber": (104, 2),
    "simkin glider gun": (120, 1),
}
PUFFERS = {
    "blinker puffer": (8, -4, 0),
    "puffer train": (140, 0, 70),
    "space rake": (20, 10, 0),
    "noah's ark": (1344, -112, 112),
    "ten-cell growth": (288, -24, 24),
    "move puffer": (170, -13, 0),
}
# The generation from which the population stays the same, and that population.
METHUSELAHS = {
    "r-pentomino": (1103, 116),
    "b-heptomino": (148, 28),
    "pi-heptomino": (173, 55),
    "herschel": (128, 24),
    "queen bee": (191, 30),
    "switch engine": (3911, 842),
    "thunderbird": (243, 46),
    "diehard": (130, 0),
    "acorn": (5206, 633),
    "rabbits": (17331, 1744),
}
SETTLING = METHUSELAHS | {"L": (3, 6), "t-tetromino": (9, 12)}


def around(pattern, margin):
    x_min, y_min, x_max, y_max = pattern.bounds
    return x_min - margin, y_min - margin, x_max + margin, y_max + margin


@pytest.mark.parametrize("name", REPEATING)
def test_periods(name):
    period, dx, dy = REPEATING[name]
    returns = [sl.evolve(name, n) == sl.library[name].moved(dx, dy) for n in range(1, period + 1)]
    assert returns == [False] * (period - 1) + [True]


@pytest.mark.parametrize("name", SETTLING)
def test_lifespans(name):
    lifespan, population = SETTLING[name]
    last = sl.evolve(name, lifespan - 1)
    assert sl.evolve(last).population == sl.evolve(last, 101).population == population
    assert last.population != population or sl.evolve(last) != last


@pytest.mark.parametrize("name", GUNS)
def test_guns_return_and_have_fired(name):
    period, gliders = GUNS[name]
    box, gun = around(sl.library[name], 2), sl.evolve(name, 2 * period)
    returns = [sl.evolve(gun, n).cropped(box) == gun.cropped(box) for n in range(1, period + 1)]
    assert returns == [False] * (period - 1) + [True]
    assert sl.evolve(gun, 10 * period).population == gun.population + 10 * gliders * 5


@pytest.mark.parametrize("name", PUFFERS)
def test_puffers_move_on_and_leave_a_trail(name):
    period, dx, dy = PUFFERS[name]
    box, laps = around(sl.library[name], 60), 2 + 2000 // period
    before = sl.evolve(name, laps * period).moved(-laps * dx, -laps * dy)
    after = sl.evolve(before, period).moved(-dx, -dy)
    assert before.cropped(box)
    assert after.cropped(box) == before.cropped(box)
    assert sl.evolve(before, 3 * period).population > before.population


def test_max_fills_the_plane_with_stripes():
    middle = sl.evolve("max", 400).cropped((-37, -63, 62, 36))
    assert middle.population > 0.49 * 100**2
    assert sl.evolve("max", 800).population > 3.5 * sl.evolve("max", 400).population


def test_the_replicator_becomes_two():
    one = sl.library["highlife replicator"]
    assert sl.evolve(one, 12) == one.moved(-2, 2) | one.moved(2, -2)


def test_constellations_and_what_leads_to_them():
    assert dict(sl.census("honey farm")) == {"beehive": 4}
    assert dict(sl.census("traffic light")) == {"blinker": 4}
    assert sl.evolve("t-tetromino", 9).canonical() in {
        sl.evolve("traffic light", times).canonical() for times in (0, 1)
    }
    assert sl.census(sl.evolve("herschel", 128))["glider"] == 2
    assert len(sl.evolve("b-heptomino", 20).find("herschel")) == 1


def test_the_queen_bee_turns_round_and_lays_a_beehive():
    later, turned = sl.evolve("queen bee", 15), sl.library["queen bee"].flipped("x")
    (bee,), (hive,) = later.find("queen bee"), later.find("beehive")
    assert later == bee | hive
    assert sl.library["queen bee shuttle"].find("queen bee")
    assert bee.to_dense().tolist() == turned.to_dense().tolist()


def test_the_switch_engine_moves_until_its_debris_stops_it():
    engine = sl.library["switch engine"]
    is_there = [engine.moved(-8 * n, 8 * n) < sl.evolve(engine, 96 * n) for n in (1, 2, 10, 14)]
    assert is_there == [True, True, True, False]


@pytest.mark.native
def test_the_breeder_grows_with_the_square_of_the_time():
    populations = [sl.evolve("breeder", 720 * n).population for n in (1, 2, 3, 4)]
    # Second differences: they would be 0 for linear growth, and are constant for quadratic.
    first, second = np.diff(populations, 2)
    assert first == second > 0


def test_the_breeder_flies_with_a_period_of_80():
    later = sl.evolve("breeder", 80)
    _, y_min, x_max, y_max = sl.library["breeder"].bounds
    front = sl.library["breeder"].cropped((x_max - 20, y_min, x_max, y_max))
    assert front.moved(40, 0) == later.cropped((x_max + 20, y_min, x_max + 40, y_max))


@needs_patterns
def test_the_breeder_and_its_finder_are_those_of_golly():
    ours, theirs = (
        sl.library["breeder"],
        sl.read(PATTERNS / "Life/Breeders/switch-engine-breeder.rle"),
    )
    assert ours.canonical() == theirs.canonical()
    assert f"By {ours.author}, 1997." in theirs.comments


def has_a_parent(rows):
    """Whether any cells evolve into this dense array, by trying them all, a cell at a time.

    `possible` has a bit for each state of the parent's last 2 * width + 2 cells, newest lowest.
    """
    width = rows.shape[1] + 2
    window = np.arange(512).reshape(8, 1, 8, 1, 8)
    counts = np.bitwise_count(window & ~16)
    lives = (counts == 3) | ((counts == 2) & (window & 16 > 0))
    gap = 2 ** (width - 3)
    gives_live = np.packbits(np.broadcast_to(lives, (8, gap, 8, gap, 8)))
    bits = np.unpackbits(np.arange(256, dtype=np.uint8))
    doubled = np.packbits(bits.repeat(2)).view(np.uint16)
    possible = np.full(len(gives_live) // 2, 255, np.uint8)
    for row in rows.tolist():
        for cell in [None, None, *row]:
            extended = doubled.take(possible).view(np.uint8)
            if cell is not None:
                extended &= gives_live if cell else ~gives_live
            possible = extended[: len(possible)] | extended[len(possible) :]
    return bool(possible.any())


@pytest.mark.native
def test_nothing_evolves_into_the_garden_of_eden():
    assert not has_a_parent(sl.library["garden of eden"].to_dense().T)
    for seed in range(5):
        assert has_a_parent(sl.evolve(sl.soup(40, 40, seed=seed)).to_dense((-3, -20, 3, 10)))


@needs_corpus
def test_cells_and_finders_are_those_of_lifewiki():
    files = corpus_files()
    names = {name: name.replace(" ", "") for name in ("herschel", "traffic light", "honey farm")}
    names |= {"garden of eden": "gardenofeden1"}
    for name, file in names.items():
        ours, theirs = sl.library[name], sl.parse(files[f"{file}.rle"])
        assert (ours.canonical(), ours.author) == (theirs.canonical(), theirs.author)


def test_every_pattern_is_proved_above_to_be_of_its_kind():
    kinds = {
        "still life": STILL_LIFES,
        "oscillator": OSCILLATORS,
        "spaceship": SPACESHIPS,
        "gun": GUNS,
        "methuselah": METHUSELAHS,
        "puffer": PUFFERS,
        "other": [
            "L",
            "max",
            "highlife replicator",
            "t-tetromino",
            "garden of eden",
            "switch engine breeder",
        ],
    }
    proved = {name: kind for kind, names in kinds.items() for name in names}
    assert {entry["name"]: entry["kind"] for entry in ENTRIES} == proved
    assert list(sl.library) == [entry["name"] for entry in ENTRIES]


def test_the_library_is_small_enough_for_the_page_to_bundle():
    assert len(SOURCE) < 21_000


def test_the_l_is_where_the_tally_is_taught():
    assert sl.library["L"] == {(2, 0), (1, 0), (0, 0), (0, 1)}


def test_names_forgive_and_suggest():
    assert sl.library["Gosper_Glider-Gun"].author == "Bill Gosper"
    assert sl.Pattern("lwss").name == "lightweight spaceship"
    assert sl.library["Eater 1"] is sl.library["eater"]
    assert "R pentomino" in sl.library
    assert sl.library.get(3) is None
    with pytest.raises(KeyError, match="Did you mean 'gosper glider gun'"):
        sl.library["gosper"]
    with pytest.raises(TypeError):
        sl.library["mine"] = sl.Pattern()
