"""A widget that keeps a `Board` in step with any number of pages: see docs/architecture.md."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

import anywidget
import traitlets

from sparselife.board.board import Board
from sparselife.board.frame import encode_frame
from sparselife.board.history import Action, History
from sparselife.board.ledger import PYTHON, Ledger
from sparselife.board.streaming import Sight
from sparselife.board.upload import Upload
from sparselife.widget.outbox import Delivery
from sparselife.widget.sender import Sender
from sparselife.widget.traits import Derived, Shared, Shown, flag, from_json

# Some hosts handle a page's messages on another thread while a cell runs. One lock serves all
# boards, because boards that observe each other would deadlock on a lock each.
LOCK = threading.RLock()

_restorations = itertools.count()
_commands = itertools.count()

_Method = TypeVar("_Method", bound=Callable[..., None])


def command(method: _Method) -> _Method:
    """Hold the lock. All that the method changes is one message, and one step to undo.

    It is no context manager, because an interrupt can keep one of those from cleaning up.
    """

    @wraps(method)
    def run(self: SyncedBoard, /, *arguments: Any, **keywords: Any) -> None:
        with LOCK:
            sender = self._sender
            self._begin_action()
            sender.holds += 1
            try:
                try:
                    method(self, *arguments, **keywords)
                finally:
                    sender.holds -= 1
                    sender.request()
            except KeyboardInterrupt:  # It may have come between a change and the news of it.
                self._ledger.record(PYTHON)
                self.send_state("_frame")
                raise

    return cast(_Method, run)


class SyncedBoard(anywidget.AnyWidget):
    # As text: anywidget would watch a path for each widget, and so keep every one for ever.
    _esm = (Path(__file__).parent / "static" / "widget.js").read_text("utf-8")

    playing = Shared(flag, False, help="Whether it plays. It advances only while a view is shown.")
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
        self._sender = Sender(super().send_state, LOCK)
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
        with LOCK:
            self._begin_action()
            self._sender.holds += 1
            try:
                with super().hold_trait_notifications(), self._rolling_back():
                    yield
            finally:
                self._sender.holds -= 1
                self._sender.request()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Send traits to the pages: all of them at once, or those named, throttled."""
        with LOCK:
            if key is None:
                super().send_state()
            elif self.comm is not None:
                self._sender.request([key] if isinstance(key, str) else key)

    @command
    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take a page's edits and its view. Whatever else it assigns is ignored."""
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
                self.traits()[name].validate(self, from_json(value, self))
            except traitlets.TraitError as error:
                self._tell(str(error))
                view |= self.get_state(name)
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

    @command
    def _change(self, change: Callable[[History], None], *, replaces: bool = False) -> None:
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
    def _rolling_back(self) -> Iterator[None]:
        """traitlets takes back each trait after an error, but knows nothing of Reset and Undo."""
        before = self._history.copy()
        try:
            yield
        except traitlets.TraitError:
            if self._history.now is not before.now:
                self._history = before
                self._change(lambda _: None, replaces=True)
            raise

    def _begin_action(self) -> None:
        """A command inside another, such as an observer's, belongs to the outer one's step."""
        if not self._sender.holds:
            self._history.action = Action(PYTHON, next(_commands))

    def _encoded(self) -> bytes:
        with LOCK:
            return encode_frame(self._board, self._ledger, self._sight(), self._history)
