"""Age, trail and tally, in Python and in the page, against a run that keeps every generation."""

import base64
import copy
import random

import pytest
from support.colouring import Run
from support.grids import grid_soup
from support.node import NodeScript, needs_node
from support.wire import frame_of, header

import sparselife as sl
from sparselife.board import lookback
from sparselife.board.colouring import steps_of

pytestmark = needs_node

PAGE = """
import { colouredOf } from "./board/colourer";
import { readFrame } from "./board/frame";
import { restoreLookback, savedLookback } from "./board/lookback";
import { Replica } from "./board/replica";

const frame = (text) => readFrame(Buffer.from(text, "base64"));
const sessionOf = (replica) => ({
  replica, view: {}, destination: null,
  get pattern() { return replica.board.pattern },
  get lookback() { return replica.lookback },
});
const pages = {};
const actions = {
  open(name, text, isAlone, saved) {
    const { replica } = (pages[name] = sessionOf(new Replica(frame(text))));
    if (isAlone) replica.disconnect();
    if (saved) restoreLookback(replica.history, saved);
  },
  saved: (name) => savedLookback(pages[name].replica.history),
  edit(name, edit) {
    const { replica } = pages[name];
    const action = {};
    if (edit.kind === "undo" && replica.alone) return void replica.history.reverse("undo", {});
    replica.submit([edit], action);
    const walks = edit.kind === "seek" && replica.alone;
    if (walks) replica.submit([{ ...edit, kind: "advance" }], action);
  },
  outbox: (name) =>
    ({ page: pages[name].replica.page, attempt: 1, edits: pages[name].replica.outbox() }),
  receive: (name, text) => pages[name].replica.receive(frame(text)),
  numbers(name, colouring) {
    pages[name].view.colouring = colouring;
    let coloured;
    do coloured = colouredOf(pages[name]); while (coloured === "computing");
    if (typeof coloured === "string") return coloured;
    return coloured.within([-(2 ** 53), -(2 ** 53), 2 ** 53, 2 ** 53]).flatMap(({ x, y, levels }) =>
      [...levels.keys()].filter((at) => levels[at]).map((at) => {
        const cell = [32 * x + (at % 32), 32 * y + (at >> 5)];
        return [...cell, (levels[at] % 128) - 1];
      }));
  },
};
export default (action, ...rest) => actions[action](...rest);
"""
COLOURINGS = ["age", "trail", "tally"]
SOUP = sl.soup(10, 10, seed=5) | sl.library["block"].moved(-40, 31)
STARTS = {
    "life": SOUP,
    "far": SOUP.moved(2**52 - 1024, 1024 - 2**52).replace(generation=10**15),
    "flashing": grid_soup("B017/S01:T12,9", 1),
    "live background": SOUP.replace(rule="B0123478/S01234678"),
    "klein bottle": grid_soup("B36/S23:K14*+1,9", 2),
    "sphere": grid_soup("B3/S234:S7", 3),
    "walls": grid_soup("B3/S23:P9,8", 4),
    "tiny torus": grid_soup("B3/S0123456:T2,1", 1),
}


@pytest.fixture(scope="module")
def node():
    with NodeScript(PAGE) as node:
        yield node


def frame_text(life):
    return base64.b64encode(frame_of(life)).decode()


def in_page(node, name, colouring):
    found = node("numbers", name, colouring)
    return found if isinstance(found, str) else {(x, y): number for x, y, number in found}


def in_python(life, colouring):
    earlier = lookback.earlier_generations(life._session.history.now)
    x, y, steps, _ = steps_of(colouring, life.cells, earlier)
    return dict(zip(zip(x.tolist(), y.tolist(), strict=True), steps.tolist(), strict=True))


def random_edit(rng, run, start):
    """Makes it in `run`."""
    kind = rng.choice(["advance", "advance", "seek", "paint", "paint", "rule"])
    if kind == "seek" and run.generation > run.first:
        return {"kind": kind, "to": run.go_to(max(run.first, run.generation - 3)).generation}
    if kind == "paint":
        run.toggle(cell := rng.choice(list(start)))
        alive = (cell in run.members) != run.states[-1][1]
        return {"kind": kind, "cells": list(cell), "alive": alive}
    if kind == "rule" and start is SOUP:
        run.rule = sl.Rule("B36/S23" if run.rule == sl.Rule("B3/S23") else "B3/S23")
        return {"kind": kind, "text": str(run.rule)}
    to = run.generation + rng.choice([1, 1, 5, 30, 70])
    return {"kind": "advance", "to": run.go_to(to).generation}


