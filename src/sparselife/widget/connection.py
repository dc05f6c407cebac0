"""Moves a session's state to its pages, and their messages to it: see docs/architecture.md."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from typing import Any

from sparselife.board import questions
from sparselife.board.chart import Chart
from sparselife.board.frame import EncodedBoard
from sparselife.board.framing import FRAMING_SETTINGS
from sparselife.board.lookback import SentLookback
from sparselife.board.outbox import OutboxReader, showing_errors
from sparselife.board.page_edits import read_cells
from sparselife.board.session import Session
from sparselife.board.streaming import Viewport, is_copied
from sparselife.board.transaction import call_when_unlocked, lock
from sparselife.board.view import SETTINGS, USUAL_SIZE, checked_size
from sparselife.core.pattern import Pattern
from sparselife.widget.throttle import Throttle
from sparselife.widget.traits import from_json, to_json

# Jupyter drops messages past about 1,000 a second, the last one too.
_SEND_SECONDS = 1 / 30
_OWN_TRAITS = [name for name in SETTINGS if name not in FRAMING_SETTINGS]

State = dict[str, Any]


class Connection:
    """`send` sends the named traits at once."""

    def __init__(
        self, session: Session, send: Callable[[list[str]], None], start_over: Pattern | None
    ) -> None:
        self.chart = Chart()
        self.state_requests = itertools.count()
        self._session, self._send = session, send
        self._outboxes = OutboxReader(session, start_over)
        self._encoded: EncodedBoard | None = None
        self._lookback = SentLookback()
        self._known = self._state()
        """The traits as the pages have them, or will once `_unsent` has gone."""
        self._unsent: set[str] = set()
        self._frame_to_send: bytes | None = None
        """Set while `_send_unsent` sends it, so that `_frame` does not build it again."""
        self._sent_frame = self.frame()
        self._sends = Throttle(self._send_unsent, _SEND_SECONDS)
        session.listeners.append(self._note_changes)

    # To the pages

    def framing(self) -> State:
        with lock():
            return self._session.framing.to_json(self._session.view)

    def frame(self) -> bytes:
        session = self._session
        with lock():
            if self._frame_to_send:
                return self._frame_to_send
            stepper, now = session.stepper, session.history.now
            return self._encode().frame(
                session.history,
                session.revisions,
                saveError=session.save_error,
                stepper=stepper and stepper.to_json(now, session.stepper_failure),
                drawings=session.drawings.version,
                lookback=self._lookback.to_json(now, session.view["colouring"]),
            )

    def send_soon(self, names: Iterable[str]) -> None:
        """Send these traits at the end of the transaction, with any others that are waiting."""
        with lock():
            self._unsent.update(names)
        call_when_unlocked(self._sends.request)

    def _state(self) -> State:
        session = self._session
        own = {name: session.view[name] for name in _OWN_TRAITS}
        return {**own, "_framing": self.framing(), "_tour": session.tour}

    def _note_changes(self) -> None:
        state, known = self._state(), self._known
        if state != known:
            self._unsent.update(name for name in state if state[name] != known[name])
            self._known = state
        call_when_unlocked(self._sends.request)

    def _encode(self) -> EncodedBoard:
        board, view, encoded = self._session.board, self._session.view, self._encoded
        size = self._session.page_size or USUAL_SIZE
        viewport = Viewport(
            view["center"], view["zoom"], size, view["islands"], view["_skipped_islands"]
        )
        is_same_board = encoded and encoded.board is board
        # A page holds only what it is looking at of a large pattern, and the whole of any other.
        if encoded and is_same_board and (encoded.viewport == viewport or is_copied(board.pattern)):
            return encoded
        encoded = self._encoded = EncodedBoard(board, viewport, encoded)
        return encoded

    def _send_unsent(self) -> None:
        self._encode()  # The slow parts, before taking the lock.
        self._lookback.to_json(self._session.history.now, self._session.view["colouring"])
        with lock():
            if (frame := self.frame()) != self._sent_frame:
                self._unsent.add("_frame")
            if self._unsent:
                try:
                    self._frame_to_send = frame
                    self._send(sorted(self._unsent))
                finally:
                    self._frame_to_send = None
                self._unsent, self._sent_frame = set(), frame

    # From the pages

    def receive(self, state: State, echo: Callable[[State], None]) -> None:
        """Take a page's view and its edits. Whatever else is in `state` is ignored.

        The view goes first. A host may merge messages, and a view that was set before an Undo must
        not overrule it.
        """
        with showing_errors(self._session):
            self._session.write(lambda: self._take_view(state, echo))
        if "_outbox" in state:
            self._outboxes.read(from_json(state["_outbox"]))
        match from_json(state.get("_prediction")):
            case {"cells": list(flat)}:
                self._take_prediction(flat)

    def answer(self, message: object) -> State | None:
        """The reply to a page's question, if `message` is one."""
        match from_json(message):
            case {"number": int(number), "question": dict(question)}:
                try:
                    answer = questions.answer(question, self._session, self.chart)
                except (ValueError, TypeError) as error:
                    return {"number": number, "refusal": str(error)[:400]}
                return {"number": number, "answer": answer}
        return None

    def _take_view(self, state: State, echo: Callable[[State], None]) -> None:
        taken = [name for name in state if name in _OWN_TRAITS and SETTINGS[name].from_page]
        taken += state.keys() & {"_framing", "_size"}
        for name in taken:
            try:
                self._take(name, from_json(state[name]))
            except (ValueError, TypeError) as error:
                self._session.show_notice(f"Cannot set {name}: {error}")
                self._unsent.update({name} - {"_size"})
        # The pages are told what now stands, which mends a value that was bad or came too late.
        now = self._state()
        if echoed := {name: now[name] for name in taken if name in now}:
            self._known |= echoed
            echo({name: to_json(value) for name, value in echoed.items()})

    def _take(self, name: str, value: Any) -> None:
        session = self._session
        if name == "_size":
            session.page_size = checked_size(value)
        elif name != "_framing":
            session.take_view({name: SETTINGS[name].check(value)})
        elif not isinstance(value, dict):
            raise TypeError("it must hold a center and a zoom.")
        elif value.get("number") == session.framing.number:
            settings = {key: SETTINGS[key].check(value.get(key)) for key in FRAMING_SETTINGS}
            session.take_view(settings, has_fitted=value.get("fit") is not True)

    def _take_prediction(self, flat: list[object]) -> None:
        try:
            cells = frozenset(read_cells(flat))
        except ValueError as error:
            return self._session.show_notice(f"Python refused the prediction: {error}.")
        with showing_errors(self._session):
            self._session.set_prediction(cells)
