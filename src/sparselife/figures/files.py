"""An SVG as the content of an .svg, .pdf or .png file. vl-convert makes the last two."""

import os
from collections.abc import Callable
from pathlib import Path

from sparselife.core.disk import write_atomically
from sparselife.figures.figure import Figure

# A unit of the SVG is a point, so this is four pixels to each.
_PNG_PPI = 288


def save_figure(figure: Figure, path: str | os.PathLike[str], subject: str) -> None:
    write_atomically(path, encoder(path, subject)(figure.svg()))


def encoder(path: str | os.PathLike[str], subject: str) -> Callable[[str], bytes]:
    """From SVG to what `path` holds. It raises at once, so ask for it before any slow drawing."""
    extension = Path(path).suffix.lower()
    if extension == ".svg":
        return str.encode
    if extension not in (".pdf", ".png"):
        raise ValueError(f"{os.fspath(path)!r} must end in .svg, .pdf or .png to hold {subject}.")
    try:
        import vl_convert
    except ModuleNotFoundError:
        raise ModuleNotFoundError(
            f"Saving {subject} as {extension} needs sparselife's 'print' extra. "
            "Run %pip install vl-convert-python in a notebook, or save an .svg.",
            name="vl_convert",
        ) from None
    if extension == ".pdf":
        return vl_convert.svg_to_pdf
    return lambda svg: vl_convert.svg_to_png(svg, ppi=_PNG_PPI)
