"""Python's board and the page's, joined by a bad line, end up equal whatever both sides do."""

import base64
import json
import math
import random
import re
from functools import partial

import pytest
from support.node import NodeScript, needs_node
from support.wire import frame_of, header

import sparselife as sl
from sparselife.board.camera import fitted

pytestmark = needs_node

PAGES = """
import { readFrame } from "./board/frame";
import { ChartCounter } from "./board/chart";
import { Replica } from "./board/replica";
import { fitted } from "./ui/draw/camera";

const pages: Replica[] = [];
const counter = new ChartCounter();
const frame = (text: string) => readFrame(Buffer.from(text, "base64"));
const plain = ({ cells, rule, generation, background }) =>
  [cells.list(), [...rule.bytes], generation, background];
const actions = {
  open: (n, text) => void (pages[n] = new Replica(frame(text))),
  edit(n, edit) {
    const action = {};
    const reverses = pages[n].alone && ["undo", "redo"].includes(edit.kind);
    if (reverses) return void pages[n].history.reverse(edit.kind, {});
    pages[n].submit([edit], action);
    const walks = edit.kind === "seek" && pages[n].alone;
    if (walks) pages[n].submit([{ kind: "advance", to: edit.to }], action);
  },
  generation: (n) => pages[n].board.pattern.generation,
  alone: (n) => pages[n].disconnect(),
  past: (n) => pages[n].past,
  chart: (n) => counter.count(pages[n].history.now, Infinity),
  receive: (n, text) => pages[n].receive(frame(text)),
  outbox: (n) => ({ page: pages[n].page, attempt: 1, edits: pages[n].outbox() }),
  board: (n) => [plain(pages[n].board.pattern), plain(pages[n].board.start)],
  fitted,
};
export default (name, ...rest) => actions[name](...rest);
"""

RULES = [
    "B3/S23",
    "B36/S23",
    "B2/S",
    "B03/S23",
    "B017/S018",
    sl.Rule(random.Random(1).randbytes(64)).to_map(),
]
# How often each kind of edit is made.
PREDICTED = {"paint": 4, "advance": 6, "rule": 2, "reset": 1, "clear": 0.5, "load": 0.5}
ALONE = PREDICTED | {"seek": 3, "undo": 3, "redo": 2}
ALL = ALONE | {"step": 1, "back": 2}
# Each is a corner of tiles, in Python and in the page.
ORIGINS = [(0, 0), (64, -64), (2**52 - 1024, 1024 - 2**52)]


@pytest.fixture(scope="module")
def node():
    with NodeScript(PAGES) as node:
        yield node


def frame_text(life):
    return base64.b64encode(frame_of(life)).decode()


def plain(life):
    patterns = life._session.board.pattern, life._session.board.start
    return [[list(map(list, p)), list(bytes(p.rule)), p.generation, p.background] for p in patterns]


def some_cells(rng):
    x, y = rng.choice(ORIGINS)
    return [(x + rng.randint(-3, 3), y + rng.randint(-3, 3)) for _ in range(rng.randint(1, 12))]


def flat(cells):
    return [n for cell in cells for n in cell]


def change_in_python(rng, life):
    past = header(frame_of(life))["past"]
    rng.choice(
        [
            lambda: life.paint(some_cells(rng), rng.random() < 0.7),
            lambda: life.toggle(*some_cells(rng)[0]),
            lambda: life.step(rng.randint(0, 3)),
            lambda: setattr(life, "cells", some_cells(rng)),
            lambda: setattr(life, "rule", rng.choice(RULES)),
            lambda: setattr(life, "generation", rng.randint(0, 5)),
            lambda: life.load(some_cells(rng)),
            lambda: life.go_to(rng.randint(past["first"], past["last"] + 1)),
            life.undo,
            life.redo,
            life.reset,
            life.clear,
        ]
    )()


