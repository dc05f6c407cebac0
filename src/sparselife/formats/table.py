"""The table of formats, and the choice of a reader: by a header, or else by the first lines."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.formats import (
    apgcode,
    coordinates,
    life105,
    life106,
    lists,
    literals,
    macrocell,
    netpbm,
    plaintext,
    read_warnings,
    rle,
)
from sparselife.formats.lines import Kind, Line, lines_of, unexplained
from sparselife.formats.metadata import Metadata
from sparselife.formats.scripts import require_no_added_cells
from sparselife.formats.stated_rules import notation_in
from sparselife.formats.text import FLAGS, PAIR, blanked, error_at
from sparselife.formats.text_grid import read as text_grid
from sparselife.formats.text_grid.errors import read_or_advise

Reader = Callable[[str], Pattern]


class Format(NamedTuple):
    extension: str
    write: Callable[[Pattern], str]
    holds: Callable[[Pattern], bool] = lambda _: True
    """Whether a pattern's rule and background would be read back."""


FORMATS = {
    "rle": Format(".rle", rle.write),
    "apgcode": Format(".apg", apgcode.write, apgcode.holds),
    "plaintext": Format(".cells", plaintext.write),
    "macrocell": Format(".mc", macrocell.write),
    "life105": Format(".lif", life105.write),
    "life106": Format(".life", life106.write),
    "csv": Format(".csv", coordinates.write, coordinates.holds),
}
# How a format's header starts. RLE's outranks these.
HEADERS: dict[str, Reader] = {
    r"\[M2\]": macrocell.read,
    r"#Life\s*1\.05": life105.read,
    r"#Life\s*1\.06": life106.read,
}
_UNSUPPORTED = {
    r"^[ \t]*+#MCell": "MCell files are not supported. Golly can save one as RLE.",
    r"^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b": (
        "this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."
    ),
    r"\A\s*+(?:<!doctype html|<html)": "this is a web page, not a pattern. Copy the pattern out.",
    r"\A\s*+\{\\rtf": "this is rich text (RTF). Save it as plain text.",
    r"\A\s*+@RULE": "this is a Golly rule table, not a pattern.",
    r"\A\s*+(?:yl\d+|ov|zz)_\w+\s*\Z": "this kind of apgcode holds no cells; xs, xp and xq do.",
}
_UNKNOWN = (
    "is in no format that is known. Those that are read are RLE, plaintext or any text grid in "
    "two symbols, coordinates, Life 1.05, Life 1.06, macrocell, apgcodes and plain Netpbm images"
)
# The format is told from this much, so that a long text is recognised as quickly as a short one.
_HEAD_LENGTH = 2**16
_HEAD_LINES = 1000
_LINE_OF_CELLS = re.compile(rf"^[ \t]*+(?:[\d.*$bo]++(?:!|[ \t]*+$)|{PAIR}[ \t]*+$)", FLAGS)
_RLE_RUNS = re.compile(r"(?=.*?(?:[2-9]|1\d)[bo.A])(?=.*?[boA])[\dbo.A]++", re.ASCII)
# At the start of a row, it would pass for a comment.
_SPREADSHEET_ERROR = re.compile(r"#(?<![^\n]#)(?:DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!)(?=[,;\t])")
_MAIL_QUOTE = re.compile(r"^[ \t]*+(?:> ?)++", FLAGS)


def read(text: str, live: str | None, wants_grid: bool = False) -> Pattern:
    """The pattern in a plain text. `wants_grid` settles whether rows of two numbers are a grid."""
    require_no_added_cells(text)
    if "#" in text and (found := _SPREADSHEET_ERROR.search(text)):
        raise error_at(text, found.start(), f"{found[0]} is a spreadsheet's error.")
    if live != ">" and _MAIL_QUOTE.search(text, 0, _HEAD_LENGTH) and rle.header_start(text) is None:
        text = _MAIL_QUOTE.sub(blanked, text)
    for signature, cause in _UNSUPPORTED.items():
        if found := re.search(signature, text[:_HEAD_LENGTH], FLAGS):
            raise error_at(text, found.start(), cause)
    pattern = _read_by_header(text)
    if pattern is None:
        pattern = read_or_advise(partial(_read_by_lines, text, wants_grid=wants_grid), live)
    read_warnings.warn_of_ignored_lines(text, pattern)
    return pattern


