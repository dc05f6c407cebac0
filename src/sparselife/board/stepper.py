"""Moves along a timeline by a student's function, in place of the board's rule."""

import threading
from collections.abc import Callable
from itertools import islice
from typing import Any

from sparselife.board.timeline import Timeline
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage

MAX_POPULATION = 100_000
_MAX_MARKED = 2000


class StepperError(Exception):
    """The function gave no next generation. `error` is what a caller in Python should get."""

    def __init__(self, message: str, error: Exception) -> None:
        super().__init__(message)
        self.error = error


class Stepper:
    """`call` gives the cells that the student's `function` returns, or raises `StepperError`.

    It hands what the function printed to its second argument.
    """

    def __init__(
        self, function: Any, name: str, call: Callable[[Pattern, Callable[[str], None]], Pattern]
    ) -> None:
        self.function, self.name, self._call = function, name, call
        self._calling_threads: set[int] = set()
        # From the latest call that printed, so that a rare line does not flash past during play.
        self._printed: dict[str, str] | None = None

    def refuse_change_from_inside(self) -> None:
        if threading.get_ident() in self._calling_threads:
            raise RuntimeError("A stepper must return the next generation, not change its board.")

    def next_generation(self, pattern: Pattern) -> Pattern:
        """For a picture of later generations. It raises the function's own error."""
        try:
            return self._returned(pattern, pattern.replace(generation=pattern.generation + 1))
        except StepperError as failure:
            raise failure.error from None

    def stepped(self, timeline: Timeline, times: int) -> Timeline:
        for _ in range(times):
            _require_small(timeline.board.pattern)
            by_rule = timeline.board.stepped(1)
            returned = self._returned(timeline.board.pattern, by_rule.pattern)
            if returned == by_rule.pattern:
                timeline = timeline.advanced(by_rule)
            else:
                timeline = timeline.departed(returned, by_rule.pattern, self)
        return timeline

    def at(self, timeline: Timeline, generation: int) -> Timeline:
        """The function is called only for the generations past the timeline's end."""
        known = timeline.at(min(generation, timeline.last))
        return self.stepped(known, generation - timeline.last)

    def to_json(self, timeline: Timeline, failure: str) -> dict[str, Any]:
        """`StepperStatus` in js/board/frame.ts."""
        status: dict[str, Any] = {"name": self.name, "failure": failure, "missing": [], "extra": []}
        status["printed"] = self._printed
        departure = timeline.segment.departure
        if departure is None or departure.stepper is not self:
            return status | {"firstDeparture": None}
        if timeline.board.generation == timeline.segment.first.generation:
            status["missing"] = list(islice(departure.missing, _MAX_MARKED))
            status["extra"] = list(islice(departure.extra, _MAX_MARKED))
        return status | {"firstDeparture": departure.first}

    def _returned(self, pattern: Pattern, model: Pattern) -> Pattern:
        """The function's cells, with the generation and the other attributes of `model`."""
        _require_small(pattern)
        thread = threading.get_ident()

        def keep(text: str) -> None:
            if text.strip():
                self._printed = {"generation": str(pattern.generation), "text": text.rstrip()}

        try:
            self._calling_threads.add(thread)
            returned = self._call(pattern, keep)
        finally:
            self._calling_threads.discard(thread)
        return _require_small(with_storage(model, storage_of(returned), returned.background))


def _require_small(pattern: Pattern) -> Pattern:
    if pattern.population > MAX_POPULATION:
        message = (
            f"Generation {pattern.generation} has {pattern.population:,} cells, and a stepper "
            f"handles at most {MAX_POPULATION:,}."
        )
        raise StepperError(message, LimitError(message))
    return pattern
