"""The same soups under each of some rules: cut into batches, run, and added up."""

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from sparselife.analysis.soups.batch import EXAMPLES, Batch, Limits, Outcome
from sparselife.analysis.soups.executors import checked_executor, outcomes
from sparselife.analysis.soups.journal import Journal
from sparselife.analysis.soups.naming import Sort
from sparselife.analysis.soups.recipe import Recipe
from sparselife.core.errors import LimitError
from sparselife.core.progress import progress
from sparselife.core.rule import Rule

MAX_SOUPS = 10**9

# A batch has about this many cells at the start: 100 soups of the usual size.
_BATCH_AREA = 100 * 16**2


@dataclass(frozen=True)
class Find:
    sort: Sort
    count: int
    soups: tuple[int, ...]
    """The first that had one."""


@dataclass
class Totals:
    """Of one rule's soups. They are the same in whatever order the batches are added."""

    rule: Rule
    lifespans: list[int | None]
    died: int = 0
    finds: dict[str, Find] = field(default_factory=dict)

    def add(self, numbers: range, outcome: Outcome) -> None:
        self.lifespans[numbers.start : numbers.stop] = outcome.lifespans
        self.died += outcome.died
        for sort, count, soups in outcome.finds:
            old = self.finds.get(sort.code) or Find(sort, 0, ())
            first = sorted({*old.soups, *soups})[:EXAMPLES]
            # Objects too large for an apgcode share a code, and the first stands for them all.
            sort = sort if first[0] in soups else old.sort
            self.finds[sort.code] = Find(sort, old.count + count, tuple(first))

    def commonest(self) -> list[Find]:
        return sorted(self.finds.values(), key=lambda find: (-find.count, find.sort.code))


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
        journal = Journal(path, call | {"seed": recipe.seed if is_seeded else None})
        journal.begin(recipe.seed)
        if journal.seed is not None:
            recipe = replace(recipe, seed=journal.seed)

    size = max(1, _BATCH_AREA // max(recipe.size, 16) ** 2)
    per_rule = -(-soups // size)
    totals = [Totals(rule, [None] * soups) for rule in rules]
    is_done = bytearray(len(rules) * per_rule)

    def batch_at(index: int) -> Batch:
        numbers = range(soups)[index % per_rule * size :][:size]
        return Batch(rules[index // per_rule], recipe, numbers, limits, name == "search", total)

    with progress(total, name.title(), "soup") as advance:

        def add(index: int, outcome: Outcome) -> None:
            if not is_done[index]:
                totals[index // per_rule].add(batch_at(index).numbers, outcome)
                is_done[index] = True
                advance(len(outcome.lifespans))

        for index, outcome in journal.read(batch_at) if journal else ():
            add(index, outcome)
        left = ((index, batch_at(index)) for index, done in enumerate(is_done) if not done)
        with closing(outcomes(left, executor)) as finished:
            for index, outcome in finished:
                if journal:
                    journal.add(index, outcome)
                add(index, outcome)
    return recipe, totals
