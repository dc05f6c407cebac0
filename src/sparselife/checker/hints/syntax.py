"""Mistakes whose answers look like those of other mistakes, so that only the code tells."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.observation import loops_left_early, observe
from sparselife.checker.source import syntax_of


def return_in_loop(evidence: Evidence) -> str | None:
    runner = evidence.runner
    own_code = getattr(runner.function, "__code__", None)
    times = 2 if runner.exercise.name == "evolve" else 1
    cases = [replace(probe.case, times=times) for probe in evidence.probes[:3]]
    wrong = next((case for case in cases if not runner.attempt(case).correct), None)
    for code, exits in observe(runner, wrong).exits.items() if wrong else ():
        for offset, line in exits.items():
            repeats = loops_left_early(code, offset)
            # A helper may rightly return from a search, and evolve once nothing changes.
            if repeats and (not all(repeats) or (code is own_code and times == 1)):
                return (
                    f"The return on line {line}, in {code.co_name}, is inside the loop, so it ends "
                    "the function before the loop has finished. Return after the loop."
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


def changes_what_it_reads(evidence: Evidence) -> bool:
    """Whether a loop adds to or removes from a set that it also looks in, or hands to a helper."""
    for loop in (node for node in _nodes(evidence) if isinstance(node, ast.For)):
        changed, read = set(), set()
        for node in ast.walk(loop):
            match node:
                case ast.Attribute(ast.Name(name), "add" | "remove" | "discard"):
                    changed.add(name)
                case ast.Call(args=values) | ast.Compare(comparators=values):
                    read |= {value.id for value in values if isinstance(value, ast.Name)}
        if changed & read:
            return True
    return False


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
    return (node for code in evidence.seen.exits for node in syntax_of(code))
