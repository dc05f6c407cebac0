"""What work costs, in seconds on a typical laptop. Every choice of engine or compiler uses these.

They are fixed prices for counted work, so only their ratios matter, and no clock is read.
"""

LOADING_NUMBA = 0.6
LOADING_LLVM = 0.12
COMPILING_A_RULE = 0.03
# A smaller piece of work is mostly overhead, which compiling would not save.
SMALLEST_PIECE = 0.001
# Without Numba, this much work earns a hint about it.
LONG_RUN = 3.0


def tile_generation(patches: float, gates: int, is_compiled: bool) -> float:
    """One generation of so many changing patches."""
    if is_compiled:
        return (patches + 10) * (gates + 30) * 1.1e-9
    return (patches + 40) * gates * 42e-9


def hashlife_iteration(gates: int, is_compiled: bool) -> float:
    """One pass of the kernel's loop."""
    return (gates + 200) * 0.85e-9 if is_compiled else (gates + 30) * 0.3e-6


def tile_conversion(tiles: float) -> float:
    """Starting and ending a run of tiles."""
    return 3e-4 + tiles * 4e-6


def tree_conversion(nodes: float) -> float:
    """Making a quadtree, or starting and ending a run of HashLife."""
    return 1e-3 + nodes * 0.3e-6
