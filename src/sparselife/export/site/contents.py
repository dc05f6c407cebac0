"""Chooses what a site's visitors see: the students' notebooks, and the files that those name."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product, starmap
from pathlib import Path, PurePosixPath

from sparselife.core.disk import expand_user
from sparselife.core.errors import LimitError
from sparselife.export.site import notebooks, private
from sparselife.export.site.mentions import UNKNOWN, Mentions, mentions
from sparselife.export.site.output import MANIFEST

MAX_BYTES = 500_000_000

# Why a file is left out.
UNNAMED = "no published notebook reads it or links to it"
PRIVATE = "it looks like answers, grades or students' work"
MARKED = "it has solution markers or hidden tests"
KEPT = "a board may keep its drawing there"
OUTSIDE = "it is, or links to, something outside the folder"
HIDDEN = "it is hidden"

# JupyterLite puts a name into a URL without escaping it.
_UNSAFE_IN_NAMES = r"[#?%]"
_SKIPPED_NAMES = ("__pycache__", "node_modules")
# A folder with one of these in it is a site or an environment.
_SKIPPED_MARKERS = (MANIFEST, "pyvenv.cfg", "conda-meta")
_KEPT_EXTENSIONS = (".rle", ".mc")
_PLACEHOLDER = b"Boards keep their drawings in this folder.\n"


@dataclass(frozen=True)
class Contents:
    files: dict[str, bytes]
    """Each file's content by its path on the site, in the order of the sources."""
    left_out: dict[Path, str]
    """Why each other file, or whole folder, is not there."""
    doubtful: dict[str, str]
    """The files that are there only because they were named, and why they would not have been."""


def gather(sources: Sequence[Path]) -> Contents:
    """`sources` are notebooks, folders, and other files to publish whatever they hold."""
    for source in sources:
        if not source.exists():
            raise FileNotFoundError(f"There is no notebook, file or folder {source}.")
        if (source / MANIFEST).exists():
            raise ValueError(
                f"{source} is a site itself. Give the notebooks that it was built from."
            )
    choice = _Choice([_absolute(source) for source in sources])
    if not any(map(_is_notebook, choice.paths.values())):
        refused = (f" {_short(path)} is left out: {why}." for path, why in choice.refused.items())
        raise ValueError(
            f"There is no notebook (.ipynb) for students in {', '.join(map(str, sources))}."
            + next(refused, "")
        )
    if (size := sum(path.stat().st_size for path in choice.paths.values())) > MAX_BYTES:
        raise LimitError(
            f"The notebooks and their files take {size:,} bytes, and a site holds at most "
            f"{MAX_BYTES:,}. Publish fewer."
        )
    published = {path.resolve() for path in choice.paths.values()}
    files = {
        name: notebooks.for_students(path, published) if _is_notebook(path) else path.read_bytes()
        for name, path in choice.paths.items()
    }
    # A site has no empty folders, and `keep` needs its folder.
    for folder in choice.keep_folders:
        if not any(PurePosixPath(name).is_relative_to(folder) for name in files):
            files[f"{folder}/README.txt"] = _PLACEHOLDER
    return Contents(files, choice.left_out(), choice.doubtful)


