"""Random work on boards with a `keep` file, against a model that is only a list of drawings."""

import tempfile
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from support.examples import examples
from support.kept import restart
from support.wire import frame_of, header, post

import sparselife as sl
from sparselife.widget.throttle import flush_all

TOUR = [{"caption": "", "cells": "acorn", "playing": False}, {"caption": "", "time": 3}]
PLACES = st.integers(0, 7)


def identity(pattern):
    return frozenset(pattern), str(pattern.rule), pattern.generation


class Student(RuleBasedStateMachine):
    """`finished` lists what each run of edits left. `edited` is what the open run has left."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name, "answer.rle")
        self.boards = [sl.Life(keep=self.path, tour=TOUR)]
        self.finished, self.edited, self.outside = [], None, None

    def teardown(self):
        self.restart_kernel()
        self.each_drawing_can_be_had_back()
        self.life.close()
        flush_all()
        self.folder.cleanup()

    @property
    def life(self):
        return self.boards[0]

    def end_run(self):
        if self.edited:
            self.finished.append(identity(self.edited))
        self.edited = None

    def note_edit(self):
        self.edited = self.life.cells
        flush_all()
        assert identity(sl.read(self.path)) == identity(self.edited)
        assert all(identity(other.cells) == identity(self.edited) for other in self.boards)
        self.outside = None

    def from_page(self, edit):
        seen = header(frame_of(self.life))
        number = seen["writers"].get("page", {"applied": 0})["applied"] + 1
        while header(frame_of(self.life))["writers"].get("page", {}).get("applied") != number:
            post(self.life, edit, first=number, seen=seen["revision"])

    @initialize()
    def begin_with_a_drawing(self):
        self.draw(0, 0)

    @rule(x=PLACES, y=PLACES)
    def draw(self, x, y):
        before = self.life.cells
        if self.outside:
            self.end_run()
        block = [n for cell in sl.library["block"].moved(4 * x + 30, 4 * y) for n in cell]
        self.from_page({"kind": "paint", "cells": block, "alive": True})
        if self.life.cells != before:
            self.note_edit()

    @rule(generations=st.integers(1, 5))
    def advance(self, generations):
        if not self.life.playing:
            self.end_run()
        self.from_page({"kind": "advance", "to": self.life.generation + generations, "play": True})

    @rule(x=PLACES, y=PLACES)
    def play_or_pause_and_draw(self, x, y):
        self.play_or_pause()
        self.draw(x, y)

    @rule()
    def play_or_pause(self):
        self.life.playing = not self.life.playing
        self.advance(1)
        self.end_run()

    @precondition(lambda self: self.life.generation > header(frame_of(self.life))["past"]["first"])
    @rule()
    def back(self):
        self.from_page({"kind": "back"})
        self.end_run()

    @rule(kind=st.sampled_from(["undo", "redo"]))
    def undo_or_redo(self, kind):
        if self.life.playing:
            self.end_run()
        getattr(self.life, kind)()
        flush_all()
        self.edited = None  # Undoing a part of an open run gives that part up.
        if self.outside and self.path.read_bytes() != self.outside:
            self.outside = None

    @rule(cells=st.sampled_from([(), "glider", "beacon"]))
    def clear_or_open(self, cells):
        before = self.life.cells
        self.life.load(cells) if cells else self.life.clear()
        if self.life.cells is not before:
            self.end_run()
            self.note_edit()

    @rule()
    def go_to_a_stop(self):
        self.life.tour_stop = 1 - self.life.tour_stop
        self.end_run()

    @precondition(lambda self: not self.outside)
    @rule(x=PLACES)
    def write_from_outside(self, x):
        flush_all()
        self.outside = f"x = 0, y = 0, rule = B36/S23\r\n{x + 3}o!\r\n".encode()
        self.path.write_bytes(self.outside)
        self.finished.append(identity(sl.parse(self.outside)))

    @precondition(lambda self: len(self.boards) < 3)
    @rule()
    def run_the_cell_again(self):
        self.end_run()
        self.boards.insert(0, sl.Life(keep=self.path, tour=TOUR))

    @precondition(lambda self: len(self.boards) > 1)
    @rule()
    def turn_to_another_board(self):
        self.life.playing = False
        self.end_run()
        self.boards.append(self.boards.pop(0))
        self.life.tour_stop = 1 - self.life.tour_stop

    @rule()
    def restart_kernel(self):
        self.end_run()
        for board in self.boards:
            board.close()
        self.boards = [restart(self.path, tour=TOUR)]

    @invariant()
    def each_drawing_can_be_had_back(self):
        flush_all()
        there = [*self.life.drawings, *([sl.read(self.path)] if self.path.exists() else [])]
        # The latest edit is listed in the page, even while another program's version is on disk.
        there += [drawing.pattern for drawing in self.life._session.drawings.listed()]
        wanted = [*self.finished, *([identity(self.edited)] if self.edited else [])]
        assert set(wanted) <= set(map(identity, there))


TestStudent = Student.TestCase
# So few steps make too few drawings for any to be dropped. Shrinking a failure would take minutes.
TestStudent.settings = settings(examples(40), stateful_step_count=20, phases=[Phase.generate])
