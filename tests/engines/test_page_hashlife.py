"""The page's HashLife and its macrocell files, against Python and Golly."""

import gzip
import random

import pytest
from support.golly import PATTERNS, golly_run, needs_bgolly, needs_patterns
from support.node import NodeError, NodeScript, needs_node

import sparselife as sl
from sparselife.engines.density import block_counts

pytestmark = needs_node

PAGE = """
import { readMacrocell } from "./core/formats/macrocell";
import { readPattern } from "./core/formats/read";
import { densityMap } from "./core/hashlife/excerpt";
import { Leaper } from "./core/hashlife/leaper";
import { patternText } from "./board/pattern-text";
import { TREE_LIMITS } from "./board/tree-limits";

const read = (text, limits) =>
  text.startsWith("[M2]")
    ? readMacrocell(text, limits).pattern
    : readPattern(text, TREE_LIMITS).pattern;
const AS_TREE = { ...TREE_LIMITS, cells: 0 };
const { Module } = WebAssembly;
const actions = {
  evolve(text, times, { slice = 1e9, webAssembly = true, ...changed } = {}) {
    const limits = { ...TREE_LIMITS, ...changed };
    WebAssembly.Module = webAssembly ? Module : undefined;
    let pattern = read(text, limits);
    const [leaper, to] = [new Leaper(limits, Infinity), pattern.generation + times];
    while (pattern.generation < to)
      pattern = leaper.advance(pattern, to - pattern.generation, performance.now() + slice);
    return patternText(pattern);
  },
  figures(text) {
    const { population, bounds } = read(text, AS_TREE).remote;
    return [`${population}`, bounds];
  },
  map(text, bounds, most) {
    const map = densityMap(read(text, AS_TREE).remote.tree, bounds, most);
    return { ...map, densities: [...map.densities] };
  },
};
export default (name, ...rest) => actions[name](...rest);
"""

RULES = ["B3/S23", "B36/S23", "B2/S", "B/S", "B/S012345678", "B03/S23", "B017/S018", "B0/S8"]
RULES += ["B012345678/S012345678", "B2-a/S12", "B3/S2-i34q", "B2/S34H", "B13/S012V"]


@pytest.fixture(scope="module")
def page():
    with NodeScript(PAGE) as script:
        yield script


def evolved(page, pattern, times, **options):
    return sl.parse(page("evolve", pattern.to_text("macrocell"), times, options))


def state(pattern):
    return pattern.generation, pattern.background, pattern.rule, set(pattern)


@pytest.mark.parametrize("seed", range(40))
def test_any_rule_evolves_as_in_python(page, seed):
    chance = random.Random(seed)
    rule = RULES[seed % len(RULES)] if seed < 2 * len(RULES) else sl.Rule(chance.randbytes(64))
    x, y = (chance.choice([0, -17, 2**31, -(2**51)]) for _ in "xy")
    cells = [(x + chance.randrange(40), y + chance.randrange(25)) for _ in range(300)]
    pattern = sl.Pattern(cells, rule=rule, background=chance.random() < 0.4)
    times = chance.randrange(1, 90)
    options = {"cells": chance.choice([0, 10**6]), "slice": chance.choice([0, 1e9])}
    later = evolved(page, pattern, times, webAssembly=seed % 5 > 0, **options)
    assert state(later) == state(sl.evolve(pattern, times, engine="tiles"))


@needs_bgolly
@pytest.mark.parametrize(("rule", "times"), [("B3/S23", 1001), ("B36/S23", 999), ("B2-a/S12", 300)])
def test_a_soup_evolves_as_in_golly(page, rule, times):
    text = sl.Pattern(sl.soup(64, 64, 0.4, seed=2), rule=rule).to_text("rle")
    assert set(sl.parse(page("evolve", text, times))) == golly_run(text, times, "HashLife")


def test_a_small_cache_and_short_slices_change_nothing(page):
    soup = sl.soup(128, 128, 0.4, seed=3)
    later = evolved(page, soup, 700, cachedNodes=2**14, slice=0)
    assert state(later) == state(sl.evolve(soup, 700, engine="tiles"))


@pytest.mark.parametrize("limit", [{"cachedNodes": 2**12}, {"nodes": 100}])
def test_running_out_of_memory_is_refused(page, limit):
    with pytest.raises(NodeError, match="more memory"):
        page("evolve", sl.soup(256, 256, 0.4, seed=3).to_text("rle"), 100, limit)


