"""HashLife: the future of each different square is worked out once, so repetition costs nothing."""

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Storage
from sparselife.engines.hashlife.run import Run, forget

__all__ = ["Run", "advance", "forget"]


def advance(pattern: Pattern, times: int) -> tuple[Storage, bool]:
    """The members and the background, that many generations on."""
    run = Run(pattern, times, first_step=times)
    while run.left:
        run.work()
    return run.finish()
