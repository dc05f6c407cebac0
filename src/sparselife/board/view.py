"""The settings of a board's view, each declared once. `js/board/view.ts` is the twin.

`Life` gets a trait for each, pages are sent it, and a published page holds it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sparselife.board.camera import USUAL_WIDTH, extent_with, fitted
from sparselife.board.controls import checked_controls
from sparselife.board.limits import EMPTY_ZOOM, HEIGHT_RANGE, SPEED_RANGE, ZOOM_RANGE
from sparselife.board.marks import Marks
from sparselife.board.puzzle import Puzzle
from sparselife.board.shading import Shading
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds

STAGES = ("population", "expand", "tally", "select", "next")

UNDONE_SETTINGS = ("selection", "center", "zoom")
"""Those that Undo brings back, with an edit that changed them."""

Value = TypeVar("Value")


@dataclass(frozen=True)
class Setting(Generic[Value]):
    check: Callable[[Any], Any]
    """Returns the value in its usual type, or raises."""
    default: Value
    help: str = ""
    from_page: bool = True
    """Whether a page may assign it."""

    if TYPE_CHECKING:  # On a `Life`, a trait stands in its place.

        def __get__(self, owner: object, kind: object = None) -> Value: ...
        def __set__(self, owner: object, value: Any) -> None: ...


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
USUAL_SIZE = (float(USUAL_WIDTH), 400.0)
checked_size = _pair(_number(1, 100_000), "a width and a height")


class Settings:
    playing = Setting(
        _flag, False, "Whether the board plays. It advances only while it is shown in a page."
    )
    speed = Setting(
        _number(*SPEED_RANGE), 10.0, "Generations a second during play, from 0.01 to 2^40."
    )
    center = Setting(_point, (0.0, 0.0), "The plane's (x, y) in the middle of the board.")
    zoom = Setting(
        _number(*ZOOM_RANGE), EMPTY_ZOOM, "The side of a cell in CSS pixels, from 10^-15 to 256."
    )
    height = Setting(_height, 400, "The board's height in CSS pixels, from 100 to 4,000.")
    theme = Setting(
        _one_of("auto", "light", "dark"),
        "auto",
        'The colours: "light", "dark", or "auto" to follow the notebook or the browser.',
    )
    panel = Setting[str | None](
        _one_of(None, "explain", "rule", "patterns", "chart"),
        None,
        'The open panel: "explain", "rule", "patterns" or "chart"; or None.',
    )
    stage = Setting(
        _one_of(*STAGES),
        "population",
        'The explainer\'s stage: "population", "expand", "tally", "select" or "next".',
    )
    bits = Setting(_flag, False, "Whether the explainer shows neighbour bytes, and not counts.")
    predict = Setting(
        _flag,
        False,
        "Whether the explainer begins each generation in Predict, so that a clicker can reveal it.",
        from_page=False,
    )
    selection = Setting[Bounds | None](
        _rectangle,
        None,
        "The selected rectangle, as (x_min, y_min, x_max, y_max) inclusive; or None.",
    )
    follow = Setting(
        _flag,
        False,
        "Whether the view keeps a moving pattern in the middle, until the reader pans. The view "
        "also zooms out as the pattern grows, unless code set the zoom or the reader has zoomed "
        "in on a part. Fit makes it zoom out again.",
    )
    islands = Setting(_flag, False, "Whether each far-apart group of cells has a pane of its own.")
    changes = Setting(_flag, False, "Whether cells about to be born or to die are marked.")
    colouring = Setting[str | None](
        _one_of(None, "age", "trail", "tally"),
        None,
        'What the colours show: "age", how long a cell has been alive; "trail", how long ago it '
        'last was; "tally", each square\'s count of stamps; or None. Age and trail look back 64 '
        "generations along the timeline.",
    )
    editable = Setting(
        _flag,
        True,
        "If False, a reader can play, go back, select and copy, but only code changes the board.",
        from_page=False,
    )
    controls = Setting[tuple[str, ...] | None](
        checked_controls,
        None,
        'What is shown, of "play", "step", "back", "reset", "speed", "edit", "view", '
        '"panels", "menu", "axes" and "status". None is all, and () is bare cells. The captions '
        "of islands and the legend of the shading always show.",
        from_page=False,
    )
    _clickable = Setting(_flag, False, from_page=False)
    # Whether code chose the zoom, which Follow then leaves alone. A fit or a page's zoom ends that.
    _fixed_zoom = Setting(_flag, False)
    # How many of the largest islands the reader has paged past.
    _skipped_islands = Setting(lambda value: checks.natural(value, "it"), 0)
    _shading = Setting(lambda shading: shading, Shading(), from_page=False)
    _marks = Setting(lambda marks: marks, Marks(), from_page=False)
    _puzzle = Setting[Puzzle | None](lambda puzzle: puzzle, None, from_page=False)


SETTINGS = {name: each for name, each in vars(Settings).items() if isinstance(each, Setting)}


def fitted_view(pattern: Pattern, view: Mapping[str, Any]) -> dict[str, Any]:
    """The centre and zoom that show the pattern, and the area of the view's goal."""
    puzzle = view["_puzzle"]
    bounds = extent_with(pattern, puzzle and puzzle.goal.area)
    center, zoom = fitted(bounds, USUAL_WIDTH, view["height"])
    return {"center": center, "zoom": zoom}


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
    view |= fitted_view(pattern, view | checked)
    view["_fixed_zoom"] = "zoom" in checked
    return view | checked, not checked.keys() & {"center", "zoom"}
