"""Runs a student's function once more, and records what happens inside it."""

import dis
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from sparselife.checker.answers import MAX_ITEMS
from sparselife.checker.exercises import EXERCISES, Case
from sparselife.checker.runner import Runner
from sparselife.checker.source import describe_line, is_student_code

_PACKAGE = Path(__file__).parents[1]
_ENGINES = [_PACKAGE / part for part in ("engines", "analysis", "core/tally.py")]


@dataclass(frozen=True)
class Frame:
    code: CodeType
    line: int
    variables: dict[str, object]
    """Its own, and the global ones."""


@dataclass
class StageCall:
    """The latest call of a student's function that has the name of an exercise."""

    name: str
    code: CodeType
    function: Callable[..., object]
    arguments: tuple[Any, ...]
    caller: tuple[CodeType, int]
    count: int


@dataclass
class Observation:
    arguments: tuple[Any, ...] = ()
    """As the call left them."""
    value: Any = None
    """What it returned, with an iterator read into a list."""
    exits: dict[CodeType, dict[int, int]] = field(default_factory=dict)
    """For each of the student's functions, the offset and the line of each exit that it took."""
    dictionaries: set[str] = field(default_factory=set)
    """The names of the variables that held a mapping, and of the functions that returned one."""
    variables: list[object] = field(default_factory=list)
    """The values of the function's own variables when it ended."""
    gave_none: set[str] = field(default_factory=set)
    """The names of the student's functions that returned None."""
    stage_calls: dict[str, StageCall] = field(default_factory=dict)
    traceback: list[Frame] = field(default_factory=list)
    """If it raised, the student's frames, outermost first."""
    engine_line: str | None = None
    """The student's line that ran one of sparselife's engines; "" if no line is theirs."""


def observe(runner: Runner, case: Case) -> Observation:
    seen = Observation()

    def record(frame: FrameType, event: str, value: object) -> None:
        code = frame.f_code
        if event == "call" and seen.engine_line is None and _is_engine(code.co_filename):
            seen.engine_line = _calling_line(frame)
        elif event == "call" and code.co_name in EXERCISES and is_student_code(code):
            _record_stage_call(seen.stage_calls, frame)
        elif event == "return" and is_student_code(code):
            if value is None and "RETURN" in dis.opname[code.co_code[frame.f_lasti]]:
                seen.gave_none.add(code.co_name)
            seen.exits.setdefault(code, {})[frame.f_lasti] = frame.f_lineno
            named = [*frame.f_locals.items(), (code.co_name, value)]
            seen.dictionaries.update(name for name, item in named if isinstance(item, Mapping))
            seen.variables = [item for _, item in named]  # The outermost call is the last to end.

    def watched(*arguments: Any) -> object:
        seen.arguments = arguments
        is_free = sys.getprofile() is None  # A running profiler could not be put back.
        if is_free:
            sys.setprofile(record)
        try:
            value = runner.function(*arguments)
            seen.value = list(islice(value, MAX_ITEMS)) if isinstance(value, Iterator) else value
        except Exception as error:
            seen.traceback = [
                Frame(frame.f_code, line, {**frame.f_globals, **frame.f_locals})
                for frame, line in traceback.walk_tb(error.__traceback__)
                if is_student_code(frame.f_code)
            ]
            raise
        finally:
            if is_free:
                sys.setprofile(None)
        return seen.value

    # Recording slows the function.
    replace(runner, function=watched, spent=0, timeout=5 * runner.timeout).attempt(case)
    return seen


def _record_stage_call(calls: dict[str, StageCall], frame: FrameType) -> None:
    code, caller = frame.f_code, frame.f_back
    name = code.co_name
    if caller and caller.f_code is not code and is_student_code(caller.f_code):
        function: Any = caller.f_locals.get(name, frame.f_globals.get(name))
        if getattr(function, "__code__", None) is code:
            arguments = tuple(map(frame.f_locals.get, code.co_varnames[: code.co_argcount]))
            count = calls[name].count + 1 if name in calls else 1
            place = caller.f_code, caller.f_lineno
            calls[name] = StageCall(name, code, function, arguments, place, count)


def loops_left_early(code: CodeType, offset: int) -> list[bool]:
    """For each `for` loop that a return at this offset is inside, whether it can ever repeat."""
    instructions = list(dis.get_instructions(code))
    returns = any(i.offset == offset and i.opname.startswith("RETURN_") for i in instructions)
    if not returns or code.co_flags & inspect.CO_GENERATOR:
        return []
    jumps = {i.argval for i in instructions if "JUMP_BACKWARD" in i.opname}
    loops = [i for i in instructions if i.opname == "FOR_ITER" and i.offset < offset < i.argval]
    # A long loop begins one instruction earlier, with EXTENDED_ARG.
    return [bool(jumps & {loop.offset, loop.offset - 2}) for loop in loops]


@cache
def _is_engine(filename: str) -> bool:
    return any(map(Path(filename).is_relative_to, _ENGINES))


def _calling_line(frame: FrameType | None) -> str:
    while frame and frame.f_globals is not globals():
        if is_student_code(frame.f_code):
            return describe_line(frame.f_code, frame.f_lineno)
        frame = frame.f_back
    return ""
