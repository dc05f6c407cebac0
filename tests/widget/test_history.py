"""Undo, the timeline and the chart, against a model that simply keeps every generation."""

import gc
import itertools
import random
import tracemalloc

import numpy as np
import pytest
from support.wire import frame_of, header, page_framing, post
from traitlets import TraitError

import sparselife as sl

RULES = ["B3/S23", "B36/S23", "B34/S34", "B017/S018"]


def facts(pattern):
    return set(pattern), pattern.rule, pattern.generation, pattern.background


class Film:
    """Every generation of a timeline, each from the plain tally, and which of them is on show."""

    def __init__(self, frames, at, edits):
        self.frames, self.at, self.edits = frames, at, edits

    @property
    def now(self):
        return self.frames[self.at]

    def edited(self, pattern):
        if facts(pattern) == facts(self.now):
            return self
        at = pattern.generation
        earlier = {g: frame for g, frame in self.frames.items() if g < at}
        return Film(earlier | {at: pattern}, at, {g for g in self.edits if g < at} | {at})

    def stepped(self, n):
        film = self
        for at in range(self.at + 1, self.at + n + 1):
            frames, edits = film.frames, film.edits
            if at in edits:
                frames = {g: frame for g, frame in frames.items() if g < at}
                edits = {g for g in edits if g < at}
            film = Film(frames | {at: sl.evolve(film.now, engine="tally")}, at, edits)
        return film

    def at_generation(self, generation):
        known = min(generation, max(self.frames))
        return Film(self.frames, known, self.edits).stepped(generation - known)


@pytest.mark.parametrize("seed", range(25))
def test_any_sequence_of_commands_matches_the_model(seed):
    rng = random.Random(seed)
    life = sl.Life(sl.soup(6, 6, seed=seed))
    film, done, undone = Film({0: life.cells}, 0, {0}), [], []
    for _ in range(60):
        before = film
        kinds = ["step", "go", "toggle", "rule", "clear", "undo", "redo"]
        match rng.choices(kinds, [4, 4, 3, 1, 0.2, 3, 2])[0]:
            case "step":
                life.step(n := rng.randint(1, 4))
                film = film.stepped(n)
            case "go" if (to := rng.randint(0, max(film.frames) + 2)) != film.at:
                life.back(film.at - to) if to < film.at and rng.random() < 0.5 else life.go_to(to)
                film = film.at_generation(to)
            case "toggle":
                life.toggle(*(cell := (rng.randint(-3, 3), rng.randint(-3, 3))))
                film = film.edited(film.now ^ {cell})
            case "rule" if (rule := rng.choice(RULES)) != life.rule_text:
                life.rule = rule
                film = film.edited(film.now.replace(rule=rule))
            case "clear":
                life.clear()
                film = film.edited(sl.Pattern(rule=film.now.rule))
            case "undo" | "redo" as kind:
                getattr(life, kind)()
                source, target = (done, undone) if kind == "undo" else (undone, done)
                if source:
                    target.append(film)
                    before = film = source.pop()
        if film is not before:
            done.append(before)
            if film.edits != before.edits or any(
                g not in before.frames or facts(frame) != facts(before.frames[g])
                for g, frame in film.frames.items()
            ):
                undone.clear()
        assert facts(life.cells) == facts(film.now)
        if rng.random() < 0.2:
            rows = [[g, len(frame)] for g, frame in sorted(film.frames.items())]
            assert life.populations().tolist() == rows


COMMANDS = {
    "clear": lambda life: life.clear(),
    "reset": lambda life: life.reset(),
    "load": lambda life: life.load("acorn"),
    "cells": lambda life: setattr(life, "cells", "block"),
    "rule": lambda life: setattr(life, "rule", "B2/S:T50,50"),
    "generation": lambda life: setattr(life, "generation", 99),
    "back": lambda life: life.back(3),
}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_one_step_and_undo_brings_back_the_timeline(name):
    life = sl.Life("r-pentomino")
    life.step(10)
    before = facts(life.cells)
    COMMANDS[name](life)
    after = facts(life.cells)
    assert after != before
    life.undo()
    assert facts(life.cells) == before
    life.redo()
    assert facts(life.cells) == after
    life.undo()
    life.go_to(4)
    assert life.cells == sl.evolve("r-pentomino", 4)


