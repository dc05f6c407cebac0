"""Mistakes in the rule, found by inferring which rule the function follows."""

from collections.abc import Callable
from functools import cache

from sparselife.core import tally as core_tally
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell
from sparselife.core.tally import STAMP
from sparselife.teaching import words
from sparselife.teaching.counts import Counts, counts_of
from sparselife.teaching.hints.evidence import Evidence, cells_returned
from sparselife.teaching.runner import Attempt

_NEIGHBOURS = [offset for offset in STAMP if offset != (0, 0)]
# The search for an order of updates doubles with each changed cell.
_MAX_CHANGES = 9


def no_change(evidence: Evidence) -> str | None:
    if all(cells_returned(probe) == set(probe.case.cells) for probe in evidence.probes):
        return "It returns the population unchanged. Is the new one computed, and then dropped?"
    if all(probe.returned == {} for probe in evidence.probes):
        return (
            "Its answer is always empty. Check that the stamps of all the live cells go into one "
            "tally, repeats included, and that the return comes after the loop."
        )
    return None


def other_counts(evidence: Evidence) -> str | None:
    """The function follows a count rule exactly, but not the one that was asked for."""
    wanted = counts_of(evidence.runner.rule)
    seen = {
        (alive, byte.bit_count(), fate)
        for (alive, byte), fates in evidence.fates.items()
        for fate in fates
    }
    if wanted is None or any((alive, count, not fate) in seen for alive, count, fate in seen):
        return None

    def follows(keeps: Callable[[int, bool], bool]) -> bool:
        return all(keeps(count + alive, alive) == fate for alive, count, fate in seen)

    if follows(wanted.keeps):
        return None
    for keeps, hint in _miscounts(wanted, given_counts=evidence.runner.exercise.name == "select"):
        if follows(keeps):
            return hint
    alive, count, fate = min(s for s in seen if wanted.keeps(s[1] + s[0], s[0]) != s[2])
    return (
        f"Its counts differ from the rule's. Under {evidence.runner.rule}, a "
        f"{'live' if alive else 'dead'} cell with {words.amount(count, 'live neighbour')} (stamped "
        f"{words.times(count + alive)}) {words.fate(alive, not fate)}; in yours it "
        f"{words.fate(alive, fate)}."
    )


def _miscounts(wanted: Counts, given_counts: bool) -> list[tuple[Callable[[int, bool], bool], str]]:
    """Wrong versions of `Counts.keeps`, each with its hint."""
    only_if_alive = {count + 1 for count in wanted.survival} - wanted.birth
    numbers = " or ".join(map(str, sorted(only_if_alive)))
    without_alive = (
        f'It keeps a count of {numbers} without "and alive". That count is right only for a cell '
        "that is in the population, where one of the stamps is its own."
    )
    ignoring_state: list[Callable[[int, bool], bool]] = [
        lambda stamps, alive: wanted.keeps(stamps, alive) or stamps in only_if_alive,
        lambda stamps, alive: wanted.keeps(stamps, False) or wanted.keeps(stamps, True),
    ]
    return [
        *((keeps, without_alive) for keeps in ignoring_state if only_if_alive),
        (
            lambda stamps, alive: stamps > alive and wanted.keeps(stamps - alive, alive),
            "It takes a live cell's own stamp off the count, and then compares with numbers that "
            "include it."
            if given_counts
            else "The cell itself is left out of the stamp. The tally's numbers count on a live "
            "cell stamping all nine squares, its own included.",
        ),
        (
            lambda stamps, alive: stamps in (wanted.survival if alive else wanted.birth),
            "It counts a live cell as its own neighbour. A count that includes the cell's own "
            "stamp is one more than its number of neighbours.",
        ),
        (
            lambda stamps, alive: alive and wanted.keeps(stamps, alive),
            "No cell is ever born. Dead cells next to live ones need deciding too: does it loop "
            'over the population alone, or apply "and alive" to every count?',
        ),
        (
            lambda stamps, alive: alive or wanted.keeps(stamps, alive),
            "No cell ever dies. Start the next generation empty, not as a copy of this one.",
        ),
        (
            lambda stamps, alive: wanted.keeps(stamps, alive) != (alive and stamps == 1),
            "It is wrong only about a live cell with no neighbours. If cells stamp only their "
            "neighbours, such a cell is not in the tally, and is never decided.",
        ),
    ]


def early_return(evidence: Evidence) -> str | None:
    if all(len(cells_returned(probe)) <= 1 for probe in evidence.probes) and any(
        len(probe.expected) > 1 for probe in evidence.probes
    ):
        return "It never returns more than one cell. Is the return indented inside the loop?"
    return None


def turned_neighbours(evidence: Evidence) -> str | None:
    """These show only under a rule that depends on the neighbours' positions."""
    turns: dict[str, Callable[[int, int], Cell]] = {
        "turned by 180°. A cell is the bottom-right neighbour of the cell at its top left": (
            lambda x, y: (-x, -y)
        ),
        "upside down. Here y points up": lambda x, y: (x, -y),
        "mirrored, left for right": lambda x, y: (-x, y),
        "with x and y swapped": lambda x, y: (y, x),
    }
    rule = evidence.runner.rule
    for description, turn in turns.items() if counts_of(rule) is None else ():
        bits = [1 << _NEIGHBOURS.index(turn(*offset)) for offset in _NEIGHBOURS]
        if all(
            fates == {rule[alive, sum(bit for n, bit in enumerate(bits) if byte >> n & 1)]}
            for (alive, byte), fates in evidence.fates.items()
        ):
            return f"It sees each neighbourhood {description}."
    return None


def overlooked_neighbours(evidence: Evidence) -> str | None:
    fates = evidence.fates
    if any(len(outcomes) > 1 for outcomes in fates.values()):
        return None
    rule = evidence.runner.rule
    overlooked = []
    for number, offset in enumerate(_NEIGHBOURS):
        pairs = [(e, flipped) for e in fates if (flipped := (e[0], e[1] ^ 1 << number)) in fates]
        should_matter = any(rule[entry] != rule[flipped] for entry, flipped in pairs)
        if should_matter and all(fates[entry] == fates[flipped] for entry, flipped in pairs):
            overlooked.append(offset)
    if not overlooked:
        return None
    return (
        f"A cell never notices a neighbour at {' or '.join(map(str, overlooked))} from itself. "
        "Check the list of offsets; range(-1, 2) gives -1, 0 and 1."
    )


def in_place(evidence: Evidence) -> str | None:
    if all(len(outcomes) == 1 for outcomes in evidence.fates.values()):
        return None
    advice = "Decide every cell from the old population, and put the answers in a new set."
    if all(_is_one_at_a_time(probe, evidence.runner.rule) for probe in evidence.probes):
        return f"It updates in place, so later cells see neighbours that have changed. {advice}"
    return (
        "Two cells with the same 3 × 3 square met different fates, so something else has a say. "
        f"Does it look further than one cell away, or update in place? {advice}"
    )


def _is_one_at_a_time(attempt: Attempt, rule: Rule) -> bool:
    """Whether changing the cells one by one, each by the rule, could give the answer."""
    start = frozenset(attempt.case.cells)
    changes = start ^ cells_returned(attempt)

    @cache
    def can_finish(population: frozenset[Cell]) -> bool:
        left = changes - (population ^ start)
        unstable = core_tally.step_by_table(set(population), rule) ^ population
        return not left or any(can_finish(population ^ {cell}) for cell in left & unstable)

    return len(changes) > _MAX_CHANGES or can_finish(start)
