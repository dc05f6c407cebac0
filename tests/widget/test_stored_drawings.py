"""A published page's storage gives back every drawing that it should keep, whatever two tabs do.

The page's own code runs under Node, in js/tests/tabs.ts.
"""

import json
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test
from support.node import JS, NodeScript, needs_node

pytestmark = needs_node

KEPT = 20
LIFE = "B3/S23"
TABS = st.sampled_from([0, 0, 1])
CELLS = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2)), min_size=1, max_size=4)
MOVES = [("call", name) for name in ("step", "back", "toStart")]
MOVES += [("call", "goToStop", 0), ("call", "goToStop", 1), ("edit", {"kind": "reset"})]
INTERRUPTIONS = [("bring_back", 0), ("bring_back", 1), ("reload",), ("play_or_pause", True)]
INTERRUPTIONS += [("undo_or_redo", "undo"), *(("look", move) for move in MOVES)]


@pytest.fixture(scope="module")
def node():
    with NodeScript(JS / "tests" / "tabs.ts") as node:
        yield node


def frozen(board):
    cells, rule, generation = board
    return frozenset(map(tuple, cells)), rule, generation


def drawing(*cells):
    return frozen([cells, LIFE, 0])


def row_as_stored(length, comment=""):
    rle = f"{comment}x = {length}, y = 1, rule = {LIFE}\n{length}o!\n"
    return json.dumps({"rle": rle, "view": {}})


@dataclass(eq=False)
class Run:
    """The board after each edit of a run. With none, it is a place that Undo may have filled."""

    boards: list = field(default_factory=list)
    follows_undo: bool = False
    """Undo may have opened an older run again, and then this one is a part of that."""


class Reader(RuleBasedStateMachine):
    """The model is `runs`, newest first. Each tab adds to its open run, if it has one."""

    def __init__(self, node):
        super().__init__()
        self.node = node
        self.runs, self.open_runs = [], [None, None]
        self.ever_edited, self.drafts = set(), set()
        self.has_undone = [False, False]
        node("begin", None)

    def board(self, tab, which="start"):
        return frozen(self.node("state", tab)[which])

    def put_first(self, run):
        runs = [run, *(other for other in self.runs if other is not run)]
        self.runs = runs[:KEPT] + runs[KEPT:][-1:]

    def edited(self, tab, begins=False):
        board = self.board(tab)
        self.ever_edited.add(board)
        if begins or not board[0]:
            self.open_runs[tab], self.has_undone[tab] = None, False
        if board[0]:
            run = self.open_runs[tab] = self.open_runs[tab] or Run([], self.has_undone[tab])
            run.boards.append(board)
            self.put_first(run)
        self.has_undone[tab] = False

    def changes(self, tab, action, *arguments):
        before = self.node("state", tab)
        self.node(action, tab, *arguments)
        return self.node("state", tab) != before

    @rule(tab=TABS, cells=CELLS, alive=st.booleans(), how=st.sampled_from(["paint", "stroke"]))
    def draw(self, tab, cells, alive, how):
        if self.changes(tab, how, cells, alive):
            self.edited(tab)

    @rule(tab=TABS)
    def erase_every_cell(self, tab):
        self.draw(tab, sorted(self.board(tab, "shown")[0]), False, "stroke")

    @rule(tab=TABS, text=st.sampled_from([LIFE, "B36/S23"]))
    def change_the_rule(self, tab, text):
        if self.changes(tab, "edit", {"kind": "rule", "text": text}):
            self.edited(tab)

    @rule(tab=TABS)
    def clear(self, tab):
        if self.changes(tab, "edit", {"kind": "clear"}):
            self.edited(tab, begins=True)

    @rule(tab=TABS, cells=CELLS)
    def open(self, tab, cells):
        if self.changes(tab, "open", cells):
            self.edited(tab, begins=True)

    @rule(tab=TABS, count=st.integers(1, 12))
    def open_many(self, tab, count):
        for _ in range(count):
            self.open(tab, [(len(self.ever_edited), 50)])

    @rule(tab=TABS, playing=st.booleans())
    def play_or_pause(self, tab, playing):
        if self.changes(tab, "call", "setView", {"playing": playing}):
            self.open_runs[tab] = None

    @rule(tab=TABS)
    def let_it_play(self, tab):
        self.node("animate", tab)

    @rule(tab=TABS, move=st.sampled_from(MOVES))
    def look(self, tab, move):
        self.node("wait")
        stored = self.node("storage")
        if self.changes(tab, *move):
            self.open_runs[tab] = None
        self.node("wait")
        assert self.node("storage") == stored

    @rule(tab=TABS, kind=st.sampled_from(["undo", "undo", "redo"]))
    def undo_or_redo(self, tab, kind):
        before, run = self.node("state", tab), self.open_runs[tab]
        if not before[kind]:
            return
        self.node("call", tab, kind)
        if run and not before["playing"] and (kind == "redo" or len(run.boards) > 1):
            board = self.board(tab)
            run.boards = run.boards[:-1] if kind == "undo" else [*run.boards, board]
            assert run.boards[-1] == board
            self.put_first(run)
        else:
            if run and run.follows_undo and not before["playing"]:
                run.boards = []
            self.open_runs[tab], self.has_undone[tab] = None, True
            self.put_first(Run())

    @rule(tab=TABS, index=st.none() | st.integers(0, KEPT))
    def bring_back(self, tab, index):
        before = self.node("state", tab)
        if self.node("restore", tab) if index is None else self.node("choose", tab, index):
            if self.node("state", tab)["undo"] > before["undo"]:
                self.edited(tab, begins=True)
            self.open_runs[tab] = None

    @rule(tab=TABS)
    def reload(self, tab):
        self.node("reload", tab)
        self.open_runs[tab] = None

    @rule(tab=TABS, interruptions=st.lists(st.sampled_from(INTERRUPTIONS), min_size=1, max_size=2))
    def click_after_each_interruption(self, tab, interruptions):
        """Work is lost by the edit after a run's end, which the single rules seldom reach."""
        self.draw(tab, [(len(self.ever_edited), 60)], True, "paint")
        for name, *arguments in interruptions:
            getattr(self, name)(tab, *arguments)
            self.draw(tab, [(len(self.ever_edited), 60)], True, "paint")
        self.every_drawing_can_be_had_back()

    @rule(text=st.sampled_from(["", "{", "null", '{"rle": 7}']), key=st.sampled_from([0, 1, 2]))
    def another_program_writes(self, text, key):
        ending = ["[", "7", '[5,-1,"","slot",true,""]'][key]
        self.node("write", f"sparselife-drawing-1 /week.html {ending}", text)

    @rule()
    def a_page_of_release_0_2_0_writes(self):
        count = 2 + len(self.drafts)
        versions = [row_as_stored(n) for n in (count, count + 1)]
        self.node("write", f'sparselife-draft-1 /week.html [{count},-1,""]', "\n".join(versions))
        self.drafts |= {drawing(*((x, 0) for x in range(n))) for n in (count, count + 1)}

    @rule()
    def every_drawing_can_be_had_back(self):
        self.node("wait")
        kept = list(map(frozen, self.node("kept")))
        wanted = {run.boards[-1] for run in self.runs if run.boards} | self.drafts
        assert wanted <= set(kept) <= self.ever_edited | self.drafts
        assert len(set(kept)) == len(kept) <= KEPT + 2 + len(self.drafts)

    def teardown(self):
        self.every_drawing_can_be_had_back()


