"""Holds a `Life`'s board, and keeps its observers and pages in step: see docs/architecture.md."""

from __future__ import annotations

import itertools
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from traitlets import Bunch, TraitError

from sparselife.board.board import Board
from sparselife.board.chart import Chart
from sparselife.board.edits import read_cells
from sparselife.board.frame import EncodedBoard
from sparselife.board.history import Action, History, View
from sparselife.board.revisions import PYTHON, Revisions
from sparselife.board.streaming import Viewport, is_copied
from sparselife.board.timeline import Timeline
from sparselife.board.upload import Upload, answer_paste
from sparselife.board.view import SETTINGS
from sparselife.export.snapshot import Snapshot
from sparselife.widget import analysis_card, outbox
from sparselife.widget.clicks import ClickCallback, registered
from sparselife.widget.commands import Commands
from sparselife.widget.keep import KeepFile
from sparselife.widget.locks import shared_lock, unlocked, unlocked_if_slow
from sparselife.widget.saved_output import SavedOutput
from sparselife.widget.stepper import StepFunction, Stepper, StepperError
from sparselife.widget.throttle import Throttle
from sparselife.widget.touring import Touring
from sparselife.widget.traits import as_trait_error, from_json

if TYPE_CHECKING:
    from sparselife.widget.life import Life

# Jupyter drops messages past about 1,000 a second, the last one too.
_SEND_SECONDS = 1 / 30
# A page sends again whatever is not acknowledged, so dropping the oldest outbox loses nothing.
_MAX_WAITING_OUTBOXES = 16
# After so many conflicts with a linked board, slow work keeps the lock, so that it ends.
_UNLOCKED_ATTEMPTS = 3


