"""sparselife and its dependencies as pure-Python wheels, repacked from this environment.

So a site runs the very code that built it, however that was installed, and no index is asked.
"""

import base64
import hashlib
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# Not repacked: NumPy and Pillow must be compiled for Pyodide, the kernel brings its own IPython
# and traitlets, and the last two are only JavaScript.
_NOT_REPACKED = {
    "numpy",
    "pillow",
    "ipython",
    "traitlets",
    "jupyterlab-widgets",
    "widgetsnbextension",
}
_PYODIDE_MARKERS = {
    "extra": "",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": f"{PYODIDE_PYTHON_VERSION}.0",
    "python_version": PYODIDE_PYTHON_VERSION,
    "sys_platform": "emscripten",
}
# Compiled modules are only accelerators in these packages: each has its .py beside it.
_SKIPPED_SUFFIXES = (".pyc", ".so", ".pyd")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: sparselife\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write_wheels(folder: Path) -> list[Path]:
    folder.mkdir()
    names = ["sparselife"]
    for name in names:  # Grows as it is read.
        for requirement in map(Requirement, distribution(name).requires or []):
            needed = canonicalize_name(requirement.name)
            applies = requirement.marker is None or requirement.marker.evaluate(_PYODIDE_MARKERS)
            if applies and needed not in (*names, *_NOT_REPACKED):
                names.append(needed)
    return [_write_wheel(distribution(name), folder) for name in names]


def _write_wheel(installed: Distribution, folder: Path) -> Path:
    stem = f"{canonicalize_name(installed.name).replace('-', '_')}-{installed.version}"
    info = f"{stem}.dist-info"
    files = {f"{info}/METADATA": (installed.read_text("METADATA") or "").encode()}
    for name, path in sorted(_installed_files(installed).items()):
        if path.is_file() and path.suffix not in _SKIPPED_SUFFIXES:
            files[name] = path.read_bytes()
    files[f"{info}/WHEEL"] = _WHEEL
    record = "".join(f"{name},{_digest(data)},{len(data)}\n" for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    # The build tag changes with the content, so a browser never runs a stale copy from its cache.
    tag = hashlib.sha256(record.encode()).hexdigest()[:8]
    wheel = folder / f"{stem}-0{tag}-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return wheel


def _installed_files(installed: Distribution) -> dict[str, Path]:
    """The package's files and licences, by their names in a wheel."""
    if installed.files is None:
        raise FileNotFoundError(
            f"{installed.name} was installed with no list of its files, so a site cannot carry "
            "it. Install sparselife with pip, in a virtual environment."
        )
    licences = {
        file.as_posix(): Path(file.locate())
        for file in installed.files
        if file.parts[0].endswith(".dist-info") and "licen" in file.as_posix().lower()
    }
    if installed.name == "sparselife":
        # An editable install lists none of its code. The packaged notebooks hold the solutions.
        package = Path(__file__).parents[2]
        paths = (path for path in package.rglob("*") if package / "notebooks" not in path.parents)
        return licences | {path.relative_to(package.parent).as_posix(): path for path in paths}
    return licences | {
        file.as_posix(): Path(file.locate())
        for file in installed.files
        if file.parts[0] != ".." and not file.parts[0].endswith(".dist-info")
    }


def _digest(data: bytes) -> str:
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
