"""Other Pythons to test in. Each is made by the script of its name, and kept in the cache."""

import os
import shutil
import subprocess
import sysconfig
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from run import ROOT, set_up

HERE = Path(__file__).parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "sparselife", "platforms")


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


class Environment:
    def __init__(self, name, python="venv/bin/python"):
        folder = CACHE / name
        folder.mkdir(parents=True, exist_ok=True)
        script = HERE / f"{name}.sh"
        sources = [*sorted(HERE.glob(f"{name}.*")), ROOT / "pyproject.toml"]
        path = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])  # for uv
        command = ["env", f"PATH={path}", "bash", script, folder]
        set_up(folder, [*sources, ROOT / "requirements.lock"], [command])

        variables = {
            "PYTHONPATH": ROOT / "src",
            # Two versions of Numba would keep replacing each other's cache.
            "NUMBA_CACHE_DIR": folder / "numba",
            "SPARSELIFE_FEW_EXAMPLES": 1,
        }
        settings = (f"{name}={value}" for name, value in variables.items())
        self.executable = folder / python
        self.python = ["env", *settings, str(self.executable)]
        """The command that starts it."""

    def run(self, *arguments, cwd=ROOT):
        """What Python printed. A failure's message holds it."""
        done = subprocess.run(
            [*self.python, *map(str, arguments)],
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=1500,
        )
        assert done.returncode == 0, done.stdout
        return done.stdout

    def pass_tests(self, least, options, tmp_path):
        """Run pytest on the paths in `least`, where at least that many must pass, and none skip."""
        report = tmp_path / "report.xml"
        options = [*options, "-q", "--tb=short", "-rfEs", "-p", "no:cacheprovider"]
        printed = self.run("-m", "pytest", *options, f"--junitxml={report}", *least)
        cases = list(ElementTree.parse(report).iter("testcase"))
        assert not [case for case in cases if case.find("skipped") is not None], printed
        passed = Counter(
            path
            for case in cases
            for path in least
            if f"{case.get('classname')}.".replace(".", "/").startswith(path.removesuffix(".py"))
        )
        too_few = {path: passed[path] for path, count in least.items() if passed[path] < count}
        assert not too_few
