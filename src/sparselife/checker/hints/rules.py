"""Mistakes in the rule, found by inferring which rule the function follows."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from sparselife.checker.exercises import Case
from sparselife.checker.exercises import stamps as stamps_of
from sparselife.checker.hints.coordinates import OFFSETS
from sparselife.checker.hints.evidence import Evidence, cells_returned
from sparselife.checker.hints.syntax import changes_what_it_reads
from sparselife.checker.runner import Attempt
from sparselife.core import tally as core_tally
from sparselife.core import words
from sparselife.core.rule import LIFE, Rule
from sparselife.core.storage import Cell
from sparselife.core.tally import STAMP
from sparselife.tracing.counts import Counts, counts_of

_NEIGHBOURS = [offset for offset in STAMP if offset != (0, 0)]
# The search for an order of updates doubles with each changed cell.
_MAX_CHANGES = 9


def no_change(evidence: Evidence) -> str | None:
    if all(cells_returned(probe) == set(probe.case.cells) for probe in evidence.probes):
        given = "population" if evidence.runner.exercise.is_tally else "grid"
        return (
            f"It returns the {given} unchanged. Follow a cell that should change through your code."
        )
    if all(sample.returned == {} for sample in evidence.samples):
        return (
            "Its answer is always empty. Print the counts that it tests: are they what you "
            "expect, can the test ever be true, and is a cell that passes put in the answer?"
        )
    return None


def live_cells_for_members(evidence: Evidence) -> str | None:
    if all(not cells_returned(p) & p.expected.keys() for p in evidence.probes):
        return (
            "This rule brings the empty plane to life, so the answer is the cells that differ "
            "from the background: after one step, the dead ones."
        )
    return None


def empty_grid_stays_empty(evidence: Evidence) -> str | None:
    failure = evidence.failure
    if failure.case == Case(()) and not failure.returned:
        return (
            "Under this rule a cell with no live neighbours is born, so every cell of the grid "
            "needs deciding, and not only those next to a live one."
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
    exercise = evidence.runner.exercise
    for keeps, hint in _miscounts(wanted, exercise.name == "select", exercise.is_tally):
        if follows(keeps):
            return hint
    alive, count, fate = min(s for s in seen if wanted.keeps(s[1] + s[0], s[0]) != s[2])
    stamped = f" (stamped {words.times(count + alive)})" if exercise.is_tally else ""
    return (
        f"{'In Life' if evidence.runner.rule.with_grid(None) == LIFE else 'Under this rule'}, a "
        f"{'live' if alive else 'dead'} cell with {words.amount(count, 'live neighbour')}{stamped} "
        f"{words.fate(alive, not fate)}; in yours it {words.fate(alive, fate)}. "
        "Follow such a cell through your code."
    )


def _miscounts(
    wanted: Counts, given_counts: bool, uses_stamps: bool
) -> list[tuple[Callable[[int, bool], bool], str]]:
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
    about_stamps = [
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
            lambda stamps, alive: wanted.keeps(stamps, alive) != (alive and stamps == 1),
            "It is wrong only about a live cell with no neighbours. If cells stamp only their "
            "neighbours, such a cell is not in the tally, and is never decided.",
        ),
    ]
    return [
        *(about_stamps if uses_stamps else ()),
        (
            lambda stamps, alive: stamps in (wanted.survival if alive else wanted.birth),
            "It counts a live cell as its own neighbour. A count of the whole 3 by 3 square is one "
            "more than a live cell's number of neighbours.",
        ),
        (
            lambda stamps, alive: alive and wanted.keeps(stamps, alive),
            "No cell is ever born. Dead cells next to live ones must be decided too, and those "
            "that are born put in the answer.",
        ),
        (
            lambda stamps, alive: alive or wanted.keeps(stamps, alive),
            "No cell ever dies: a live cell is kept whatever its count. Follow a live cell with "
            "no neighbours through your code.",
        ),
    ]


def early_return(evidence: Evidence) -> str | None:
    probes = evidence.probes
    if any(len(probe.expected) > 1 for probe in probes) and all(
        len(cells_returned(probe)) == min(len(probe.expected), 1) and not probe.extra
        for probe in probes
    ):
        return "It never returns more than one cell. Print the answer each time round the loop."
    return None


def stamp_off_centre(evidence: Evidence) -> str | None:
    wanted = counts_of(evidence.runner.rule)

    def model(cells: tuple[Cell, ...], shift: int) -> set[Cell]:
        counts = Counter(stamps_of((x + shift, y + shift) for x, y in cells))
        return {cell for cell, n in counts.items() if wanted and wanted.keeps(n, cell in cells)}

    for shift in (1, -1) if wanted else ():
        if all(cells_returned(p) == model(p.case.cells, shift) for p in evidence.probes):
            return f"The 3 by 3 square that it counts is not centred on the cell. {OFFSETS}"
    return None


def turned_neighbours(evidence: Evidence) -> str | None:
    """These show only under a rule that depends on the neighbours' positions."""
    turns: dict[str, Callable[[int, int], Cell]] = {
        "turned by 180 degrees. A cell is the bottom-right neighbour of the one at its top left": (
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


def overlooked(evidence: Evidence) -> list[Cell]:
    """The offsets of the neighbours that should matter, and never do."""
    fates = evidence.fates
    if any(len(outcomes) > 1 for outcomes in fates.values()):
        return []
    rule = evidence.runner.rule
    offsets = []
    for number, offset in enumerate(_NEIGHBOURS):
        pairs = [(e, flipped) for e in fates if (flipped := (e[0], e[1] ^ 1 << number)) in fates]
        should_matter = any(rule[entry] != rule[flipped] for entry, flipped in pairs)
        if should_matter and all(fates[entry] == fates[flipped] for entry, flipped in pairs):
            offsets.append(offset)
    # With none that matters, the mistake is in the test and not in the offsets.
    return offsets if len(offsets) < len(_NEIGHBOURS) else []


def overlooked_neighbours(evidence: Evidence) -> str | None:
    offsets = overlooked(evidence)
    if not offsets:
        return None
    if evidence.runner.exercise.is_tally:
        where = f"{' or '.join(map(str, offsets))} from itself"
    else:
        where = " or ".join(f"[row{-dy:+}][column{dx:+}]".replace("+0", "") for dx, dy in offsets)
    return (
        f"A cell never notices a neighbour at {where}. "
        "Follow such a neighbour through the code that counts."
    )


def in_place(evidence: Evidence) -> str | None:
    if all(len(outcomes) == 1 for outcomes in evidence.fates.values()):
        return None
    models = [_is_in_two_passes, *([_is_one_at_a_time] * changes_what_it_reads(evidence))]
    attempts = [sample for sample in evidence.samples if sample.case.times == 1]
    if any(
        all(a.returned is not None and fits(a, evidence.runner.rule) for a in attempts)
        for fits in models
    ):
        return (
            "It updates in place, so later cells see neighbours that have changed. "
            "Decide every cell from the old population, and put the answers in a new set."
        )
    return None


def _is_in_two_passes(attempt: Attempt, rule: Rule) -> bool:
    """Whether the deaths are made first and the births decided from the rest, or the reverse."""
    start, after = set(attempt.case.cells), set(attempt.expected)
    survivors, with_births = start & after, start | after
    births = core_tally.step_by_table(survivors, rule) - survivors
    kept = core_tally.step_by_table(with_births, rule) & with_births
    return cells_returned(attempt) in (
        survivors | births,
        survivors | (births - start),
        kept,
        kept | (after - start),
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
