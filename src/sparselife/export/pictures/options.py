"""What can be asked of a picture, checked before any work is done."""

from dataclasses import dataclass, fields
from typing import Any, Literal

from sparselife.board.limits import ZOOM_RANGE
from sparselife.core import checks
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
            self.window = checks.bounds(self.window)
            checks.require_in_reach(self.window)
        if self.zoom is not None:
            self.zoom = checks.real(self.zoom, "zoom", *ZOOM_RANGE)
        if self.speed is not None:
            self.speed = checks.real(self.speed, "speed", *SPEED_RANGE)
        self.start = checks.natural(self.start, "start")
        self.step = checks.positive(self.step, "step")
        if self.generations is not None:
            self.generations = checks.positive(self.generations, "generations")
        self.theme = checks.choice(self.theme, "theme", (None, "light", "dark"))
        self.labels = checks.bit(self.labels, "labels")
