"""The generations at which a pattern is checked for having settled.

`settle` and the soup kernel check at the same ones, so they find the same lifespan.
"""

# A multiple of the commonest periods, and of the 8 generations that a patch goes at a time.
INTERVAL = 120
# This many checks in a row whose populations were all seen lately suggest a long period.
STREAK = 4
LATELY = 16


def next_check(generation: int) -> int:
    """The checks thin out with age, so that 100,000 generations take fewer than 100."""
    return generation + INTERVAL * (1 + generation // (16 * INTERVAL))


def half_of(gap: int) -> int:
    """Where a bisection cuts that many generations: at a power of two, which steps fastest."""
    half = 1
    while 2 * half < gap:
        half *= 2
    return half
