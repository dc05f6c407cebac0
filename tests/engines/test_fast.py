import os
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from types import SimpleNamespace

import pytest
from support.engines import without_numba

import sparselife as sl
from sparselife.core import progress
from sparselife.engines import costs, fast
from sparselife.engines.tiles.machine_code import machine_code_for

SOUP = sl.soup(1200, 1200, seed=1)


def test_numba_can_be_turned_off(monkeypatch):
    assert fast.module_for(fast.TILES, Circuit(), 99)
    monkeypatch.setenv("SPARSELIFE_FAST", "0")
    assert not fast.module_for(fast.TILES, Circuit(), 99)


@pytest.fixture
def compiler(monkeypatch):
    """As in a new process, where a load ends when `is_done` is set and gives the module's name."""
    is_done = threading.Event()
    for name, value in {"_spent": 0.0, "_loads": {}, "_has_hinted": False}.items():
        monkeypatch.setattr(fast, name, value)
    monkeypatch.setattr(fast, "_imported", lambda name: is_done.wait() and name)
    monkeypatch.setattr(progress, "_in_notebook", lambda: True)
    yield is_done
    is_done.set()


class Circuit:
    pass


@pytest.mark.parametrize(
    ("name", "cost"), [(fast.TILES, costs.LOADING_LLVM), (fast.HASHLIFE, costs.LOADING_NUMBA)]
)
def test_work_done_and_work_foreseen_add_up_to_loading(compiler, name, cost):
    compiler.set()
    circuit = Circuit()
    assert fast.module_for(name, circuit, cost / 2) is None
    fast.record(circuit, cost / 2)
    assert fast.module_for(name, circuit, cost / 2) == name
    assert fast.module_for(fast.TILES, circuit, 0) == fast.TILES
    assert fast.is_due(fast.HASHLIFE) == (name == fast.HASHLIFE)


def test_compiling_is_shown_and_outlives_an_interrupt(compiler, monkeypatch, capsys):
    def wait(futures, seconds):
        if seconds != progress.QUIET_SECONDS:
            raise KeyboardInterrupt
        return SimpleNamespace(done=())

    with monkeypatch.context() as patch:
        patch.setattr(progress, "wait", wait)
        with pytest.raises(KeyboardInterrupt):
            fast.module_for(fast.TILES, Circuit(), 99)
    assert "Compiling" in capsys.readouterr().out
    compiler.set()
    assert fast.module_for(fast.TILES, Circuit(), 99) == fast.TILES


def test_play_goes_on_while_another_process_compiles_and_a_thread_loads(compiler, monkeypatch):
    statuses = [0, None]
    process = SimpleNamespace(poll=statuses.pop)
    monkeypatch.setattr(fast, "fill_cache_in_background", lambda: process)
    with progress.hidden():
        assert fast.module_for(fast.HASHLIFE, Circuit(), 99) is None
        assert not fast._loads
        assert fast.module_for(fast.HASHLIFE, Circuit(), 99) is None
        compiler.set()
        fast._loads[fast.HASHLIFE].result()
        assert fast.module_for(fast.HASHLIFE, Circuit(), 99) == fast.HASHLIFE


