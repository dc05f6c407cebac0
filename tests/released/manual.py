"""What a release's manual showed, and whether the imported sparselife still does it.

`promises` reads the manual. `broken` tries each promise, and names those that fail.
"""

import ast
import contextlib
import doctest
import inspect
import io
import re
import shlex
from collections import Counter
from pathlib import Path

import sparselife as sl
from sparselife.cli import main

# An instance of each class in the reference, since only an instance shows every attribute.
INSTANCES = {
    "Census": "sl.census('block')",
    "Embed": "sl.Life('glider').embed()",
    "Grid": "sl.Rule('B3/S23:T8,6').grid",
    "Identity": "sl.identify('glider')",
    "Life": "sl.Life()",
    "Pattern": "sl.Pattern()",
    "Report": "sl.check(lambda cells: set())",
    "Rule": "sl.Rule('Life')",
    "Search": "sl.search(1, size=2, seed=1)",
    "Settlement": "sl.settle('block')",
    "Survey": "sl.survey(['Life'], soups=1, seed=1)",
    "Trace": "sl.trace('glider')",
    "Worksheet": "sl.worksheet(1, seed=1)",
}
CONTRIBUTORS_PAGES = ("architecture.md", "contributing.md")
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def promises(checkout):
    paths = [checkout / "README.md", *sorted(checkout.glob("docs/*.md"))]
    pages = {p.name: p.read_text("utf-8") for p in paths if p.name not in CONTRIBUTORS_PAGES}
    text = "\n".join(pages.values())
    commands = re.findall(r"(?:^|\$ |`)sparselife ((?:run|export) [^<|`\n]+)(?:`|$)", text, re.M)
    return {
        "names": dict(_names(pages["api.md"])),
        "examples": {name: found for name, page in pages.items() if (found := [*_examples(page)])},
        "flags": {
            command: [flag for flag in _flags(command) if re.search(rf"[\s`]{flag}\b", text)]
            for command in re.findall(r"^    ([a-z]+) ", _printed_by("--help"), re.MULTILINE)
        },
        # Commands that need a file of the reader's are not runnable examples.
        "commands": {
            command: _outcome_of(command)
            for command in commands
            if shlex.split(command)[1] in sl.library
        },
    }


def broken(section, key, promised):
    """Pairs of a promise's name and why it fails. It writes files in the working folder."""
    return _CHECKS[section](key, promised)


