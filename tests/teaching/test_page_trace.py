"""The page's stages are `sl.trace`'s, and the select line that it shows does select."""

import random
import re

import pytest
from support.grids import GRIDS, grid_soup
from support.node import NodeScript, needs_node

import sparselife as sl
from sparselife.core import tally

pytestmark = needs_node

SCRIPT = """
import { Cells } from "./core/cells";
import { eachEntry, entryAt } from "./core/neighbourhood";
import { parseRule } from "./core/rule-text";
import { STAGES, Trace, totalsKept } from "./core/trace";
import { listing } from "./ui/panels/explain/source";
import { stageValue } from "./ui/panels/explain/values";

export default (cells, text, background, wantsBits, asked) => {
  const pattern = { cells: Cells.of(cells), rule: parseRule(text), generation: 0, background };
  const trace = new Trace(pattern, wantsBits || !totalsKept(pattern));
  const each = (make) => Object.fromEntries(STAGES.map((stage) => [stage, make(stage)]));
  const entries = [];
  eachEntry(pattern, (entry, x, y) => entries.push([[x, y], entry, entryAt(pattern, [x, y])]));
  return {
    bits: trace.bits,
    sizes: each((stage) => trace.size(stage)),
    values: each((stage) => stageValue(trace, stage, null, 1e6).entries),
    listings: each((stage) => listing(stage, trace)),
    whys: asked.map((cell) => trace.why(cell)),
    entries,
  };
};
"""


@pytest.fixture(scope="module")
def page_trace():
    with NodeScript(SCRIPT) as script:
        yield lambda p, bits, asked=(): script(list(p), str(p.rule), p.background, bits, asked)


def count_rule(chance):
    birth, survival = ("".join(c for c in "12345678" if chance.random() < 0.35) for _ in range(2))
    return f"B{birth}/S{chance.choice(['', '0'])}{survival}"


@pytest.mark.parametrize("seed", range(60))
def test_the_page_shows_the_stages_of_trace(page_trace, seed):
    chance = random.Random(seed)
    rule = ["B3/S23", count_rule(chance), chance.randbytes(64)][seed % 3]
    x, y = (chance.choice([0, 31, -33, 10**15]) for _ in range(2))
    soup = sl.soup(chance.randint(1, 9), chance.randint(1, 9), seed=seed).moved(x, y)
    pattern = soup.replace(rule=rule, background=chance.random() < 0.2)
    assert_same_stages(page_trace, pattern, chance.random() < 0.3, (x + 40, y))


@pytest.mark.parametrize("grid", GRIDS)
def test_the_page_shows_the_stages_of_trace_on_a_grid(page_trace, grid):
    chance = random.Random(grid)
    for rule in ("B3/S23", count_rule(chance), chance.randbytes(64)):
        pattern = grid_soup(sl.Rule(rule).with_grid(grid), chance.randrange(99), density=0.3)
        pattern = pattern.replace(background=chance.random() < 0.2)
        assert sl.trace(pattern).next == sl.evolve(pattern)
        assert_same_stages(page_trace, pattern, chance.random() < 0.3, (40, 40))


def assert_same_stages(page_trace, pattern, bits, far_cell):
    trace = sl.trace(pattern, bits=bits or None)
    asked = [*trace.tally, far_cell]

    page = page_trace(pattern, bits, asked)

    cells = {stage: [tuple(e["cell"]) for e in value] for stage, value in page["values"].items()}
    texts = {stage: [e["text"] for e in value] for stage, value in page["values"].items()}
    assert page["bits"] == trace.bits
    assert cells["population"] == list(trace.population)
    assert cells["expand"] == trace.expanded
    assert texts["tally"] == [f"{cell}: {total}" for cell, total in trace.tally.items()]
    assert texts["select"] == [f"{cell}: {total}" for cell, total in trace.selected.items()]
    assert cells["next"] == list(trace.next)
    assert page["sizes"] == {stage: len(listed) for stage, listed in cells.items()}
    assert page["whys"] == [trace.why(cell) for cell in asked]
    assert all(listing["running"] >= 0 for listing in page["listings"].values())

    assert {tuple(cell) for cell, _, _ in page["entries"]} == set(trace.tally)
    for cell, quick, plain in page["entries"]:
        assert quick == plain
        assert pattern.rule[quick >= 256, quick % 256] == trace.next.is_alive(*cell)


@pytest.mark.parametrize("seed", range(20))
def test_the_source_on_show_computes_the_rule_on_show(page_trace, seed):
    rule = "B/S" if seed == 0 else count_rule(random.Random(seed))
    pattern = sl.soup(14, 14, 0.3 + seed / 40, seed=seed).replace(rule=rule)
    namespace = dict(vars(tally))
    exec("\n".join(page_trace(pattern, False)["listings"]["select"]["lines"]), namespace)
    assert namespace["step"](set(pattern)) == set(sl.evolve(pattern))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("bits", [False, True])
def test_the_source_on_show_computes_the_grid_on_show(page_trace, grid, bits):
    pattern = grid_soup(sl.Rule(count_rule(random.Random(grid))).with_grid(grid), seed=1)
    listings = page_trace(pattern, bits)["listings"]
    # None of the module's own steps or tallies, so that only what is on show can do the work.
    namespace = {k: v for k, v in vars(tally).items() if not re.search("step|tally|select|_on_", k)}
    for stage in ("population", "next", "expand", "tally", "select"):
        exec("\n".join(listings[stage]["lines"]), namespace)
    if bits:
        result, _ = namespace["step_on_background"](set(pattern), False, pattern.rule)
    else:
        result = namespace["step_on_grid"](set(pattern), pattern.rule.grid)
    assert result == set(sl.evolve(pattern))
