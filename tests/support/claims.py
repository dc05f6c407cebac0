"""What the files in tests/claims use. It is imported in the notebook's own kernel, as `page`."""

from itertools import combinations, product

import sparselife as sl


class Page:
    """A notebook that has been run."""

    def __init__(self, prose, printed, execution_counts, results):
        self._prose = prose
        self.printed = printed
        """The text that each cell printed, by the cell's id."""
        self.shown = {key: results[n] for key, n in execution_counts.items() if n in results}
        """The value of each cell's last line, by the cell's id."""
        self.answers = {key: solve(life) for key, life in self.shown.items() if has_goal(life)}
        """An answer to each puzzle, by the cell's id."""

    def says(self, words):
        """Ties the assertions after it to a sentence, so that neither changes alone."""
        assert words in self._prose, f"The notebook does not say {words!r}."


def has_goal(value):
    return isinstance(value, sl.Life) and value.goal is not None


def solve(life):
    """The first answer that a search finds. The puzzle must have one, and must not begin solved."""
    goal, given = life.goal, life.cells
    assert not goal.check(given, given), f"Doing nothing solves {goal!r}."
    for answer in attempts(goal, given):
        if goal.check(answer, given):
            return answer
    raise AssertionError(f"Nothing solves {goal!r}.")


def attempts(goal, given):
    """Each way to spend all of a goal's cells, or all of its flips on entries that are used."""
    if goal.add:
        left, bottom, right, top = goal.area
        area = product(range(left, right + 1), range(bottom, top + 1))
        for added in combinations([cell for cell in area if cell not in given], goal.add):
            yield given | set(added)
        return
    bytes_now = sl.trace(given, bits=True).tally
    used = sorted({(cell in given, byte) for cell, byte in bytes_now.items()})
    for entries in combinations(used, goal.flips):
        rule = given.rule
        for entry in entries:
            rule = rule.with_entry(*entry, not rule[entry])
        yield given.replace(rule=rule)
