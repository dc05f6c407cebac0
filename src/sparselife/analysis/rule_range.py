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
    """Find all the rules under which a repeating pattern runs exactly the same.

    A pattern uses only some of a rule's 512 entries, and the others can be set either way. The
    answer is for the cells as they stand: turned or mirrored, they use other entries.

    Parameters
    ----------
    cells : Pattern, str or iterable of (x, y)
        A pattern that is, or becomes, a still life, an oscillator or a spaceship.
    rule : Rule or str, optional
        The rule that it runs under. By default it is the pattern's own.

    Returns
    -------
    least : Rule
        The rule with every unused entry cleared.
    most : Rule
        The rule with every unused entry set. The pattern runs the same, for ever, under just those
        rules that lie between the two.

    Raises
    ------
    ValueError
        If the pattern does not repeat within the default budget of `identify`.

    Examples
    --------
    >>> least, most = sl.rule_range("glider")
    >>> len(least.differences(most))  # The entries that a glider never uses.
    466
    >>> sl.evolve("glider", 40, rule=least) == sl.evolve("glider", 40, rule=most)
    True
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
