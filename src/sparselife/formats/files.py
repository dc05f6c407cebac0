"""Reading and saving patterns: which format a text is in, and what a string refers to."""

import os
import re
import reprlib
import secrets
import shutil
from pathlib import Path

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.formats import rle
from sparselife.formats.library import library, suggestion
from sparselife.formats.text import MAX_FILE_BYTES, plain_text

_APGCODE = r"x[spq]\d+_[0-9a-z]+"
# Known by their content. Some would otherwise pass for RLE with no header, and be misread.
_OTHER_FORMATS = {
    "a macrocell file": r"\s*\[M2\]",
    "a Life 1.05 file": r"\s*#Life 1\.05",
    "a Life 1.06 file": r"\s*#Life 1\.06",
    "an MCell file": r"\s*#MCell",
    "an apgcode": rf"\s*{_APGCODE}\s*\Z",
    "a plaintext (.cells) file": r"(?:\s*+[!#].*+)*+\s*+[.*ox][.*ox\s]*+(?:^[ \t]*!.*\w|\Z)",
}


class UnknownExtensionError(ValueError):
    """A path's extension names no pattern format."""


def parse(content: str | bytes) -> Pattern:
    """The pattern in the text of an RLE file, or in its bytes."""
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise TypeError(
            f"parse takes text or bytes, not {reprlib.repr(content)}. For a path, use sl.read."
        )
    text = plain_text(content if isinstance(content, str) else bytes(content))
    for description, signature in _OTHER_FORMATS.items():
        if re.match(signature, text, re.IGNORECASE | re.MULTILINE):
            raise ValueError(f"This looks like {description}, and only RLE is supported.")
    return rle.read(text)


def read(path: str | os.PathLike[str]) -> Pattern:
    """The pattern in a file, whose format is told by its content."""
    with Path(path).expanduser().open("rb") as file:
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
    if re.fullmatch(_APGCODE, source):
        return parse(source)
    raise ValueError(
        f"{source[:200]!r} is not RLE text, an existing file or a name in sl.library. "
        + suggestion(source)
    )


def to_text(pattern: Pattern, format: str) -> str:
    if checks.string(format, "format").lower() != "rle":
        raise ValueError(f"The format {format!r} is not supported. Use 'rle'.")
    return rle.write(pattern)


def save(pattern: Pattern, path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() != ".rle":
        raise UnknownExtensionError(f"{os.fspath(path)!r} must end in .rle to hold a pattern.")
    write_atomically(path, rle.write(pattern).encode())


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Leave either the old file or the whole new one, whatever goes wrong."""
    target = Path(path).expanduser().resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        # The caller has never heard of the draft.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _is_file(text: str) -> bool:
    try:
        return Path(text).expanduser().is_file()
    except (OSError, RuntimeError):  # Too long to be a name, or an unknown ~user.
        return False
