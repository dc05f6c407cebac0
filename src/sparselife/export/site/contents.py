"""The notebooks and other files that a site's visitors see."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat

from sparselife.core.errors import LimitError
from sparselife.export.site.output import MANIFEST

MAX_BYTES = 500_000_000

_KERNELSPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# JupyterLite puts a name into a URL without escaping it.
_UNSAFE_IN_NAMES = r"[#?%]"
_SKIPPED_NAMES = ("__pycache__", "node_modules")
# A folder with one of these in it is a site or an environment.
_SKIPPED_MARKERS = (MANIFEST, "pyvenv.cfg", "conda-meta")


def gather(sources: Sequence[Path]) -> dict[str, bytes]:
    """Each file's content by its path on the site, in the order of `sources`."""
    paths: dict[str, Path] = {}
    for source in sources:
        root = source if source.is_dir() else source.parent
        for path in _files_for(source):
            name = path.relative_to(root).as_posix()
            if found := re.search(_UNSAFE_IN_NAMES, name):
                raise ValueError(f"Rename {path}: JupyterLite cannot open a name with {found[0]}.")
            if not paths.setdefault(name, path).samefile(path):
                raise ValueError(
                    f"{paths[name]} and {path} would both be {name} on the site. "
                    "Rename one, or give a folder that holds both."
                )
    if (size := sum(path.stat().st_size for path in paths.values())) > MAX_BYTES:
        raise LimitError(
            f"The notebooks and the files beside them take {size:,} bytes, and a site holds at "
            f"most {MAX_BYTES:,}. Put what students need in a folder of its own."
        )
    return {name: read(path) for name, path in paths.items()}


def read(path: Path) -> bytes:
    """A file's bytes. A notebook gets the site's kernel, so that nobody is asked to choose one."""
    content = path.read_bytes()
    if path.suffix != ".ipynb":
        return content
    try:
        notebook = nbformat.reads(content, as_version=4)  # type: ignore[no-untyped-call]
        language = notebook.metadata.get("kernelspec", {}).get("language", "python").lower()
        notebook.metadata.kernelspec = _KERNELSPEC
        text: str = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    except Exception as error:  # nbformat raises many kinds for JSON of the wrong shape.
        raise ValueError(f"{path} cannot be read as a notebook: {error}") from None
    if language != "python":
        raise ValueError(f"{path} is a notebook in {language!r}, and a site runs only Python.")
    return text.encode()


def _files_for(source: Path) -> list[Path]:
    if source.is_dir():
        files = list(_files_in(source))
        if not any(path.suffix == ".ipynb" for path in files):
            raise ValueError(f"There is no notebook (.ipynb) in {source}.")
        return files
    if not source.exists():
        raise FileNotFoundError(f"There is no notebook or folder {source}.")
    if source.suffix != ".ipynb" or source.name.startswith("."):
        raise ValueError(f"{source} is not a notebook (a visible .ipynb file) or a folder.")
    beside = (path for path in _visible(source.parent) if path.is_file())
    return [source, *(path for path in beside if path.suffix != ".ipynb")]


def _files_in(folder: Path) -> Iterator[Path]:
    """Its files, and then those of its subfolders."""
    entries = _visible(folder)
    yield from filter(Path.is_file, entries)
    for path in filter(Path.is_dir, entries):
        is_loop = any(path.samefile(parent) for parent in path.absolute().parents)
        if not is_loop and not any((path / marker).exists() for marker in _SKIPPED_MARKERS):
            yield from _files_in(path)


def _visible(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if path.name[0] != "." and path.name not in _SKIPPED_NAMES]
