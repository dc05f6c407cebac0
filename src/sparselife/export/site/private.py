"""The signs that a file is for the teacher alone."""

import re
from pathlib import PurePath

from nbformat import NotebookNode

_NBGRADER_FOLDERS = ("source", "source_with_tests", "submitted", "autograded", "feedback")
# Each is matched against a name's words, in lower case with spaces between.
_PRIVATE_NAME = re.compile(
    r"solution|\b(sols?|solns?|solved|answers?|answerkey|grades|grading|gradebook|graded|marking"
    r"|autograder?|submissions?|rosters?|private|secrets?|hidden|instructors?|teachers?)\b"
    r"|\b(key|marks|scores)$"
)
_PRIVATE_TITLE = re.compile(r"\s*#+ (.*\W)?(solutions|answers|answer key)\b|\s*#+ solution\b", re.I)
# nbgrader's, and then Otter's.
_MARKER = re.compile(
    r"\bBEGIN (SOLUTION|HIDDEN TESTS|MARK SCHEME)\b"
    r"|# ?(SOLUTION( NO PROMPT)?|HIDDEN|ASSIGNMENT CONFIG)[ \t]*$",
    re.MULTILINE,
)


def has_private_name(path: PurePath) -> bool:
    """Whether a file's name, or that of a folder in `path`, is usual for answers or grades."""
    return any(map(is_private_folder, path.parent.parts)) or _is_private(path.stem)


def is_private_folder(name: str) -> bool:
    return name.lower() in _NBGRADER_FOLDERS or _is_private(name)


def is_solutions_folder(name: str) -> bool:
    return bool(re.match("solutions?$|answers$", name, re.IGNORECASE))


def has_private_title(notebook: NotebookNode) -> bool:
    texts = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    return bool(_PRIVATE_TITLE.match(next(texts, "")))


def marker_in(text: str) -> str | None:
    found = _MARKER.search(text)
    return found[0].strip() if found else None


def solution_marker(notebook: NotebookNode) -> str | None:
    """What shows that the students' version has not been made from this notebook yet."""
    for cell in notebook.cells:
        if marker := marker_in(cell.source):
            return marker
        # Such a cell needs no marker in its text. nbgrader adds the checksum as it empties it.
        marks = cell.metadata.get("nbgrader", {})
        if marks.get("solution") and "checksum" not in marks:
            return "an nbgrader answer cell"
        if {"solution", "solutions"} & {tag.lower() for tag in cell.metadata.get("tags", [])}:
            return "a cell tagged as a solution"
    return None


def _is_private(name: str) -> bool:
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)
    return bool(_PRIVATE_NAME.search(" ".join(words).lower().replace("resolution", "")))
