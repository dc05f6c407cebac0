"""The Game of Life as a tally.

A population is the set of live cells on an endless plane. Each one stamps the 3 × 3 square around
it, and how often a cell was stamped decides its future. Nothing can happen far from a live cell,
so the cost follows the population and never the area.
"""

from collections import Counter
from collections.abc import Container, Iterable

from sparselife.core.grid import Grid
from sparselife.core.rule import Rule

Cell = tuple[int, int]

# Life: population, expand, tally, select, next.

# fmt: off
STAMP = [(-1,  1), (0,  1), (1,  1),
         (-1,  0), (0,  0), (1,  0),
         (-1, -1), (0, -1), (1, -1)]
# fmt: on


def expand(cell: Cell) -> list[Cell]:
    """The nine cells that a live cell stamps, itself included."""
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in STAMP]


def tally(entries: Iterable[Cell]) -> dict[Cell, int]:
    """How often each cell was stamped."""
    return Counter(entries)


def select(counts: dict[Cell, int], population: set[Cell]) -> dict[Cell, int]:
    """Keep the cells stamped three times, and the live ones stamped four times."""
    return {
        cell: count
        for cell, count in counts.items()
        if count == 3 or (count == 4 and cell in population)
    }


def step(population: set[Cell]) -> set[Cell]:
    """The next generation."""
    entries = [entry for cell in population for entry in expand(cell)]
    counts = tally(entries)
    return set(select(counts, population))


# Other counts: only the selection changes. Life is birth {3} and survival {2, 3}.


def step_by_counts(
    population: set[Cell], birth: Container[int], survival: Container[int]
) -> set[Cell]:
    """The next generation under a rule of neighbour counts, with no birth on 0."""
    entries = [entry for cell in population for entry in expand(cell)]
    return {
        cell
        for cell, count in tally(entries).items()
        # A live cell stamped itself, so it has one neighbour fewer than its count.
        if (count - 1 in survival if cell in population else count in birth)
    }


# Any rule: in place of 1, a stamp adds the bit that says where it came from. A cell is the
# bottom-right neighbour (128) of the cell at its top left, so these are the bits turned by 180°.

# fmt: off
WEIGHTS = [128, 64, 32,
            16,  0,  8,
             4,  2,  1]
# fmt: on


def weighted_tally(population: set[Cell]) -> dict[Cell, int]:
    """The neighbour byte of each stamped cell."""
    totals: Counter[Cell] = Counter()
    for cell in population:
        for entry, weight in zip(expand(cell), WEIGHTS, strict=True):
            totals[entry] += weight
    return totals


def step_by_table(population: set[Cell], rule: Rule) -> set[Cell]:
    """The next generation under any rule that leaves the empty plane empty."""
    return {
        cell
        for cell, neighbours in weighted_tally(population).items()
        if rule[cell in population, neighbours]
    }


# Half of all rules bring the empty plane to life. No set can hold every cell, so we keep one bit
# for the background, and the set of members: the cells that differ from it.


def next_background(background: bool, rule: Rule) -> bool:
    """What becomes of a cell that is far from every member."""
    return rule[background, 255 if background else 0]


def step_on_background(members: set[Cell], background: bool, rule: Rule) -> tuple[set[Cell], bool]:
    """The next members and the next background, under any rule at all."""
    after = next_background(background, rule)
    flip = 255 if background else 0  # On a live background, the members are the dead cells.
    totals = weighted_tally_on_grid(members, rule.grid) if rule.grid else weighted_tally(members)
    return {
        cell
        for cell, neighbours in totals.items()
        if rule[(cell in members) ^ background, neighbours ^ flip] != after
    }, after


# A bounded grid: only the stamping changes. Where edges are joined, a cell on one has a copy just
# beyond the other, which stamps too. Whatever lands outside the grid is dropped.


def expand_on_grid(cell: Cell, grid: Grid) -> list[Cell]:
    """The cells that a live cell stamps, wrapping round the joined edges."""
    sources = [cell, *grid.copies(*cell)]
    entries = [entry for source in sources for entry in expand(source)]
    return [entry for entry in entries if grid.contains(*entry)]


def step_on_grid(population: set[Cell], grid: Grid) -> set[Cell]:
    """The next generation of Life on a bounded grid."""
    entries = [entry for cell in population for entry in expand_on_grid(cell, grid)]
    counts = tally(entries)
    return set(select(counts, population))


def weighted_tally_on_grid(population: set[Cell], grid: Grid) -> dict[Cell, int]:
    """The neighbour byte of each stamped cell of a bounded grid."""
    totals: Counter[Cell] = Counter()
    for cell in population:
        for source in [cell, *grid.copies(*cell)]:
            for entry, weight in zip(expand(source), WEIGHTS, strict=True):
                if grid.contains(*entry):
                    totals[entry] += weight
    return totals
