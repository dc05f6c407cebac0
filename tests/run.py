"""Run all the tests, setting up what they need first: python3 tests/run.py

Python packages go into .venv and Node's into js/node_modules, each from its lock file.
Arguments that are not listed here go to pytest.
"""

# This file runs before anything is installed, so it keeps to the standard library, and to syntax
# that an old Python can read far enough to be told that it is too old.

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
JS = ROOT / "js"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 19)

# --quick runs two cases of each test that stays in pytest's own process. See support/marks.py.
QUICK_MARKS = "not (browser or external or native or further_case)"
NOT_QUICK_FOLDERS = ("browser", "hosts", "platforms", "released")


class Results:
    """What passed, failed and was skipped, over all the test runners."""

    def __init__(self):
        self.passed = 0
        self.failed = 0
        self.skipped = Counter()  # by reason

    def add(self, status, report):
        """Count a runner's JUnit `report`. Exiting with an error is a failure, whatever it says."""
        failed = 0
        for case in ElementTree.parse(report).iter("testcase") if report.exists() else ():
            skip = case.find("skipped")
            if case.find("failure") is not None or case.find("error") is not None:
                failed += 1
            elif skip is not None:
                self.skipped[skip.get("message") or case.get("name")] += 1
            else:
                self.passed += 1
        self.failed += max(failed, status != 0)

    def conclude(self, allow_skips):
        """Print the totals, and return the exit status."""
        print()
        for reason, count in self.skipped.most_common():
            print(f"Skipped {count}: {reason}")
        refused = bool(self.skipped) and not allow_skips
        if refused:
            print("With --no-skips, that is a failure.")
        print(f"{self.passed} passed, {self.failed} failed, {sum(self.skipped.values())} skipped")
        return int(bool(self.failed) or refused)


def run(*command, cwd=ROOT):
    return subprocess.run([str(word) for word in command], cwd=cwd).returncode


def set_up(folder, sources, commands, cwd=ROOT):
    """Fill `folder` by running `commands`, unless that was done since `sources` last changed."""
    stamp = folder / "set-up-from.sha256"
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Setting up {folder} ...", flush=True)
    for command in commands:
        if run(*command, cwd=cwd) != 0:
            sys.exit(f"Set-up failed at: {' '.join(map(str, command))}")
    stamp.write_text(digest)


def set_up_python():
    # A venv that is already there may have been made by uv, which leaves pip out.
    create = (
        [PYTHON, "-m", "ensurepip"] if PYTHON.exists() else [sys.executable, "-m", "venv", VENV]
    )
    # pip takes over a minute for what uv does in seconds.
    get_uv = [PYTHON, "-m", "pip", "install", "--quiet", "-c", "requirements.lock", "uv"]
    install = [PYTHON, "-m", "uv", "pip", "install", "--quiet", "--python", PYTHON]
    install += ["-r", "requirements.lock", "-e", "."]
    set_up(VENV, [ROOT / "requirements.lock", ROOT / "pyproject.toml"], [create, get_uv, install])


def set_up_node(npm):
    install = [npm, "ci", "--no-audit", "--no-fund"]
    set_up(JS / "node_modules", [JS / "package-lock.json"], [install], cwd=JS)


def find_npm():
    """The path of npm, or None if there is no Node that is recent enough."""
    node = shutil.which("node")
    if node is None:
        return None
    printed = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    version = tuple(map(int, re.findall(r"\d+", printed)))
    return shutil.which("npm") if version >= OLDEST_NODE else None


def dotted(version):
    return ".".join(map(str, version))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("--no-skips", action="store_true", help="fail if any test is skipped")
    quick = "in a minute: two cases of each Python test that needs no browser or other program"
    parser.add_argument("--quick", action="store_true", help=quick)
    arguments, pytest_arguments = parser.parse_known_args()
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"sparselife needs Python {dotted(OLDEST_PYTHON)} or later.")

    # Otherwise each of the tests' many kernels and processes would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The workers must collect the same cases, also where those are made from a set.
    os.environ.setdefault("PYTHONHASHSEED", "0")
    set_up_python()
    npm = None if arguments.quick else find_npm()
    if npm:
        set_up_node(npm)

    results = Results()
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "pytest.xml")
        options = ["--numprocesses=2", f"--junitxml={report}"]
        if arguments.quick:
            os.environ["SPARSELIFE_FEW_EXAMPLES"] = "1"
            options += ["--dist=worksteal", "-m", QUICK_MARKS]
            options += [f"--ignore=tests/{name}" for name in NOT_QUICK_FOLDERS]
        else:
            # A file goes whole to one worker, so that what its tests share is set up once.
            options += ["--dist=loadfile", "--no-loadscope-reorder"]
        results.add(run(PYTHON, "-m", "pytest", *options, *pytest_arguments), report)
        if npm:
            report = Path(folder, "vitest.xml")
            options = ["--reporter=default", "--reporter=junit", f"--outputFile.junit={report}"]
            results.add(run(npm, "test", "--", *options, cwd=JS), report)
        elif not arguments.quick:
            needed = f"Node {dotted(OLDEST_NODE)} or later, with npm,"
            results.skipped[f"the whole TypeScript suite, since {needed} is not installed"] = 1
    return results.conclude(allow_skips=not arguments.no_skips)


if __name__ == "__main__":
    sys.exit(main())
