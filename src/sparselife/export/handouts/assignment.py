"""Chooses the exercises of a worksheet: random ones or the teacher's, for each student."""

import hashlib
import reprlib
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

import numpy as np

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import Rule
from sparselife.export.handouts import puzzles

_Item = TypeVar("_Item")

MAX_PATTERNS = 500
MAX_STUDENTS = 1000
MAX_EXERCISES = 5000
# With its margin, a larger pattern would leave squares too small to write in.
MAX_SIDE = 8


def read_roster(students: Iterable[str]) -> tuple[str, ...]:
    """The names, in one form however their spaces and accents were typed."""
    names = tuple(
        unicodedata.normalize("NFC", " ".join(checks.string(name, "A student's name").split()))
        for name in _listed(students, "students", MAX_STUDENTS, "['Ada', 'Alan']")
    )
    if "" in names:
        raise ValueError(f"Student number {names.index('') + 1} has an empty name.")
    [(commonest, times)] = Counter(names).most_common(1)
    if times > 1:
        raise ValueError(
            f"{commonest!r} is in students {times} times, and one name gives one sheet. "
            "Add an initial or a student number."
        )
    return names


def read_patterns(patterns: Iterable[Cells], rule: Rule | None) -> list[Pattern]:
    """The teacher's patterns under `rule` or, if that is None, the one that they share."""
    example = "['glider', [(0, 0), (1, 0), (2, 0)]]"
    own = [Pattern(cells) for cells in _listed(patterns, "patterns", MAX_PATTERNS, example)]
    for number, pattern in enumerate(own, 1):
        if pattern.bounds is None or pattern.background:
            raise ValueError(f"Pattern {number} must have live cells, on a dead background.")
        left, bottom, right, top = pattern.bounds
        if max(right - left, top - bottom) >= MAX_SIDE:
            raise LimitError(
                f"Pattern {number} is {right - left + 1:,} × {top - bottom + 1:,} cells, and a "
                f"worksheet has room for {MAX_SIDE} × {MAX_SIDE}."
            )
        if rule is None and pattern.rule != own[0].rule:
            raise ValueError(
                f"Pattern 1 has the rule {own[0].rule} and pattern {number} has {pattern.rule}. "
                "Choose one with rule=."
            )
    return [pattern.replace(rule=rule) for pattern in own]


def exercises(
    count: int, seed: int, rule: Rule, own: list[Pattern], student: str | None
) -> list[Pattern]:
    """One sheet's patterns, which do not depend on the other students."""
    if student is None:
        return own or _random_patterns(count, rule, checks.seeded(seed))
    digest = hashlib.sha256(f"{seed} {student}".encode()).digest()
    random = checks.seeded(int.from_bytes(digest))
    if not own:
        return _random_patterns(count, rule, random)
    return [own[index] for index in sorted(random.permutation(len(own))[:count])]


def _random_patterns(count: int, rule: Rule, random: np.random.Generator) -> list[Pattern]:
    patterns = list(islice(puzzles.puzzles(rule, random), count))
    if len(patterns) < count:
        raise LimitError(
            f"Only {len(patterns)} small patterns were found that show births, survivals and "
            f"deaths under {rule}, and {count} were asked for."
        )
    return patterns


def _listed(items: Iterable[_Item], name: str, most: int, example: str) -> list[_Item]:
    if isinstance(items, str | Pattern) or not isinstance(items, Iterable):
        raise TypeError(f"{name} is a list, such as {example}, not {reprlib.repr(items)}.")
    listed = list(islice(items, most + 1))
    if not listed:
        raise ValueError(f"{name} is empty.")
    if len(listed) > most:
        raise LimitError(f"A worksheet holds at most {most:,} {name}.")
    return listed
