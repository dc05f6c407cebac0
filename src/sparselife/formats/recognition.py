"""Which format a text is in, told by its content alone."""

import re
from collections.abc import Callable

from sparselife.core.pattern import Pattern
from sparselife.formats import apgcode, life105, life106, macrocell, plaintext, rle
from sparselife.formats.text import FLAGS, blanked, error_at, require_few_notes

Reader = Callable[[str], Pattern]

# Signatures are looked for only this far, so recognition costs little however long the text is.
_HEAD = 2**16

_FOREIGN = {
    r"^[ \t]*+#MCell": "MCell files are not supported. Golly can save one as RLE.",
    r"^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b": (
        "this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE."
    ),
    r"\A\s*+(?:<!doctype html|<html)": "this is a web page, not a pattern. Copy the pattern out.",
    r"\A\s*+\{\\rtf": "this is rich text (RTF). Save it as plain text.",
    r"\A\s*+@RULE": "this is a Golly rule table, not a pattern.",
    r"\A\s*+(?:yl\d+|ov|zz)_\w+\s*\Z": "this kind of apgcode holds no cells; xs, xp and xq do.",
}
_SIGNATURES: dict[str, Reader] = {
    r"\[M2\]": macrocell.read,
    r"#Life\s*1\.05": life105.read,
    r"#Life\s*1\.06": life106.read,
}
# Words that no format's cells could spell, so that a damaged first row is never taken for one.
_WORDS = r"(?=.*?[c-np-wz])(?=(?:[^a-np-w\n]*+[a-np-w]){2})(?!.*\$).*+"
_TITLE = rf"[ \t]*+(?![#!.*\[]|x[spq]\d+_){_WORDS}"
_TITLES = re.compile(rf"(?:{_TITLE}\n|[ \t]*+\n)*+", FLAGS)
_LINE_OF_CELLS = re.compile(rf"^[ \t]*+(?:[\d.*$bo]++(?:!|[ \t]*+$)|{life106.CELL}[ \t]*+$)", FLAGS)
_FIRST_CELLS = re.compile(r"^[ \t]*+([^#!\s].*)", FLAGS)


def read(text: str) -> Pattern:
    """The pattern in plain text of any format."""
    require_few_notes(text.count("#") + text.count("!"))
    head = text[:_HEAD]
    for signature, cause in _FOREIGN.items():
        if found := re.search(signature, head, FLAGS):
            raise error_at(text, found.start(), cause)
    if rle.header_start(text) is not None:
        return rle.read(text)
    for signature, reader in _SIGNATURES.items():
        found = re.search(rf"^[ \t]*+{signature}", head, FLAGS)
        if found and not _LINE_OF_CELLS.search(head, 0, found.start()):
            return reader(_without_title(text, found.start()))
    untitled = _without_title(text, next(_TITLES.finditer(head)).end())
    if reader_of_cells := _reader_by_cells(untitled):
        return reader_of_cells(untitled)
    return rle.read(text)


def _reader_by_cells(text: str) -> Reader | None:
    """For a text with no header. None leaves RLE, which has the most to say about stray text."""
    first = _FIRST_CELLS.search(text)
    notes, line = (text[: first.start()], first[1].rstrip()) if first else (text, "")
    if apgcode.START.match(line) and not notes.strip():
        return apgcode.read
    if re.search(r"^[ \t]*+!", notes, FLAGS):
        return plaintext.read
    if re.fullmatch(life106.CELL, line.replace("−", "-")):
        return life106.read
    if re.fullmatch(r"[.*$]*\$", line) and re.search(r"\*|^[ \t]*+4 \d", text, FLAGS):
        return macrocell.read
    if not _is_picture(line, text[first.start() :] if first else ""):
        return None
    return life105.read if re.search(r"^[ \t]*+#[PR]\b", notes, FLAGS) else plaintext.read


def _is_picture(first_line: str, cells: str) -> bool:
    if not first_line or "$" in first_line or "!" in first_line:
        return False
    # RLE has no *, and goes with b and o or with . and A.
    if "*" in first_line or ("." in first_line and re.search("[Oo]", first_line)):
        return True
    is_row = re.fullmatch(r"[.oOxX \t]+", first_line)
    return bool(is_row) and not re.search(r"^[ \t]*+[^#!\s].*?[$!]", cells, FLAGS)


def _without_title(text: str, end: int) -> str:
    """The lines before `end` blanked, but for notes."""
    return re.sub(r"^[ \t]*+[^#\s].*", blanked, text[:end], flags=FLAGS) + text[end:]
