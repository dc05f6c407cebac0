"""survey: what the same few soups do, under each of many rules."""

import os
import reprlib
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from statistics import median_low
from typing import Any

from sparselife.analysis.census import counted, kind_and_period
from sparselife.analysis.search import Search, checked_number
from sparselife.analysis.soups.batch import Limits
from sparselife.analysis.soups.job import Totals, run_job
from sparselife.analysis.soups.recipe import Recipe
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule, RuleLike

MAX_RULES = 2**20

# Lower than a search's, since most rules have soups that never settle.
_LIMITS = Limits(generation=10_000, growth=5000, work=20_000_000)


class Survey:
    """What `survey` found. A notebook shows it as a gallery, with each rule's rarest find."""

    def __init__(self, recipe: Recipe, totals: list[Totals]) -> None:
        self._recipe, self._totals = recipe, totals

    @property
    def seed(self) -> int:
        """The seed that was given, or else the one that was drawn."""
        return self._recipe.seed

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each rule, in order, as `pandas.DataFrame` takes them.

        "rule" is its text. "dies", "settles" and "grows" count its soups, and "behaviour" is the
        commonest of the three, or in a tie the later. "lifespan" is the median, and "longest" the
        greatest, of the soups that died or settled. "spaceships" and "oscillators" are lists of
        apgcodes, commonest first, and "examples" has the number of a soup for each of those.
        """
        return [_row(totals) for totals in self._totals]

    def soup(self, row: int, number: int = 0) -> Pattern:
        """That soup at generation 0, under the rule of that row."""
        totals = self._totals[checked_number(row, len(self._totals), "row")]
        return Search(self._recipe, totals).soup(number)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the gallery as one HTML page, which needs no kernel and no network."""
        from sparselife.export.pages.gallery import save_gallery

        save_gallery(self, path)

    def _repr_html_(self) -> str:
        from sparselife.export.pages.gallery import gallery_html

        return gallery_html(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Survey):
            return NotImplemented
        return (self._recipe, self._totals) == (other._recipe, other._totals)

    def __str__(self) -> str:
        rows = self.rows()
        fates = Counter(row["behaviour"] for row in rows)
        return (
            f"{counted(len(rows), 'rule')}, seed {self.seed}: soups die in {fates['dies']:,}, "
            f"settle in {fates['settles']:,} and grow in {fates['grows']:,}; "
            f"spaceships in {sum(bool(row['spaceships']) for row in rows):,}"
        )

    def __repr__(self) -> str:
        return f"<Survey: {self}>"


def survey(
    rules: Iterable[RuleLike],
    *,
    soups: int = 20,
    seed: int | None = None,
    executor: Any = None,
    journal: str | os.PathLike[str] | None = None,
) -> Survey:
    """Run the same soups of 16 × 16 under each rule, and say what became of them.

    The soups, `executor` and `journal` are those of `search`. A soup counts as one that grows if it
    has gained 5,000 cells or has not settled by about generation 10,000.

    >>> [row["behaviour"] for row in survey(["B/S", "Life", "Seeds"], soups=3, seed=1).rows()]
    ['dies', 'settles', 'grows']
    """
    if isinstance(rules, Rule | str | bytes) or not isinstance(rules, Iterable):
        raise TypeError(
            f"survey takes a list of rules, such as ['Life', 'B36/S23'], not {reprlib.repr(rules)}."
        )
    soups, recipe = checks.positive(soups, "soups"), Recipe.checked(seed, 16, "C1")
    given = list(islice(rules, MAX_RULES + 1))
    if len(given) > MAX_RULES:
        raise LimitError(f"A survey takes at most {MAX_RULES:,} rules.")
    checked, is_seeded = [Rule(rule) for rule in given], seed is not None
    return Survey(*run_job("survey", checked, soups, recipe, is_seeded, _LIMITS, executor, journal))


def _row(totals: Totals) -> dict[str, Any]:
    lifespans = [lifespan for lifespan in totals.lifespans if lifespan is not None]
    fates = {
        "dies": totals.died,
        "settles": len(lifespans) - totals.died,
        "grows": len(totals.lifespans) - len(lifespans),
    }
    examples = {find.sort.code: find.soups[0] for find in totals.commonest()}
    return {
        "rule": str(totals.rule),
        "behaviour": max(reversed(fates), key=fates.__getitem__),
        **fates,
        "lifespan": median_low(lifespans) if lifespans else None,
        "longest": max(lifespans, default=None),
        "spaceships": [code for code in examples if kind_and_period(code)[0] == "spaceship"],
        "oscillators": [code for code in examples if kind_and_period(code)[0] == "oscillator"],
        "examples": examples,
    }
