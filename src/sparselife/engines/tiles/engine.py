"""The bit-parallel engine: the rule's circuit, run over every patch that has not settled.

`patches` explains the method. This module cuts a run into slices, looks between them for a pattern
that repeats as a whole, and decides whether the work is enough to repay compiling.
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
from sparselife.engines import fast
from sparselife.engines.tiles import bitmap, patch_arrays
from sparselife.engines.tiles.circuit import Circuit, circuits_for
from sparselife.engines.tiles.patches import HALO, Patches
from sparselife.engines.tiles.storage import SIZE, tiles_of

Stepper = Callable[[Patches, Sequence[Circuit], int], Patches]

# Bursts. 120 generations are a multiple of the commonest periods.
_SLICE = 15
# What numpy takes: seconds for one gate on one patch, and a call's own cost in patches.
_GATE_SECONDS, _OVERHEAD = 30e-9, 50
# A young run is expected to last this many generations at most, since it may settle.
_HORIZON = 1024
# What it takes to load Numba and the cached loops, and to compile one rule.
_LOADING_SECONDS, _RULE_SECONDS = 0.5, 0.02
# Many short calls, as in play, load it too: once those long enough to notice add up to this.
_NOTICEABLE_SECONDS, _PATIENCE_SECONDS = 0.005, 3.0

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
    # Sleep needs every burst to be like the last. One odd burst first makes them so.
    bursts, lead = divmod(times, HALO)
    if bursts and not lead and circuits_for(rule, background, 2)[1].next_background != background:
        bursts, lead = bursts - 1, HALO
    if lead:
        circuits = circuits_for(rule, background, lead)
        patches = _stepper(patches, circuits[0], lead, min(times, _HORIZON))(
            patches, circuits, 1
        ).woken()
        background = circuits[-1].next_background

    circuits, done, length = circuits_for(rule, background, HALO), 0, _SLICE
    while bursts and patches.stirs.any():
        before, length = patches, min(length, bursts)
        foreseen = min(HALO * bursts, max(_HORIZON, 4 * HALO * done))
        run = _stepper(patches, circuits[0], HALO * length, foreseen)
        patches = run(patches, circuits, length)
        bursts, done = bursts - length, done + length
        if bursts and patches.has_cells_of(before):
            bursts %= length
        if done >= 2 * length or run is not patch_arrays.run:
            length *= 2
    return patches, background


def _stepper(patches: Patches, circuit: Circuit, now: int, foreseen: int) -> Stepper:
    """What to step the next generations with: compiled code, once numpy would cost as much."""
    awake = int(np.count_nonzero(patches.stirs))
    each = (awake + _OVERHEAD) * len(circuit.program) * _GATE_SECONDS
    is_loaded = f"{__package__}.patch_threads" in sys.modules
    spent = _spent_in_numpy.get(circuit, 0.0)
    if is_loaded:
        repays = spent + each * foreseen >= _RULE_SECONDS
    else:
        repays = each * foreseen >= _LOADING_SECONDS or spent >= _PATIENCE_SECONDS
    if repays and fast.is_available():
        from sparselife.engines.tiles import patch_threads

        _spent_in_numpy[circuit] = math.inf
        return patch_threads.run
    if is_loaded or each * now >= _NOTICEABLE_SECONDS:
        _spent_in_numpy[circuit] = spent + each * now
    return patch_arrays.run