def test_every_drawing_can_be_had_back_after_any_sequence(node):
    run_state_machine_as_test(
        seed(24)(lambda: Reader(node)),
        settings=settings(
            max_examples=40,
            stateful_step_count=40,
            deadline=None,
            database=None,
            phases=[Phase.generate],  # Shrinking a failure takes minutes.
            suppress_health_check=list(HealthCheck),
        ),
    )


def kept(node):
    node("wait")
    return list(map(frozen, node("kept")))


def test_the_latest_edit_twenty_drawings_and_the_first_are_kept(node):
    node("begin", None)
    for x in range(30):
        node("open", x % 2, [(x, 0)])
        node("reload" if x % 7 == 0 else "hide", x % 2)
    assert kept(node) == [drawing((x, 0)) for x in [*range(29, 8, -1), 0]]
    assert len(node("storage")) == 22


def test_edits_during_one_run_of_play_are_one_drawing(node):
    node("begin", None)
    node("paint", 0, [(9, 9)], True)
    node("call", 0, "setView", {"playing": True})
    for x in (20, 30, 40):
        node("animate", 0)
        node("paint", 0, [(x, 0), (x + 1, 0), (x, 1), (x + 1, 1)], True)
    assert [(len(cells), generation) for cells, _, generation in kept(node)] == [(15, 3), (4, 0)]


def test_a_hidden_tab_saves_at_once(node):
    node("begin", None)
    node("open", 0, [(5, 5)])
    assert node("storage") == {}
    node("hide", 0)
    assert list(map(frozen, node("kept"))) == [drawing((5, 5))]


def test_restoring_in_every_visit_does_not_fill_the_storage(node):
    node("begin", None)
    node("open", 0, [(5, 5)])
    for _ in range(10):
        node("reload", 0)
        assert node("restore", 0)
    assert kept(node) == [drawing((5, 5))]
    assert len(node("storage")) == 2


def test_a_full_storage_keeps_what_it_has_and_the_page_keeps_the_rest(node):
    node("begin", 400)
    node("open", 0, [(1, 1)])
    node("wait")
    stored, large = node("storage"), [(3 * x, 0) for x in range(200)]
    assert node("risk", 0) is None
    node("paint", 0, large, True)
    node("wait")
    assert (node("risk", 0), node("storage")) == ("refused", stored)

    node("open", 0, [(2, 2)])
    assert kept(node) == [drawing((2, 2)), drawing((1, 1))]
    assert node("risk", 0) == "refused"
    assert drawing((1, 1), *large) in map(frozen, node("listed", 0))


def test_past_its_size_the_storage_drops_the_largest_drawing_and_says_so(node):
    node("begin", None)
    # Two of the three long ones fit in a million characters.
    for n, length in enumerate([0, 0, 400_000, 450_000, 400_000], 2):
        key = f'sparselife-drawing-1 /week.html [{n},-1,"","{n}",true,""]'
        node("write", key, row_as_stored(n, f"#C {'a' * length}\n"))
    assert (len(kept(node)), node("risk", 0)) == (5, None)
    node("open", 0, [(3, 3)])
    assert [len(cells) for cells, *_ in kept(node)] == [1, 6, 4, 3, 2]
    assert node("risk", 0) == "evicted"
    assert [len(cells) for cells, *_ in node("listed", 0)] == [1, 6, 5, 4, 3, 2]
