"""Finding the student's own line."""

import dis
import linecache
import sys
import sysconfig
import traceback
from dataclasses import replace
from pathlib import Path
from types import CodeType, FrameType

from sparselife.teaching.examiner import Attempt, Examiner, Outcome

_LIBRARIES = [Path(__file__).parents[1], Path(sysconfig.get_path("stdlib"))]
_IDLE_OPERATIONS = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def blamed_line(examiner: Examiner, failure: Attempt) -> str:
    """Where it raised, was stopped, or returned something unreadable. Otherwise ""."""
    if failure.outcome is Outcome.UNREADABLE:
        places = _returns(examiner, failure)
    elif failure.error:
        frames = traceback.walk_tb(failure.error.__traceback__)
        places = [(frame.f_code, number) for frame, number in frames]
    else:
        return ""
    for code, number in reversed(places):
        if _is_students(code):
            text = linecache.getline(code.co_filename, number or 0).strip()
            return f"Line {number}, in {code.co_name}" + (f": {text}" if text else "")
    return ""


def is_unwritten(examiner: Examiner, failure: Attempt) -> bool:
    """Whether it raised NotImplementedError, or its body is only a docstring, `pass` or `...`."""
    if isinstance(failure.error, NotImplementedError):
        return True
    code = getattr(examiner.function, "__code__", None)
    return code is not None and all(
        step.opname in _IDLE_OPERATIONS and ("CONST" not in step.opname or step.argval is None)
        for step in dis.get_instructions(code)
    )


def _returns(examiner: Examiner, failure: Attempt) -> list[tuple[CodeType, int]]:
    """The last `return` or `yield` of the function, which only running it again can tell."""
    places: list[tuple[CodeType, int]] = []
    own_code = getattr(examiner.function, "__code__", None)

    def note(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code is own_code:
            places[:] = [(frame.f_code, frame.f_lineno)]

    if sys.getprofile() is None:  # Never displace a profiler.
        sys.setprofile(note)
        try:
            replace(examiner, spent=0).attempt(failure.case)
        finally:
            sys.setprofile(None)
    return places


def _is_students(code: CodeType) -> bool:
    path = Path(code.co_filename)
    return not (
        code.co_filename.startswith("<frozen")
        or {"site-packages", "dist-packages"}.intersection(path.parts)
        or any(path.is_relative_to(library) for library in _LIBRARIES)
    )
