"""A run in slices of time, for play. No work is lost between slices.

The engine is told of the whole run. Asked for a few generations at a time, it would never find
HashLife worth starting.
"""

import time

from sparselife.core import checks, progress
from sparselife.core.pattern import Pattern, with_storage
from sparselife.engines import auto, evolution

# Play seldom ends with the run in hand, so this many more generations are expected.
_LATER = 256
# A slice may last this long if it has no later generation to show, or if showing one is slow.
_LONGEST_SLICE_SECONDS = 0.5
# A slice works this many times as long as the last one took to make its pattern.
_WORK_PER_COPY = 3


class Playback:
    def __init__(self, pattern: Pattern, generation: int) -> None:
        self.generation = checks.generation_number(generation)
        """Where the run ends."""
        self._pattern, self._copy_seconds = pattern, 0.0
        times = generation - pattern.generation
        with progress.hidden():
            if pattern.rule.grid:
                self._run = evolution.start(pattern, times, "auto")
            else:
                self._run = auto.start(pattern, times, later=_LATER)

    def advance(self, deadline: float) -> Pattern:
        """The latest generation, once `time.monotonic()` has passed the deadline.

        That is the same pattern as before if the engine is in the middle of a long step.
        """
        run, left, began = self._run, self._run.left, time.monotonic()
        latest = max(deadline, began + _LONGEST_SLICE_SECONDS)
        earliest = min(max(deadline, began + _WORK_PER_COPY * self._copy_seconds), latest)
        with progress.hidden():  # The board itself shows how far play has got.
            run.work()
            while run.left and time.monotonic() < (earliest if run.left < left else latest):
                run.work()
        if run.left < left:
            began = time.monotonic()
            later = with_storage(self._pattern, *(run.now() if run.left else run.finish()))
            self._pattern = later.replace(generation=self.generation - run.left)
            self._copy_seconds = time.monotonic() - began
        return self._pattern

    def close(self) -> None:
        """End the run early, and leave what HashLife has learnt for the next."""
        if isinstance(self._run, auto.AutoRun):
            self._run.close()