class _Choice:
    """All paths here are absolute. A root is a folder that becomes the top of the site."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self.paths: dict[str, Path] = {}
        self.doubtful: dict[str, str] = {}
        self.keep_folders: set[str] = set()
        self.refused: dict[Path, str] = {}
        self._mentions: dict[Path, Mentions] = {}
        self._searched: set[Path] = set()
        self._guarded: dict[str, set[str]] = {KEPT: set(), PRIVATE: set()}
        """Regular expressions for the real paths that notebooks write answers to."""

        inside = {source: [*_files_in(source)] for source in sources if source.is_dir()}
        courses = [folder for folder, files in inside.items() if any(map(_is_notebook, files))]
        homes = [path.parent for path in sources if _is_notebook(path)]
        self._seen = {path for files in inside.values() for path in files}
        self._seen.update(path for home in homes for path in _visible(home) if path.is_file())
        for folder in {path.parent for path in self._seen}:
            self._search_for_guards(folder)

        for source in sources:
            # What is named inside another source stays where it is in that.
            is_own_root = source in courses or _is_notebook(source)
            holders = sorted(courses if is_own_root else [*courses, *homes])
            own = source if source in courses else source.parent
            root = next((holder for holder in holders if source.is_relative_to(holder)), own)
            if source not in inside:
                self._add_named(source, root)
            else:
                files = inside[source]
                for path in filter(_is_notebook, files) if source in courses else files:
                    self._consider(path, root, source)

    def left_out(self) -> dict[Path, str]:
        published = set(self.paths.values())
        reasons = {}
        for path in sorted({*self._seen, *self.refused} - published):
            # A private folder is one line, and so its students' names stay off the screen.
            folders = (
                folder
                for folder in reversed(path.parents)
                if private.is_private_folder(folder.name)
                and not any(each.is_relative_to(folder) for each in published)
            )
            if folder := next(folders, None):
                reasons[_short(folder)] = PRIVATE
            else:
                doubt = self.refused.get(path) or self._doubt_by_path(path, path.parent)
                reasons[_short(path)] = doubt or UNNAMED
        return reasons

    def _add_named(self, path: Path, root: Path) -> None:
        if _is_hidden(path.relative_to(root)):
            raise ValueError(f"Rename {_short(path)}: JupyterLite does not show a hidden file.")
        if _is_notebook(path) and (marker := private.solution_marker(notebooks.read(path))):
            raise ValueError(
                f"{_short(path)} still has its solutions ({marker}). Give the students' version, "
                "as nbgrader or Otter makes it. To publish the solutions, delete the markers."
            )
        if (doubt := self._doubt(path, path.parent)) not in (None, OUTSIDE):
            self.doubtful[path.relative_to(root).as_posix()] = doubt
        self._add(path, root, root)

    def _consider(self, path: Path, root: Path, named: Path) -> None:
        """`named` is the folder that was asked for, so that only the names below it count."""
        doubt = self._doubt(path, named if path.is_relative_to(named) else root)
        if doubt in (None, PRIVATE) and private.is_solutions_folder(named.name):
            self.doubtful[path.relative_to(root).as_posix()] = PRIVATE
        elif doubt:
            self.refused[path] = doubt
            return
        self._add(path, root, named)

    def _add(self, path: Path, root: Path, named: Path) -> None:
        name = path.relative_to(root).as_posix()
        if found := re.search(_UNSAFE_IN_NAMES, name):
            raise ValueError(
                f"Rename {_short(path)}: JupyterLite cannot open a name with {found[0]}."
            )
        if name in self.paths:
            if self.paths[name].samefile(path):
                return
            raise ValueError(
                f"{_short(self.paths[name])} and {_short(path)} would both be {name} on the site. "
                "Rename one, or give a folder that holds both."
            )
        self.paths[name] = path
        if path.suffix not in (".ipynb", ".py"):
            return
        mentioned = self._mentions_in(path)
        for home in _homes(path):
            for needed in _needed_files(home, mentioned) if home.is_relative_to(root) else ():
                self._consider(needed, root, named)
        for kept in mentioned.kept:
            folder = _absolute(path.parent / kept).parent
            if root in folder.parents and UNKNOWN not in str(folder) and folder.is_dir():
                self.keep_folders.add(folder.relative_to(root).as_posix())

    def _doubt(self, path: Path, folder: Path) -> str | None:
        if doubt := self._doubt_by_path(path, folder):
            return doubt
        if path.suffix == ".py" and private.marker_in(_text(path)):
            return MARKED
        if _is_notebook(path):
            notebook = notebooks.read(path)
            if private.solution_marker(notebook):
                return MARKED
            if private.has_private_title(notebook):
                return PRIVATE
        return None

    def _doubt_by_path(self, path: Path, folder: Path) -> str | None:
        """A link is judged both by its own name and by its target's."""
        real, real_folder = _real(path), _real(folder)
        if not (path.is_relative_to(folder) and real.is_relative_to(real_folder)):
            return OUTSIDE
        names = path.relative_to(folder), real.relative_to(real_folder)
        if any(map(_is_hidden, names)):
            return HIDDEN
        self._search_for_guards(path.parent)
        for why, patterns in self._guarded.items():
            may_apply = why != KEPT or real.suffix.lower() in _KEPT_EXTENSIONS
            if may_apply and any(re.fullmatch(each, str(real), re.I) for each in patterns):
                return why
        return PRIVATE if any(map(private.has_private_name, names)) else None

    def _search_for_guards(self, folder: Path) -> None:
        """Notebooks that are left out count too, since the teacher's own draw the answers."""
        if folder in self._searched:
            return
        self._searched.add(folder)
        for path in _visible(folder):
            if path.suffix not in (".ipynb", ".py") or not path.is_file():
                continue
            with suppress(ValueError, OSError):  # That is an error only if it is to be published.
                if re.search("keep|save_key", _text(path)):
                    mentioned = self._mentions_in(path)
                    # Any page might be a key whose path is unknown, but hardly any file.
                    keys = {f"{UNKNOWN}.html" if key == UNKNOWN else key for key in mentioned.keys}
                    for why, texts in (KEPT, mentioned.kept), (PRIVATE, keys):
                        self._guarded[why].update(starmap(_pattern, product(_homes(path), texts)))

    def _mentions_in(self, path: Path) -> Mentions:
        if path not in self._mentions:
            if path.suffix == ".py":
                self._mentions[path] = mentions([_text(path)])
            else:
                cells = notebooks.read(path).cells
                self._mentions[path] = mentions(
                    (cell.source for cell in cells if cell.cell_type == "code"),
                    (cell.source for cell in cells if cell.cell_type == "markdown"),
                )
        return self._mentions[path]


