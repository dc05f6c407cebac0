"""The same soups under each of some rules: cut into batches, run, and added up."""

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from sparselife.analysis.soups.batch import Batch, Limits, Outcome
from sparselife.analysis.soups.executors import checked_executor, outcomes
from sparselife.analysis.soups.journal import Journal
from sparselife.analysis.soups.recipe import Recipe
from sparselife.analysis.soups.totals import Totals
from sparselife.core.errors import LimitError
from sparselife.core.progress import progress
from sparselife.core.rule import Rule

MAX_SOUPS = 10**9

# A batch has about this many cells at the start: 100 soups of the usual size.
_BATCH_AREA = 100 * 16**2


def run_job(
    name: str,
    rules: Sequence[Rule],
    soups: int,
    recipe: Recipe,
    is_seeded: bool,
    limits: Limits,
    executor: Any,
    path: str | os.PathLike[str] | None,
) -> tuple[Recipe, list[Totals]]:
    """`name` is "search" or "survey". Unless `is_seeded`, a journal's own seed is used."""
    total, executor = len(rules) * soups, checked_executor(executor)
    if total > MAX_SOUPS:
        raise LimitError(f"{total:,} soups are past the limit of {MAX_SOUPS:,} for one {name}.")
    for rule in rules:
        recipe.require_room(rule)
    journal = None
    if path is not None:
        call = {"function": name, "list of rules": [str(rule) for rule in rules], "soups": soups}
        call |= {"size": recipe.size, "symmetry": recipe.symmetry}
        journal = Journal(path, call, recipe.seed, is_seeded)
        recipe = replace(recipe, seed=journal.seed)

    size = max(1, _BATCH_AREA // max(recipe.size, 16) ** 2)
    per_rule = -(-soups // size)
    # By the rule's index. Nothing is made ahead, so that memory follows the work done.
    totals: dict[int, Totals] = {}

    def batch_at(index: int) -> Batch:
        numbers = range(soups)[index % per_rule * size :][:size]
        return Batch(rules[index // per_rule], recipe, numbers, limits, name == "search", total)

    def totals_of(row: int) -> Totals:
        return totals.get(row) or totals.setdefault(row, Totals(rules[row]))

    def is_done(index: int, batch: Batch) -> bool:
        return totals_of(index // per_rule).has(batch.numbers)

    with progress(total, name.title(), "soup") as advance:

        def add(index: int, outcome: Outcome) -> None:
            if not is_done(index, batch := batch_at(index)):
                totals_of(index // per_rule).add(batch.numbers, outcome)
                advance(len(batch.numbers))

        for index, outcome in journal.read(batch_at) if journal else ():
            add(index, outcome)
        batches = ((index, batch_at(index)) for index in range(len(rules) * per_rule))
        left = (each for each in batches if not is_done(*each))
        with closing(outcomes(left, executor)) as finished:
            for index, outcome in finished:
                if journal:
                    journal.add(index, outcome)
                add(index, outcome)
    return recipe, list(map(totals_of, range(len(rules))))
