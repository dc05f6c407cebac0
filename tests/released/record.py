"""Record what a release promises, so that test_released.py holds every later commit to it.

To add a release, run this with its version and its commit or tag, and commit the new folder:

    .venv/bin/python tests/released/record.py 0.1.0 c06e4bb

The script unpacks that commit and runs itself again with the unpacked package first on the path.
It writes tests/vectors/released/VERSION/record.json, and beside it the files that the release
saved. Never edit or redo an older record. If a release adds something that a signature does not
show (a format, an option, a trait's value, a flag), first add a use of it to a list below.

Pickles are left out: they are promised only within one version.
"""

import argparse
import contextlib
import inspect
import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import sparselife as sl
from sparselife.cli import main as command_line

HERE = Path(__file__).resolve().parent
RECORDS = HERE.parent / "vectors" / "released"

# An instance of each public class, since only an instance shows every attribute.
INSTANCES = {
    "Census": "sl.census('block')",
    "Embed": "sl.Life('glider').embed()",
    "Grid": "sl.Rule('B3/S23:T8,6').grid",
    "Identity": "sl.identify('glider')",
    "Life": "sl.Life()",
    "LimitError": "sl.LimitError()",
    "Pattern": "sl.Pattern()",
    "Report": "sl.check(lambda cells: set())",
    "Rule": "sl.Rule('Life')",
    "Trace": "sl.trace('glider')",
    "Worksheet": "sl.worksheet(1, seed=1)",
    "library": "sl.library",
}
OPERATORS = (
    "and array bool bytes contains eq ge getitem gt hash iter le len lt or rand ror rsub rxor str "
    "sub xor"
)
EXPRESSIONS = [
    "sorted(sl.Pattern('glider') | {(9, 9)})",
    "sorted({(1, 0), (9, 9)} & sl.Pattern('glider'))",
    "sorted({(1, 0), (9, 9)} - sl.Pattern('glider'))",
    "sorted(sl.Pattern('glider') ^ sl.Pattern('block'))",
    "sl.Pattern('glider') < sl.Pattern('glider') | {(9, 9)}",
    "hash(sl.Pattern('glider')) == hash(frozenset(sl.Pattern('glider')))",
    "sl.Rule('HighLife')[False, 63]",
    "sorted(sl.soup(8, 8, seed=1))",
    "str(sl.Rule.random(1, symmetry='mirror'))",
    *(
        f"sl.evolve('acorn', 50, engine={engine!r}).bounds"
        for engine in ("auto", "tally", "tiles", "hashlife")
    ),
    *(
        f"sl.Pattern('glider').to_text({name!r}) > ''"
        for name in ("rle", "plaintext", "life105", "life106", "macrocell", "apgcode")
    ),
    *(
        f"sl.Life('glider', {trait}={value!r}).{trait}"
        for trait, values in {
            "theme": ("auto", "light", "dark"),
            "panel": (None, "explain", "rule", "patterns", "chart"),
            "stage": ("population", "expand", "tally", "select", "next"),
        }.items()
        for value in values
    ),
    *(
        f"sl.{owner}('glider').save('a.{extension}', window=(-4, -4, 4, 4), zoom=4, start=1, "
        "generations=2, step=2, theme='dark', labels=False)"
        for owner in ("Pattern", "Life")
        for extension in ("svg", "png", "gif")
    ),
    "sl.Pattern('glider').save('a.gif', generations=2, speed=5)",
]
COMMANDS = [
    "run glider",
    "run acorn -n 100 -o a.rle",
    "run acorn --generations 3 --rule B36/S23 --output a.mc.gz",
    "run block -n 1 --rule B0/S8",
    "export glider a.gif --rule HighLife --start 1 --zoom 4 --speed 5 --theme dark --generations 2 "
    "--step 2 --window -4 -4 4 4 --no-labels",
    "export glider a.html --theme light --panel explain",
]
EXTENSIONS_WITH_RULE = [".rle", ".mc", ".lif"]
EXTENSIONS = [*EXTENSIONS_WITH_RULE, ".life", ".cells", ".apg"]
PATTERNS = {
    "notes": "sl.Pattern(sl.Pattern('glider').moved(-70, 9), generation=12, name='Café ☕', "
    "author='Zoë', comments=['One line', '', 'Another'])",
    "grid": "sl.Pattern('glider', rule='B3/S23:K12*,9').moved(2, 1)",
    "letters": "sl.Pattern('block', rule='B3/S2-i34q')",
    "map": "sl.Pattern('block', rule=sl.Rule('Life').with_entry(False, 129, True))",
    "live-background": "sl.Pattern('block', rule='AntiLife', background=True)",
    "dead-background": "sl.Pattern('block', rule='AntiLife')",
    "odd-background": "sl.Pattern('block', background=True)",
    "far": "sl.Pattern('block').moved(2**40, -2**40)",
}
RULES = ["B3/S23", "B2-a/S12", "B2/S34H", "B2/S013V", "B0/S8"]


