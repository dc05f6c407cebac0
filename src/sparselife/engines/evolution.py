"""evolve and generations: check the request, pick an engine, and label what it returns."""

from collections.abc import Iterator

from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import RuleLike
from sparselife.engines import bounded, hashlife, tally_engine, tile_engine

_ENGINES: dict[str, bounded.Engine] = {
    "auto": tile_engine.advance,
    "tally": tally_engine.advance,
    "tiles": tile_engine.advance,
    "hashlife": hashlife.advance,
}


def evolve(
    cells: Cells, times: int = 1, *, rule: "RuleLike | None" = None, engine: str = "auto"
) -> Pattern:
    """The pattern, `times` generations on, under its own rule unless another is given.

    Every engine gives the same result. "tally" is the algorithm as taught, in plain Python;
    "tiles" steps 64 cells a machine word, and is what "auto" uses.
    """
    times = checks.natural(times, "times")
    if checks.string(engine, "engine") not in _ENGINES:
        choices = ", ".join(map(repr, _ENGINES))
        raise ValueError(f"The engine {engine!r} does not exist. Use one of {choices}.")
    pattern = Pattern(cells, rule=rule)
    if engine == "hashlife" and pattern.rule.grid:
        raise ValueError(
            f"HashLife runs only on the endless plane, and {pattern.rule} has a bounded grid. "
            "Use engine='auto'."
        )
    generation = checks.generation_number(pattern.generation + times)
    if not times:
        return pattern
    if grid := pattern.rule.grid:
        storage, background = bounded.advance(_ENGINES[engine], pattern, grid, times)
    else:
        storage, background = _ENGINES[engine](pattern, times)
    return pattern._holding(storage).replace(generation=generation, background=background)


def generations(cells: Cells, *, rule: "RuleLike | None" = None) -> Iterator[Pattern]:
    """The pattern itself and then each later generation, without end."""

    def onwards(pattern: Pattern) -> Iterator[Pattern]:
        while True:
            yield pattern
            pattern = evolve(pattern)

    # Outside the generator, so that bad input fails here and not at the first next().
    return onwards(Pattern(cells, rule=rule))
