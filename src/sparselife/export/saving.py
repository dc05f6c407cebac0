"""`Life.save`: the file's extension chooses what is written."""

import os
from collections.abc import Callable
from pathlib import Path

from sparselife.export.page import page
from sparselife.export.snapshot import Snapshot
from sparselife.formats.files import UnknownExtensionError, write_atomically

_RENDERERS: dict[str, Callable[[Snapshot], bytes]] = {
    ".html": lambda snapshot: page(snapshot).encode(),
    ".htm": lambda snapshot: page(snapshot).encode(),
}


def save(snapshot: Snapshot, path: str | os.PathLike[str]) -> None:
    render = _RENDERERS.get(Path(path).suffix.lower())
    if render:
        write_atomically(path, render(snapshot))
        return
    try:
        snapshot.board.pattern.save(path)
    except UnknownExtensionError as error:
        raise ValueError(f"{error} A board also saves as {', '.join(_RENDERERS)}.") from None
