"""What can be asked of a picture, checked before any work is done."""

import reprlib
from dataclasses import dataclass, fields
from numbers import Real
from typing import Any, Literal

from sparselife.board.limits import ZOOM_RANGE
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds

# Browsers slow down a GIF that asks for more than 50 frames a second.
SPEED_RANGE = (0.1, 50)


@dataclass
class Options:
    """None leaves the choice to the board, or to the kind of file."""

    window: Bounds | Literal["fit"] | None = None
    zoom: float | None = None
    start: int = 0
    generations: int | None = None
    step: int = 1
    speed: float | None = None
    theme: str | None = None
    labels: bool = True

    @staticmethod
    def of(given: dict[str, Any]) -> "Options":
        known = [field.name for field in fields(Options)]
        for name in given:
            if name not in known:
                raise TypeError(f"A picture has no option {name!r}. It has {', '.join(known)}.")
        return Options(**given)

    def __post_init__(self) -> None:
        if isinstance(self.window, str):
            if self.window != "fit":
                raise ValueError(
                    f"window is 'fit' or (x_min, y_min, x_max, y_max), not {self.window!r}."
                )
        elif self.window is not None:
            Pattern().cropped(self.window)  # It checks bounds, and says what is wrong.
            x_min, y_min, x_max, y_max = map(int, self.window)
            self.window = x_min, y_min, x_max, y_max
            checks.require_in_reach(self.window)
        self.zoom = _number(self.zoom, "zoom", *ZOOM_RANGE)
        self.speed = _number(self.speed, "speed", *SPEED_RANGE)
        self.start = checks.natural(self.start, "start")
        self.step = checks.positive(self.step, "step")
        if self.generations is not None:
            self.generations = checks.positive(self.generations, "generations")
        if self.theme not in (None, "light", "dark"):
            raise ValueError(f"theme is 'light' or 'dark', not {reprlib.repr(self.theme)}.")
        self.labels = checks.bit(self.labels, "labels")


def _number(value: Any, what: str, low: float, high: float) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{what} must be a number, not {reprlib.repr(value)}.")
    if value < low or not value <= high:
        raise ValueError(f"{what} must be from {low:g} to {high:g}, not {value}.")
    return float(value)
