"""Decides when compiled code is used, and loads it. It needs the optional `fast` extra.

Tiles need only LLVM, which comes with Numba and starts far sooner. The rest needs Numba itself.
Each is loaded once the work done so far, with the work foreseen, would cost as much as loading it.
A rule is compiled on the same terms. Work is counted, never timed (see `costs`), so the same calls
lead to the same decision on every machine.
"""

import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from sparselife.core import progress
from sparselife.engines import costs, numba_cache

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Importing one of these compiles it. HASHLIFE is read from Numba's cache if it is there.
TILES = "sparselife.engines.tiles.patch_threads"
HASHLIFE = "sparselife.engines.hashlife.compiled"

# Without compiled code, a few hundred generations of this many cells cost as much as loading it.
_MANY_CELLS = 500_000

_HINT = "sparselife: long runs are about ten times faster with Numba, which the 'fast' extra adds."

# The cost of the work done so far: in all, and by each rule's circuit.
# These affect only speed, so threads need no lock for them.
_spent = 0.0
_spent_on: WeakKeyDictionary[object, float] = WeakKeyDictionary()
_has_hinted = False
_loads: dict[str, Future[ModuleType | None]] = {}
_loading = threading.Lock()


def module_for(name: str, circuit: object, foreseen: float) -> ModuleType | None:
    """TILES or HASHLIFE, if it is to do work that would cost `foreseen` without it."""
    if not is_due(name, foreseen):
        return None
    if _spent_on.get(circuit, 0.0) + foreseen < costs.COMPILING_A_RULE:
        return None
    # Where no bar can say why, as in play, work does not wait for Numba.
    if name != TILES and progress.is_hidden() and not (name in _loads and _loads[name].done()):
        process = fill_cache_in_background()
        if process and process.poll() is None:
            return None
        if not ((future := _load_in_background(name)) and future.done()):
            return None
    _spent_on[circuit] = costs.COMPILING_A_RULE
    return load(name)


def is_due(name: str, foreseen: float = 0.0) -> bool:
    """Whether that module works here, and is loaded or is worth loading."""
    if not (_is_allowed() and _is_installed()):
        return False
    if future := _loads.get(name):
        return not future.done() or future.result() is not None
    if name == TILES:
        return bool(_loads) or _spent + foreseen >= costs.LOADING_LLVM
    return bool(_loads.keys() - {TILES}) or _spent + foreseen >= costs.LOADING_NUMBA


def expect(cells: int) -> None:
    """Start to load tiles in the background, if about so many cells are likely to need them."""
    if cells >= _MANY_CELLS and _is_allowed() and _is_installed():
        _load_in_background(TILES)


def record(circuit: object, cost: float) -> None:
    """Count work that was done before Numba was loaded."""
    global _spent, _has_hinted
    if cost < costs.SMALLEST_PIECE:
        return
    _spent += cost
    _spent_on[circuit] = _spent_on.get(circuit, 0.0) + cost
    is_long = _spent >= costs.LONG_RUN and not (_has_hinted or progress.is_hidden())
    if is_long and _is_allowed() and not _is_installed():
        _has_hinted = True
        progress.say(_HINT)


def load(name: str) -> ModuleType | None:
    """The compiled module, or None if Numba does not work here. The wait can be interrupted."""
    if (future := _load_in_background(name)) is None:
        return None
    if not future.done():
        progress.wait_for(future, "Compiling with Numba, which is needed only once")
    return future.result()


def _load_in_background(name: str) -> Future[ModuleType | None] | None:
    """Another thread imports it, since an interrupt inside Numba can be lost or leave it broken."""
    if name not in _loads:
        thread = ThreadPoolExecutor(1, "sparselife-compiler")
        try:
            _loads[name] = thread.submit(_imported, name)
        except RuntimeError:  # The system has no more threads to give, or Python is exiting.
            return None
        thread.shutdown(wait=False)
    return _loads[name]


@cache
def fill_cache_in_background() -> "subprocess.Popen[bytes] | None":
    """Start one process that compiles HashLife into Numba's cache, if there is a Numba."""
    return _start_compiling(HASHLIFE)


@contextmanager
def filling_cache(*names: str) -> Iterator[None]:
    """Meanwhile, a process of low priority compiles these modules into Numba's cache, in order."""
    if (process := _start_compiling(*names, niceness=10)) is None:
        yield
        return
    try:
        yield
    finally:
        process.kill()  # Numba renames each file into place, so none is left half written.
        process.wait()


def _start_compiling(*names: str, niceness: int = 0) -> "subprocess.Popen[bytes] | None":
    if not (_is_allowed() and _is_installed() and sys.executable):
        return None
    program, flags = f"import {', '.join(names)}", 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS if niceness else 0
    else:
        program = f"import os; os.nice({niceness}); {program}"
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", program],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,  # An interrupt is sent to the kernel's whole group.
            creationflags=flags,
        )
    except OSError:
        return None


def compiled(function: _Function, types: Any = None, **options: Any) -> _Function:
    """Compile to run without the GIL: now if the types are given, or else at the first call.

    Numba caches the code beside the source, or else in the user's cache folder.
    """
    from numba import njit

    if numba_cache.prepare(function):
        with suppress(RuntimeError):  # Neither can be written, so each process compiles for itself.
            dispatcher: Any = njit(types, nogil=True, cache=True, **options)(function)
            numba_cache.remove_stale_files(dispatcher.stats.cache_path)
            return cast(_Function, dispatcher)
    return cast(_Function, njit(types, nogil=True, **options)(function))


def without_reference_counts() -> dict[str, Any]:
    """Numba's private option for that, which makes HashLife faster; nothing if it has gone."""
    options = getattr(import_module("numba.core.cpu"), "CPUTargetOptions", None)
    return {"_nrt": False} if hasattr(options, "_nrt") else {}


def _is_allowed() -> bool:
    return os.environ.get("SPARSELIFE_FAST") != "0" and sys.platform != "emscripten"


@cache
def _is_installed() -> bool:
    return find_spec("numba") is not None


def _imported(name: str) -> ModuleType | None:
    with _loading:
        was_collecting = gc.isenabled()
        gc.disable()  # Numba makes many objects and little garbage, so collecting only slows it.
        try:
            if name != TILES and getattr(import_module("numba").config, "DISABLE_JIT", False):
                return None
            return import_module(name)
        except (ImportError, OSError):  # Also what a Numba too old for this numpy raises.
            return None
        finally:
            if was_collecting:
                gc.enable()


if hasattr(os, "register_at_fork"):  # A child would wait for ever for a thread that it lacks.
    os.register_at_fork(before=lambda: wait(list(_loads.values())))