def _read_by_header(text: str) -> Pattern | None:
    if (start := rle.header_start(text)) is not None:
        return _read_under_titles(rle.read, text, start)
    head = text[:_HEAD_LENGTH]
    for signature, reader in HEADERS.items():
        found = re.search(rf"^[ \t]*+{signature}", head, FLAGS)
        if found and not _LINE_OF_CELLS.search(head, 0, found.start()):
            return _read_under_titles(reader, text, found.start())
    return None


def _read_by_lines(text: str, live: str | None, wants_grid: bool) -> Pattern:
    if netpbm.HEADER.match(text):
        return netpbm.read(text, live)
    if live is None and plaintext.is_unmistakable(text):
        return plaintext.read(text)
    head: list[Line] = []
    lines = lines_of(text, live)
    for line in lines:
        words = line.text.strip()
        if line.kind in (Kind.TITLE, Kind.DATA) and words[0] != "#" and words.strip(",; "):
            if coordinates.is_header(line.text) and not literals.START.match(text, line.offset):
                return coordinates.read_table(text, head, line)
            if apgcode.is_start(words):
                return _read_under_titles(apgcode.read, text, line.offset, keeps_notes=False)
            # A line such as "(1970) Glider" is a title, unless the text also ends in a bracket.
            may_be_list = line.kind is Kind.DATA or literals.END.search(text[-100:])
            start = literals.START.match(text, line.offset)
            if start and may_be_list and not (live or "").startswith(("[", "(")):
                return lists.read(text, head, start.end(), live, wants_grid)
            if line.kind is Kind.DATA:
                following = (
                    line for line in islice(lines, _HEAD_LINES) if line.kind is not Kind.BLANK
                )
                return _read_by_data(text, head, [line, *following], live, wants_grid)
        head.append(line)
    titles = [line for line in head if line.kind is Kind.TITLE]
    if titles and not any(line.kind is Kind.DATA for line in head):
        raise unexplained(text, titles[0], _UNKNOWN)
    return text_grid.read(text, live)


def _read_by_data(
    text: str, head: list[Line], lines: list[Line], live: str | None, wants_grid: bool
) -> Pattern:
    """`lines` start at the first line of data."""
    data = [line for line in lines if line.kind is not Kind.COMMENT]
    first, start = data[0].text.strip(), data[0].offset
    cells = "\n".join(line.text for line in data)
    has_position = re.search(r"^[ \t]*+#(?:P\b|R\s++-?\d++\s++-?\d)", text[:_HEAD_LENGTH], FLAGS)
    has_exclamations = any(line.text.lstrip().startswith("!") for line in head)
    if re.fullmatch(r"[.*$]*\$", first) and re.search(r"\*|^[ \t]*+4 \d", cells, FLAGS):
        return _read_under_titles(macrocell.read, text, start)
    if coordinates.is_list(data, live, wants_grid):
        if has_position:
            return _read_under_titles(life106.read, text, start)
        return coordinates.read_list(text, head, data)
    if not has_exclamations and _is_bare_rle(first, cells, lines, live):
        return rle.read(text)
    if not has_exclamations and has_position:
        reader = life105.read if re.search("[.*O]", first) else rle.read
        return _read_under_titles(reader, text, start)
    return text_grid.read(text, live)


def _is_bare_rle(first: str, cells: str, lines: list[Line], live: str | None) -> bool:
    """Whether the data has what only RLE has: the ends of rows, an end mark, or counts."""
    has_marks = re.search("[!$]", cells) and re.search(r"[\dA-Za-z*]", cells) and live != "$"
    has_end = any(line.text.strip() == "!" for line in lines) and re.fullmatch(r"[\dbo]+", first)
    return bool(has_marks or has_end or _RLE_RUNS.fullmatch(first)) and rle.resembles(first)


def _read_under_titles(reader: Reader, text: str, start: int, keeps_notes: bool = True) -> Pattern:
    """Read a format that has no titles, with the lines before `start` blanked."""
    titles = re.compile(r"^[ \t]*+[^#\s].*" if keeps_notes else r"^.+", FLAGS)
    pattern = reader(titles.sub(blanked, text[:start]) + text[start:])
    for title in titles.finditer(text, 0, start):
        words = title[0].strip()
        read_warnings.add_title(words)
        if pattern.rule == LIFE and (rule := notation_in(words[:500].lstrip("#! "))):
            stated = Metadata(text)
            with stated.at(title.start()):
                stated.read_rule(rule)
                if stated.rule != LIFE:
                    raise ValueError(
                        f"this line gives the rule {stated.rule}, but the pattern below it is in "
                        "Life. Give the rule as its format does, or delete this line."
                    )
    return pattern