def _homes(path: Path) -> Sequence[Path]:
    """Where its paths may start. A module's start at the notebook that imports it."""
    return [path.parent] if _is_notebook(path) else path.parents


def _needed_files(folder: Path, mentioned: Mentions) -> Iterable[Path]:
    """A link to another notebook does not publish it, since that may be next week's."""
    names = {*mentioned.inputs}
    for module in map(PurePosixPath, mentioned.modules):
        names |= {
            f"{module}.py",
            *(f"{each}/__init__.py" for each in (module, *module.parents[:-1])),
        }
    # Windows would look for //host/name on the network.
    local = (folder / name for name in sorted(names) if not re.match(r"[/\\]{2}", name))
    # Unlike Path.is_file, this takes any text, however long.
    return [_absolute(path) for path in filter(os.path.isfile, local) if not _is_notebook(path)]


def _pattern(folder: Path, text: str) -> str:
    return ".*".join(map(re.escape, str(_real(folder / expand_user(text))).split(UNKNOWN)))


def _files_in(folder: Path) -> Iterator[Path]:
    """Its files, and then those of its subfolders."""
    entries = _visible(folder)
    yield from filter(Path.is_file, entries)
    for path in filter(Path.is_dir, entries):
        is_loop = any(path.samefile(parent) for parent in path.parents)
        if not is_loop and not any((path / marker).exists() for marker in _SKIPPED_MARKERS):
            yield from _files_in(path)


def _visible(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if path.name[0] != "." and path.name not in _SKIPPED_NAMES]


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _is_notebook(path: Path) -> bool:
    return path.suffix == ".ipynb"


def _text(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _absolute(path: Path) -> Path:
    """Without `..`, and with its links left as they are."""
    return Path(os.path.normpath(path.absolute()))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
