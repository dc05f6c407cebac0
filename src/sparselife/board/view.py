"""The settings of a board's view: each one's default, and the check that a value must pass.

`js/board/view.ts` is the twin. `Life` has a trait for each.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sparselife.board.camera import USUAL_WIDTH, extent, fitted
from sparselife.board.controls import checked_controls
from sparselife.board.limits import EMPTY_ZOOM, HEIGHT_RANGE, SPEED_RANGE, ZOOM_RANGE
from sparselife.board.marks import Marks
from sparselife.board.shading import Shading
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds

STAGES = ("population", "expand", "tally", "select", "next")


class Setting(NamedTuple):
    check: Callable[[Any], Any]
    """Returns the value in its usual type, or raises."""
    default: Any


def _flag(value: object) -> bool:
    return checks.bit(value, "it")


def _number(low: float, high: float) -> Callable[[object], float]:
    return lambda value: checks.real(value, "it", low, high)


def _height(value: object) -> int:
    return int(checks.real(checks.integer(value, "it"), "it", *HEIGHT_RANGE))


def _pair(check: Callable[[object], float], what: str) -> Callable[[Any], tuple[float, float]]:
    def check_both(value: Any) -> tuple[float, float]:
        try:
            first, second = value
        except (TypeError, ValueError):
            raise TypeError(f"{value!r} is not {what}.") from None
        return check(first), check(second)

    return check_both


def _one_of(*choices: str | None) -> Callable[[object], str | None]:
    return lambda value: checks.choice(value, "it", choices)


def _rectangle(value: object) -> Bounds | None:
    if value is None:
        return None
    bounds = checks.bounds(value)
    checks.require_in_reach(bounds)
    return bounds


_point = _pair(_number(-checks.MAX_COORDINATE - 1, checks.MAX_COORDINATE + 1), "an (x, y) pair")

SETTINGS = {
    "playing": Setting(_flag, False),
    "speed": Setting(_number(*SPEED_RANGE), 10.0),
    "center": Setting(_point, (0.0, 0.0)),
    "zoom": Setting(_number(*ZOOM_RANGE), EMPTY_ZOOM),
    "height": Setting(_height, 400),
    "theme": Setting(_one_of("auto", "light", "dark"), "auto"),
    "panel": Setting(_one_of(None, "explain", "rule", "patterns", "chart"), None),
    "stage": Setting(_one_of(*STAGES), "population"),
    "bits": Setting(_flag, False),
    "selection": Setting(_rectangle, None),
    "follow": Setting(_flag, False),
    "islands": Setting(_flag, False),
    "changes": Setting(_flag, False),
    "editable": Setting(_flag, True),
    "controls": Setting(checked_controls, None),
    "_clickable": Setting(_flag, False),
    "_fixed_zoom": Setting(_flag, False),
    "_shading": Setting(lambda shading: shading, Shading()),
    "_marks": Setting(lambda marks: marks, Marks()),
}

# What a page reports, and a saved page does not keep.
BOARD_SIZE = Setting(_pair(_number(1, 100_000), "a width and a height"), (USUAL_WIDTH, 400))
FIT_NUMBER = Setting(lambda value: checks.natural(value, "a fit's number"), 0)


def opening_view(pattern: Pattern, given: Mapping[str, Any]) -> tuple[dict[str, Any], bool]:
    """Every setting of a new board, and whether a page should fit it to its own width.

    The two are a `Snapshot`'s `view` and `fit`.
    """
    view = {name: setting.default for name, setting in SETTINGS.items()}
    checked = {}
    for name, value in given.items():
        try:
            checked[name] = SETTINGS[name].check(value)
        except (ValueError, TypeError) as error:
            raise type(error)(f"Cannot set {name}: {error}") from None
    view["center"], view["zoom"] = fitted(extent(pattern), USUAL_WIDTH, (view | checked)["height"])
    view["_fixed_zoom"] = "zoom" in checked
    return view | checked, not checked.keys() & {"center", "zoom"}
