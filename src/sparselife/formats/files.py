"""Reading and saving patterns: paths, extensions, and what a string refers to."""

import gzip
import os
import re
import reprlib
from pathlib import Path

from sparselife.core import checks
from sparselife.core.disk import expand_user, read_at_most, standard_stream, write_atomically
from sparselife.core.errors import warn_caller
from sparselife.core.pattern import Pattern, with_edges
from sparselife.engines import fast
from sparselife.formats import apgcode, literals, read_warnings, table
from sparselife.formats.library import library, suggestion
from sparselife.formats.metadata import sanitised
from sparselife.formats.table import FORMATS
from sparselife.formats.text import MAX_FILE_BYTES, MAX_NOTES, plain_text, require_few_notes
from sparselife.formats.text_grid import rows
from sparselife.formats.text_grid.symbols import checked_live

_MAX_PATH_LENGTH = 4096
_FILE_NAME = re.compile(r".*\.(?:rle|cells|life?|mc|apg|csv|txt|json|p[bgp]m|md|gz)", re.IGNORECASE)
# The library ignores punctuation, and would take ./glider for a name.
_PATH_OR_TEXT = re.compile(r"[/\\\n$!]|\A[.~]|\.\w+\Z")


class UnknownExtensionError(ValueError):
    """A path's extension names no pattern format."""


def parse(content: str | bytes, *, live: str | None = None, edges: str | None = None) -> Pattern:
    r"""Read a pattern from the text or the bytes of a file.

    The format is told by the content. It may be RLE, plaintext, macrocell, Life 1.05 or 1.06, an
    apgcode or an address that ends in one, a plain PBM, PGM or PPM image, a list of coordinates,
    or a text grid: rows of two symbols, top row first.

    A text grid's cells may be joined, or parted by spaces, commas, semicolons, tabs or bars. Its
    rows may be lists, as in JSON. It may have a title, comments, a rule, its size, a frame and
    labels. Any other line is an error, and so is a size that the rows do not have.

    Parameters
    ----------
    content : str or bytes
        What the file holds. It is never taken as a path. Bytes may be compressed with gzip, and
        in UTF-8 or Windows-1252, or in UTF-16 or UTF-32 with a byte-order mark.
    live : str, optional
        The symbol of a live cell in a text grid, such as `"X"`. All others are then dead. It is
        needed only where the symbols leave that in doubt. Other formats ignore it.
    edges : {None, "dead", "wrap"}
        What lies beyond a text grid. With None it is on the endless plane. Otherwise it is on a
        bounded grid of its own size, with dead cells all round or with opposite edges joined.

    Returns
    -------
    Pattern
        The cells, with the file's rule, generation, credits and comments. A file's column and
        row are (x, -y), so the pattern looks as it does in Golly.

    Raises
    ------
    ValueError
        If the content cannot be read, or could be read in two ways. The message gives the line
        and the cause. A LifeViewer script that would add cells is refused too.
    LimitError
        If there are more than 100 MB, packed or unpacked, or 1,000,000 comments, or 20,000,000
        cells in a format other than macrocell, or 1,000,000 lines in a text grid.

    Examples
    --------
    >>> sl.parse("bo$2bo$3o!") == sl.library["glider"]
    True
    >>> list(sl.parse("OXO\nOOX", live="X"))
    [(1, 0), (2, -1)]
    >>> sl.parse("XXX--\n-----", edges="wrap").rule
    Rule('B3/S23:T5,2')
    """
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise TypeError(
            f"parse takes text or bytes, not {reprlib.repr(content)}. For a path, use sl.read."
        )
    pattern, messages = parse_quietly(content, checked_live(live), checks.edges(edges))
    for message in messages:
        warn_caller(message)
    return pattern


def read(
    path: str | os.PathLike[str], *, live: str | None = None, edges: str | None = None
) -> Pattern:
    """Read a pattern from a file, in any format that `sl.parse` takes.

    Parameters
    ----------
    path : str or Path
        The file. Its format is told by its content, and never by its extension.
    live : str, optional
        The symbol of a live cell in a text grid, such as `"X"`, as for `sl.parse`.
    edges : {None, "dead", "wrap"}
        Whether a text grid is on the endless plane, within dead walls, or on a torus.

    Returns
    -------
    Pattern
        The cells, with the file's rule, generation, credits and comments.

    Raises
    ------
    OSError
        If the file cannot be opened.
    ValueError
        If it cannot be read as a pattern. The message gives the path, the line and the cause.
    LimitError
        If it is past one of the limits of `sl.parse`.

    Examples
    --------
    >>> sl.Pattern("acorn").save("acorn.rle.gz")
    >>> acorn = sl.read("acorn.rle.gz")
    >>> acorn.name, acorn.population
    ('acorn', 7)
    """
    live, edges = checked_live(live), checks.edges(edges)
    content = read_at_most(path, MAX_FILE_BYTES + 1)
    try:
        pattern, messages = parse_quietly(content, live, edges)
    except ValueError as error:
        raise type(error)(f"{os.fspath(path)}: {error}") from None
    for message in messages:
        warn_caller(f"{os.fspath(path)}: {message}")
    return pattern