def test_only_a_large_pattern_starts_the_load_ahead_of_its_work(compiler):
    fast.expect(SOUP.population // 100)
    assert not fast._loads
    fast.expect(SOUP.population)  # It returns while the load goes on.
    assert list(fast._loads) == [fast.TILES]


def test_without_numba_a_long_run_says_once_what_would_help(compiler, monkeypatch, capsys):
    monkeypatch.setattr(fast, "_is_installed", lambda: False)
    monkeypatch.setattr(costs, "LONG_RUN", 0.01)
    sl.evolve("glider", 100)
    assert capsys.readouterr().out == ""
    for _ in range(2):
        sl.evolve(SOUP, 16)
    assert capsys.readouterr().out.count("'fast' extra") == 1


def test_a_first_large_call_is_compiled_from_its_start_and_needs_no_numba():
    script = """
        import sys
        import sparselife as sl
        from sparselife.engines.tiles import patch_arrays
        patch_arrays.run = None
        print(sl.evolve(sl.soup(2048, 2048, 0.375, seed=1), 1024).population)
        print("numba" in sys.modules)
    """
    assert python(script).split() == ["188285", "False"]  # The population is bgolly's.


def test_hashlife_is_loaded_out_of_the_background_cache():
    assert fast.fill_cache_in_background().wait() == 0
    script = """
        from sparselife.engines import fast
        stats = fast.load(fast.HASHLIFE).resume.stats
        print(len(stats.cache_hits), len(stats.cache_misses))
    """
    assert python(script) == "1 0"


def test_small_work_never_imports_a_compiler():
    code = "import sys, sparselife as sl; sl.evolve('glider', 100); print(*sys.modules)"
    assert "llvmlite" not in python(code)


def test_a_new_rule_is_not_compiled_for_small_work():
    fast.load(fast.TILES)  # As after any large run.
    before = machine_code_for.cache_info().misses
    sl.evolve(sl.soup(600, 20, seed=1), 9, rule="B35/S1278", engine="tiles")
    assert machine_code_for.cache_info().misses == before
    sl.evolve(SOUP, 200, rule="B35/S1278", engine="tiles")
    assert machine_code_for.cache_info().misses == before + 1


def test_many_threads_at_once():
    starts = [SOUP.replace(rule=f"B3{n}/S23") for n in range(5, 9)]
    with ThreadPoolExecutor(len(starts)) as threads:
        results = list(threads.map(lambda start: sl.evolve(start, 100, engine="tiles"), starts))
    with without_numba():
        assert results == [sl.evolve(start, 100, engine="tiles") for start in starts]


@pytest.mark.posix("Windows has no fork")
def test_a_forked_process_carries_on_and_an_interrupt_stops_it():
    script = """
        import os, signal, sys
        import sparselife as sl
        from sparselife.engines import fast

        fast.load(fast.TILES)
        soup = sl.soup(1500, 1500, seed=1)
        expected = sl.evolve(soup, 100, engine="tiles")
        if child := os.fork():
            sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        print(sl.evolve(soup, 100, engine="tiles") == expected)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            sl.evolve(soup, 10**12, engine="tiles")
        except KeyboardInterrupt:
            print("stopped")
    """
    assert python(script).split() == ["True", "stopped"]


def test_hashlife_is_compiled_even_if_numbas_private_option_has_gone(tmp_path):
    import_module("numba")
    assert fast.without_reference_counts() == {"_nrt": False}
    script = """
        from numba.core.cpu import CPUTargetOptions
        for base in CPUTargetOptions.__mro__:
            if "_nrt" in vars(base):
                del base._nrt
        import sparselife as sl
        from sparselife.engines import fast
        compiled = fast.load(fast.HASHLIFE)
        population = sl.evolve("gosper glider gun", 4000, engine="hashlife").population
        print(population, "_nrt" in compiled.resume.targetoptions)
    """
    assert python(script, changes={"NUMBA_CACHE_DIR": str(tmp_path)}) == "713 False"


NO_HOME = pytest.param(False, marks=pytest.mark.posix("On Windows HOME does not move the cache"))


@pytest.mark.parametrize("has_home", [True, NO_HOME])
def test_the_cache_does_not_need_the_packages_folder(tmp_path, has_home):
    # A file in the way stops even root from making a folder.
    (tmp_path / "__pycache__").touch()
    if not has_home:
        (tmp_path / "home").touch()
    (tmp_path / "loops.py").write_text(
        "from sparselife.engines.fast import compiled\n@compiled\ndef double(n): return 2 * n"
    )
    script = "from loops import double; print(double(4), len(double.stats.cache_hits))"
    home = {"HOME": str(tmp_path / "home"), "XDG_CACHE_HOME": "", "NUMBA_CACHE_DIR": ""}
    assert python(script, tmp_path, home) == "8 0"
    if has_home:
        assert python(script, tmp_path, home) == "8 1"


def python(script, folder=None, changes=None):
    """What the script prints. A change to the empty string removes that environment variable."""
    env = {name: value for name, value in (os.environ | (changes or {})).items() if value}
    command = [sys.executable, "-c", textwrap.dedent(script)]
    return subprocess.check_output(command, text=True, cwd=folder, env=env).strip()