def test_what_changes_nothing_is_no_step():
    life = sl.Life("block")
    life.toggle(9, 9)
    life.paint([(9, 9)])
    life.step(0)
    life.reset()
    life.go_to(0)
    life.undo()
    assert life.cells == sl.library["block"]


NO_EDITS = {
    "paint nothing": lambda life: life.paint([]),
    "paint the live": lambda life: life.paint(life.cells),
    "erase the dead": lambda life: life.paint([(500, 500)], alive=False),
    "the same cells": lambda life: setattr(life, "cells", life.cells.moved(0, 0)),
    "the same rule": lambda life: setattr(life, "rule", "23/3"),
    "move by nothing": lambda life: life.move_selection(0, 0),
    "a page's paint": lambda life: post(life, {"kind": "paint", "cells": [], "alive": True}),
    "a page's rule": lambda life: post(life, {"kind": "rule", "text": "23/3"}),
}


@pytest.mark.parametrize("name", NO_EDITS)
def test_an_edit_that_changes_nothing_keeps_reset_and_the_later_generations(name):
    life = sl.Life("r-pentomino", selection=(-99, -99, 99, 99))
    life.step(100)
    life.back(50)
    past = header(frame_of(life))["past"]
    NO_EDITS[name](life)
    assert header(frame_of(life))["past"] == past
    life.reset()
    assert facts(life.cells) == facts(sl.library["r-pentomino"])


def test_looking_at_other_generations_keeps_redo_and_an_edit_drops_it():
    life = sl.Life("glider")
    life.step(8)
    life.toggle(9, 9)
    life.undo()
    life.back()
    life.step()
    life.go_to(2)
    life.redo()
    assert facts(life.cells) == facts(sl.evolve("glider", 8) | {(9, 9)})
    life.undo()
    with life.hold_trait_notifications():
        life.back()
        life.toggle(20, 20)
    assert header(frame_of(life))["past"]["redo"] == 0


def test_undo_takes_back_the_rectangle_of_a_move_and_the_view_of_a_load():
    life = sl.Life("block", selection=(0, -1, 1, 0), center=(3, 4), zoom=5)
    life.move_selection(10, 0)
    life.load([(500, 500)])
    life.undo()
    life.undo()
    assert (life.selection, life.center, life.zoom) == (life.cells.bounds, (3, 4), 5)
    life.redo()
    assert life.selection == life.cells.bounds == (10, -1, 11, 0)
    life.redo()
    assert life.center == (500.5, 500.5)


def test_going_back_too_far_is_refused_and_changes_nothing():
    life = sl.Life("glider", generation=10)
    life.step(2)
    with pytest.raises(ValueError, match="timeline begins at generation 10"):
        life.back(3)
    with pytest.raises(ValueError, match="n must"):
        life.back(-1)
    assert life.generation == 12


def test_back_is_exact_after_a_leap():
    life = sl.Life("gosper glider gun")
    life.step(10**12)
    life.back()
    life.back(29)
    assert life.cells == sl.evolve("gosper glider gun", 10**12 - 30)


def test_a_held_block_is_one_step_and_a_failed_one_is_none():
    life = sl.Life()
    with life.hold_trait_notifications():
        life.paint("glider")
        life.step(4)
    life.undo()

    def fail():
        with life.hold_trait_notifications():
            life.cells = "block"
            life.zoom = -1

    with pytest.raises(TraitError):
        fail()
    assert life.population == 0
    life.redo()
    assert life.cells == sl.evolve("glider", 4)


def test_what_an_observer_does_belongs_to_the_step_that_it_saw():
    life = sl.Life("block")
    life.observe(lambda change: life.paint([(50, 50)] * change.new), "generation")
    life.step()
    life.undo()
    assert (life.generation, life.population) == (0, 4)
    life.redo()
    assert (life.generation, life.population) == (1, 5)


