"""The `save` of a pattern, a board and a row: the file's extension chooses what is written."""

import errno
import os
from pathlib import Path
from typing import Any

from sparselife.core import disk
from sparselife.core.errors import warn_caller
from sparselife.core.pattern import Pattern
from sparselife.export.pages.page import module, page
from sparselife.export.pictures import render
from sparselife.export.pictures.options import Options
from sparselife.export.row import RowSnapshot
from sparselife.export.row_picture import render_row
from sparselife.export.snapshot import Snapshot
from sparselife.figures.files import encoder
from sparselife.formats import files

PICTURE_EXTENSIONS = (*render.EXTENSIONS, ".pdf")
PAGE_EXTENSIONS = (".html", ".htm", ".mjs")


def save(source: Snapshot | Pattern, path: str | os.PathLike[str], options: dict[str, Any]) -> None:
    board = source if isinstance(source, Snapshot) else None
    pattern = source.board.pattern if isinstance(source, Snapshot) else source
    extension = Path(path).suffix.lower()
    if extension in PICTURE_EXTENSIONS:
        checked = Options.of(options)
        _require_folder(path)
        if extension == ".pdf":
            to_pdf = encoder(path, "a picture")
            content = to_pdf(render.render(pattern, ".svg", checked, board).decode())
        else:
            content = render.render(pattern, extension, checked, board)
        disk.write_atomically(path, content)
    elif options:
        raise TypeError(
            f"{next(iter(options))} is for pictures ({', '.join(PICTURE_EXTENSIONS)}), "
            f"and {os.fspath(path)!r} is not one."
        )
    elif board and extension in PAGE_EXTENSIONS:
        _save_page(board, path)
    else:
        require_savable(path)
        files.save(pattern, path)


def save_row(row: RowSnapshot, path: str | os.PathLike[str]) -> None:
    extension = Path(path).suffix.lower()
    if extension in PAGE_EXTENSIONS:
        _save_page(row, path)
    elif extension == ".pdf":
        disk.write_atomically(path, encoder(path, "a picture")(render_row(row, ".svg").decode()))
    elif extension in (".svg", ".png"):
        disk.write_atomically(path, render_row(row, extension))
    else:
        raise ValueError(
            f"A row is saved as a page (.html, or .mjs for MyST) or a picture (.svg, .png, .pdf), "
            f"and {os.fspath(path)!r} is neither. For another kind of file, save each board."
        )


def _save_page(source: Snapshot | RowSnapshot, path: str | os.PathLike[str]) -> None:
    is_trial, source = source.is_trial, source.for_readers()
    is_module = Path(path).suffix.lower() == ".mjs"
    text = module(source, Path(path).stem) if is_module else page(source)
    disk.write_atomically(path, text.encode())
    if is_trial:
        warn_caller(
            "The page opens on the given cells, without the answer that was drawn on the board. "
            "To hand in that answer, reset() the board and save it as .rle."
        )


def require_savable(path: str | os.PathLike[str]) -> None:
    """Raise what saving a pattern there would, as far as the path alone tells."""
    if Path(path).suffix.lower() not in PICTURE_EXTENSIONS:
        try:
            files.format_of(path)
        except files.UnknownExtensionError as error:
            raise ValueError(
                f"{error} A picture ends in {', '.join(PICTURE_EXTENSIONS)}, "
                "and a Life's page in .html, or in .mjs for MyST."
            ) from None
    _require_folder(path)


def _require_folder(path: str | os.PathLike[str]) -> None:
    """So that a mistyped folder is not found out only after a long run."""
    if not disk.expand_user(path).resolve().parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))
