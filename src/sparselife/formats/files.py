"""Reading and saving patterns: the formats by name and extension, and what a string refers to."""

import errno
import gzip
import inspect
import os
import re
import reprlib
import secrets
import stat
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.formats import apgcode, life105, life106, macrocell, plaintext, recognition, rle
from sparselife.formats.facts import writable
from sparselife.formats.library import library, suggestion
from sparselife.formats.text import MAX_FILE_BYTES, plain_text


class _Format(NamedTuple):
    write: Callable[[Pattern], str]
    extension: str
    holds_rule: bool


FORMATS = {
    "rle": _Format(rle.write, ".rle", holds_rule=True),
    "plaintext": _Format(plaintext.write, ".cells", holds_rule=False),
    "life105": _Format(life105.write, ".lif", holds_rule=True),
    "life106": _Format(life106.write, ".life", holds_rule=False),
    "macrocell": _Format(macrocell.write, ".mc", holds_rule=True),
    "apgcode": _Format(apgcode.write, ".apg", holds_rule=False),
}


class UnknownExtensionError(ValueError):
    """A path's extension names no pattern format."""


def parse(content: str | bytes) -> Pattern:
    """The pattern in a file's text or bytes, of any format. It is never taken as a path."""
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise TypeError(
            f"parse takes text or bytes, not {reprlib.repr(content)}. For a path, use sl.read."
        )
    return recognition.read(plain_text(content if isinstance(content, str) else bytes(content)))


def read(path: str | os.PathLike[str]) -> Pattern:
    """The pattern in a file, whose format is told by its content."""
    with at_home(path).open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    try:
        return parse(content)
    except ValueError as error:
        raise type(error)(f"{os.fspath(path)}: {error}") from None


def resolve(source: str | os.PathLike[str]) -> Pattern:
    """The pattern at a path, or the one that a string spells, locates or names."""
    if not isinstance(source, str):
        return read(source)
    if any(mark in source for mark in "\n$!"):
        return parse(source)
    if _is_file(source):
        return read(source)
    if source in library:
        return library[source]
    if re.match(r"\s*(?:x[spq]\d+|yl\d+|ov|zz)_(?!.*\.\w+$)", source, re.IGNORECASE):
        return parse(source)
    raise ValueError(
        f"{source[:200]!r} is not pattern text, an existing file, a name in sl.library "
        "or an apgcode. " + suggestion(source)
    )


def to_text(pattern: Pattern, format: str) -> str:
    name = checks.string(format, "format").lower()
    if name not in FORMATS:
        raise ValueError(f"There is no format {format!r}. Use {', '.join(map(repr, FORMATS))}.")
    text = FORMATS[name].write(writable(pattern))
    if not FORMATS[name].holds_rule and (pattern.rule != LIFE or pattern.background):
        lost = "a live background" if pattern.rule == LIFE else f"the rule {pattern.rule}"
        warnings.warn(
            f"The format {name!r} cannot hold {lost}, so these cells will be read back under "
            "Life on a dead background. RLE holds everything.",
            stacklevel=_callers_level(),
        )
    return text


def save(pattern: Pattern, path: str | os.PathLike[str]) -> None:
    content = to_text(pattern, format_of(path)).encode()
    if Path(path).suffix.lower() == ".gz":
        content = gzip.compress(content, compresslevel=6, mtime=0)
    write_atomically(path, content)


def format_of(path: str | os.PathLike[str]) -> str:
    """The format that a path's extension names, with or without .gz after it.

    A pipe or a device with no extension, such as /dev/stdout, gets RLE.
    """
    file_name = Path(path).name.lower().removesuffix(".gz")
    for name, format in FORMATS.items():
        if file_name.endswith(format.extension):
            return name
    if not Path(path).suffix and _is_stream(at_home(path)):
        return "rle"
    extensions = ", ".join(format.extension for format in FORMATS.values())
    raise UnknownExtensionError(
        f"To hold a pattern, {os.fspath(path)!r} must end in {extensions}, or one of them and .gz."
    )


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Leave either the old file or the whole new one, whatever goes wrong.

    A read-only file is refused. A pipe, a device or standard output is written to, not replaced.
    """
    target = at_home(path)
    try:
        old = target.stat() if target.exists() else None
        if old and (descriptor := _standard_stream(old)):
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(content)
        elif old and not stat.S_ISREG(old.st_mode):
            target.write_bytes(content)
        # Renaming over a file needs no right to write it, and access() always says yes to root.
        elif old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "The file is read-only")
        else:
            _replace(target.resolve(), content, old)
    except OSError as error:  # Name the caller's path, and not the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _is_stream(path: Path) -> bool:
    return path.exists() and bool(
        _standard_stream(path.stat()) or not (path.is_file() or path.is_dir())
    )


def _standard_stream(file: os.stat_result) -> int | None:
    """1 or 2 if the file is standard output or error, which a shell may have redirected to it."""
    for descriptor in (1, 2):
        with suppress(OSError):  # It is closed.
            if file.st_ino and os.path.samestat(file, os.fstat(descriptor)):
                return descriptor
    return None


def _replace(target: Path, content: bytes, old: os.stat_result | None) -> None:
    temporary = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if old:  # It is never read-only, so Windows can still delete the copy.
            temporary.chmod(stat.S_IMODE(old.st_mode))
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def at_home(path: str | os.PathLike[str]) -> Path:
    """With a leading ~ expanded as a shell does: ~draft.rle, which names no user, is a file."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def _is_file(text: str) -> bool:
    try:
        return at_home(text).is_file()
    except OSError:  # Too long to be a name.
        return False


def _callers_level() -> int:
    """The stacklevel of the first code outside this package, so that a warning points at it."""
    package = str(Path(__file__).parents[1])
    frames = enumerate(traceback.walk_stack(inspect.currentframe()))
    outside = (
        level for level, (frame, _) in frames if not frame.f_code.co_filename.startswith(package)
    )
    return next(outside, 1)