def test_a_gun_far_on_has_pythons_population_and_bounds(page):
    gun = sl.Life("gosper-glider-gun").cells
    text = page("evolve", gun.to_text("rle"), 2**40 + 7)
    expected = sl.evolve(gun, 2**40 + 7)
    assert page("figures", text) == [str(expected.population), list(expected.bounds)]
    assert sl.parse(text).cropped((-99, -99, 99, 99)) == expected.cropped((-99, -99, 99, 99))


def test_a_population_past_2_to_the_53_is_exact(page):
    lines = ["[M2]", "*$", *(f"{n + 3} {n} {n} {n} {n - 1 and n}" for n in range(1, 41))]
    text = "\n".join([*lines, "44 41 41 41 0"])
    assert page("figures", text)[0] == str(9 * 4**39) == str(sl.parse(text).population)


def test_a_glider_stops_at_the_end_of_the_plane(page):
    glider = sl.Pattern([(2**52 - 50 + x, y) for x, y in [(0, 0), (1, 0), (2, 0), (2, 1), (1, 2)]])
    assert evolved(page, glider, 192).bounds[2] == 2**52
    with pytest.raises(NodeError, match="end of the plane"):
        evolved(page, glider, 1000)


@pytest.mark.parametrize("most", [4, 50, 900, 20_000, 200_000])
def test_densities_are_pythons(page, most):
    soup = sl.evolve(sl.soup(200, 150, 0.4, seed=4), 30)
    found = page("map", soup.to_text("macrocell"), [-37, -150, 171, 133], most)
    counts = block_counts(
        soup, *(found[key] for key in ["left", "bottom", "columns", "rows", "shift"])
    )
    expected = (counts * (255 / 4.0 ** found["shift"])).clip(counts > 0, 255).astype(int)
    assert expected.any()
    assert found["densities"] == expected.ravel().tolist()


@needs_patterns
@pytest.mark.parametrize("name", ["metapixel-galaxy.mc.gz", "metacatacryst.mc", "jagged.mc"])
def test_gollys_macrocell_files_evolve_as_in_python(page, name):
    content = (PATTERNS / "HashLife" / name).read_bytes()
    text = (gzip.decompress(content) if name.endswith(".gz") else content).decode()
    later = sl.parse(page("evolve", text, 33, {"cells": 0}))
    assert later == sl.evolve(sl.parse(text), 33, engine="hashlife")


@pytest.mark.parametrize(
    "body",
    [
        "#R B36/S23\n#G 1,000\n#N Name\n#O Author\n#C Words\n.*$..*$***$",
        "$$**$\n4 0 1 1 0\n5 2 0 0 2",
        "#R LifeHistory\n1 1 2 3 0\n2 1 0 0 1\n3 0 2 2 0\n4 3 0 0 3",
        "#R B03/S23\n#C sparselife background=live\n*$\n4 1 0 0 1",
        "#R B3/S23:T40,40\n*$\n4 1 0 0 1",
        "",
    ],
)
def test_small_macrocell_files_are_read_as_python_reads_them(page, body):
    expected = sl.parse(f"[M2]\n{body}\n")
    copy = sl.parse(page("evolve", f"[M2]\n{body}\n", 0))
    assert state(copy) == state(expected)
    assert (copy.name, copy.author, copy.comments) == (
        expected.name,
        expected.author,
        expected.comments,
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("*********$", "Line 2.*a leaf is"),
        ("*$\n4 2 0 0 0", "Line 3.*no node 2"),
        ("*$\n5 1 0 0 0", "level 3, where 4"),
        ("*$\n4 1 0 0", "level nw ne sw se"),
        ("*$\n4 1 0 0 0\n**$", "cut short"),
        ("1 2 0 0 0", "state 2"),
        ("#FRAMES 3", "timeline"),
        ("#R B3/S23:T4,4\n*$\n4 1 0 0 1", "outside the grid"),
        ("*$\n" + "\n".join(f"{n + 3} {n} 0 0 0" for n in range(1, 56)), "limit on coordinates"),
    ],
)
def test_a_damaged_macrocell_file_is_refused(page, body, cause):
    with pytest.raises(NodeError, match=cause):
        page("evolve", f"[M2]\n{body}\n", 0)
