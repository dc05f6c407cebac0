"""The package under Pyodide, the Python of JupyterLite and of marimo's pages, run by Node."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support.node import JS, NODE

import sparselife as sl

PYODIDE = JS / "node_modules" / "pyodide"
# PyPI has no earlier NumPy for Pyodide, and no Pillow, so no picture is drawn here.
NUMPY = "numpy>=2.6.0rc1,<2.7"

# The pure-Python dependencies are read from this environment, behind the compiled one.
RUNNER = """
const [pyodide, folders, program] = process.argv.slice(1);
const python = await (await import(pyodide)).loadPyodide();
JSON.parse(folders).forEach((folder, index) => {
  python.mountNodeFS(`/packages/${index}`, folder);
  python.runPython(`import sys; sys.path.append("/packages/${index}")`);
});
await python.runPythonAsync(program).then(console.log, (error) => {
  console.error(error.message);
  process.exit(1);
});
"""

PROGRAM = """
import asyncio, json, sys
sys.dont_write_bytecode = True
import sparselife as sl

soup = sl.soup(80, 80, seed=1)
life = sl.Life("r-pentomino")
sent = []
life._send = lambda message, buffers=None: sent.append(buffers[0])
for _ in range(20):
    life.step()
while not sent or bytes(sent[-1]) != life._frame:  # There are no threads to send it from.
    await asyncio.sleep(0.01)
life.save("board.html")
json.dumps({
    "platform": sys.platform,
    "soup": sorted(sl.evolve(soup, 50)),
    "far": sorted(sl.evolve(soup.moved(2**50, -2**50), 3, rule="B2-a/S12")),
    "life": sorted(life.cells),
    "saved": open("board.html", encoding="utf-8").read(15),
})
"""


@pytest.mark.skipif(
    not (NODE and PYODIDE.is_dir()), reason="Pyodide is not in js/node_modules, which takes Node"
)
def test_imports_and_evolves_as_it_does_here(tmp_path):
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    target = [f"--platform=pyemscripten_{info['abi_version']}_wasm32", "--only-binary=:all:"]
    target += [f"--python-version={info['python']}", f"--target={tmp_path}", "--no-compile"]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, *target, NUMPY], check=True)

    folders = [tmp_path, Path(sl.__file__).parents[1], Path(sysconfig.get_path("purelib"))]
    arguments = [
        (PYODIDE / "pyodide.mjs").as_uri(),
        json.dumps([str(folder.resolve()) for folder in folders]),
        PROGRAM,
    ]
    command = [NODE, "--input-type=module", "--eval", RUNNER, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr[-3000:]

    def listed(pattern):
        return sorted(map(list, pattern))

    soup = sl.soup(80, 80, seed=1)
    assert json.loads(done.stdout.splitlines()[-1]) == {
        "platform": "emscripten",
        "soup": listed(sl.evolve(soup, 50)),
        "far": listed(sl.evolve(soup.moved(2**50, -(2**50)), 3, rule="B2-a/S12")),
        "life": listed(sl.evolve("r-pentomino", 20)),
        "saved": "<!doctype html>",
    }
