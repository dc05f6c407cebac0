"""Reading and saving patterns: paths, extensions, and what a string refers to."""

import gzip
import os
import re
import reprlib
from pathlib import Path

from sparselife.core import checks
from sparselife.core.disk import expand_user, read_at_most, standard_stream, write_atomically
from sparselife.core.errors import warn_caller
from sparselife.core.pattern import Pattern
from sparselife.formats import brackets, read_warnings, table
from sparselife.formats.library import library, suggestion
from sparselife.formats.metadata import sanitised
from sparselife.formats.symbols import checked_live
from sparselife.formats.table import FORMATS
from sparselife.formats.text import MAX_FILE_BYTES, MAX_NOTES, plain_text, require_few_notes

_MAX_PATH_LENGTH = 4096
_FILE_NAME = re.compile(r".*\.(?:rle|cells|life?|mc|apg|csv|txt|json|gz)", re.IGNORECASE)
# The library ignores punctuation, and would take ./glider for a name.
_PATH_OR_TEXT = re.compile(r"[/\\\n$!]|\A[.~]|\.\w+\Z")


class UnknownExtensionError(ValueError):
    """A path's extension names no pattern format."""


def parse(content: str | bytes, *, live: str | None = None) -> Pattern:
    r"""Read a pattern from the text or the bytes of a file.

    The format is told by the content. It may be RLE, plaintext, macrocell, Life 1.05 or 1.06, an
    apgcode, a list of coordinates, or a text grid: rows of two symbols, top row first.

    Parameters
    ----------
    content : str or bytes
        What the file holds. It is never taken as a path. Bytes may be compressed with gzip, and
        in UTF-8, UTF-16, UTF-32 or Windows-1252.
    live : str, optional
        The symbol of a live cell in a text grid, such as `"X"`. All others are then dead. It is
        needed only where the symbols leave that in doubt. Other formats ignore it.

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
        cells in a format other than macrocell.

    Examples
    --------
    >>> sl.parse("bo$2bo$3o!") == sl.library["glider"]
    True
    >>> list(sl.parse("OXO\nOOX", live="X"))
    [(1, 0), (2, -1)]
    """
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise TypeError(
            f"parse takes text or bytes, not {reprlib.repr(content)}. For a path, use sl.read."
        )
    pattern, messages = parse_quietly(content, checked_live(live))
    for message in messages:
        warn_caller(message)
    return pattern


def read(path: str | os.PathLike[str], *, live: str | None = None) -> Pattern:
    """Read a pattern from a file, in any format that `sl.parse` takes.

    Parameters
    ----------
    path : str or Path
        The file. Its format is told by its content, and never by its extension.
    live : str, optional
        The symbol of a live cell in a text grid, such as `"X"`, as for `sl.parse`.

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
    live = checked_live(live)
    content = read_at_most(path, MAX_FILE_BYTES + 1)
    try:
        pattern, messages = parse_quietly(content, live)
    except ValueError as error:
        raise type(error)(f"{os.fspath(path)}: {error}") from None
    for message in messages:
        warn_caller(f"{os.fspath(path)}: {message}")
    return pattern


def parse_quietly(content: str | bytes, live: str | None = None) -> tuple[Pattern, list[str]]:
    """The pattern, and the warnings that `parse` would give."""
    text = plain_text(content if isinstance(content, str) else bytes(content))
    if (marks := text.count("#") + text.count("!")) > MAX_NOTES:  # A picture may be drawn in #.
        require_few_notes(min(marks, text.count("\n") + 1))
    with read_warnings.collected() as messages:
        return table.read(text, live), messages


def resolve(source: str | os.PathLike[str], live: str | None = None) -> Pattern:
    """The pattern at a path, or the one that a string names, locates or spells."""
    if isinstance(source, str) and not _PATH_OR_TEXT.search(source) and source in library:
        return library[source]
    # Path.is_file would raise for a long name.
    if not isinstance(source, str) or (
        len(source) <= _MAX_PATH_LENGTH and os.path.isfile(expand_user(source))  # noqa: PTH113
    ):
        return read(source, live=live)
    if any(mark in source for mark in "\n$!") or brackets.is_start(source):
        try:
            return parse(source, live=live)
        except ValueError:
            if not _FILE_NAME.fullmatch(source):
                raise
    elif re.match(r"\s*(?:x[spq]\d+|yl\d+|ov|zz)_(?!.*\.\w+$)", source, re.IGNORECASE):
        return parse(source)
    raise ValueError(
        f"{source[:200]!r} is not pattern text, an existing file, a name in sl.library "
        "or an apgcode. " + suggestion(source)
    )


def to_text(pattern: Pattern, format: str) -> str:
    name = checks.string(format, "format").lower()
    if name not in FORMATS:
        raise ValueError(f"There is no format {format!r}. Use {', '.join(map(repr, FORMATS))}.")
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
