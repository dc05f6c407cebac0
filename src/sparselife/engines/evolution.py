"""evolve and generations: check the request, pick an engine, and make a Pattern of its result."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, repeat

from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern, with_storage
from sparselife.core.progress import hidden, progress
from sparselife.core.rule import RuleLike
from sparselife.engines import auto
from sparselife.engines.grids import whole_grid
from sparselife.engines.grids.bounded import BoundedRun
from sparselife.engines.hashlife import HashLifeRun
from sparselife.engines.runs import Engine, Run, completed
from sparselife.engines.tally_engine import TallyRun
from sparselife.engines.tiles import bitmap
from sparselife.engines.tiles.engine import TileRun

_ENGINES: dict[str, Engine] = {
    "auto": auto.start,
    "tally": TallyRun,
    "tiles": TileRun,
    "hashlife": HashLifeRun,
}


def evolve(
    cells: Cells, times: int = 1, *, rule: "RuleLike | None" = None, engine: str = "auto"
) -> Pattern:
    """Compute a later generation of a pattern.

    A call that has run for a second shows a progress bar. An interrupt stops it within a second.

    Parameters
    ----------
    cells : Pattern, str or iterable of (x, y)
        The cells to start from: anything that `Pattern` takes, such as a name from the library.
    times : int, default 1
        How many generations to go on by.
    rule : Rule or str, optional
        The rule to run under. By default it is the pattern's own, or Life for bare cells.
    engine : {"auto", "tally", "tiles", "hashlife"}, default "auto"
        How to compute. Every engine gives the same cells. "tally" is the algorithm as taught, in
        plain Python. "tiles" steps 64 cells at a time, and suits soups, short runs and bounded
        grids. "hashlife" skips whatever repeats, and suits guns, machines and very long runs.
        "auto" takes whichever of the last two costs less.

    Returns
    -------
    Pattern
        A new pattern, whose `generation` is greater by `times`.

    Raises
    ------
    ValueError
        If `times` is negative, or if "hashlife" is asked to run on a bounded grid.
    LimitError
        If the work needs more memory than `memory_budget` allows.

    Examples
    --------
    >>> sl.evolve("glider", 4) == sl.library["glider"].moved(1, -1)
    True
    >>> sl.evolve("gosper glider gun", 10**12).population
    166666666713
    >>> sl.evolve("block", rule="Seeds").population
    8
    """
    times = checks.natural(times, "times")
    engine = checks.choice(engine, "engine", _ENGINES)
    pattern = Pattern(cells, rule=rule)
    if engine == "hashlife" and pattern.rule.grid:
        raise ValueError(
            f"HashLife runs only on the endless plane, and {pattern.rule} has a bounded grid. "
            "Use engine='auto'."
        )
    generation = checks.generation_number(pattern.generation + times)
    if not times:
        return pattern
    if times == 1:  # There is no progress to show, and every microsecond counts.
        storage, background = completed(start(pattern, times, engine), lambda _: None)
    else:
        with progress(times, "Evolving", "gen") as report:
            storage, background = completed(start(pattern, times, engine), report)
    return with_storage(pattern, storage, background).replace(generation=generation)


def populations(pattern: Pattern, offsets: Sequence[int]) -> Iterator[int]:
    """The population after each of these increasing numbers of generations, from one run."""
    gaps = [after - before for before, after in pairwise([0, *offsets])]
    if pattern.rule.grid or max(gaps) <= bitmap.MAX_TIMES:
        for gap in gaps:
            with hidden():
                pattern = evolve(pattern, gap)
            yield pattern.population
        return
    run = auto.AutoRun(pattern, 0, later=offsets[-1])
    for gap in gaps:
        run.extend(gap)
        while run.left:
            run.work()
        yield run.population
    run.finish()


def start(pattern: Pattern, times: int, engine: str) -> Run:
    if grid := pattern.rule.grid:
        if engine != "tally" and whole_grid.suits(pattern, grid, times):
            return whole_grid.WholeGridRun(pattern, grid, times)
        return BoundedRun(_ENGINES["tiles" if engine == "auto" else engine], pattern, grid, times)
    return _ENGINES[engine](pattern, times)


def generations(cells: Cells, *, rule: "RuleLike | None" = None) -> Iterator[Pattern]:
    """Go through a pattern's generations one by one, without end.

    Each is computed when it is asked for. To get to one far-off generation, `evolve` is quicker.

    Parameters
    ----------
    cells : Pattern, str or iterable of (x, y)
        The cells to start from: anything that `Pattern` takes.
    rule : Rule or str, optional
        The rule to run under. By default it is the pattern's own.

    Returns
    -------
    iterator of Pattern
        The pattern itself, and then each later generation. Stop it with `break` or
        `itertools.islice`.

    Examples
    --------
    >>> from itertools import islice
    >>> [pattern.population for pattern in islice(sl.generations("r-pentomino"), 5)]
    [5, 6, 7, 9, 8]
    """
    pattern = Pattern(cells, rule=rule)  # Now, so that bad input does not wait for next().
    return (later for later in accumulate(repeat(1), evolve, initial=pattern))
