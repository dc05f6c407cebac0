"""A window and a run of generations, as SVG, PNG or animated GIF."""

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial, reduce

from sparselife.board.camera import USUAL_WIDTH
from sparselife.board.lookback import COLOURING
from sparselife.board.marks import Marks
from sparselife.board.shading import Shading
from sparselife.core import checks
from sparselife.core.errors import LimitError, warn_caller
from sparselife.core.pattern import Pattern
from sparselife.core.progress import progress
from sparselife.core.storage import Bounds
from sparselife.engines import evolve
from sparselife.export.pictures import raster, scene, vector
from sparselife.export.pictures.colouring import Colourer
from sparselife.export.pictures.font import has_pillow
from sparselife.export.pictures.layout import Layout
from sparselife.export.pictures.marks import with_room_for_labels
from sparselife.export.pictures.options import SPEED_RANGE, Options
from sparselife.export.pictures.shapes import Size
from sparselife.export.pictures.stepper_run import StepperRun
from sparselife.export.pictures.window import Window, bounds_to_show, in_view, union, with_margin
from sparselife.export.snapshot import Snapshot, title_of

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
PANES_WIDTH = 840
_STRIP_SIZE, _STRIP_ZOOM = (320, 200), 24

_Advance = Callable[[Pattern, int], Pattern]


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
    marks, shading = (board.marks, board.shading) if board else (Marks(), Shading())
    is_strip = count > 1 and not animated
    puzzle = board.puzzle if board and not is_strip else None
    # A change of background on every frame would flash the whole picture.
    flashes = pattern.rule[False, 0] and not pattern.rule[True, 255] and options.step % 2 == 1
    changes = bool(board and board.view["changes"])
    looks_ahead = count > 1 or options.start > 0 or changes
    run = StepperRun(board.stepper) if board and board.stepper and looks_ahead else None
    advance: _Advance = run.evolve if run else evolve
    if colourer := Colourer.of(board) if board else None:
        advance = partial(colourer.evolve, advance=advance)

    def checked_layout(window: Window, panes: Size | None = None) -> Layout:
        layout = Layout(
            window,
            has_axes=options.labels,
            has_caption=options.labels,
            hides_background=animated and count > 1 and flashes,
            marks=marks,
            shading=shading,
            changes=changes,
            colourer=colourer,
            puzzle=puzzle,
            run=run,
        )
        layout = layout.with_panes(panes) if panes else layout
        _check_size(layout, count, animated)
        return layout

    def layout_for(bounds: Bounds) -> Layout:
        if options.zoom:
            window = Window.at(bounds, options.zoom)
        elif is_strip:
            window = Window.within(bounds, _STRIP_SIZE, _STRIP_ZOOM)
        else:
            window = Window.within(bounds, _SIZE)
        is_given = isinstance(options.window, tuple)
        return checked_layout(window if is_given else with_room_for_labels(window, marks))

    layout = None
    if isinstance(options.window, tuple):
        layout = layout_for(options.window)
    elif options.window is None and options.zoom is None and board and board.view["islands"]:
        size = _STRIP_SIZE if is_strip else (PANES_WIDTH, board.view["height"])
        layout = checked_layout(board_window(board), size)
    elif options.window is None and board and not board.fit and not is_strip:
        view = board_window(board)
        layout = layout_for(view.bounds) if options.zoom else checked_layout(view)

    first = advance(pattern, options.start)
    if layout is None:
        # The rule's frames are evolved twice, since keeping them could take any amount of memory.
        bounds = union(board.marked if board else None, shading.bounds)
        before_first = colourer.earlier if colourer else ()
        with closing(_frames(first, count, options.step, advance, "Measuring")) as frames:
            for later in frames:
                trails = colourer.trail_bounds() if colourer else []
                if bounds := reduce(union, trails, union(bounds, bounds_to_show(later))):
                    layout_for(with_margin(bounds))  # Refuses as soon as the picture is too large.
        if colourer:
            colourer.earlier = before_first
        layout = layout_for(with_margin(bounds))

    theme = options.theme or (board_theme(board) if board else "light")
    with closing(_frames(first, count, options.step, advance, "Drawing")) as frames:
        if animated:
            pictures = (scene.frame(later, layout) for later in frames)
            content = raster.gif(pictures, theme, speed, layout.own_colours)
        elif extension == ".svg":
            strip = scene.strip(frames, count, layout)
            content = vector.document(strip, theme, title_of(first)).encode()
        else:
            content = raster.png(scene.strip(frames, count, layout), theme, layout.own_colours)
    if colourer and colourer.has_refused:
        warn_caller(
            f"This pattern is too large to colour by {colourer.name}, so it is drawn plain. The "
            f"limit is {COLOURING['maxCells']:,} cells, in {COLOURING['maxTiles']:,} squares of "
            "32 by 32."
        )
    return content


def board_window(snapshot: Snapshot) -> Window:
    """The board's view, zoomed out if that is needed to show every mark and a goal's area."""
    center, zoom, height = (snapshot.view[name] for name in ("center", "zoom", "height"))
    view = in_view(center, zoom, height, snapshot.board.pattern.bounds)
    window, marked = Window.at(view, zoom), snapshot.marked
    if union(view, marked) != view:
        size = window.columns * window.side, window.rows * window.side
        window = Window.within(union(view, with_margin(marked)) or view, size, zoom)
    return with_room_for_labels(window, snapshot.marks)


def board_theme(snapshot: Snapshot) -> str:
    """A file has no host to follow, so "auto" is light."""
    return "dark" if snapshot.view["theme"] == "dark" else "light"


def _frames(
    pattern: Pattern, count: int, step: int, advance: _Advance, task: str
) -> Generator[Pattern, None, None]:
    with progress(count, task, "frame") as report:
        for number in range(count):
            pattern = advance(pattern, step if number else 0)
            yield pattern
            report(1)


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


def _check_size(layout: Layout, count: int, animated: bool) -> None:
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
