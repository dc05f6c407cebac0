"""The package as its users get it: by pip, into a fresh venv, away from the checkout and Node.

These tests download the locked dependencies, so they need the network.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from importlib.metadata import PathDistribution
from pathlib import Path
from zipfile import Path as ZipPath
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
LOCK = ROOT / "requirements.lock"

EXAMPLE = """
import sys
from pathlib import Path

import sparselife as sl
from sparselife.cli.notebooks import packaged_notebooks

life = sl.Life("gosper glider gun")
assert "application/vnd.jupyter.widget-view+json" in str(life._repr_mimebundle_())
row = [(50, 0), (51, 0), (52, 0)]
life.paint(row); life.rule = "B36/S23"; life.step(100)
assert life.generation == 100
assert life.cells == sl.evolve(sl.library["gosper glider gun"] | set(row), 100, rule="B36/S23")

package = Path(sl.__file__).parent
assert package.resolve().is_relative_to(Path(sys.prefix).resolve())
assert life.get_state()["_esm"] == (package / "widget/static/widget.js").read_text("utf-8")
assert (package / "py.typed").is_file()
assert (packaged_notebooks() / "tour.ipynb").is_file()
"""


class UserMachine:
    """A new venv in `folder`, and a PATH that has Git and no Node."""

    def __init__(self, folder):
        self.folder = folder
        venv.create(folder / "venv", with_pip=True, symlinks=os.name != "nt")
        self.scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        without_node = [
            entry for entry in os.get_exec_path() if not shutil.which("node", path=entry)
        ]
        path = os.pathsep.join([str(self.scripts), *without_node])
        if (git := shutil.which("git")) and not shutil.which("git", path=path):
            (self.scripts / "git").symlink_to(git)  # it shares a folder with Node
        self.environment = os.environ | {"PATH": path, "PYTHONPATH": ""}

    def run(self, program, *arguments, status=0):
        result = subprocess.run(
            [self.scripts / program, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def install_and_use(self, requirement):
        self.run("pip", "install", "--no-compile", "--constraint", LOCK, requirement)
        self.run("python", "-c", EXAMPLE)
        assert "'lab' extra" in self.run("sparselife", "lab", "notebooks", status=1).stderr


def code_in(wheel):
    with ZipFile(wheel) as archive:
        names = (name for name in archive.namelist() if name.startswith("sparselife/"))
        return {name: archive.read(name) for name in names if "notebooks/" not in name}


@pytest.fixture
def sdist(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path / "sdist"]
    subprocess.run(build, cwd=ROOT, check=True)
    [archive] = (tmp_path / "sdist").iterdir()
    return archive


@pytest.mark.native
def test_from_a_wheel_built_from_the_sdist(sdist, tmp_path):
    machine = UserMachine(tmp_path)
    machine.run("pip", "wheel", "--no-deps", "--wheel-dir", "dist", sdist)
    [wheel] = (tmp_path / "dist").iterdir()
    machine.install_and_use(f"{wheel}[site]")

    machine.run("sparselife", "site", "public")
    [carried] = (tmp_path / "public" / "pypi").glob("sparselife-*.whl")
    assert code_in(carried) == code_in(wheel)
    assert "sparselife/widget/life.py" in code_in(carried)
    assert not [name for name in ZipFile(carried).namelist() if "notebooks/" in name]


@pytest.mark.native
@pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="this is not a Git checkout"
)
def test_from_a_git_url(tmp_path):
    """This installs the last commit, so it also shows that all that is needed is committed."""
    machine = UserMachine(tmp_path)
    machine.install_and_use(f"git+{ROOT.as_uri()}")
    assert "'site' extra" in machine.run("sparselife", "site", "public", status=1).stderr
    assert not (tmp_path / "public").exists()


def test_the_sdist_has_the_sources_of_the_bundle_and_nothing_installed(sdist):
    with tarfile.open(sdist) as archive:
        names = {name.split("/", 1)[1] for name in archive.getnames()}
    assert {"LICENSE", "js/hosts/widget.ts", "js/package-lock.json", "tests/run.py"} <= names
    folders = {part for name in names for part in name.split("/")}
    assert not folders & {"node_modules", ".venv", "__pycache__"}


@pytest.fixture(scope="module")
def wheel_requirements(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = folder.iterdir()
    [info] = (path for path in ZipPath(wheel).iterdir() if path.name.endswith(".dist-info"))
    return [Requirement(text) for text in PathDistribution(info).requires]


@pytest.mark.parametrize("extra", ["fast", "lab", "vscode"])
@pytest.mark.parametrize(
    ("system", "machine", "has_a_wheel"),
    [
        ("darwin", "x86_64", False),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("linux", "armv7l", False),
        ("emscripten", "wasm32", False),
    ],
)
def test_numba_comes_only_where_it_has_a_wheel(
    wheel_requirements, extra, system, machine, has_a_wheel
):
    where = {"extra": extra, "sys_platform": system, "platform_machine": machine}
    where |= {"platform_python_implementation": "CPython", "python_version": "3.13"}
    names = {r.name for r in wheel_requirements if not r.marker or r.marker.evaluate(where)}
    assert ("numba" in names) == has_a_wheel
    # An installer would look for that name in its index.
    assert "sparselife" not in names


def test_the_lock_file_meets_every_requirement():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = [
        settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"].values(),
        *settings["dependency-groups"].values(),
    ]
    lines = LOCK.read_text(encoding="utf-8").splitlines()
    pins = [line.split()[0].split("==") for line in lines if not line.startswith("#")]
    requirements = [Requirement(text) for group in groups for text in group]
    for wanted in (wanted for wanted in requirements if wanted.name != "sparselife"):
        locked = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in locked), f"{wanted} is not locked"
