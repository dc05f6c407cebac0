"""The processor time of identify and census at their default budgets, for docs/speed.md."""

import time

import sparselife as sl

soup = sl.soup(512, 512, seed=1)
PATTERNS = {
    "Gosper glider gun": sl.library["gosper glider gun"],
    "R-pentomino at 1,103": sl.evolve("r-pentomino", 1103),
    "512² soup at 1,000": sl.evolve(soup, 1000),
    "512² soup at 30,000": sl.evolve(soup, 30_000),
    "1024² soup at 30,000": sl.evolve(sl.soup(1024, 1024, seed=1), 30_000),
}

for name, pattern in PATTERNS.items():
    began = time.process_time()
    searched = sl.identify(pattern).pattern.generation - pattern.generation
    between = time.process_time()
    try:
        outcome = f"{len(sl.census(pattern).objects):,}"
    except sl.LimitError:
        outcome = "refused"
    print(
        f"| {name} | {pattern.population:,} | {between - began:.1f} s | {searched:,} "
        f"| {time.process_time() - between:.2f} s | {outcome} |"
    )
