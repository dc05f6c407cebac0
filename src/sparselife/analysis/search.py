"""search: what many random soups leave, under one rule."""

import os
from collections import Counter
from functools import cached_property
from typing import Any

from sparselife.analysis.census import counted, kind_and_period
from sparselife.analysis.soups.batch import Limits
from sparselife.analysis.soups.job import Totals, run_job
from sparselife.analysis.soups.recipe import Recipe, SoupSymmetry
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE, Rule, RuleLike, in_short


class Search:
    """What `search` found. A notebook shows it as a gallery, rarest finds first."""

    def __init__(self, recipe: Recipe, totals: Totals) -> None:
        self._recipe, self._totals = recipe, totals

    @property
    def rule(self) -> Rule:
        """The rule that the soups ran under."""
        return self._totals.rule

    @property
    def seed(self) -> int:
        """The seed that was given, or else the one that was drawn."""
        return self._recipe.seed

    @property
    def soups(self) -> int:
        """How many soups were run. They are numbered from 0."""
        return len(self._totals.lifespans)

    @cached_property
    def counts(self) -> Counter[str]:
        """How many of each object the settled soups left, by apgcode, commonest first."""
        return Counter({find.sort.code: find.count for find in self._totals.commonest()})

    @cached_property
    def examples(self) -> dict[str, list[int]]:
        """For each apgcode, the numbers of the first ten soups that left one."""
        return {find.sort.code: list(find.soups) for find in self._totals.commonest()}

    @property
    def lifespans(self) -> list[int | None]:
        """Each soup's lifespan, as `settle` counts it; None if it is unsettled."""
        return self._totals.lifespans

    @cached_property
    def unsettled(self) -> list[int]:
        """The numbers of the soups that were given up. Nothing of theirs is in `counts`."""
        return [number for number, lifespan in enumerate(self.lifespans) if lifespan is None]

    def soup(self, number: int) -> Pattern:
        """That soup at generation 0, under the rule."""
        return self._recipe.pattern(checked_number(number, self.soups, "soup"), self.rule)

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each sort of object, commonest first, as `pandas.DataFrame` takes them.

        The keys are "apgcode", "name", "kind", "period", "speed", "count" and "soup", its first.
        """
        return [
            {"apgcode": find.sort.code, "name": find.sort.name}
            | dict(zip(("kind", "period"), kind_and_period(find.sort.code), strict=True))
            | {"speed": find.sort.speed, "count": find.count, "soup": find.soups[0]}
            for find in self._totals.commonest()
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the gallery as one HTML page, which needs no kernel and no network."""
        from sparselife.export.pages.gallery import save_gallery

        save_gallery(self, path)

    def _repr_html_(self) -> str:
        from sparselife.export.pages.gallery import gallery_html

        return gallery_html(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Search):
            return NotImplemented
        return (self._recipe, self._totals) == (other._recipe, other._totals)

    def __str__(self) -> str:
        found = f"{counted(self.counts.total(), 'object')} of {counted(len(self.counts), 'sort')}"
        left = f"; {len(self.unsettled):,} unsettled" if self.unsettled else ""
        soups = f"{counted(self.soups, 'soup')} of {in_short(self.rule)}"
        return f"{soups}, seed {self.seed}: {found}{left}"

    def __repr__(self) -> str:
        return f"<Search: {self}>"


def search(
    soups: int,
    *,
    rule: "RuleLike | None" = None,
    size: int = 16,
    symmetry: SoupSymmetry = "C1",
    seed: int | None = None,
    executor: Any = None,
    journal: str | os.PathLike[str] | None = None,
) -> Search:
    """Run random soups of `size` × `size` cells until they settle, and count what they leave.

    `symmetry` is "C1" (none), "C2" or "C4" (turns), or "D2", "D4" or "D8" (those with a mirror).
    `executor` is a `concurrent.futures.Executor` or a Dask `Client`, and does not affect the
    result. `journal` is a file of finished batches, from which the same call resumes.

    >>> search(5, seed=1).counts.most_common(1)
    [('xs4_33', 21)]
    """
    soups, recipe = checks.natural(soups, "soups"), Recipe.checked(seed, size, symmetry)
    rules = [LIFE if rule is None else Rule(rule)]
    growth = 10_000 * recipe.copies + recipe.size**2
    limits = Limits(generation=100_000, growth=growth, work=10_000 * growth)
    is_seeded = seed is not None
    recipe, [totals] = run_job("search", rules, soups, recipe, is_seeded, limits, executor, journal)
    return Search(recipe, totals)


def checked_number(number: object, count: int, noun: str) -> int:
    if (index := checks.natural(number, f"A {noun}'s number")) >= count:
        raise ValueError(f"There is no {noun} {index:,} among {count:,}, which count from 0.")
    return index