def parse_quietly(
    content: str | bytes, live: str | None = None, edges: str | None = None
) -> tuple[Pattern, list[str]]:
    """The pattern, and the warnings that `parse` would give."""
    text = plain_text(content if isinstance(content, str) else bytes(content))
    if (marks := text.count("#") + text.count("!")) > MAX_NOTES:  # A text grid may be made of #.
        require_few_notes(min(marks, text.count("\n") + 1))
    fast.expect(len(text) // 2)  # RLE takes about two characters a cell.
    with read_warnings.collected() as messages:
        return with_edges(table.read(text, live, wants_grid=edges is not None), edges), messages


def resolve(
    source: str | os.PathLike[str], live: str | None = None, edges: str | None = None
) -> Pattern:
    """The pattern at a path, or the one that a string names, locates or spells."""
    if isinstance(source, str) and not _PATH_OR_TEXT.search(source) and source in library:
        return with_edges(library[source], edges)
    # Path.is_file would raise for a long name.
    if not isinstance(source, str) or (
        len(source) <= _MAX_PATH_LENGTH and os.path.isfile(expand_user(source))  # noqa: PTH113
    ):
        return read(source, live=live, edges=edges)
    if any(mark in source for mark in "\n$!") or literals.START.match(source):
        try:
            return parse(source, live=live, edges=edges)
        except ValueError:
            if not _FILE_NAME.fullmatch(source):
                raise
    elif re.match(r"\s*(?:x[spq]\d+|yl\d+|ov|zz)_(?!.*\.\w+$)", source, re.IGNORECASE) or (
        "://" in source and apgcode.is_start(source)
    ):
        return parse(source, edges=edges)
    raise ValueError(
        f"{source[:200]!r} is not pattern text, an existing file, a name in sl.library "
        "or an apgcode. " + suggestion(source)
    )


def to_text(pattern: Pattern, format: str, live: str | None = None, dead: str | None = None) -> str:
    name = checks.string(format, "format").lower()
    if name == "grid":
        return rows.to_text(pattern, "O" if live is None else live, "." if dead is None else dead)
    if name not in FORMATS:
        names = ", ".join(map(repr, [*FORMATS, "grid"]))
        raise ValueError(f"There is no format {format!r}. Use {names}.")
    if live is not None or dead is not None:
        raise ValueError(f"live and dead are for the format 'grid', and not for {name!r}.")
    require_holds(name, pattern)
    return FORMATS[name].write(sanitised(pattern))


def require_holds(format: str, pattern: Pattern) -> None:
    """Raise ValueError unless the pattern's rule and background would be read back."""
    if not FORMATS[format].holds(pattern):
        is_held = FORMATS[format].holds(Pattern(rule=pattern.rule))
        lost = "a live background" if is_held else f"the rule {pattern.rule}"
        raise ValueError(
            f"The format {format!r} cannot hold {lost}, so the pattern would not be read back as "
            "it is. Use RLE (.rle), which holds everything."
        )


def save(pattern: Pattern, path: str | os.PathLike[str]) -> None:
    content = to_text(pattern, format_of(path)).encode()
    if Path(path).suffix.lower() == ".gz":
        content = gzip.compress(content, compresslevel=6, mtime=0)
    write_atomically(path, content)


def format_of(path: str | os.PathLike[str]) -> str:
    """The format that a path's extension names, with or without .gz after it.

    A pipe or a device with no extension, such as /dev/stdout, gets RLE.
    """
    file_name = Path(path).name.lower().removesuffix(".gz")
    for name, format in FORMATS.items():
        if file_name.endswith(format.extension):
            return name
    if not Path(path).suffix and (file := expand_user(path)).exists():
        status = file.stat()
        if standard_stream(status) or not (file.is_file() or file.is_dir()):
            return "rle"
    extensions = ", ".join(format.extension for format in FORMATS.values())
    raise UnknownExtensionError(
        f"To hold a pattern, {os.fspath(path)!r} must end in {extensions}, or one of them and .gz."
    )