class Connection:
    """`send` sends the named traits of `life` at once."""

    def __init__(
        self,
        life: Life,
        board: Board,
        send: Callable[[list[str]], None],
        keep: KeepFile | None,
        function: StepFunction | None,
    ) -> None:
        self.history = History(board)
        self.revisions = Revisions()
        self.chart = Chart()
        self.stepper = None if function is None else Stepper(function)
        self.saved_output = SavedOutput(self.snapshot, life.send, is_kept=keep is not None)
        self.touring = Touring(life)
        self._click_callbacks: tuple[ClickCallback, ...] = ()
        self.state_requests = itertools.count()
        self._life, self._keep = life, keep
        self._upload = Upload()
        self._outboxes: deque[object] = deque(maxlen=_MAX_WAITING_OUTBOXES)
        self.commands = Commands(self._after_command, self._after_interrupt)
        pattern = board.pattern
        self._notified: dict[str, Any] = {
            "cells": pattern,
            "rule": pattern.rule,
            "rule_text": str(pattern.rule),
            "generation": pattern.generation,
            "time": pattern.generation,
            "population": pattern.population,
            "stepper": function,
        }
        """The traits that are read from the board, as their observers last heard of them."""
        self._unsent: set[str] = set()
        self._send = send
        self._sends = Throttle(self._send_unsent, _SEND_SECONDS)
        self._encoded: EncodedBoard | None = None
        if keep:
            keep.on_error_change = lambda: self.send_soon(["_frame"])

    @property
    def board(self) -> Board:
        return self.history.now.board

    def view(self) -> dict[str, Any]:
        return {name: getattr(self._life, name) for name in SETTINGS}

    def snapshot(self) -> Snapshot:
        with shared_lock():
            return self.touring.added_to(Snapshot(self.board, self.view(), bool(self._life._fit)))

    @contextmanager
    def rolling_back(self) -> Iterator[None]:
        """traitlets takes back each trait after an error, but knows nothing of Reset and Undo."""
        before, revision = self.history.copy(), self.revisions.writer(PYTHON).changed
        try:
            yield
        except TraitError:
            if self.revisions.writer(PYTHON).changed != revision:
                self._change(lambda: setattr(self, "history", before), replaces=True)
            raise

    def _after_interrupt(self) -> None:
        """It may have come between a change and the message about it."""
        self.revisions.record(PYTHON)
        self._unsent.add("_frame")

    def _after_command(self) -> None:
        if self._outboxes and not self.commands.under_way:
            self.commands.run(self._apply_outboxes)
        if self._unsent:
            self._sends.request()
        if self._keep and not self.touring.is_start_of_a_stop(self.board.start):
            self._keep.update(self.board.start)
        self.saved_output.refresh()

    # Changes from Python

    def settled_board(self) -> Board:
        """The board, once no other thread is evolving it."""
        return self.commands.exclusively(lambda: self.board)

    def edit(
        self, change: Callable[[Board], Board], *, replaces: bool = False, view: View | None = None
    ) -> None:
        """Change the present generation. Undo will bring back the settings in `view` too."""

        def record() -> None:
            edited = self._computed(lambda now: now.edited(change(now.board)))
            self.history.edit(edited, self.commands.action, view)

        self._change(record, replaces=replaces)

    def restart(self, change: Callable[[Board], Board], view: View | None = None) -> None:
        """Begin another timeline."""

        def record() -> None:
            self.history.edit(
                self.history.now.restarted(change(self.board)), self.commands.action, view
            )

        self._change(record, replaces=True)

    def restart_at(self, board: Board, view: View) -> None:
        """Begin another timeline, which leads from the start of `board` to `board`."""

        def record() -> None:
            if board is not self.board:
                timeline = self.history.now.restarted(Board.of(board.start)).advanced(board)
                self.history.edit(timeline, self.commands.action, view)

        self._change(record, replaces=True)

    def step(self, times: int) -> None:
        stepped = self.stepper.stepped if self.stepper else Timeline.stepped
        self._change(lambda: self._travel(lambda now: stepped(now, times), times))

    def set_stepper(self, function: StepFunction | None) -> None:
        stepper = None if function is None else Stepper(function)
        # The steps that a page has predicted, or asked of the old function, are skipped.
        self._change(lambda: setattr(self, "stepper", stepper), replaces=True)

    def go_to(self, target: Callable[[Board], int]) -> None:
        def work() -> None:
            generation, now = target(self.settled_board()), self.history.now
            distance = generation - now.segment_at(generation).first.generation
            at = self.stepper.at if self.stepper else Timeline.at
            self._change(
                lambda: self._travel(lambda now: at(now, generation), distance),
                replaces=now.jumps_to(generation),
            )

        self.commands.run(work)

    def set_time(self, generation: int) -> None:
        def work() -> None:
            if generation == self.board.generation:
                return
            with as_trait_error("time"):
                self.history.now.segment_at(generation)  # Refuses one before the timeline.
            # A run of play on a linked board is one step to undo here too.
            self.commands.join_outermost()
            self.go_to(lambda _: generation)

        self.commands.run(work)

    def open_at(self, generation: int) -> None:
        """Travel before anything observes the board, and leave no step to undo."""
        at = self.stepper.at if self.stepper else Timeline.at
        try:
            with as_trait_error("time"):
                self.history.now = at(self.history.now, generation)
        except StepperError as failure:
            raise failure.error from None
        self._notified = {name: getattr(self._life, name) for name in self._notified}

    def reverse(self, undo_or_redo: Callable[[History, Action, View], View]) -> None:
        def work() -> None:
            self._life.playing = False
            view: dict[str, Any] = {}
            try:
                self._change(
                    lambda: view.update(
                        undo_or_redo(self.history, self.commands.action, self.view())
                    ),
                    replaces=True,
                )
            finally:  # An observer's error does not part the view from its cells.
                self._assign(view)

        self.commands.run(work)

    def _travel(self, move: Callable[[Timeline], Timeline], generations: int) -> None:
        stepper = self.stepper
        try:
            # A stepper may be slow however few the cells are.
            later = self._computed(
                (lambda now: unlocked(partial(move, now))) if stepper else move, generations
            )
        except StepperError as failure:
            assert stepper
            stepper.failure, error = str(failure), failure.error
        else:
            return self.history.travel(later, self.commands.action)
        self._unsent.add("_frame")
        self._life.playing = False
        raise error

    def _computed(self, change: Callable[[Timeline], Timeline], generations: int = 0) -> Timeline:
        """`change` of the present timeline, made again if a linked board alters that meanwhile."""
        for _ in range(_UNLOCKED_ATTEMPTS):
            now = self.history.now
            result = unlocked_if_slow(partial(change, now), now.board, generations)
            if self.history.now is now:
                return result
        return change(self.history.now)

    def _change(self, record: Callable[[], None], *, replaces: bool = False) -> None:
        def work() -> None:
            if self.stepper:
                self.stepper.refuse_change_from_inside()
            self.commands.exclusively(record)
            self.revisions.record(PYTHON, replaces=replaces)
            self._notify()

        self.commands.run(work)

    def _assign(self, view: View) -> None:
        for name, value in view.items():
            setattr(self._life, name, value)

    def _notify(self) -> None:
        """Tell the pages of the board, and the observers of each trait that differs."""
        self._unsent.add("_frame")
        life, failure = self._life, None
        for name in self._notified:
            # Read afresh each time, since an observer may change the board again.
            old, new = self._notified[name], getattr(life, name)
            self._notified[name] = new
            if old is not new and old != new:
                try:
                    life.notify_change(
                        Bunch(name=name, old=old, new=new, owner=life, type="change")
                    )
                except Exception as error:  # The other traits' observers must still hear.
                    failure = failure or error
        if failure:
            raise failure

    # From the pages

    def on_click(self, callback: ClickCallback, remove: bool) -> None:
        self._click_callbacks = registered(self._click_callbacks, callback, remove)
        self._life._clickable = bool(self._click_callbacks)

    def receive(self, state: dict[str, Any], assign: Callable[[dict[str, Any]], None]) -> None:
        """Take a page's edits, and `assign` its view. Whatever else is in `state` is ignored."""

        def work() -> None:
            if "_outbox" in state:
                self._outboxes.append(from_json(state["_outbox"]))
                self._apply_outboxes()
            with self._showing_errors():
                assign(self._checked_view(state))
            if "_prediction" in state:
                self._take_prediction(from_json(state["_prediction"]))

        self.commands.run(work)

    def _take_prediction(self, message: object) -> None:
        match message:
            case {"cells": list(flat)}:
                try:
                    cells = frozenset(read_cells(flat))
                except ValueError as error:
                    return self._show_notice(f"Python refused the prediction: {error}.")
                with self._showing_errors():
                    self._life.set_trait("prediction", cells)

    def answer(self, message: object) -> None:
        """Reply to a page's question. None of them changes anything, so this takes no lock."""
        match from_json(message):
            case {"wantsSavedOutput": True}:
                self.saved_output.update_through_page()
            case {"number": int(number), "question": dict(question)}:
                now = self.history.now
                try:
                    if question.get("kind") == "chart":
                        answer = self.chart.to_json(now, time.monotonic() + outbox.SLICE_SECONDS)
                    elif question.get("kind") == "paste":
                        answer = answer_paste(question.get("text"))
                    else:
                        answer = analysis_card.answer(question, now.board.pattern)
                    self._life.send({"number": number, "answer": answer})
                except (ValueError, TypeError) as error:
                    self._life.send({"number": number, "refusal": str(error)[:400]})

    def _apply_outboxes(self) -> None:
        """While another thread's command is under way they wait, and its end applies them."""
        while self._outboxes and self.commands.under_way == 1:
            original = self._keep.original if self._keep else None
            reader = outbox.OutboxReader(
                self.history,
                self.revisions,
                self._upload,
                self.view(),
                original,
                self.stepper,
                self.commands.action,
            )
            self.commands.exclusively(partial(reader.apply, self._outboxes.popleft()))
            # What an observer does belongs to the page's undo step.
            self.commands.action = reader.action
            with self._showing_errors():
                self._notify()
            with self._showing_errors():
                self._assign(reader.view_changes)
            if reader.must_fit:
                with self._showing_errors():
                    self._life.fit()
            if reader.clicked:
                for callback in self._click_callbacks:
                    with self._showing_errors("An on_click callback"):
                        callback(*reader.clicked)
            if reader.tour_stop is not None:
                with self._showing_errors():
                    self.touring.follow_page(reader.tour_stop)

    def _checked_view(self, state: dict[str, Any]) -> dict[str, Any]:
        """What a page may assign, with each bad value replaced by the present one."""
        life = self._life
        traits = life.traits(from_page=True)
        view = {name: value for name, value in state.items() if name in traits}
        if view.get("_fitted", life._fit) != life._fit:
            view |= life.get_state(
                ["center", "zoom"]
            )  # They were set after that fit was asked for.
        elif view.keys() & {"_fitted", "center", "zoom"}:
            life._fit = 0
        for name, value in view.items():
            try:
                traits[name].validate(life, from_json(value))
            except TraitError as error:
                self._show_notice(str(error))
                view |= life.get_state(name)
        return view

    @contextmanager
    def _showing_errors(self, source: str = "An observer") -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._life.log.exception("%s of a Life failed", source)
            self._show_notice(f"{source} raised {type(error).__name__}: {error}")

    def _show_notice(self, notice: str) -> None:
        self.revisions.show_notice(notice)
        self._unsent.add("_frame")

    # To the pages

    def send_soon(self, names: Iterable[str]) -> None:
        """Send these traits at the end of the command, with any others that are waiting."""
        self.commands.run(lambda: self._unsent.update(names))

    def follow_viewport(self) -> None:
        """A page holds only what it is looking at of a large pattern."""
        if not is_copied(self.board.pattern):
            self.send_soon(["_frame"])

    def frame(self) -> bytes:
        with shared_lock():
            save_error = self._keep.error if self._keep else None
            stepper = self.stepper and self.stepper.to_json(self.history.now)
            return self._encode().frame(
                self.history, self.revisions, saveError=save_error, stepper=stepper
            )

    def _encode(self) -> EncodedBoard:
        life, board, encoded = self._life, self.board, self._encoded
        viewport = Viewport(life.center, life.zoom, life._size, life.islands)
        if not (encoded and encoded.board is board and encoded.viewport == viewport):
            encoded = self._encoded = EncodedBoard(board, viewport, encoded)
        return encoded

    def _send_unsent(self) -> None:
        if "_frame" in self._unsent:
            self._encode()  # The slow part, before taking the lock.
        with shared_lock():
            names, self._unsent = sorted(self._unsent), set()
            self._send(names)
