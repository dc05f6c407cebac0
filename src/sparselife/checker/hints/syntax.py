"""Mistakes whose answers look like those of other mistakes, so that only the code tells."""

import ast
import linecache
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.observation import loops_left_early, observe


def return_in_loop(evidence: Evidence) -> str | None:
    runner = evidence.runner
    own_code = getattr(runner.function, "__code__", None)
    times = 2 if runner.exercise.name == "evolve" else 1
    cases = [replace(probe.case, times=times) for probe in evidence.probes[:3]]
    wrong = next((case for case in cases if not runner.attempt(case).correct), None)
    for code, exits in observe(runner, wrong).exits.items() if wrong else ():
        for offset, line in exits.items():
            repeats = loops_left_early(code, offset)
            # A helper may rightly return from a loop that searches for something.
            if repeats and (code is own_code or not all(repeats)):
                return (
                    f"The return on line {line}, in {code.co_name}, is inside the loop, so it ends "
                    "the function before the loop has finished. Indent it less, to come after."
                )
    return None


def missing_items(evidence: Evidence) -> str | None:
    if _is_right_with_items(evidence) or any(_unpacks_keys(evidence, n) for n in _nodes(evidence)):
        return (
            "A loop over a dictionary gives only its keys, so `for cell, n in counts` splits a "
            "cell into its x and y. For cells with their counts, loop over counts.items()."
        )
    return None


def bare_number(evidence: Evidence) -> str | None:
    if evidence.failure.returned is None:
        return None
    for node in _nodes(evidence):
        if isinstance(node, ast.BoolOp):
            counts = [value for value in node.values if _is_count(value)]
            is_test = any(isinstance(value, ast.Compare) for value in node.values)
            if counts and (is_test or counts == node.values):
                return (
                    f"On line {node.lineno}, the {ast.unparse(counts[-1])} is not compared with "
                    "anything, and a number alone counts as true. Write each comparison in full, "
                    "as in `n == 3 or n == 4`."
                )
    return None


def _is_right_with_items(evidence: Evidence) -> bool:
    runner = evidence.runner
    if runner.exercise.name != "select" or evidence.probes[0].correct:
        return False
    mended = replace(runner, function=lambda counts, cells: runner.function(counts.items(), cells))
    return all(mended.attempt(probe.case).correct for probe in evidence.probes)


def _unpacks_keys(evidence: Evidence, node: ast.AST) -> bool:
    """Whether it is `for a, b in dictionary`, and compares b, but not a, with a count."""
    match node:
        case (
            ast.For(target, source)
            | ast.SetComp(generators=[ast.comprehension(target, source)])
            | ast.ListComp(generators=[ast.comprehension(target, source)])
            | ast.DictComp(generators=[ast.comprehension(target, source)])
            | ast.GeneratorExp(generators=[ast.comprehension(target, source)])
        ):
            name = ast.unparse(source.func if isinstance(source, ast.Call) else source)
            if isinstance(target, ast.Tuple) and name in {*evidence.seen.dictionaries, "Counter"}:
                compared = {
                    ast.unparse(test.left)
                    for test in ast.walk(node)
                    if isinstance(test, ast.Compare)
                    and any(map(_is_count, ast.walk(test.comparators[0])))
                }
                return [ast.unparse(part) in compared for part in target.elts] == [False, True]
    return False


def _is_count(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value in range(2, 10)


def _nodes(evidence: Evidence) -> Iterator[ast.AST]:
    """The syntax of the student's functions that ran, where their source can be found."""
    lines: dict[str, set[int | None]] = {}
    for code in evidence.seen.exits:
        lines.setdefault(code.co_filename, set()).update(line for *_, line in code.co_lines())
    for filename, numbers in lines.items():
        with suppress(SyntaxError):
            tree = ast.parse("".join(linecache.getlines(filename)))
            yield from (node for node in ast.walk(tree) if getattr(node, "lineno", -1) in numbers)