def parameters(function):
    """[name, kind, repr of the default or None] for each."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def misfits(promised, present):
    """Why a call that fitted the `promised` parameters may not fit the `present` ones."""
    places = {name: (index, kind, default) for index, (name, kind, default) in enumerate(present)}
    kinds = {kind for _, kind, _ in present}
    for index, (name, kind, default) in enumerate(promised):
        if kind.startswith("VAR_"):
            if kind not in kinds:
                yield f"{name} is gone"
        elif name not in places:
            yield f"{name} is gone"
        else:
            new_index, new_kind, new_default = places.pop(name)
            if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
                yield f"{name} is {new_kind}"
            if kind != "KEYWORD_ONLY" and new_index != index:
                yield f"{name} has moved"
            if default not in (None, new_default):
                yield f"{name} has another default"
    for name, (_, kind, default) in places.items():
        if default is None and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


def _names(reference):
    """For each heading of the reference, its names and what it shows of each."""
    for owner, text in re.findall(r"^## `(\w+)`\n(.*?)(?=^## |\Z)", reference, re.M | re.S):
        entries = {}
        if hasattr(sl, owner):
            has_signature = f"```py\nsl.{owner}(" in text
            entries[f"sl.{owner}"] = _parameters_of(getattr(sl, owner)) if has_signature else None
        if owner in INSTANCES:
            instance = eval(INSTANCES[owner])
            entries |= {f"{owner}.{name}": None for name in re.findall(r"^\| `(\w+)`", text, re.M)}
            for name in re.findall(r"^### `\w+\.(\w+)`", text, re.MULTILINE):
                entries[f"{owner}.{name}"] = parameters(getattr(instance, name))
        yield owner, entries


def _parameters_of(value):
    return parameters(value.__init__)[1:] if value is sl.Life else parameters(value)


def _broken_names(owner, entries):
    instance = eval(INSTANCES.get(owner, "None"))
    for name, promised in entries.items():
        prefix, attribute = name.split(".")
        holder = sl if prefix == "sl" else instance
        if not hasattr(holder, attribute):
            yield name, "it is gone"
        elif promised is not None:
            reasons = [*misfits(promised, _parameters_of(getattr(holder, attribute)))]
            if reasons:
                yield name, ", ".join(reasons)


def _examples(page):
    """[statement, the result that the page shows or None] for each."""
    for language, code in FENCED.findall(page):
        if language == "pycon":
            for example in doctest.DocTestParser().get_examples(code):
                yield [example.source.strip(), example.want.strip() or None]
        elif language == "python":
            for statement in ast.parse(code).body:
                comment = code.splitlines()[statement.end_lineno - 1].partition("  # ")[2]
                shown = [text for text in (comment, comment.partition(": ")[0]) if _literal(text)]
                has_result = shown and isinstance(statement, ast.Expr)
                yield [ast.unparse(statement), shown[0] if has_result else None]


def _literal(text):
    """`[value]` if the text is a literal, and otherwise `[]`."""
    try:
        return [ast.literal_eval(text)]
    except (SyntaxError, ValueError):
        return []


def _students_step(cells):
    counts = Counter((x + i, y + j) for x, y in cells for i in (-1, 0, 1) for j in (-1, 0, 1))
    return {cell for cell, n in counts.items() if n == 3 or (n == 4 and cell in cells)}


def _broken_examples(page, examples):
    # What the pages take the reader to have.
    sl.library["acorn"].save("breeder.lif")
    names = {"sl": sl, "step": _students_step}
    if page == "api.md":
        names |= {name: getattr(sl, name) for name in sl.__all__}
    if any("mo." in code for code, _ in examples):
        names["mo"] = __import__("marimo")
    budget = sl.memory_budget()
    try:
        for code, shown in examples:
            try:
                if shown is None:
                    exec(code, names)
                    continue
                with contextlib.redirect_stdout(io.StringIO()) as output:
                    value = eval(code, names)
                given = output.getvalue().strip() or repr(value)
                if given != shown and [value] != _literal(shown):
                    yield code, f"it gives {given}, not {shown}"
            except Exception as error:
                yield code, repr(error)
    finally:
        sl.set_memory_budget(budget)


def _printed_by(command):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            status = main(shlex.split(command, comments=True))
        except SystemExit as stop:
            status = stop.code
    return output.getvalue() if status == 0 else f"exit status {status}"


def _flags(command):
    """From the lines of the help that define an option, without their descriptions."""
    options = re.findall(r"^ ( -\S+(?: \S+)*)", _printed_by(f"{command} --help"), re.MULTILINE)
    return sorted(set(re.findall(r"(?<=\s)--?[a-z][-a-z]*", " ".join(options))))


def _broken_flags(command, flags):
    if command not in _printed_by("--help"):
        yield f"sparselife {command}", "it is gone"
    for flag in set(flags) - set(_flags(command)):
        yield f"sparselife {command} {flag}", "it is gone"


def _outcome_of(command):
    Path("docs/images").mkdir(parents=True, exist_ok=True)  # One example writes there.
    before = set(Path().rglob("*"))
    printed = _printed_by(command)
    written = sorted(set(Path().rglob("*")) - before)
    for path in written:
        path.unlink()
    return {"prints": printed, "writes": [path.as_posix() for path in written]}


def _broken_command(command, promised):
    if (outcome := _outcome_of(command)) != promised:
        yield f"sparselife {command}", f"it gives {outcome}, not {promised}"


_CHECKS = {
    "names": _broken_names,
    "examples": _broken_examples,
    "flags": _broken_flags,
    "commands": _broken_command,
}