def test_undo_pauses():
    life = sl.Life("glider", playing=True)
    life.step()
    life.undo()
    assert (life.playing, life.generation) == (False, 0)


class TestPopulations:
    def test_a_leap_is_filled_in(self):
        life = sl.Life("r-pentomino")
        life.step(1103)
        rows = life.populations()
        assert (rows.dtype, rows.shape) == (np.int64, (1104, 2))
        assert rows[[0, 821, -1]].tolist() == [[0, 5], [821, 319], [1103, 116]]

    def test_a_long_timeline_is_sampled(self):
        life = sl.Life("beacon", generation=3)
        life.step(10_000)
        assert life.populations()[:, 0].tolist() == [3, *range(8, 10_003, 8), 10_003]
        assert life.populations(every=5001)[:, 0].tolist() == [3, 5001, 10_002, 10_003]

    def test_too_many_are_refused(self):
        life = sl.Life("block")
        life.step(10**9)
        with pytest.raises(sl.LimitError, match="larger `every`"):
            life.populations(every=1)


class TestFromAPage:
    def send(self, life, *edits, page="a", seen=None):
        frame = header(frame_of(life))
        first = frame["writers"].get(page, {"applied": 0})["applied"] + 1
        seen = frame["revision"] if seen is None else seen
        while life._session.revisions.writer(page).applied < first + len(edits) - 1:
            post(life, *edits, first=first, page=page, seen=seen)

    def paint(self, x, **more):
        return {"kind": "paint", "cells": [x, 0], "alive": True, **more}

    def test_a_stroke_is_one_step_over_many_messages(self):
        life = sl.Life()
        for x in range(3):
            self.send(life, self.paint(x, action=1))
            life.set_state(page_framing(life, zoom=x + 1))
        self.send(life, self.paint(9))
        life.undo()
        assert life.population == 3
        self.send(life, {"kind": "undo"})
        assert life.population == 0

    def test_undo_restores_the_view_that_came_with_the_edit(self):
        life = sl.Life()
        self.send(life, self.paint(0, view={"selection": [1, 1, 2, 2], "zoom": 3}))
        life.set_state({"selection": None} | page_framing(life, zoom=9))
        self.send(life, {"kind": "undo"})
        assert (life.selection, life.zoom) == ((1, 1, 2, 2), 3)
        self.send(life, {"kind": "redo"})
        assert (life.selection, life.zoom) == (None, 9)

    def test_a_run_of_play_is_one_step_however_many_tabs_play_it(self):
        life = sl.Life("glider")
        for run, generations in enumerate([range(1, 7), range(7, 13)]):
            for to in generations:
                edit = {"kind": "advance", "to": to, "action": run, "play": True}
                self.send(life, edit, page="ab"[to % 2])
        life.undo()
        assert life.generation == 6
        life.undo()
        assert life.generation == 0

    def test_an_undo_is_skipped_if_another_has_done_anything_since(self):
        life = sl.Life()
        self.send(life, self.paint(0))
        life.toggle(5, 5)
        self.send(life, {"kind": "undo"}, seen=1)
        assert life.population == 2
        assert "changed elsewhere" in header(frame_of(life))["notice"]

    @pytest.mark.parametrize(
        "edit",
        [
            {"kind": "paint", "cells": [9, 9], "alive": True},
            {"kind": "rule", "text": "B2/S"},
            {"kind": "clear"},
            {"kind": "undo"},
            {"kind": "load", "cells": [], "rule": "Life", "generation": 0, "background": False},
            {"kind": "file", "data": "byE=", "offset": 0, "size": 2},
        ],
        ids=lambda edit: edit["kind"],
    )
    def test_a_board_that_is_not_editable_only_plays(self, edit):
        life = sl.Life(editable=False)
        life.cells = "glider"
        life.set_state({"editable": True})
        self.send(life, edit, {"kind": "advance", "to": 5}, {"kind": "back"})
        assert facts(life.cells) == facts(sl.evolve("glider", 4))
        assert "played, but not changed" in header(frame_of(life))["notice"]
        self.send(life, {"kind": "reset"})
        assert life.generation == 0


