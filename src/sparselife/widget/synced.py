"""A widget that keeps a `Board` in step with any number of pages: see docs/architecture.md."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from sparselife.board.board import Board
from sparselife.board.frame import encode_frame
from sparselife.board.history import Action, History
from sparselife.board.ledger import PYTHON, Ledger
from sparselife.board.streaming import Sight
from sparselife.board.upload import Upload
from sparselife.widget.outbox import Delivery
from sparselife.widget.throttle import Throttle
from sparselife.widget.traits import Derived, Shared, Shown, flag

# Some hosts handle a page's messages on another thread while a cell runs. One lock serves all
# boards, because boards that observe each other would deadlock on a lock each.
LOCK = threading.RLock()

# Jupyter drops messages past about 1,000 a second, the last one too.
_SEND_SECONDS = 1 / 30

_restorations = itertools.count()
_commands = itertools.count()


class SyncedBoard(anywidget.AnyWidget):
    _esm = Path(__file__).parent / "static" / "widget.js"

    playing = Shared(flag, False, help="Whether it plays.")
    editable = Shown(flag, True, help="If False, a page can play the board but not change it.")

    _frame = Derived(lambda self: self._encoded()).tag(sync=True)
    _outbox = traitlets.Any().tag(sync=True, echo_update=False)
    # Differs each time that a host asks for the whole state, which tells a page of a reconnection.
    _restored = Derived(lambda self: next(_restorations)).tag(sync=True)

    _board_traits: ClassVar[tuple[str, ...]]
    """The traits that are read from the board."""

    def __init__(self, board: Board, **traits: Any) -> None:
        self._history = History(board)
        self._ledger = Ledger()
        self._upload = Upload()
        self._announced = {name: getattr(self, name) for name in self._board_traits}
        self._unsent: set[str] = set()
        self._batches = 0
        self._throttle = Throttle(self._send_unsent, _SEND_SECONDS, LOCK)
        super().__init__(**traits)
        self.on_msg(lambda _, message, buffers: self._reply(message))

    def __setattr__(self, name: str, value: Any) -> None:
        with LOCK:
            super().__setattr__(name, value)

    @property
    def _board(self) -> Board:
        return self._history.now.board

    def fit(self) -> None:
        """Show every cell. The view is a subclass's."""
        raise NotImplementedError

    def _sight(self) -> Sight:
        raise NotImplementedError

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Tell observers at the end of the block. A page's edits wait until then."""
        with self._batch(), super().hold_trait_notifications():
            before = self._history.copy()
            try:
                yield
            except traitlets.TraitError:
                # traitlets takes back each trait, but knows nothing of Reset and Undo.
                if self._history.now is not before.now:
                    self._history = before
                    self._change(lambda _: None, replaces=True)
                raise

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Send traits to the pages: all of them at once, or those named, throttled."""
        with LOCK:
            if key is None:
                super().send_state()
            elif self.comm is not None:
                self._unsent.update([key] if isinstance(key, str) else key)
                if self._unsent and not self._batches:
                    self._throttle.request()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take a page's edits and its view. Whatever else it assigns is ignored."""
        with self._batch():
            if "_outbox" in sync_data:
                self._take_edits(sync_data["_outbox"])
            shared = self.trait_names(shared=True)
            view = {name: value for name, value in sync_data.items() if name in shared}
            with self._showing_errors():
                super().set_state(self._accepted_view(view))

    def _accepted_view(self, view: dict[str, Any]) -> dict[str, Any]:
        """`view` with each bad value replaced by the present one, which the page gets back."""
        for name, value in view.items():
            try:
                self.traits()[name].validate(self, value)
            except traitlets.TraitError as error:
                self._tell(str(error))
                view[name] = getattr(self, name)
        return view

    def _reply(self, message: object) -> None:
        match message:
            case {"number": int(number), "question": dict(question)}:
                try:
                    self.send({"number": number, "answer": self._answer(question)})
                except (ValueError, TypeError) as error:
                    self.send({"number": number, "refusal": str(error)[:400]})

    def _answer(self, question: dict[str, Any]) -> object:
        """A subclass answers the kinds of question that it knows, and passes on the rest."""
        raise ValueError("Python does not know that question.")

    def _take_edits(self, outbox: object) -> None:
        delivery = Delivery(self._history, self._ledger, self._upload, self.editable)
        delivery.apply(outbox)
        with self._showing_errors():
            self._announce()
        if delivery.must_pause:
            with self._showing_errors():
                self.playing = False
        if delivery.must_fit:
            with self._showing_errors():
                self.fit()

    def _commit(self, board: Board, *, replaces: bool = False) -> None:
        """Make an edit that came from Python."""
        self._change(lambda history: history.edit(board), replaces=replaces)

    def _change(self, change: Callable[[History], None], *, replaces: bool = False) -> None:
        with self._batch():
            change(self._history)
            self._ledger.record(PYTHON, replaces=replaces)
            self._announce()

    def _announce(self) -> None:
        self.send_state("_frame")
        failure: Exception | None = None
        for name in self._board_traits:
            # Read afresh each time, since an observer may change the board again.
            old, new = self._announced[name], getattr(self, name)
            self._announced[name] = new
            if old is not new and old != new:
                try:
                    self._notify_trait(name, old, new)
                except Exception as error:  # The other traits' observers must still hear.
                    failure = failure or error
        if failure:
            raise failure

    def _tell(self, notice: str) -> None:
        self._ledger.tell(notice)
        self.send_state("_frame")

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.log.exception("An observer of a Life failed")
            self._tell(f"An observer raised {type(error).__name__}: {error}")

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Hold the lock. All that changes meanwhile is one message, and one step to undo."""
        with LOCK:
            if not self._batches:
                self._history.action = Action(PYTHON, next(_commands))
            self._batches += 1
            try:
                yield
            finally:
                self._batches -= 1
                self.send_state(())

    def _send_unsent(self) -> None:
        unsent, self._unsent = self._unsent, set()
        super().send_state(sorted(unsent))

    def _encoded(self) -> bytes:
        with LOCK:
            return encode_frame(self._board, self._ledger, self._sight(), self._history)
