"""Makes every program that is one slip away from a right one, by editing its syntax tree."""

import ast
import copy
import random
from dataclasses import dataclass

from support.programs import OPTIONS, PROGRAMS, defined

STAGES = ("expand", "tally", "select", "step", "evolve")
_OPERATORS = {
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.In: [ast.NotIn, ast.Eq],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.Mult: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_METHODS = {"add": ["append"], "append": ["add", "extend"], "extend": ["append"], "items": ["keys"]}
# How many other variables are tried in the place of each.
_WRONG_NAMES = 2


@dataclass(frozen=True)
class Mutant:
    program: str
    function: str
    """The function that has the slip."""
    slip: str
    old: str
    new: str
    line: str
    """The first line that differs, as it was."""
    source: str

    @property
    def stage(self):
        return self.function if self.function in STAGES else "step"

    @property
    def options(self):
        return {"stage": self.stage, **OPTIONS.get(self.program, {})}

    def load(self):
        return defined(self.source, self.stage)

    def __str__(self):
        return (
            f"{self.program}.{self.function}, {self.slip}: {self.old} -> {self.new} in {self.line}"
        )


def mutants(seed=0):
    """The seed chooses only which variables are mistaken for which."""
    rng, found = random.Random(seed), {}
    for program, source in PROGRAMS.items():
        tree = ast.parse(source)
        right = ast.unparse(tree)
        for function in tree.body:
            if isinstance(function, ast.FunctionDef):
                for slip, old, new in _edits(function, rng):
                    wrong = ast.unparse(tree)
                    pairs = zip(right.splitlines(), [*wrong.splitlines(), ""], strict=False)
                    line = next((a.strip() for a, b in pairs if a != b), None)
                    if line:
                        mutant = Mutant(program, function.name, slip, old, new, line, wrong)
                        found.setdefault((program, wrong), mutant)
    return list(found.values())


def _edits(function, rng):
    """Makes each edit, yields its description, and takes it back."""
    names = {argument.arg for argument in function.args.args}
    names |= {
        n.id
        for n in ast.walk(function)
        if isinstance(getattr(n, "ctx", 0), ast.Store) and isinstance(n, ast.Name)
    }
    for parent in list(ast.walk(function)):
        for field, value in ast.iter_fields(parent):
            is_list = isinstance(value, list)
            for index, node in enumerate(value if is_list else [value]):
                if isinstance(node, ast.expr):
                    changes = _expressions(node, sorted(names), rng)
                    changes = [(slip, [node], [_parsed(new)], 1) for slip, new in changes]
                elif isinstance(node, ast.stmt):
                    changes = list(_statements(value[index:]))
                else:
                    continue
                for slip, old, new, count in changes:
                    edited = [*value[:index], *new, *value[index + count :]] if is_list else new[0]
                    setattr(parent, field, edited or [ast.Pass()])
                    yield slip, _first_line(old), _first_line(new)
                    setattr(parent, field, value)


def _first_line(nodes):
    return ast.unparse(ast.fix_missing_locations(nodes[0])).splitlines()[0] if nodes else ""


def _parsed(new):
    return ast.parse(new, mode="eval").body if isinstance(new, str) else new


def _with(node, **fields):
    node = copy.copy(node)
    vars(node).update(fields)
    return node


def _swaps(items):
    return [[*items[:i], items[i + 1], items[i], *items[i + 2 :]] for i in range(len(items) - 1)]


def _expressions(node, names, rng):
    text = ast.unparse
    match node:
        case ast.Constant(int(number)) if not isinstance(number, bool):
            yield from (("number", str(number + change)) for change in (-1, 1))
        case ast.Name(name, ast.Load()) if name in names:
            others = [other for other in names if other != name]
            for other in rng.sample(others, min(_WRONG_NAMES, len(others))):
                yield "variable", other
            if name == "times":
                yield from (("constant", str(number)) for number in (1, 2, 20))
            if name in ("rows", "columns"):
                yield "constant", "10"
            if name in ("cell", "c") and "population" in names:
                yield "variable", "population"
            if rng.random() < 0.1:
                yield "spelling", name + "z"
        case ast.Tuple(items):
            yield from (("order", _with(node, elts=other)) for other in _swaps(items))
            if isinstance(node.ctx, ast.Load) and ":" not in text(node):
                yield "list for tuple", ast.List(items, ast.Load())
        case ast.BinOp(left, operator, right):
            for other in _OPERATORS.get(type(operator), ()):
                yield "operator", _with(node, op=other())
            yield from (("operand", side) for side in (left, right))
        case ast.BoolOp(operator, values):
            yield "operator", _with(node, op=_OPERATORS[type(operator)][0]())
            yield from (("operand", value) for value in values)
        case ast.Compare(left, operators, rights):
            for index, operator in enumerate(operators):
                for other in _OPERATORS.get(type(operator), ()):
                    changed = [*operators[:index], other(), *operators[index + 1 :]]
                    yield "operator", _with(node, ops=changed)
            if isinstance(operators[0], ast.In):
                yield "index for in", f"{text(rights[0])}[{text(left)}]"
            if isinstance(rights[0], ast.Constant):
                yield "bare number", rights[0]
        case ast.ListComp(ast.BinOp(op=ast.Mult()) as row, [loop]):
            yield "one row", f"[{text(row)}] * {text(loop.iter.args[0])}"
            yield "alias", "grid"
            yield from (("shallow", shallow) for shallow in ("grid[:]", "list(grid)"))
        case ast.Call(function, arguments):
            yield from (("arguments", _with(node, args=other)) for other in _swaps(arguments))
            if len(arguments) == 1:
                yield "no call", arguments[0]
                if isinstance(arguments[0], ast.Tuple):
                    yield "no inner brackets", _with(node, args=arguments[0].elts)
            if text(node) == "set()":
                yield from (("collection", other) for other in ("{}", "[]"))
            if text(function) == "range":
                for change in "+-":
                    end = _parsed(f"{text(arguments[-1])} {change} 1")
                    yield "range", _with(node, args=[*arguments[:-1], end])
                if len(arguments) == 1:
                    yield "range", f"range(1, {text(arguments[0])})"
            if isinstance(function, ast.Attribute):
                owner = text(function.value)
                for other in _METHODS.get(function.attr, ()):
                    yield "method", _with(node, func=_with(function, attr=other))
                if not arguments:
                    yield "no brackets", function
                    yield "no method", owner
                if function.attr == "get":
                    yield "no default", _with(node, args=arguments[:1])
                    yield "index for get", f"{owner}[{text(arguments[0])}]"
                if function.attr == "zeros":
                    yield from [("alias", "grid"), ("shallow", "grid[:]")]


def _statements(block):
    """For the first statement of `block`: the slip, the old and new statements, and how many go."""
    node, following = block[0], block[1:2]
    yield "no statement", [node], [], 1
    if following and isinstance(following[0], ast.For):
        loop = following[0]
        yield "start in loop", [node], [_with(loop, body=[node, *loop.body])], 2
    match node:
        case ast.For(body=body):
            if following and isinstance(following[0], ast.Return):
                for loop in _ending_with(node, following[0]):
                    yield "return in loop", following, [loop], 2
            if len(body) > 1:
                yield "after loop", body[-1:], [_with(node, body=body[:-1]), body[-1]], 1
        case ast.Return(value):
            yield "no return", [node], ast.parse(f"print({ast.unparse(value)})").body, 1
        case ast.AugAssign(target, _, value):
            yield "assign for add", [node], [ast.Assign([target], value, lineno=0)], 1
            yield "operator", [node], [_with(node, op=ast.Sub())], 1
        case ast.Expr(ast.Call(ast.Attribute(owner)) as call):
            yield "assigned None", [node], [ast.Assign([owner], call, lineno=0)], 1
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name(called)) as call):
            yield "not assigned", [node], [ast.Expr(call)], 1
            renamed = copy.deepcopy(block)
            for part in (part for statement in renamed for part in ast.walk(statement)):
                if isinstance(part, ast.Name) and part.id == name:
                    part.id = called
            if name not in ast.unparse(call):
                yield "shadowing", [node], renamed, len(block)


def _ending_with(loop, statement):
    """The loop with `statement` as its last, and then as the last of each loop inside it."""
    yield _with(loop, body=[*loop.body, statement])
    if isinstance(loop.body[-1], ast.For):
        for inner in _ending_with(loop.body[-1], statement):
            yield _with(loop, body=[*loop.body[:-1], inner])