class Ticking:
    """A clock that goes on a second whenever it is read."""

    def __init__(self):
        self.monotonic = itertools.count().__next__


@pytest.mark.native
class TestBudget:
    BUDGET = 2**22

    @pytest.fixture(autouse=True)
    def small_budget(self):
        usual = sl.memory_budget()
        sl.set_memory_budget(8 * self.BUDGET)
        yield
        sl.set_memory_budget(usual)

    def held_after(self, life, work):
        """The bytes that `work` leaves allocated."""
        life.step()
        tracemalloc.start()
        work()
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return held

    def test_no_amount_of_stepping_loses_a_drawing_or_a_generation(self):
        life = sl.Life()
        life.paint("acorn")
        life.clear()
        life.paint(pulsars := [(x + 64 * n, y) for x, y in sl.library["pulsar"] for n in range(9)])
        assert self.held_after(life, lambda: [life.step() for _ in range(2500)]) < self.BUDGET
        life.go_to(1234)
        assert life.cells == sl.evolve(pulsars, 1234)
        for _ in range(500):
            life.undo()
            if life.cells == sl.library["acorn"]:
                break
        assert life.cells == sl.library["acorn"]

    def test_going_to_and_fro_among_kept_boards_takes_bounded_memory(self):
        sl.set_memory_budget(self.BUDGET)
        life = sl.Life("blinker")

        def loop():
            for n in range(6000):
                life.go_to(n % 2)

        assert self.held_after(life, loop) < self.BUDGET / 8

    def test_endless_edits_forget_the_oldest(self):
        life = sl.Life([(64 * n + x, 0) for n in range(20) for x in range(3)])

        def edit_every_generation():
            for _ in range(800):
                life.toggle(0, 30)
                life.step()

        assert self.held_after(life, edit_every_generation) < self.BUDGET
        life.back(20)
        assert (life.generation, life.population) == (781, 61)
        with pytest.raises(ValueError, match="timeline begins"):
            life.go_to(0)

    def test_a_chart_is_finished_however_often_its_checkpoints_are_dropped(self, monkeypatch):
        blinkers = [(64 * n + x, 0) for n in range(2500) for x in range(3)]
        life = sl.Life(blinkers)
        life.step(12)
        # Each call has time for a few generations.
        monkeypatch.setattr("sparselife.board.board.time", clock := Ticking())
        monkeypatch.setattr("sparselife.board.chart.time", clock)
        answers = [
            life._connection.chart.to_json(life._session.history.now, clock.monotonic() + 7)
            for _ in range(13)
        ]
        assert not answers[0]["complete"]
        assert answers[-1]["points"] == [(generation, 7500) for generation in range(13)]

    @pytest.mark.parametrize("seed", range(3))
    def test_whatever_is_forgotten_the_rest_is_exact(self, seed):
        rng, life = random.Random(seed), sl.Life("glider")
        sl.set_memory_budget(400_000)
        seen = {}
        for x in range(40):
            life.paint([(10 * x + dx, 50) for dx in range(3)])
            seen[life.generation] = life.cells
            life.step()
            seen[life.generation] = life.cells
            for _ in range(8):
                past = header(frame_of(life))["past"]
                life.go_to(rng.randint(past["first"], past["last"]))
                assert life.cells == seen[life.generation]
            life.go_to(x + 1)
        assert past["first"] > 0

    def test_a_drawing_larger_than_the_budget_survives_clear(self):
        life = sl.Life()
        life.cells = cells = sl.Pattern([(64 * n, 0) for n in range(5000)])
        life.clear()
        life.cells = cells.moved(1, 1)
        life.step()
        for _ in range(3):
            life.undo()
        assert life.cells == cells
