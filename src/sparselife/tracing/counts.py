"""A rule as the tally is first taught: the counts of neighbours that give birth and survival."""

from dataclasses import dataclass

from sparselife.core import rule_counts
from sparselife.core.rule import Rule


@dataclass(frozen=True)
class Counts:
    birth: frozenset[int]
    survival: frozenset[int]

    def keeps(self, stamps: int, alive: bool) -> bool:
        """Whether a cell stamped so often is alive next. A live cell made one stamp itself."""
        return stamps - 1 in self.survival if alive else stamps in self.birth


def counts_of(rule: Rule) -> Counts | None:
    """None if the rule depends on the neighbours' positions, or gives birth with none."""
    sides = rule_counts.counts_of(int.from_bytes(bytes(rule), "little"))
    return None if sides is None or rule[False, 0] else Counts(*map(frozenset, sides))
