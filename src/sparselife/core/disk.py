"""Writing a file so that a failure loses nothing, and reading one that is being written."""

import errno
import os
import re
import secrets
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")

# Seconds between tries, while Windows refuses a file that is in use. A virus scanner is soon done.
_RETRY_DELAYS = (0.01, 0.03, 0.1, 0.3)


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Leave either the old file or the whole new one, whatever error occurs.

    A read-only file is refused. A pipe, a device or standard output is written to, not replaced.
    """
    target = expand_user(path)
    with _errors_naming(path):
        old = target.stat() if target.exists() else None
        if old and stat.S_ISDIR(old.st_mode):  # Windows would say only "Permission denied".
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        elif old and (descriptor := standard_stream(old)):
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(content)
        elif old and not stat.S_ISREG(old.st_mode):
            target.write_bytes(content)
        # Renaming over a file needs no right to write it, and access() always says yes to root.
        elif old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "The file is read-only")
        else:
            target = target.resolve()
            with _copy_beside(target, content) as copy:
                if old:  # It is never read-only, so Windows can still delete the copy.
                    copy.chmod(stat.S_IMODE(old.st_mode))
                _replace(target, copy)


def create_atomically(path: Path, content: bytes) -> None:
    """Create the whole file or none of it. A file that is there, or appears meanwhile, is kept."""
    with _errors_naming(path), _copy_beside(path, content) as copy, suppress(FileExistsError):
        # A rename would overwrite, and not every file system has hard links.
        # So reserve the name with an empty file, and rename onto that.
        path.touch(exist_ok=False)
        try:
            _replace(path, copy)
        except BaseException:
            path.unlink()
            raise


def read_at_most(path: str | os.PathLike[str], size: int) -> bytes:
    # Windows refuses to open a file at the moment when a save renames another onto it.
    with _retried(lambda: expand_user(path).open("rb")) as file:
        return file.read(size)


def standard_stream(file: os.stat_result) -> int | None:
    """1 or 2 if the file is standard output or error, which a shell may have redirected to it."""
    for descriptor in (1, 2):
        with suppress(OSError):  # It is closed.
            if file.st_ino and os.path.samestat(file, os.fstat(descriptor)):
                return descriptor
    return None


def expand_user(path: str | os.PathLike[str]) -> Path:
    """As `Path.expanduser`, but ~draft.rle is a file's name, since no user has that name."""
    # For such a name Path.expanduser raises on POSIX, and makes up a home folder on Windows.
    name = re.match(r"~[^/\\]+", os.fspath(path))
    if name and not os.path.isdir(os.path.expanduser(name[0])):  # noqa: PTH111, PTH112
        return Path(path)
    return Path(os.path.expanduser(path))  # noqa: PTH111


@contextmanager
def _errors_naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Errors name the caller's path, and not the temporary file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


@contextmanager
def _copy_beside(target: Path, content: bytes) -> Iterator[Path]:
    """A temporary file in the target's folder, whose content has reached the disk."""
    copy = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with copy.open("xb", buffering=0) as file:
            _fill(file, content)
        yield copy
    finally:
        with suppress(OSError):  # It was renamed, or a scanner has it open.
            copy.unlink()


def _replace(target: Path, copy: Path) -> None:
    """Windows refuses a rename while either file is open, even for reading in this process."""
    try:
        _retried(lambda: copy.replace(target))
    except PermissionError:
        if not target.exists():
            raise
        _overwrite(target, copy.read_bytes())


def _retried(action: Callable[[], _Result]) -> _Result:
    for delay in _RETRY_DELAYS:
        with suppress(PermissionError):
            return action()
        time.sleep(delay)
    return action()


def _overwrite(target: Path, content: bytes) -> None:
    """An error puts the old content back. After a crash, the temporary file has the new."""
    try:
        file = target.open("r+b", buffering=0)
    except PermissionError:
        cause = "Another program has the file open. Close it there, and save again"
        raise PermissionError(errno.EACCES, cause) from None
    with file:
        old = file.read()
        try:
            _fill(file, content)
        except BaseException:
            _fill(file, old)
            raise


def _fill(file: FileIO, content: bytes) -> None:
    """The file is unbuffered, so that no part of a failed write is left to be flushed later."""
    file.seek(0)
    while file.tell() < len(content):
        file.write(memoryview(content)[file.tell() :])
    file.truncate()
    os.fsync(file.fileno())
