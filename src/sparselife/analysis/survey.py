"""survey: what the same few soups do, under each of many rules."""

import os
import reprlib
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Any

from sparselife.analysis.census import counted, kind_and_period
from sparselife.analysis.search import checked_number
from sparselife.analysis.soups import cards
from sparselife.analysis.soups.batch import Limits
from sparselife.analysis.soups.job import run_job
from sparselife.analysis.soups.recipe import Recipe
from sparselife.analysis.soups.totals import Totals
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule, RuleLike

MAX_RULES = 2**20

# Lower than a search's, since most rules have soups that never settle.
_LIMITS = Limits(generation=10_000, growth=5000, work=20_000_000)


class Survey:
    """What `survey` found.

    A notebook shows it as a gallery above a board, which needs no kernel. Each of up to 200 rules
    has a thumbnail of its spaceship that the fewest rules share, or else of such an oscillator.
    Clicking one puts its soup on the board, under that rule.

    Examples
    --------
    >>> print(sl.survey(["B/S", "Seeds"], soups=2, seed=1))
    2 rules, seed 1: soups die in 1, settle in 0 and grow in 1; spaceships in 0
    """

    def __init__(self, recipe: Recipe, totals: list[Totals]) -> None:
        self._recipe, self._totals = recipe, totals

    @property
    def seed(self) -> int:
        """The seed that was given, or else the one that was chosen. It repeats the soups."""
        return self._recipe.seed

    def rows(self) -> list[dict[str, Any]]:
        """List what happened under each rule, as a table that `pandas.DataFrame` takes as it is.

        Returns
        -------
        list of dict
            A row for each rule, in the order given, with these keys.

            - "rule": its text.
            - "dies", "settles" and "grows": how many of its soups did so.
            - "behaviour": the commonest of those three, or in a tie the later.
            - "lifespan" and "longest": the median and the greatest lifespan of the soups that died
              or settled, or None if none did.
            - "spaceships" and "oscillators": lists of apgcodes, commonest first.
            - "examples": for each of those apgcodes, the number of a soup that left one.

        Examples
        --------
        >>> [row] = sl.survey(["Life"], soups=3, seed=1).rows()
        >>> row["settles"], row["oscillators"]
        (3, ['xp2_7'])
        """
        return [_row(totals) for totals in self._totals]

    def soup(self, row: int, number: int = 0) -> Pattern:
        """Make one of the soups again, under one of the rules.

        Parameters
        ----------
        row : int
            Which rule, counting from 0 in the order of `rows`.
        number : int, default 0
            Which soup, counting from 0.

        Returns
        -------
        Pattern
            The soup at generation 0, under that rule.

        Raises
        ------
        ValueError
            If the survey had no such row or soup.

        Examples
        --------
        >>> print(sl.survey(["B/S", "Seeds"], soups=1, seed=1).soup(1).rule)
        B2/S
        """
        totals = self._totals[checked_number(row, len(self._totals), "row")]
        return self._recipe.pattern(checked_number(number, totals.soups, "soup"), totals.rule)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the gallery as one HTML page, which needs no kernel and no network.

        Parameters
        ----------
        path : str or path
            Where to write it. The name must end in .html.

        Raises
        ------
        ValueError
            If the name has another ending. For a table, give `rows` to `pandas.DataFrame`.

        Examples
        --------
        >>> sl.survey(["B/S", "Life"], soups=1, seed=1).save("rules.html")
        """
        from sparselife.export.pages.gallery import save_gallery

        save_gallery(self._gallery(), path)

    def _repr_html_(self) -> str:
        from sparselife.export.pages.gallery import gallery_html

        return gallery_html(self._gallery())

    def _gallery(self) -> cards.Gallery:
        return cards.of_survey(str(self), self._recipe, self.rows())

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
    """Run the same few soups under each of many rules, and say what became of them.

    The soups are 16 × 16 cells, and are the first of a `search` with the same seed. They start on
    a dead background, and a soup has died when nothing differs from the background.

    Parameters
    ----------
    rules : iterable of Rule or str
        The rules to try, up to 1,048,576 of them.
    soups : int, default 20
        How many soups to run under each rule, up to 10**9 in all. Each takes 4 bytes to keep.
    seed : int, optional
        The same seed gives the same soups. If none is given, one is chosen and kept in the result.
    executor : concurrent.futures.Executor or distributed.Client, optional
        Where to run the soups, as for `search`.
    journal : str or path, optional
        A file of finished batches from which the same call resumes, as for `search`.

    Returns
    -------
    Survey
        For each rule, how many soups died, settled and grew, and what they left.

    Raises
    ------
    TypeError
        If `rules` is one rule, and not a list of them.
    ValueError
        If the journal is from a call with other arguments, or a soup does not fit a rule's grid.
    LimitError
        If there are too many rules or soups.

    Notes
    -----
    A soup counts as one that grows once it passes one of these limits, which are lower than those
    of `search`.

    - 10,000 generations.
    - Its rises in population from check to check, summed: 5,000.
    - Its populations in all generations, summed: 20,000,000.
    - A period of about 300 for objects that lie within two cells of each other.

    Examples
    --------
    >>> table = sl.survey(["B/S", "Life", "Seeds"], soups=3, seed=1)
    >>> [row["behaviour"] for row in table.rows()]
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
    lifespans = totals.settled_lifespans()
    lifespans.sort()
    fates = {
        "dies": totals.died,
        "settles": len(lifespans) - totals.died,
        "grows": totals.unsettled_count,
    }
    examples = {find.sort.code: find.soups[0] for find in totals.commonest()}
    return {
        "rule": str(totals.rule),
        "behaviour": max(reversed(fates), key=fates.__getitem__),
        **fates,
        "lifespan": int(lifespans[(len(lifespans) - 1) // 2]) if len(lifespans) else None,
        "longest": int(lifespans[-1]) if len(lifespans) else None,
        "spaceships": [code for code in examples if kind_and_period(code)[0] == "spaceship"],
        "oscillators": [code for code in examples if kind_and_period(code)[0] == "oscillator"],
        "examples": examples,
    }
