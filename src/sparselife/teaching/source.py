"""Finds the line of the student's code at which it failed."""

import dis
import linecache
import sys
import sysconfig
import traceback
from dataclasses import replace
from pathlib import Path
from types import CodeType, FrameType

from sparselife.teaching.runner import Attempt, Outcome, Runner

_LIBRARIES = [Path(__file__).parents[1], Path(sysconfig.get_path("stdlib"))]
_EMPTY_BODY_OPCODES = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def failing_line(runner: Runner, failure: Attempt) -> str:
    """Where it raised, was stopped, or returned something unreadable. Otherwise ""."""
    if failure.outcome is Outcome.UNREADABLE:
        locations = _returns(runner, failure)
    elif failure.error:
        frames = traceback.walk_tb(failure.error.__traceback__)
        locations = [(frame.f_code, number) for frame, number in frames]
    else:
        return ""
    for code, number in reversed(locations):
        if _is_student_code(code):
            text = linecache.getline(code.co_filename, number or 0).strip()
            return f"Line {number}, in {code.co_name}" + (f": {text}" if text else "")
    return ""


def is_unwritten(runner: Runner, failure: Attempt) -> bool:
    """Whether it raised NotImplementedError, or its body is only a docstring, `pass` or `...`."""
    if isinstance(failure.error, NotImplementedError):
        return True
    code = getattr(runner.function, "__code__", None)
    return code is not None and all(
        instruction.opname in _EMPTY_BODY_OPCODES
        and ("CONST" not in instruction.opname or instruction.argval is None)
        for instruction in dis.get_instructions(code)
    )


def _returns(runner: Runner, failure: Attempt) -> list[tuple[CodeType, int]]:
    """The last `return` or `yield` of the function, found by running it again."""
    locations: list[tuple[CodeType, int]] = []
    own_code = getattr(runner.function, "__code__", None)

    def record_return(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code is own_code:
            locations[:] = [(frame.f_code, frame.f_lineno)]

    if sys.getprofile() is None:  # Do not replace a running profiler.
        sys.setprofile(record_return)
        try:
            replace(runner, spent=0).attempt(failure.case)
        finally:
            sys.setprofile(None)
    return locations


def _is_student_code(code: CodeType) -> bool:
    path = Path(code.co_filename)
    return not (
        code.co_filename.startswith("<frozen")
        or {"site-packages", "dist-packages"}.intersection(path.parts)
        or any(path.is_relative_to(library) for library in _LIBRARIES)
    )
