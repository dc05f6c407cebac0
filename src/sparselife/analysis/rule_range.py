"""rule_range: all the rules under which a pattern runs the same."""

from itertools import islice

from sparselife.analysis.budget import Budget
from sparselife.analysis.groups import entries_used
from sparselife.analysis.identify import BUDGET
from sparselife.core import progress
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import Rule, RuleLike
from sparselife.engines import generations
from sparselife.engines.cycles import find_cycle


def rule_range(cells: Cells, *, rule: "RuleLike | None" = None) -> tuple[Rule, Rule]:
    """The rules with the fewest and the most entries set under which the cells run the same.

    They run the same, for ever, in just those rules that set every entry of the first and only
    entries of the second. They must repeat within `identify`'s default budget.

    >>> least, most = rule_range("block")
    >>> 512 - len(least.differences(most))
    17
    """
    pattern = Pattern(cells, rule=rule)
    with progress.hidden():
        cycle = find_cycle(Budget(BUDGET).generations(pattern))
    if cycle is None:
        raise ValueError(
            "rule_range needs a pattern that repeats as a whole, such as an oscillator or a "
            "spaceship, and sl.identify finds no repeat in this one. Try one object of its census."
        )
    history = islice(generations(pattern), cycle.after + cycle.period)
    used = sum(1 << entry for entry in set().union(*map(entries_used, history)))
    entries = int.from_bytes(bytes(pattern.rule), "little")
    least, most = (
        Rule(bits.to_bytes(64, "little")).with_grid(pattern.rule.grid)
        for bits in (entries & used, entries | ~used & (2**512 - 1))
    )
    return least, most
