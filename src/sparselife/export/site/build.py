"""Set up a JupyterLite project, and run `jupyter lite build` on it."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_KERNEL_NPM_NAME,
    PYODIDE_KERNEL_PLUGIN_ID,
    PYODIDE_VERSION,
)

from sparselife.export.site.output import replacing
from sparselife.export.site.wheels import write_wheels

# Any other extension that is installed here may expect a Jupyter server.
_EXTENSIONS = (PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget")
# Pyodide resolves a wheel's URL against its worker, in extensions/@jupyterlite/<name>/static/.
_WHEELS_URL = "../../../../pypi"
_REQUIRED_PACKAGES = ("numpy", "ipython", "jedi", "micropip")
# Closing a tab loses what is unsaved, and JupyterLab's own interval is two minutes.
_AUTOSAVE = {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2}}
# JupyterLite's own index opens no notebook. Its apps read the first script from this one too.
_INDEX = """\
<!doctype html>
<meta charset="utf-8">
<title>sparselife</title>
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{}</script>
<script>
if (location.protocol != "file:") location.replace("lab/index.html?path=NOTEBOOK");
else document.write("To preview this site, run <b>python3 -m http.server</b> in its folder.");
</script>
<noscript>This site needs JavaScript.</noscript>
"""


def build(out: Path, files: Mapping[str, bytes], pyodide: Path | None) -> None:
    """Build a site of `files` in `out`. It opens on the first notebook among them."""
    available = _packages_in(pyodide) if pyodide else {"numpy", "pillow"}
    if pyodide and out.resolve().is_relative_to(pyodide.resolve()):
        raise ValueError(f"{out} is inside {pyodide}, which goes into the site. Build elsewhere.")
    with replacing(out) as site, tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        for name, content in files.items():
            _write(project / "files" / name, content)
        wheels = [f"{_WHEELS_URL}/{wheel.name}" for wheel in write_wheels(project / "pypi")]
        # Loaded as the kernel starts, so that a notebook has nothing to install.
        preloaded = [*sorted(available & {"numpy", "pillow"}), *wheels]
        kernel: dict[str, Any] = {"loadPyodideOptions": {"packages": preloaded}}
        if pyodide:
            kernel |= {"pyodideUrl": "./static/pyodide/pyodide.mjs", "disablePyPIFallback": True}
        for name, settings in _settings(site, kernel).items():
            _write(project / name, json.dumps(settings).encode())
        _run_jupyter_lite(project)
        if pyodide:
            shutil.copytree(pyodide, site / "static" / "pyodide", copy_function=shutil.copyfile)
        first = next(name for name in files if name.endswith(".ipynb"))
        (site / "index.html").write_text(_INDEX.replace("NOTEBOOK", quote(first)))
        (site / ".nojekyll").touch()  # Or GitHub Pages drops files whose names start with _.


def _settings(site: Path, kernel: dict[str, Any]) -> dict[str, Any]:
    """The project's JSON files, by name."""
    return {
        "jupyter_lite_config.json": {
            "LiteBuildConfig": {
                "output_dir": str(site.resolve()),
                "ignore_sys_prefix": True,
                "federated_extensions": [_extension(name) for name in _EXTENSIONS],
                "ignore_contents": [],
                "no_sourcemaps": True,
            }
        },
        "jupyter-lite.json": {
            "jupyter-lite-schema-version": 0,
            "jupyter-config-data": {
                "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
                "settingsOverrides": _AUTOSAVE,
            },
        },
    }


def _run_jupyter_lite(project: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", f"--lite-dir={project}"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise ChildProcessError(f"jupyter lite build failed: {done.stderr.strip()[-1000:]}")


def _extension(name: str) -> str:
    for folder in jupyter_path("labextensions"):
        if Path(folder, name, "package.json").is_file():
            return str(Path(folder, name))
    raise FileNotFoundError(f"The JupyterLab extension {name} is missing. Reinstall its package.")


def _packages_in(pyodide: Path) -> set[str]:
    """The packages whose files a Pyodide folder has. Its lock file may list others."""
    advice = f"--pyodide takes the unpacked folder of the full Pyodide {PYODIDE_VERSION}."
    for name in "pyodide.mjs", "pyodide-lock.json":
        if not (pyodide / name).is_file():
            raise FileNotFoundError(f"There is no {name} in {pyodide}. {advice}")
    try:
        listed = json.loads((pyodide / "pyodide-lock.json").read_bytes())["packages"]
        present = {name for name in listed if (pyodide / listed[name]["file_name"]).is_file()}
    except (ValueError, LookupError, TypeError):
        raise ValueError(f"The pyodide-lock.json in {pyodide} is damaged. {advice}") from None
    if missing := [name for name in _REQUIRED_PACKAGES if name not in present]:
        raise FileNotFoundError(f"The Pyodide in {pyodide} lacks {', '.join(missing)}. {advice}")
    return present


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
