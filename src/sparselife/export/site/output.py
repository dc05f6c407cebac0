"""A site's folder. A manifest records what was built, so a rebuild replaces nothing else."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MANIFEST = ".sparselife-site.json"

_WORK = ".sparselife-build"
# Publishing with Git adds the first two, and macOS the third. A rebuild leaves them alone.
_KEPT = (".git", "CNAME", ".DS_Store")


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """A folder to build in. If nothing is raised, its content then replaces the site in `out`."""
    _require_only_a_site(out)
    is_new = not out.exists()
    work = out / _WORK  # Inside `out`, so that moving the result is a rename.
    shutil.rmtree(work, ignore_errors=True)
    new, old = work / "new", work / "old"
    try:
        new.mkdir(parents=True)
        old.mkdir()
        yield new
        (new / MANIFEST).write_text(json.dumps(_digests(new)))
        _require_only_a_site(out)
        for source, target in (out, old), (new, out):
            for path in _entries(source):
                path.rename(target / path.name)
    finally:
        shutil.rmtree(work, ignore_errors=True)
        if is_new:
            with suppress(OSError):  # It is empty only if the build failed.
                out.rmdir()


def published_files(out: Path) -> list[str]:
    """The notebooks and files of the site in `out`, if there is one."""
    folder = out / "files"
    paths = filter(Path.is_file, folder.rglob("*")) if (out / MANIFEST).is_file() else ()
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _require_only_a_site(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise NotADirectoryError(
            f"{out} is a file. OUT, the first argument, is the folder to build the site in."
        )
    manifest = out / MANIFEST
    if manifest.exists():
        built = json.loads(manifest.read_bytes())
        others = [name for name, digest in _digests(out).items() if built.get(name) != digest]
        reason = "was added or changed since the site was built"
    else:
        others, reason = [path.name for path in _entries(out)], "is not part of a site"
    if others:
        raise FileExistsError(
            f"{out / others[0]} {reason}, so nothing was written. "
            "Move it, or build into a new or empty folder."
        )


def _entries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name not in (*_KEPT, _WORK))


def _digests(folder: Path) -> dict[str, str]:
    paths = (path for entry in _entries(folder) for path in (entry, *entry.rglob("*")))
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in paths
        if path.is_file() and path.name not in (MANIFEST, ".DS_Store")
    }
