"""evolve and generations: check the request, pick an engine, and make a Pattern of its result."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, repeat

from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern, with_storage
from sparselife.core.progress import hidden, progress
from sparselife.core.rule import RuleLike
from sparselife.engines import auto, tally_engine
from sparselife.engines.grids import bounded, whole_grid
from sparselife.engines.hashlife import HashLifeRun
from sparselife.engines.runs import Engine, OnProgress, State, engine_of
from sparselife.engines.tiles import bitmap
from sparselife.engines.tiles.engine import TileRun

_ENGINES: dict[str, Engine] = {
    "auto": auto.advance,
    "tally": tally_engine.advance,
    "tiles": engine_of(TileRun),
    "hashlife": engine_of(HashLifeRun),
}


def evolve(
    cells: Cells, times: int = 1, *, rule: "RuleLike | None" = None, engine: str = "auto"
) -> Pattern:
    """The pattern, `times` generations on, under its own rule unless another is given.

    Every engine gives the same result. "tally" is the algorithm as taught, in plain Python;
    "tiles" steps 64 cells a machine word; "hashlife" leaps over whatever repeats; and "auto"
    chooses between those two. A long call shows a progress bar, and an interrupt stops it.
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
        storage, background = _advance(engine, pattern, times, lambda _: None)
    else:
        with progress(times, "Evolving", "gen") as report:
            storage, background = _advance(engine, pattern, times, report)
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


def _advance(engine: str, pattern: Pattern, times: int, report: OnProgress) -> State:
    if grid := pattern.rule.grid:
        if engine != "tally" and whole_grid.suits(pattern, grid, times):
            return whole_grid.advance(pattern, grid, times, report)
        on_grid = _ENGINES["tiles" if engine == "auto" else engine]
        return bounded.advance(on_grid, pattern, grid, times, report)
    return _ENGINES[engine](pattern, times, report)


def generations(cells: Cells, *, rule: "RuleLike | None" = None) -> Iterator[Pattern]:
    """The pattern itself and then each later generation, without end."""
    pattern = Pattern(cells, rule=rule)  # Now, so that bad input does not wait for next().
    return (later for later in accumulate(repeat(1), evolve, initial=pattern))