@pytest.mark.parametrize("name", STARTS)
def test_a_generation_looks_the_same_however_it_was_reached(node, name):
    start, rng = STARTS[name], random.Random(name)
    life, run = sl.Life(start, colouring="age"), Run(start)
    for page in ("drawing", "watching", "alone"):
        node("open", page, frame_text(life), page == "alone")
    for turn in range(16):
        before, colouring = copy.deepcopy(run), COLOURINGS[turn % 3]
        edits = [random_edit(rng, run, start)]
        if edits[0]["kind"] == "paint" and rng.random() < 0.3:
            run, edits = before, [*edits, {"kind": "undo"}]
        for edit in edits:
            node("edit", "drawing", edit)
            node("edit", "alone", edit)
            assert isinstance(in_page(node, "alone", "age"), dict)
        expected = run.numbers(colouring)
        if edits[-1]["kind"] not in ("seek", "undo"):
            assert in_page(node, "drawing", colouring) == expected, "before Python has answered"
        life.set_state({"_outbox": node("outbox", "drawing")})
        node("receive", "drawing", frame_text(life))
        node("receive", "watching", frame_text(life))
        assert set(life.cells) == run.members
        assert in_python(life, colouring) == run.steps(colouring)
        for page in ("drawing", "watching", "alone"):
            assert in_page(node, page, colouring) == expected, page
    node("open", "reloaded", frame_text(life), False)
    assert in_page(node, "reloaded", "trail") == run.numbers("trail")


@pytest.mark.parametrize("colouring", ["age", "trail"])
def test_play_builds_on_the_levels_of_the_frame_before(node, colouring):
    run, rng = Run(SOUP), random.Random(1)
    node("open", "alone", frame_text(sl.Life(SOUP)), True)
    while run.generation < 90:
        run.go_to(run.generation + rng.choice([1, 1, 2, 7]))
        node("edit", "alone", {"kind": "advance", "to": run.generation})
        assert in_page(node, "alone", colouring) == run.numbers(colouring)


def test_a_saved_page_and_its_copy_look_back_past_the_last_edit(node):
    life, run = sl.Life(SOUP), Run(SOUP)
    for generation in (80, 90, 100):
        life.go_to(generation)
        life.toggle(-40, 31)
        run.go_to(generation).toggle((-40, 31))
    life.step(5)
    saved = lookback.saved_lookback(life._session.history.now, None)
    node("open", "page", frame_text(life), True, saved)
    node("open", "copy", frame_text(life), True, node("saved", "page"))
    for generation in (105, 100, 150):
        for page in ("page", "copy"):
            node("edit", page, {"kind": "seek", "to": generation})
            for colouring in ("age", "trail"):
                assert in_page(node, page, colouring) == run.go_to(generation).numbers(colouring)


def test_a_long_leap_is_looked_back_on(node):
    life = sl.Life("glider", colouring="trail")
    node("open", "alone", frame_text(life), True)
    life.step(4 * 10**12)
    node("open", "live", frame_text(life), False)
    node("open", "alone", frame_text(life), True)
    moved = sl.library["glider"].moved(10**12 - 20, 20 - 10**12)
    numbers = Run(moved).go_to(80).numbers("trail")
    assert in_page(node, "live", "trail") == in_page(node, "alone", "trail") == numbers


def test_a_stepper_that_departs_from_the_rule_is_looked_back_on(node):
    life = sl.Life("block", colouring="trail")
    life.set_stepper(lambda cells: {(x + 1, y) for x, y in cells})
    life.step(3)
    node("open", "live", frame_text(life), False)
    left = life.cells.bounds[0]
    assert {(left - x, ago) for (x, _), ago in in_page(node, "live", "trail").items()} == {
        (-1, 0),
        *((n, n) for n in range(4)),
    }


def test_python_and_the_page_agree_on_what_is_too_large(node):
    block = sl.library["block"].moved(8, 8)
    field = [(x + 32 * (n % 50), y + 32 * (n // 50)) for n in range(2001) for x, y in block]
    for cells, is_refused in (field[:-4], False), (field, True):
        life = sl.Life(cells, colouring="age")
        assert (header(frame_of(life))["lookback"] == "tooLarge") == is_refused
        node("open", "alone", frame_text(life), True)
        assert (in_page(node, "alone", "age") == "tooLarge") == is_refused


def test_a_way_back_that_takes_too_long_is_given_up_until_the_board_has_moved_on(monkeypatch):
    life = sl.Life(sl.soup(64, 64, seed=1), time=3000)
    monkeypatch.setattr(lookback, "MAX_SECONDS", -1)
    life.colouring = "age"
    assert header(frame_of(life))["lookback"] == "tooSlow"
    monkeypatch.undo()
    life.step(64)
    assert [each["generation"] for each in header(frame_of(life))["lookback"]] == [3000]
