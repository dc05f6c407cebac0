"""LifeViewer's scripts, which stand between [[ and ]] in comments. They are never run."""

import re

from sparselife.formats.text import error_at

_SCRIPT = re.compile(r"\[\[\s.*?(?:\s\]\]|\Z)", re.DOTALL)
# A label's text is in quotes, and may have any word.
_STRING_OR_COMMAND = re.compile(r'"[^"\n]*+"|\b(PASTE|RANDOMI[SZ]E)\b')


def command_that_adds_cells(text: str) -> re.Match[str] | None:
    if "PASTE" not in text and "RANDOMI" not in text:
        return None
    for script in _SCRIPT.finditer(text):
        for found in _STRING_OR_COMMAND.finditer(text, *script.span()):
            if found[1]:
                return found
    return None


def require_no_added_cells(text: str) -> None:
    if command := command_that_adds_cells(text):
        cause = (
            f"this LifeViewer script adds cells with {command[0]}, and scripts are not run. "
            "Copy the whole pattern out of LifeViewer, or delete the script to do without them."
        )
        raise error_at(text, command.start(), cause)


def disabled(words: str) -> str:
    """With a space between the brackets that would start a script."""
    return re.sub(r"\[(?=\[)", "[ ", words)
