"""Functions as students write them: the right ones first, then one for each slip."""

import itertools
from collections import Counter, defaultdict

import numpy as np

NINE = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
EIGHT = [offset for offset in NINE if offset != (0, 0)]


def around(cell, offsets=NINE):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in offsets]


def stamped(population, offsets=NINE):
    return Counter(entry for cell in population for entry in around(cell, offsets))


def lives(cell, population):
    count = sum(other in population for other in around(cell, EIGHT))
    return count == 3 or (count == 2 and cell in population)


def kept(counts, population):
    return {c: n for c, n in counts.items() if n == 3 or (n == 4 and c in population)}


def by_tally(population):
    return kept(stamped(population), population)


def by_classic_rules(population):
    return [cell for cell in stamped(population) if lives(cell, population)]


def by_generator_of_lists(population):
    for live in population:
        yield from (list(cell) for cell in around(live) if lives(cell, population))


def by_complex_numbers(population):
    points = {complex(*cell) for cell in population}
    counts = Counter(point + complex(*offset) for point in points for offset in NINE)
    return ((int(z.real), int(z.imag)) for z in kept(counts, points))


def by_array(population, margin=1):
    if not population:
        return np.empty((0, 2), int)
    cells = np.array(list(population))
    corner = cells.min(axis=0) - margin
    board = np.zeros(cells.max(axis=0) - corner + 1 + margin, int)
    board[tuple((cells - corner).T)] = 1
    total = sum(np.roll(board, offset, (0, 1)) for offset in NINE)
    return np.argwhere((total == 3) | ((total == 4) & (board == 1))) + corner


def tally_by_hand(entries):
    counts = defaultdict(int)
    for entry in entries:
        counts[entry] += 1
    return counts


def repeated(population, times, step=by_tally):
    for _ in range(times):
        population = set(step(population))
    return population


def recursive(population, times):
    return recursive(set(by_tally(population)), times - 1) if times else population


def leaves_itself_out(population):
    return kept(stamped(population, EIGHT), population)


def four_without_alive(population):
    return {cell for cell, count in stamped(population).items() if count in (3, 4)}


def own_neighbour(population):
    return {c for c, n in stamped(population).items() if n == 3 or (n == 2 and c in population)}


def in_place(population):
    for cell in sorted(stamped(population)):
        if lives(cell, population):
            population.add(cell)
        else:
            population.discard(cell)
    return population


def in_place_with_no_return(population):
    in_place(population)


def in_place_on_a_copy(population):
    return in_place(set(population))


def in_place_around_each_cell(population):
    new = set(population)
    for live in population:
        for cell in around(live):
            (new.add if lives(cell, new) else new.discard)(cell)
    return new


def deaths_and_then_births(population):
    new = {cell for cell in population if lives(cell, population)}
    return new | {cell for cell in stamped(new) if lives(cell, new)}


def removes_while_looping(population):
    for cell in population:
        if not lives(cell, population):
            population.remove(cell)
    return population


def overwrites_its_argument(population):
    new = by_tally(population)
    population.clear()
    population.update(new)
    return population


def on_a_fixed_range(population, low=0, high=20):
    return {c for c in itertools.product(range(low, high), repeat=2) if lives(c, population)}


def on_a_list_of_lists(population):
    grid = [[0] * 30 for _ in range(30)]
    for x, y in population:
        grid[y][x] = 1
    return by_tally({(x, y) for y in range(30) for x in range(30) if grid[y][x]})


def on_a_torus(population):
    counts = Counter((x % 16, y % 16) for cell in population for x, y in around(cell))
    return kept(counts, population)


def without_a_margin(population):
    xs, ys = [x for x, _ in population] or [0], [y for _, y in population] or [0]
    box = itertools.product(range(min(xs) - 1, max(xs) + 1), range(min(ys) - 1, max(ys) + 1))
    return {cell for cell in box if lives(cell, population)}


def rows_and_columns(population):
    return {(y, x) for x, y in by_tally(population)}


def returns_inside_the_loop(population):
    for cell in stamped(population):
        if lives(cell, population):
            return {cell}
    return set()


def forgets_lonely_cells(population):
    counts = stamped(population, EIGHT)
    born = {cell for cell, count in counts.items() if count == 3}
    return (population | born) - {cell for cell, count in counts.items() if count not in (2, 3)}


def with_one_tally_for_all_calls():
    counts = Counter()

    def step(population):
        counts.update(stamped(population))
        return kept(counts, population)

    return step


def with_one_result_for_all_calls():
    result = set()

    def step(population):
        result.update(by_tally(population))
        return result

    return step


def needs_a_cell(population):
    left = min(x for x, _ in population)
    return {(x + left, y) for x, y in by_tally({(x - left, y) for x, y in population})}


def needs_a_generation(population, times):
    for _ in range(times):
        population = following = by_tally(population)
    return following


def adds_to_a_plain_dict(entries):
    counts = {}
    for entry in entries:
        counts[entry] += 1
    return counts