class Page:
    """A replica, and the messages on their way to and from it."""

    def __init__(self, node, number, life, rng):
        self.call = lambda action, *rest: node(action, number, *rest)
        self.life, self.rng = life, rng
        self.up, self.down = [], []
        self.call("open", frame_text(life))

    def paint(self, cells, alive=True):
        self.call("edit", {"kind": "paint", "cells": flat(cells), "alive": alive})

    def edit(self, kinds=PREDICTED):
        rng = self.rng
        edit = {"kind": rng.choices(list(kinds), kinds.values())[0]}
        match edit["kind"]:
            case "load":
                edit |= {"cells": flat(some_cells(rng)), "rule": rng.choice(RULES)}
                edit |= {"generation": rng.randint(0, 5), "background": rng.random() < 0.3}
            case "paint":
                edit |= {"cells": flat(some_cells(rng)), "alive": rng.random() < 0.7}
            case "advance":
                edit["to"] = self.call("generation") + rng.randint(1, 3)
            case "seek":
                past = self.call("past")
                edit["to"] = rng.randint(past["first"], past["last"] + 1)
            case "rule":
                edit["text"] = rng.choice(RULES)
        self.call("edit", edit)
        return edit

    def carry(self):
        """Send or deliver one message. Those before it were merged or dropped; it may repeat."""
        match self.rng.randrange(4):
            case 0:
                self.up.append(self.call("outbox"))
            case 1:
                self.down.append(frame_text(self.life))
            case 2 if self.up:
                del self.up[: self.rng.randrange(len(self.up))]
                self.life.set_state({"_outbox": self.up[0]})
            case 3 if self.down:
                del self.down[: self.rng.randrange(len(self.down))]
                self.call("receive", self.down[0])

    def drain(self):
        for late in self.up:
            self.life.set_state({"_outbox": late})
        for _ in range(1000):
            outbox = self.call("outbox")
            if not outbox["edits"]:
                return
            self.life.set_state({"_outbox": outbox})
            self.call("receive", frame_text(self.life))
        raise AssertionError("the outbox never empties")


def assert_all_equal(life, pages):
    for page in pages:
        page.drain()
    for page in pages:
        page.call("receive", frame_text(life))
        assert page.call("board") == plain(life)
    # A page that is behind may ask for what is no longer there.
    assert re.match("$|.*(changed elsewhere|timeline begins)", header(frame_of(life))["notice"])


@pytest.mark.parametrize("seed", range(20))
def test_a_lone_page_predicts_exactly_what_python_makes_of_its_edits(node, seed):
    rng = random.Random(seed)
    life = sl.Life(some_cells(rng))
    page = Page(node, 0, life, rng)
    for _ in range(4):
        for _ in range(40):
            page.edit() if rng.random() < 0.3 else page.carry()
        predicted = page.call("board")
        assert_all_equal(life, [page])
        assert plain(life) == predicted


@pytest.mark.parametrize(("seed", "rounds"), [*((seed, 5) for seed in range(60)), (60, 200)])
def test_two_pages_and_python_converge(node, seed, rounds):
    rng = random.Random(seed)
    life = sl.Life(some_cells(rng))
    pages = [Page(node, number, life, rng) for number in range(2)]
    for _ in range(rounds):
        for _ in range(rng.randint(5, 60)):
            page = rng.choice(pages)
            moves = [page.carry, partial(page.edit, ALL), partial(change_in_python, rng, life)]
            rng.choices(moves, [12, 5, 1])[0]()
        assert_all_equal(life, pages)


@pytest.mark.parametrize("seed", range(20))
def test_a_page_with_no_kernel_has_the_history_that_python_would(node, seed):
    rng = random.Random(seed)
    life = sl.Life(some_cells(rng))
    page = Page(node, 0, life, rng)
    page.call("alone")
    for number in range(1, 100):
        edit = page.edit(ALONE) | {"number": number, "seen": life._session.revisions.revision}
        while life._session.revisions.writer("page").applied < number:
            life.set_state({"_outbox": {"page": "page", "attempt": 1, "edits": [edit]}})
        assert page.call("board") == plain(life)
        assert page.call("past") == header(frame_of(life))["past"]
        if number % 10 == 0:
            assert page.call("chart") == json.loads(
                json.dumps(life._connection.chart.to_json(life._session.history.now, math.inf))
            )


@pytest.mark.parametrize("seed", range(5))
def test_no_paint_is_lost(node, seed):
    rng = random.Random(seed)
    life = sl.Life()
    pages = [Page(node, number, life, rng) for number in range(2)]
    for x in range(100):
        rng.choice([life, *pages]).paint([(x, 0)])
        for page in pages * 2:
            page.carry()
    assert_all_equal(life, pages)
    assert life.cells == {(x, 0) for x in range(100)}


def test_both_sides_fit_alike(node):
    rng = random.Random(0)
    for _ in range(100):
        xs, ys = (
            sorted(rng.randint(-(n := 2 ** rng.randint(0, 52)), n) for _ in "ab") for _ in "xy"
        )
        bounds = (xs[0], ys[0], xs[1], ys[1])
        center, zoom = fitted(bounds, 640, 400)
        pose = node("fitted", bounds, {"width": 640, "height": 400})
        assert pose == {"center": list(center), "zoom": pytest.approx(zoom)}