def evaluate(expression):
    return eval(expression, {"sl": sl})


def as_json(value):
    return json.loads(json.dumps(value, default=str))


def parameters(function):
    """[name, kind, repr of the default or None] for each."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def interface(instance):
    """The public members that an object has from this package, its operators and other bases."""
    kind = type(instance)
    bases = [base for base in kind.__mro__ if not base.__module__.startswith("sparselife")]
    names = {name for name in dir(instance) if not name.startswith("_")}
    names -= {name for base in bases for name in dir(base)}
    traits = {}
    if isinstance(instance, sl.Life):
        traits = {name: trait for name, trait in instance.traits().items() if name in names}
    methods = {name for name in names if inspect.isroutine(getattr(instance, name))}
    return {
        "attributes": sorted(names - methods),
        "methods": {name: parameters(getattr(instance, name)) for name in sorted(methods)},
        "traits": {
            name: {"default": str(getattr(instance, name)), "writable": not trait.read_only}
            for name, trait in sorted(traits.items())
        },
        "operators": [
            name
            for name in OPERATORS.split()
            if getattr(kind, f"__{name}__", None) not in (None, getattr(object, f"__{name}__", 0))
            and hasattr(instance, f"__{name}__")
        ],
        "bases": [base.__name__ for base in bases],
    }


def printed_by(command):
    output = io.StringIO()
    with contextlib.redirect_stdout(output):
        try:
            status = command_line(command.split())
        except SystemExit as stop:
            status = stop.code
    assert status == 0, f"sparselife {command} ended with status {status}"
    return output.getvalue()


def flags(command):
    return sorted(set(re.findall(r"(?<=[\s\[])--?[a-z][-a-z]*", _options(command))))


def _options(command):
    """The help's lines that define an option, without their descriptions."""
    return " ".join(re.findall(r"^ ( -\S+(?: \S+)*)", printed_by(f"{command} --help"), re.M))


def contents(pattern):
    names = ("generation", "background", "name", "author", "comments")
    fields = {name: getattr(pattern, name) for name in names}
    return as_json({"cells": list(pattern), "rule": pattern.rule.to_map(), **fields})


def save_files(folder):
    """What the release itself reads from each file, which is all that the format can hold."""
    for name, expression in PATTERNS.items():
        endings = EXTENSIONS_WITH_RULE
        if name == "notes":
            endings = [extension + gzip for extension in EXTENSIONS for gzip in ("", ".gz")]
        for ending in endings:
            path = folder / f"{name}{ending}"
            evaluate(expression).save(path)
            yield path.name, contents(sl.read(path))


def record(folder):
    folder.mkdir(parents=True)
    exported = {name: getattr(sl, name) for name in sl.__all__}
    constructed = [name for name in ("Life", "Pattern", "Rule") if name in exported]
    functions = [name for name, value in exported.items() if inspect.isfunction(value)]
    commands = re.findall(r"^    ([a-z]+) ", printed_by("--help"), re.M)
    sections = {
        "names": dict.fromkeys(exported),
        "functions": {name: signature(name) for name in constructed + functions},
        "objects": {code: interface(evaluate(code)) for code in INSTANCES.values()},
        "expressions": {code: as_json(evaluate(code)) for code in EXPRESSIONS},
        "flags": {command: flags(command) for command in ["", *commands]},
        "commands": {command: printed_by(command) for command in COMMANDS},
        "library": {name: sl.library[name].population for name in sl.library},
        "rules": {bytes(sl.Rule(text)).hex(): text for text in RULES},
        "files": dict(save_files(folder)),
    }
    # A line an entry, so that the record can be read and searched.
    blocks = (
        f'"{section}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        + "\n}"
        for section, entries in sections.items()
    )
    (folder / "record.json").write_text("{" + ",\n".join(blocks) + "}\n", "utf-8", newline="\n")


def signature(name):
    value = getattr(sl, name)
    return parameters(value.__init__)[1:] if inspect.isclass(value) else parameters(value)


def main():
    parser = argparse.ArgumentParser(description="Record what a release promises.")
    parser.add_argument("version")
    parser.add_argument("commit", nargs="?", help="left out, the sparselife that is imported")
    arguments = parser.parse_args()
    if arguments.commit is None:
        return record(RECORDS / arguments.version)
    archive = subprocess.check_output(["git", "archive", arguments.commit], cwd=HERE.parents[1])
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(scratch, filter="data")
        environment = os.environ | {"PYTHONPATH": str(Path(scratch, "src"))}
        command = [sys.executable, HERE / "record.py", arguments.version]
        subprocess.run(command, cwd=scratch, env=environment, check=True)


if __name__ == "__main__":
    main()
