"""search: what many random soups leave, under one rule."""

import os
from collections import Counter
from functools import cached_property
from typing import Any

from sparselife.analysis.census import ByObject, code_for, counted, kind_and_period
from sparselife.analysis.soups import cards
from sparselife.analysis.soups.batch import Limits
from sparselife.analysis.soups.job import run_job
from sparselife.analysis.soups.recipe import Recipe, SoupSymmetry
from sparselife.analysis.soups.totals import Totals
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE, Rule, RuleLike, in_short


class Counts(ByObject, Counter[str]):
    """By apgcode. A name finds the same count, where a plain Counter would give 0."""

    def __missing__(self, label: str) -> int:
        return dict.get(self, code_for(label), 0)


class Examples(ByObject, dict[str, list[int]]):
    """By apgcode, or by name. An object that was not found has no examples."""

    def __missing__(self, label: str) -> list[int]:
        return dict.get(self, code_for(label), [])


class Search:
    """What `search` found.

    A notebook shows it as a gallery above a board, which needs no kernel. There is a thumbnail for
    each sort of object, rarest first, and for five unsettled soups, up to 200 in all. Clicking one
    puts its soup on the board.

    Examples
    --------
    >>> found = sl.search(5, seed=1)
    >>> number = found.examples["block"][0]  # The first soup that left a block.
    >>> "block" in sl.settle(found.soup(number)).census
    True
    """

    def __init__(self, recipe: Recipe, totals: Totals) -> None:
        self._recipe, self._totals = recipe, totals

    @property
    def rule(self) -> Rule:
        """The rule that the soups ran under."""
        return self._totals.rule

    @property
    def seed(self) -> int:
        """The seed that was given, or else the one that was chosen. It repeats the soups."""
        return self._recipe.seed

    @property
    def soups(self) -> int:
        """How many soups were run. They are numbered from 0."""
        return self._totals.soups

    @cached_property
    def counts(self) -> Counter[str]:
        """How many of each object the settled soups left: a `Counter` by apgcode, commonest first.

        An object can also be looked up by its name. As in a `Census`, the count is 0 if there was
        none, and a misspelt name raises `KeyError`.

        Examples
        --------
        >>> counts = sl.search(5, seed=1).counts
        >>> counts["xs4_33"], counts["block"], counts["pulsar"]
        (21, 21, 0)
        """
        return Counts({find.sort.code: find.count for find in self._totals.commonest()})

    @cached_property
    def examples(self) -> dict[str, list[int]]:
        """For each apgcode, the numbers of the first ten soups that left that object.

        An object can also be looked up by its name. The list is empty if no soup left one.

        Examples
        --------
        >>> examples = sl.search(5, seed=1).examples
        >>> examples["block"], examples["pulsar"]
        ([0, 1, 2, 3], [])
        """
        return Examples({find.sort.code: list(find.soups) for find in self._totals.commonest()})

    @cached_property
    def lifespans(self) -> list[int | None]:
        """Each soup's lifespan, as `settle` counts it, or None if the soup was given up.

        The list is made when it is first asked for, and takes 8 bytes a soup.

        Examples
        --------
        >>> found = sl.search(2, seed=1)
        >>> found.lifespans[1] == sl.settle(found.soup(1)).lifespan
        True
        """
        return self._totals.lifespans()

    @cached_property
    def unsettled(self) -> list[int]:
        """The numbers of the soups that were given up. Nothing of theirs is in `counts`.

        Examples
        --------
        >>> sl.search(2, rule="Seeds", seed=1).unsettled
        [0, 1]
        """
        return self._totals.unsettled(self.soups)

    def soup(self, number: int) -> Pattern:
        """Make one of the soups again, to look at it or to run it further.

        Parameters
        ----------
        number : int
            Which soup, counting from 0.

        Returns
        -------
        Pattern
            The soup at generation 0, under the search's rule.

        Raises
        ------
        ValueError
            If the search had no soup of that number.

        Examples
        --------
        >>> sl.search(2, seed=1).soup(1).name
        'soup 1'
        """
        return self._recipe.pattern(checked_number(number, self.soups, "soup"), self.rule)

    def rows(self) -> list[dict[str, Any]]:
        """List the finds as a table, which `pandas.DataFrame` takes as it is.

        Returns
        -------
        list of dict
            A row for each sort of object, commonest first. The keys are "apgcode", "name", "kind",
            "period", "speed", "count" and "soup", which is the first soup that left one.

        Examples
        --------
        >>> row = sl.search(5, seed=1).rows()[0]
        >>> row["name"], row["kind"], row["count"]
        ('block', 'still life', 21)
        """
        return [
            {"apgcode": find.sort.code, "name": find.sort.name}
            | dict(zip(("kind", "period"), kind_and_period(find.sort.code), strict=True))
            | {"speed": find.sort.speed, "count": find.count, "soup": find.soups[0]}
            for find in self._totals.commonest()
        ]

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
        >>> sl.search(2, seed=1).save("finds.html")
        """
        from sparselife.export.pages.gallery import save_gallery

        save_gallery(self._gallery(), path)

    def _repr_html_(self) -> str:
        from sparselife.export.pages.gallery import gallery_html

        return gallery_html(self._gallery())

    def _gallery(self) -> cards.Gallery:
        return cards.of_search(str(self), self._recipe, self._totals)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Search):
            return NotImplemented
        return (self._recipe, self._totals) == (other._recipe, other._totals)

    def __str__(self) -> str:
        found = f"{counted(self.counts.total(), 'object')} of {counted(len(self.counts), 'sort')}"
        left = f"; {count:,} unsettled" if (count := self._totals.unsettled_count) else ""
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
    """Run many random soups until they settle, and count the objects that they leave.

    Each cell of a soup is alive with probability one half. A soup comes from a hash of the seed and
    its own number, so a longer search begins with the same soups. With the `fast` extra a search is
    far quicker and uses every core, and the result is the same. It does not help on a grid that
    has an endless side or more than 65,536 cells, or on any grid under a B0 rule.

    Parameters
    ----------
    soups : int
        How many soups to run, up to 10**9. The result keeps 4 bytes for each.
    rule : Rule or str, optional
        The rule to run them under. By default it is Life.
    size : int, default 16
        The width and the height of a soup, up to 256.
    symmetry : {"C1", "C2", "C4", "D2", "D4", "D8"}, default "C1"
        "C1" is no symmetry. A "C2" soup is the same after a half turn, and a "C4" soup after a
        quarter turn. A "D2" soup is the same in a mirror, left to right. "D4" is that with a half
        turn, and "D8" with a quarter turn. The centre is a cell if `size` is odd.
    seed : int, optional
        The same seed gives the same soups. If none is given, one is chosen and kept in the result.
    executor : concurrent.futures.Executor or distributed.Client, optional
        Where to run the soups. Its workers must have sparselife too. Without the `fast` extra, give
        a `ProcessPoolExecutor` to use more than one core.
    journal : str or path, optional
        A file to which each batch, of up to 100 soups, is added as it finishes. After an interrupt
        or a crash, make the same call again to resume. With no `seed`, the journal's is used. If
        the file is deleted or replaced meanwhile, the search warns and goes on without it.

    Returns
    -------
    Search
        The objects found, and each soup's lifespan.

    Raises
    ------
    ValueError
        If the journal is from a call with other arguments, or a soup does not fit the rule's grid.
    LimitError
        If `soups` or `size` is past its limit.

    Notes
    -----
    A soup's population is checked every 120 generations, and less often from generation 1,920. The
    soup is given up, and listed in `unsettled`, once it passes one of these limits. `settle` can
    take it further.

    - 100,000 generations.
    - Its rises in population from check to check, summed: 10,000 for each copy that the symmetry
      makes, and `size` squared more.
    - Its populations in all generations, summed: 10,000 times that.
    - A period of 1,024 for objects that lie within two cells of each other.

    Examples
    --------
    >>> found = sl.search(5, seed=1, journal="life.jsonl")
    >>> found.counts.most_common(1)
    [('xs4_33', 21)]
    >>> sl.search(5, seed=1, journal="life.jsonl") == found  # This only reads the journal.
    True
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
