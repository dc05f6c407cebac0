"""Boards that share their time. With no kernel, `js/board/time-link.ts` does the same."""

from collections.abc import Iterable
from functools import partial

from sparselife.board import edits
from sparselife.board.session import Session
from sparselife.board.transaction import lock, run_transaction


class TimeLink:
    """The boards go to the latest of their generations, and take the first one's speed.

    After that, whichever moves takes the others along. Only one is `playing` at a time.
    """

    def __init__(self, sessions: Iterable[Session]) -> None:
        self._listeners = {session: partial(self._notice, session) for session in sessions}
        self._known: dict[Session, tuple[int, float, bool]] = {}
        """Each board's generation, speed and `playing`, when it was last in step."""
        self._is_writing = False
        generation = max(session.board.generation for session in self._listeners)
        # This may be slow or refused, so it comes before any change. It leaves checkpoints.
        for session in self._listeners:
            if not session.stepper:
                session.history.now.at(generation)
        run_transaction(self._start)

    def close(self) -> None:
        with lock():
            for session, listener in self._listeners.items():
                session.listeners = [each for each in session.listeners if each is not listener]

    def _start(self) -> None:
        sessions = list(self._listeners)
        latest = max(session.board.generation for session in sessions)
        player = next((session for session in sessions if session.view["playing"]), None)
        for session in sessions:
            _move(session, latest, is_reset=False)
            session.set_view({"speed": sessions[0].view["speed"], "playing": session is player})
        for session, listener in self._listeners.items():
            self._known[session] = _state_of(session)
            session.listeners.append(listener)

    def _notice(self, leader: Session) -> None:
        before, now = self._known[leader], _state_of(leader)
        self._known[leader] = now
        if now == before or self._is_writing or leader.is_quiet:
            return
        (generation, speed, playing), timeline = now, leader.history.now
        is_reset = leader.board.start.generation == generation == timeline.last
        self._is_writing = True
        try:
            for session in (each for each in self._listeners if each is not leader):
                if speed != before[1]:
                    session.set_view({"speed": speed})
                if playing and not before[2]:
                    session.set_view({"playing": False})
                if generation != before[0]:
                    _move(session, generation, is_reset)
        except Exception:
            # Play would otherwise leave the board that failed ever further behind.
            for session in self._listeners:
                session.set_view({"playing": False})
            raise
        finally:
            self._is_writing = False


def _state_of(session: Session) -> tuple[int, float, bool]:
    return session.board.generation, session.view["speed"], session.view["playing"]


def _move(session: Session, generation: int, is_reset: bool) -> None:
    """A board whose timeline begins later waits at its beginning."""
    generation = max(generation, session.history.now.first)
    if generation == session.board.generation:
        return
    if is_reset and session.board.start.generation == generation:
        session.apply(edits.reset)
    else:
        session.apply(lambda now: edits.go_to(now, generation, session.stepper))
