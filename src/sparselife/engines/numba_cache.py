"""Keeps Numba's cache on disk true to the source.

Numba watches only the file of the function that it compiles, but it also compiles in the constants
and functions that this takes from other modules. So each cache file's name has a digest of all the
source that could be in it. Numba makes that name from the function's `__qualname__`.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

# Compiled code is in the last two, and imports from no other layer.
_LAYERS = ("core", "engines", "analysis")


def _source_digest() -> str | None:
    """None if a file cannot be read, as in the middle of an upgrade."""
    package, digest = Path(__file__).parents[1], sha256()
    try:
        for path in sorted(path for layer in _LAYERS for path in (package / layer).rglob("*.py")):
            digest.update(sha256(path.read_bytes()).digest())
    except OSError:
        return None
    return digest.hexdigest()[:12]


_DIGEST_AT_IMPORT = _source_digest()


def prepare(function: Callable[..., Any]) -> bool:
    """Name the function for the cache. False if it must not be cached.

    That is so once the files have changed under a running process, which may have some modules
    from before the change and some from after.
    """
    function.__qualname__ = f"{function.__name__}_{_DIGEST_AT_IMPORT}"
    return _DIGEST_AT_IMPORT is not None and _source_digest() == _DIGEST_AT_IMPORT


def remove_stale_files(folder: str) -> None:
    """Numba has a cache folder for each folder of source, so it holds no other package's files."""
    for path in Path(folder).glob("*.nb[ic]*"):
        if f"_{_DIGEST_AT_IMPORT}-" not in path.name:
            with suppress(OSError):  # Another process has removed it or, on Windows, has it open.
                path.unlink()
