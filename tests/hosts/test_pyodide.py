"""The package's own tests under Pyodide, the Python of JupyterLite, run by Node.

NumPy's default integer has 32 bits there, and there are no threads, processes, Numba or Pillow.
A test that needs one of those, or is too slow there, is marked `@pytest.mark.native`.
"""

import json
import re
import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pytest
from support.marks import NATIVE_FILES
from support.node import JS, NODE

TESTS = Path(__file__).resolve().parents[1]
PYODIDE = JS / "node_modules" / "pyodide"
# The compiled packages. PyPI has no earlier NumPy for Pyodide.
WHEELS = ["numpy>=2.6.0rc1,<2.7", f"hypothesis=={version('hypothesis')}"]

# The least that must pass in each folder, so that a mistake cannot deselect most of them unseen.
FOLDERS = {"core": 230, "engines": 210, "formats": 570, "analysis": 190, "teaching": 70}
OPTIONS = "--noconftest -p support.marks -p no:cacheprovider -p no:faulthandler "
OPTIONS += "--import-mode=importlib --strict-markers --capture=sys --tb=short -q -rfEsp"


@pytest.mark.skipif(
    not (NODE and PYODIDE.is_dir()), reason="Pyodide is not in js/node_modules, which takes Node"
)
def test_the_tests_pass_under_pyodide(tmp_path):
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    target = [f"--platform=pyemscripten_{info['abi_version']}_wasm32", "--only-binary=:all:"]
    target += [f"--python-version={info['python']}", f"--target={tmp_path}", "--no-compile"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, *target, *WHEELS], check=True)

    command = [NODE, TESTS / "support" / "pyodide.mjs", (PYODIDE / "pyodide.mjs").as_uri()]
    command += [TESTS.parent, tmp_path, Path(sysconfig.get_path("purelib")).resolve()]
    command += ["-m", "not (native or browser or external)"]
    # The checker is slow here, and its cases differ only in the student's mistake.
    command += ["-k", "not (further_case and teaching)"]
    command += [*OPTIONS.split(), *FOLDERS, *(f"--ignore={file}" for file in NATIVE_FILES)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=1500)

    problems = re.sub(r"(?m)^PASSED .*\n", "", done.stdout) + done.stderr
    assert done.returncode == 0, problems
    assert "SKIPPED" not in problems, problems
    for folder, least in FOLDERS.items():
        assert done.stdout.count(f"\nPASSED {folder}/") >= least, folder
