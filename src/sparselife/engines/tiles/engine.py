"""Runs the rule's circuit over every patch that has not settled.

`patches` explains the method. This module cuts a run into slices, looks between them for a pattern
that repeats as a whole, and decides whether the work is enough to be worth compiling.
"""

import math
import sys
from collections.abc import Callable, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.storage import Storage
from sparselife.core.tally import next_background
from sparselife.engines import fast
from sparselife.engines.tiles import bitmap, patch_arrays
from sparselife.engines.tiles.circuit import Circuit, circuits_for
from sparselife.engines.tiles.patches import HALO, Patches
from sparselife.engines.tiles.storage import SIZE, tiles_of

Stepper = Callable[[Patches, Sequence[Circuit], int], Patches]

# In bursts. 120 generations are a multiple of the commonest periods.
_FIRST_SLICE = 15
# numpy's seconds for one gate on one patch, and a call's fixed cost, counted in patches.
_GATE_SECONDS, _OVERHEAD = 30e-9, 50
# A new run is expected to last this many generations at most, since it may settle.
_HORIZON = 1024
# What it takes to load Numba and the cached loops, and to compile one rule.
_LOADING_SECONDS, _RULE_SECONDS = 0.5, 0.02
# Many short calls, as in play, load it too: once those long enough to notice add up to this.
_NOTICEABLE_SECONDS, _LOAD_AFTER_SECONDS = 0.005, 3.0

_spent_in_numpy: WeakKeyDictionary[Circuit, float] = WeakKeyDictionary()


def advance(pattern: Pattern, times: int) -> tuple[Storage, bool]:
    """The members and the background, that many generations on."""
    tiles, rule, background = tiles_of(pattern), pattern.rule, pattern.background
    if 0 < times <= bitmap.MAX_TIMES:
        circuits = circuits_for(rule, background, times)
        if stepped := bitmap.advance(tiles, circuits):
            return stepped, circuits[-1].next_background
    patches, background = _in_bursts(Patches.of(tiles), rule, background, times)
    tiles = patches.tiles()
    if np.abs(tiles.positions).max(initial=0) >= checks.MAX_COORDINATE // SIZE:
        checks.require_in_reach(tiles.bounds or ())
    return tiles, background


def _in_bursts(patches: Patches, rule: Rule, background: bool, times: int) -> tuple[Patches, bool]:
    # Patches may sleep only if all bursts have the same circuits, so the remainder goes first.
    bursts, remainder = divmod(times, HALO)
    background_repeats = next_background(next_background(background, rule), rule) == background
    if bursts and not remainder and not background_repeats:
        bursts, remainder = bursts - 1, HALO
    if remainder:
        circuits = circuits_for(rule, background, remainder)
        run = _stepper(patches, circuits[0], remainder, min(times, _HORIZON))
        patches = run(patches, circuits, 1).all_dirty()
        background = circuits[-1].next_background

    circuits, done, length = circuits_for(rule, background, HALO), 0, _FIRST_SLICE
    while bursts and patches.dirty.any():
        before, length = patches, min(length, bursts)
        expected = min(HALO * bursts, max(_HORIZON, 4 * HALO * done))
        run = _stepper(patches, circuits[0], HALO * length, expected)
        patches = run(patches, circuits, length)
        bursts, done = bursts - length, done + length
        if bursts and patches.has_cells_of(before):
            bursts %= length
        if done >= 2 * length or run is not patch_arrays.run:
            length *= 2
    return patches, background


def _stepper(patches: Patches, circuit: Circuit, now: int, expected: int) -> Stepper:
    """What to step the next generations with: compiled code, once numpy would cost as much."""
    awake = int(np.count_nonzero(patches.dirty))
    each = (awake + _OVERHEAD) * len(circuit.program) * _GATE_SECONDS
    is_loaded = f"{__package__}.patch_threads" in sys.modules
    spent = _spent_in_numpy.get(circuit, 0.0)
    if is_loaded:
        is_worth_it = spent + each * expected >= _RULE_SECONDS
    else:
        is_worth_it = each * expected >= _LOADING_SECONDS or spent >= _LOAD_AFTER_SECONDS
    if is_worth_it and fast.is_available():
        from sparselife.engines.tiles import patch_threads

        _spent_in_numpy[circuit] = math.inf
        return patch_threads.run
    if is_loaded or each * now >= _NOTICEABLE_SECONDS:
        _spent_in_numpy[circuit] = spent + each * now
    return patch_arrays.run
