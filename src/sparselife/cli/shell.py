"""A command for the user to copy, quoted for their shell."""

import re
import shlex
import sys
from collections.abc import Sequence


def command_lines(words: Sequence[str], platform: str = sys.platform) -> list[str]:
    """One line, or on Windows one for each shell if they quote it differently."""
    if platform != "win32":
        return [shlex.join(words)]
    if all(map(_is_plain, words)):
        return [" ".join(words)]
    cmd = " ".join(word if _is_plain(word) else f'"{word}"' for word in words)
    powershell = " ".join(
        word if _is_plain(word) else "'" + re.sub(r"['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
        for word in words
    )
    return [f"in PowerShell:      & {powershell}", f"in Command Prompt:  {cmd}"]


def _is_plain(word: str) -> bool:
    return bool(re.fullmatch(r"[\w\\/:.-]+", word))
