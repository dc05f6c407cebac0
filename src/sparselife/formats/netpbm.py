"""Netpbm's images in their plain forms, P1, P2 and P3, with a pixel for each cell."""

import re

import numpy as np

from sparselife.core.pattern import Pattern
from sparselife.core.sort_keys import Integers
from sparselife.formats.metadata import Metadata
from sparselife.formats.text import FLAGS, blanked, error_at
from sparselife.formats.text_grid.errors import GridError, located
from sparselife.formats.text_grid.symbols import symbol_of

HEADER = re.compile(r"\s*+P([123])(?=\s)(?=(?:\s|#.*+)*+\d++(?:\s|#.*+)++\d)", re.ASCII)

_COMMENT = re.compile(r"#.*")
_NOT_A_BIT = re.compile(r"[^01\s]", FLAGS)
_NOT_A_NUMBER = re.compile(r"[^\d\s]|\d{10}", FLAGS)


def read(text: str, live: str | None) -> Pattern:
    header = next(HEADER.finditer(text))
    kind, metadata = int(header[1]), Metadata(text)
    metadata.read_notes(lambda note, _: metadata.read_plaintext_comment(note[1:].strip()), _COMMENT)
    body = " " * header.end() + _COMMENT.sub(blanked, text[header.end() :])
    # The width, the height and, but for a bitmap, the brightest value.
    count = 2 if kind == 1 else 3
    *fields, raster = [*body.split(None, count), "", ""][: count + 1]
    start = len(body) - len(raster)
    not_a_sample = _NOT_A_BIT if kind == 1 else _NOT_A_NUMBER
    if invalid := _NOT_A_NUMBER.search(body, 0, start) or not_a_sample.search(body, start):
        raise error_at(text, invalid.start(), f"{invalid[0]!r} does not belong in a P{kind} image.")
    width, height, depth = int(fields[0]), int(fields[1]), 3 if kind == 3 else 1
    # A bitmap needs nothing between its pixels.
    samples = np.fromstring(" ".join(raster.strip()) if kind == 1 else raster, np.int64, sep=" ")
    if len(samples) != width * height * depth or not len(samples):
        cause = f"an image of {width:,} × {height:,} needs {width * height * depth:,} numbers"
        raise error_at(text, len(text.rstrip()), f"{cause}, and this has {len(samples):,}.")
    pixels = samples.reshape(-1, depth)
    with located(text, [start]):
        is_alive = (pixels == _live_colour(pixels, live, is_bitmap=kind == 1)).all(axis=1)
    rows, columns = np.divmod(np.flatnonzero(is_alive).astype(np.int64), width)
    cells = Pattern(np.column_stack((columns, -rows)))
    metadata.frame_size = width, height
    return metadata.applied_to(cells)


def _live_colour(pixels: Integers, live: str | None, is_bitmap: bool) -> list[int]:
    """1 in a bitmap. Otherwise the one colour that is not black, if it is the rarer."""
    colours, counts = np.unique(pixels, axis=0, return_counts=True)
    names: dict[str, list[int]] = {
        " ".join(map(str, colour)): colour
        for colour in colours[counts.argsort(kind="stable")].tolist()
    }
    if live is not None:
        if len(names) > 1 and symbol_of(live) not in names:
            raise GridError(
                f"live={live!r} is none of this image's colours.",
                advice=dict.fromkeys(list(names)[:2], ""),
            )
        return names.get(symbol_of(live), [-1])
    if is_bitmap or not colours.any():
        return [1]
    if len(colours) == 2 and not colours[0].any() and counts[0] >= counts[1]:
        return list(colours[1].tolist())
    cause = (
        f"this image has {len(names):,} colours"
        if len(names) > 2
        else "any colour could be the live one"
    )
    raise GridError(f"{cause}.", advice=dict.fromkeys(list(names)[:2], ""))
