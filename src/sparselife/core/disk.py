"""Writing a file so that a failure loses nothing."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Leave either the old file or the whole new one, whatever goes wrong.

    A read-only file is refused. A pipe, a device or standard output is written to, not replaced.
    """
    target = expand_user(path)
    try:
        old = target.stat() if target.exists() else None
        if old and (descriptor := standard_stream(old)):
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


def standard_stream(file: os.stat_result) -> int | None:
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


def expand_user(path: str | os.PathLike[str]) -> Path:
    # Path.expanduser raises for ~draft.rle, which names no user. To a shell that is a file.
    return Path(os.path.expanduser(path))  # noqa: PTH111
