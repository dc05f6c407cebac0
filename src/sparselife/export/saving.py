"""`Life.save` and `Pattern.save`: the file's extension chooses what is written."""

import errno
import os
from pathlib import Path
from typing import Any

from sparselife.core.pattern import Pattern
from sparselife.export.pages.page import module, page
from sparselife.export.pictures import render
from sparselife.export.pictures.options import Options
from sparselife.export.snapshot import Snapshot
from sparselife.formats import files

PAGE_EXTENSIONS = (".html", ".htm", ".mjs")


def save(source: Snapshot | Pattern, path: str | os.PathLike[str], options: dict[str, Any]) -> None:
    board = source if isinstance(source, Snapshot) else None
    pattern = source.board.pattern if isinstance(source, Snapshot) else source
    extension = Path(path).suffix.lower()
    if extension in render.EXTENSIONS:
        checked = Options.of(options)
        _require_folder(path)
        files.write_atomically(path, render.render(pattern, extension, checked, board))
    elif options:
        raise TypeError(
            f"{next(iter(options))} is for pictures ({', '.join(render.EXTENSIONS)}), "
            f"and {os.fspath(path)!r} is not one."
        )
    elif board and extension in PAGE_EXTENSIONS:
        text = module(board, Path(path).stem) if extension == ".mjs" else page(board)
        files.write_atomically(path, text.encode())
    else:
        require_savable(path)
        files.save(pattern, path)


def require_savable(path: str | os.PathLike[str]) -> None:
    """Raise what saving a pattern there would, as far as the path alone tells."""
    if Path(path).suffix.lower() not in render.EXTENSIONS:
        try:
            files.format_of(path)
        except files.UnknownExtensionError as error:
            raise ValueError(
                f"{error} A picture ends in {', '.join(render.EXTENSIONS)}, "
                "and a Life's page in .html, or in .mjs for MyST."
            ) from None
    _require_folder(path)


def _require_folder(path: str | os.PathLike[str]) -> None:
    """So that a mistyped folder is not found out only after a long run."""
    if not files.expand_user(path).resolve().parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
