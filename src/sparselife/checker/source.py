"""Tells the student's code from a library's, and quotes its lines."""

import ast
import dis
import linecache
import traceback
from functools import lru_cache
from pathlib import Path
from types import CodeType

_LIBRARIES = [Path(__file__).parents[1], Path(traceback.__file__).parent]
_EMPTY_BODY_OPCODES = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def failing_line(error: BaseException) -> str:
    """The innermost of the student's lines in the traceback, or ""."""
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        if is_student_code(frame.f_code):
            return describe_line(frame.f_code, number)
    return ""


def describe_line(code: CodeType, number: int | None) -> str:
    text = linecache.getline(code.co_filename, number or 0).strip()
    return f"Line {number}, in {code.co_name}" + (f": {text}" if text else "")


def syntax_of(code: CodeType) -> list[ast.AST]:
    """Every node of the function that the code is, or is part of. Empty without its source."""
    tree = _parsed("".join(linecache.getlines(code.co_filename)))
    holders = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and _first_line(node) <= code.co_firstlineno <= (node.end_lineno or 0)
    ]
    # The walk goes from the outside in.
    return list(ast.walk(holders[-1])) if holders else []


@lru_cache(8)
def _parsed(source: str) -> ast.AST:
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.Module([], [])


def _first_line(function: ast.FunctionDef | ast.Lambda) -> int:
    return min(node.lineno for node in (function, *getattr(function, "decorator_list", ())))


def is_unwritten(function: object, error: BaseException | None) -> bool:
    """Whether it raised NotImplementedError, or its body is only a docstring, `pass` or `...`."""
    if isinstance(error, NotImplementedError):
        return True
    code = getattr(function, "__code__", None)
    return code is not None and all(
        instruction.opname in _EMPTY_BODY_OPCODES
        and ("CONST" not in instruction.opname or instruction.argval is None)
        for instruction in dis.get_instructions(code)
    )


def is_student_code(code: CodeType) -> bool:
    return not _is_library(code.co_filename)


@lru_cache(1024)
def _is_library(filename: str) -> bool:
    path = Path(filename)
    return bool(
        filename.startswith("<frozen")
        or {"site-packages", "dist-packages"}.intersection(path.parts)
        or any(map(path.is_relative_to, _LIBRARIES))
    )
