"""Python and a page with no kernel list the same drawings after the same edits."""

import random

import pytest
from support.node import NodeScript, needs_node
from support.wire import frame_of, header, post

import sparselife as sl

pytestmark = needs_node

PAGE = """
import { boardOf } from "./board/board";
import { sessionDrawings } from "./board/drawing-list";
import { Session } from "./board/session";
import { patternOf } from "./tests/support";

let session: Session;
const actions = {
  open(cells) {
    const frame = { writers: {}, board: () => boardOf(patternOf(cells)) };
    session = new Session(frame, { editable: true, playing: false }, null);
  },
  edit(edits) {
    const end = session.group();
    for (const edit of edits) session.edit([edit]);
    end();
  },
  call: (name, ...rest) => session[name](...rest),
  list: () => sessionDrawings(session).list(),
  bringBack: async (index) => (await actions.list())[index].bringBack(),
};
export default (name, ...rest) => actions[name](...rest);
"""

BLINKER = [(0, 0), (1, 0), (2, 0)]
# How often each is done.
WEIGHTS = {"paint": 6, "stroke": 3, "erase": 1, "rule": 1, "clear": 1, "load": 2, "reset": 1}
WEIGHTS |= {"advance": 3, "play": 1, "back": 1, "undo": 5, "redo": 2, "bring_back": 1}


@pytest.fixture(scope="module")
def node():
    with NodeScript(PAGE) as node:
        yield node


def paint(cells, alive):
    return {"kind": "paint", "cells": [n for cell in cells for n in cell], "alive": alive}


class Twins:
    """Each method does one thing to both."""

    def __init__(self, node, rng):
        self.node, self.rng = node, rng
        self.life, self.number = sl.Life(BLINKER), 1
        node("open", BLINKER)

    def send(self, *edits):
        stamp = {"action": self.number, "playing": self.life.playing}
        seen = header(frame_of(self.life))["revision"]
        post(self.life, *(edit | stamp for edit in edits), first=self.number, seen=seen)
        self.number += len(edits)

    def edit(self, *edits):
        self.send(*edits)
        self.node("edit", edits)

    def set_playing(self, playing):
        self.life.playing = playing
        self.node("call", "setView", {"playing": playing})

    def press(self, kind):
        self.set_playing(False)
        self.send({"kind": kind})
        self.node("call", kind)

    def python_list(self):
        replies = []
        self.life.send = replies.append
        self.life._handle_custom_msg({"number": 1, "question": {"kind": "drawings"}}, [])
        return replies[0]["answer"]["drawings"]

    def some_cells(self):
        return [(self.rng.randrange(4), self.rng.randrange(3)) for _ in range(3)]

    def act(self, name):
        rng, life = self.rng, self.life
        alive = rng.random() < 0.7
        if name == "paint":
            self.edit(paint(self.some_cells(), alive))
        elif name == "stroke":
            self.edit(*(paint([cell], alive) for cell in self.some_cells()))
        elif name == "erase" and life.cells:
            self.edit(*(paint([cell], False) for cell in life.cells))
        elif name == "rule":
            self.edit({"kind": "rule", "text": rng.choice(["B3/S23", "B36/S23"])})
        elif name == "load":
            cells = paint(self.some_cells()[: rng.randint(1, 3)], True)["cells"]
            attributes = {"rule": "B3/S23", "generation": 0, "background": False}
            self.edit({"kind": "load", "cells": cells, **attributes})
        elif name in ("clear", "reset"):
            self.edit({"kind": name})
        elif name == "play" and life.playing:
            self.set_playing(False)
        elif name in ("play", "advance"):
            self.set_playing(name == "play" or life.playing)
            self.edit({"kind": "advance", "to": life.generation + 1})
        elif name in ("back", "undo", "redo"):
            self.press(name)
        elif name == "bring_back" and (listed := self.python_list()):
            index = rng.randrange(len(listed))
            self.send({"kind": "drawing", "id": listed[index]["id"]})
            self.life.playing = False
            self.node("bringBack", index)


def shown(drawings):
    facts = ("latest", "generation", "population", "rule", "background")
    return [
        (
            *(one[fact] for fact in facts),
            set(zip(one["cells"][::2], one["cells"][1::2], strict=True)),
        )
        for one in drawings
    ]


@pytest.mark.parametrize("seed", range(4))
def test_both_list_the_same_drawings(node, seed):
    rng = random.Random(seed)
    twins, longest = Twins(node, rng), 0
    names = rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=200)
    for count, name in enumerate(names, 1):
        twins.act(name)
        listed = shown(twins.python_list())
        assert shown(node("list")) == listed, names[:count][-12:]
        longest = max(longest, len(listed))
    assert longest == 22, "the limit was not reached"
