"""Numba's cache follows the source, in a copy of the package that the test upgrades."""

import os
import shutil
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

import sparselife as sl
from sparselife.engines import fast, numba_cache

pytestmark = pytest.mark.native

# It takes from each layer as the real kernels do, and compiles in a moment.
PROBE = """
from sparselife.analysis.schedule import INTERVAL
from sparselife.core.checks import MAX_COORDINATE
from sparselife.engines.fast import compiled
from sparselife.engines.tiles.patches import HALO

@compiled
def constants():
    return MAX_COORDINATE, HALO, INTERVAL
"""
REPORT = (
    "from sparselife.analysis.probe import constants as c; print(*c(), len(c.stats.cache_hits))"
)


@pytest.fixture
def package(tmp_path):
    copy = tmp_path / "sparselife"
    caches = shutil.ignore_patterns("__pycache__")
    # Wine lacks the system call that copytree uses by default.
    shutil.copytree(Path(sl.__file__).parent, copy, ignore=caches, copy_function=shutil.copyfile)
    (copy / "analysis" / "probe.py").write_text(PROBE)
    return copy


def report(package, first="pass"):
    """The three constants as compiled, and 1 if they came from the cache."""
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-c", f"{first}; {REPORT}"]
    output = subprocess.check_output(command, cwd=package.parent, env=env, text=True)
    return list(map(int, output.split()))


def append(path, line):
    path.write_bytes(path.read_bytes() + f"{line}\n".encode())


def cache_files(package):
    return {path.name for path in package.rglob("*.nb[ic]")}


def test_a_constant_from_any_layer_is_followed_and_no_stale_file_is_left(package):
    most, halo, interval, _ = report(package)
    assert report(package) == [most, halo, interval, 1]
    for path, line, expected in [
        ("engines/tiles/patches.py", "HALO = 4", [most, 4, interval, 0]),
        ("analysis/schedule.py", "INTERVAL = 7", [most, 4, 7, 0]),
        ("core/checks.py", "MAX_COORDINATE = 999", [999, 4, 7, 0]),
    ]:
        before = cache_files(package)
        append(package / path, line)
        assert report(package) == expected
        assert len(cache_files(package) - before) == len(cache_files(package)) == 2


def test_a_process_that_outlives_an_upgrade_leaves_nothing_in_the_cache(package):
    patches = str(package / "engines" / "tiles" / "patches.py")
    upgrade = f"import sparselife; print('HALO = 4', file=open({patches!r}, 'a'), flush=True)"
    assert report(package, upgrade)[1] == 8
    assert cache_files(package) == set()


@pytest.mark.parametrize(
    ("module", "name"),
    [
        (fast.HASHLIFE, "resume"),
        ("sparselife.analysis.soups.compiled", "run_soups"),
    ],
)
def test_each_kernel_is_cached_under_the_digest(module, name):
    kernel = attrgetter(name)(fast.load(module))
    folder = Path(kernel.stats.cache_path)
    assert list(folder.glob(f"*.{kernel.__name__}_{numba_cache._DIGEST_AT_IMPORT}-*.nbc"))
