"""A window and a run of generations, as SVG, PNG or animated GIF."""

import warnings
from collections.abc import Generator
from contextlib import closing

from sparselife.board.camera import USUAL_WIDTH
from sparselife.board.marks import Marks
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.progress import progress
from sparselife.core.storage import Bounds
from sparselife.engines import evolve
from sparselife.export import raster, vector
from sparselife.export.layout import Layout
from sparselife.export.lettering import has_pillow, lacking
from sparselife.export.options import SPEED_RANGE, Options
from sparselife.export.overlay import with_room_for_labels
from sparselife.export.previews import board_theme, board_window
from sparselife.export.snapshot import Snapshot
from sparselife.export.window import Window, union, with_margin, worth_showing

EXTENSIONS = (".svg", ".png", ".gif")

MAX_SIDE = 16_000
MAX_PIXELS = 32_000_000
MAX_STRIP_FRAMES = 100
MAX_GIF_FRAMES = 1000
# Pillow holds every frame until the end, at a byte a pixel.
MAX_GIF_PIXELS = 400_000_000
# Equal frames are merged, and one frame cannot last much longer than this.
MAX_GIF_SECONDS = 600

_GIF_FRAMES, _GIF_SPEED = 60, 10.0
_SIZE = USUAL_WIDTH, 400
_STRIP_SIZE, _STRIP_ZOOM = (320, 200), 24


def render(
    pattern: Pattern, extension: str, options: Options, board: Snapshot | None = None
) -> bytes:
    """The content of a picture file. What the options leave open comes from `board`."""
    if extension != ".svg" and not has_pillow():
        raise ModuleNotFoundError(
            f"Saving a {extension} needs Pillow, which is not installed. "
            "Run %pip install pillow in a notebook, or save an .svg.",
            name="PIL",
        )
    animated = extension == ".gif"
    speed = options.speed or _speed(board)
    count = _frame_count(pattern, options, animated, speed)
    marks = board.marks if board else Marks()
    is_strip = count > 1 and not animated
    # A change of background on every frame would flash the whole picture.
    flashes = pattern.rule[False, 0] and not pattern.rule[True, 255] and options.step % 2 == 1

    def laid_out(window: Window) -> Layout:
        layout = Layout(
            window,
            options.theme or (board_theme(board) if board else "light"),
            axes=options.labels,
            caption=options.labels,
            hides_background=animated and count > 1 and flashes,
            marks=marks,
            changes=bool(board and board.view["changes"]),
        )
        _require_room(layout, count, animated)
        return layout

    def showing(bounds: Bounds) -> Layout:
        if options.zoom:
            window = Window.at(bounds, options.zoom)
        elif is_strip:
            window = Window.within(bounds, _STRIP_SIZE, _STRIP_ZOOM)
        else:
            window = Window.within(bounds, _SIZE)
        is_given = isinstance(options.window, tuple)
        return laid_out(window if is_given else with_room_for_labels(window, marks))

    layout = None
    if isinstance(options.window, tuple):
        layout = showing(options.window)
    elif options.window is None and board and not board.fit and not is_strip:
        view = board_window(board)
        layout = showing(view.bounds) if options.zoom else laid_out(view)

    first = evolve(pattern, options.start)
    if layout is None:
        # The run is made twice, since keeping it could take any amount of memory.
        bounds = marks.bounds
        with closing(_run(first, count, options.step, "Measuring")) as run:
            for later in run:
                if bounds := union(bounds, worth_showing(later)):
                    showing(with_margin(bounds))  # Refuses as soon as the picture is too large.
        layout = showing(with_margin(bounds))

    if extension != ".svg":
        _warn_of_lacking_letters(layout)
    with closing(_run(first, count, options.step, "Drawing")) as run:
        if animated:
            return raster.gif(run, layout, speed)
        if extension == ".svg":
            return vector.picture(run, count, layout, vector.MAX_RUNS)
        return raster.png(run, count, layout)


def _run(pattern: Pattern, count: int, step: int, task: str) -> Generator[Pattern, None, None]:
    with progress(count, task, "frame") as advance:
        for number in range(count):
            pattern = evolve(pattern, step if number else 0)
            yield pattern
            advance(1)


def _warn_of_lacking_letters(layout: Layout) -> None:
    if letters := {letter for tag in layout.overlay.tags for letter in lacking(tag.words)}:
        warnings.warn(
            f"No font was found for {''.join(sorted(letters))!r}, so the picture has boxes in "
            "their place. An .svg or an .html uses its reader's fonts.",
            stacklevel=5,  # The caller of Life.save.
        )


def _speed(board: Snapshot | None) -> float:
    return min(max(board.view["speed"], 1.0), SPEED_RANGE[1]) if board else _GIF_SPEED


def _frame_count(pattern: Pattern, options: Options, animated: bool, speed: float) -> int:
    step = options.step
    generations = options.generations or (_GIF_FRAMES * step if animated else 1)
    count = -(-generations // step)
    kind, most = ("GIF", MAX_GIF_FRAMES) if animated else ("strip", MAX_STRIP_FRAMES)
    if count > most:
        raise LimitError(
            f"That is {count:,} frames, and a {kind} holds at most {most:,}. "
            f"Ask for fewer generations, or a step of {-(-generations // most):,}."
        )
    if animated and count / speed > MAX_GIF_SECONDS:
        raise LimitError(
            f"That GIF would last {count / speed:,.0f} seconds, and the limit is "
            f"{MAX_GIF_SECONDS}. Ask for fewer generations or more speed."
        )
    checks.generation_number(pattern.generation + options.start + (count - 1) * step)
    return count


def _require_room(layout: Layout, count: int, animated: bool) -> None:
    width, height = layout.size if animated else layout.strip(count)[0]
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        raise LimitError(
            f"The picture needs {width:,} × {height:,} pixels, and the limit is {MAX_SIDE:,} a "
            f"side and {MAX_PIXELS:,} in all. Choose a smaller zoom or window."
        )
    if animated and count * width * height > MAX_GIF_PIXELS:
        raise LimitError(
            f"{count:,} frames of {width:,} × {height:,} pixels are past a GIF's limit of "
            f"{MAX_GIF_PIXELS:,} pixels. Choose fewer frames, or a smaller zoom or window."
        )
