"""Right programs with plain loops, as beginners write them. A test makes a slip by editing one."""

import itertools
import linecache

PROGRAMS = {
    "tally": """
def expand(cell):
    x, y = cell
    stamp = []
    for dx in [-1, 0, 1]:
        for dy in [-1, 0, 1]:
            stamp.append((x + dx, y + dy))
    return stamp

def tally(entries):
    counts = {}
    for entry in entries:
        if entry in counts:
            counts[entry] += 1
        else:
            counts[entry] = 1
    return counts

def select(counts, population):
    kept = set()
    for cell, n in counts.items():
        if n == 3 or n == 4 and cell in population:
            kept.add(cell)
    return kept

def step(population):
    entries = []
    for cell in population:
        entries.extend(expand(cell))
    return select(tally(entries), population)

def evolve(population, times):
    for i in range(times):
        population = step(population)
    return population
""",
    "compact": """
def expand(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx in range(-1, 2) for dy in range(-1, 2)]

def tally(entries):
    counts = {}
    for cell in entries:
        counts[cell] = counts.get(cell, 0) + 1
    return counts

def select(counts, population):
    return {c for c in counts if counts[c] == 3 or (counts[c] == 4 and c in population)}

def step(population):
    entries = [entry for cell in population for entry in expand(cell)]
    counts = tally(entries)
    return select(counts, population)

def evolve(population, times):
    current = set(population)
    for _ in range(times):
        current = step(current)
    return current
""",
    "classic": """
def count(x, y, cells):
    total = 0
    for dx in range(-1, 2):
        for dy in range(-1, 2):
            if (dx != 0 or dy != 0) and (x + dx, y + dy) in cells:
                total += 1
    return total

def step(population):
    near = set()
    for x, y in population:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                near.add((x + dx, y + dy))
    new = set()
    for x, y in near:
        n = count(x, y, population)
        if (x, y) in population:
            if n == 2 or n == 3:
                new.add((x, y))
        elif n == 3:
            new.add((x, y))
    return new
""",
    "lists": """
def count(grid, r, c):
    total = 0
    for i in range(r - 1, r + 2):
        for j in range(c - 1, c + 2):
            if (i, j) != (r, c):
                if 0 <= i < len(grid) and 0 <= j < len(grid[0]):
                    total += grid[i][j]
    return total

def step(grid):
    rows, columns = len(grid), len(grid[0])
    new = [[0] * columns for _ in range(rows)]
    for r in range(rows):
        for c in range(columns):
            n = count(grid, r, c)
            if n == 3 or (n == 2 and grid[r][c] == 1):
                new[r][c] = 1
            else:
                new[r][c] = 0
    return new

def evolve(grid, times):
    for i in range(times):
        grid = step(grid)
    return grid
""",
    "neighbours": """
from collections import Counter

def around(cell):
    x, y = cell
    return [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if (dx, dy) != (0, 0)]

def step(population):
    counts = Counter()
    for cell in population:
        for other in around(cell):
            counts[other] += 1
    born = {cell for cell, n in counts.items() if n == 3 and cell not in population}
    kept = {cell for cell in population if 2 <= counts[cell] <= 3}
    return born | kept
""",
    "symbols": """
def count(grid, r, c, rows, columns):
    total = 0
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            if r + dr < 0 or r + dr >= rows or c + dc < 0 or c + dc >= columns:
                continue
            if grid[r + dr][c + dc] == "#":
                total += 1
    return total

def step(grid, rows, columns):
    new = []
    for r in range(rows):
        row = ""
        for c in range(columns):
            n = count(grid, r, c, rows, columns)
            if grid[r][c] == "#" and (n < 2 or n > 3):
                row += "."
            elif n == 3:
                row += "#"
            else:
                row += grid[r][c]
        new.append(row)
    return new
""",
    "array": """
import numpy as np

def step(grid):
    rows, columns = grid.shape
    new = np.zeros((rows, columns))
    for r in range(rows):
        for c in range(columns):
            n = grid[max(r - 1, 0):r + 2, max(c - 1, 0):c + 2].sum() - grid[r, c]
            new[r, c] = n == 3 or (n == 2 and grid[r, c] == 1)
    return new
""",
}
PROGRAMS["torus"] = (
    PROGRAMS["lists"]
    .replace("if 0 <= i < len(grid) and 0 <= j < len(grid[0]):", "if True:")
    .replace("grid[i][j]", "grid[i % len(grid)][j % len(grid[0])]")
)
OPTIONS = {
    "lists": {"form": "lists"},
    "torus": {"form": "lists", "edges": "wrap"},
    "array": {"form": "array"},
    "symbols": {"form": "strings", "live": "#", "dead": "."},
}

_numbers = itertools.count()


def edited(program, name, edits=None):
    """The function `name`, after replacing text."""
    source = PROGRAMS[program]
    for old, new in (edits or {}).items():
        assert old in source
        source = source.replace(old, new)
    return defined(source, name)


def defined(source, name):
    """The function `name`. Its source can be found, as a notebook's can."""
    filename, namespace = f"<cell {next(_numbers)}>", {}
    linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename
    exec(compile(source, filename, "exec"), namespace)
    return namespace[name]
