"""Golly's command-line program, as an independent oracle for evolution."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

Cell = tuple[int, int]

needs_bgolly = pytest.mark.skipif(
    shutil.which("bgolly") is None, reason="bgolly is not installed (Debian package: golly)"
)

PATTERNS = Path(os.environ.get("SPARSELIFE_GOLLY_PATTERNS", "/usr/share/golly/Patterns"))
needs_patterns = pytest.mark.skipif(
    not PATTERNS.is_dir(), reason="SPARSELIFE_GOLLY_PATTERNS does not name Golly's patterns"
)


def golly_evolve(cells: set[Cell], rule: str, times: int) -> set[Cell]:
    """The cells that differ from Golly's background, that many generations on."""
    return golly_run(_naive_rle(cells, rule), times)


def golly_run(text: str, times: int, algorithm: str = "QuickLife") -> set[Cell]:
    """The cells that Golly makes of a file after that many generations, with y up."""
    # bgolly joins a bounded grid's edges only once a command.
    is_bounded = re.search(r"(rule =|#R) \S+:", text)
    steps = ["step 1"] * times if is_bounded or not times else [f"step {times}"]
    left, top, right, bottom = _box(_ask(text.encode(), [*steps, "edges"], algorithm))
    if left > right:
        return set()
    listing = _ask(
        text.encode(), [*steps, f"copy {left} {top} {right} {bottom}", "showcut"], algorithm
    )
    pairs = re.findall(r"^(\d+) (\d+)$", listing, re.MULTILINE)
    return {(left + int(column), -top - int(row)) for column, row in pairs}


def golly_figures(content: bytes, times: int, algorithm: str) -> tuple[int, tuple[int, ...]]:
    """The population and the bounds, as a Pattern gives them, after 1 or more generations."""
    answer = _ask(content, [*["step 1"] * times, "edges"], algorithm)
    left, top, right, bottom = _box(answer)
    population = re.findall(r"[\d,]+: ([\d,]+)$", answer, re.MULTILINE)[-1]
    return int(population.replace(",", "")), (left, -bottom, right, -top)


def golly_rule_text(rule: str) -> str:
    """The text that Golly writes for a rule."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "input.rle").write_text(_naive_rle({(0, 0)}, rule), encoding="utf-8")
        command = ["bgolly", "-m", "0", "-o", "output.rle", "input.rle"]
        subprocess.run(command, cwd=folder, capture_output=True)
        return re.search(r"rule = (\S+)", Path(folder, "output.rle").read_text())[1]


def _naive_rle(cells: set[Cell], rule: str) -> str:
    """One letter a cell, so that the oracle does not depend on the writer under test."""
    xs, ys = zip(*cells, strict=True)
    columns, rows = range(min(xs), max(xs) + 1), range(max(ys), min(ys) - 1, -1)
    body = "$\n".join("".join("bo"[(x, y) in cells] for x in columns) for y in rows)
    header = f"x = {len(columns)}, y = {len(rows)}, rule = {rule}"
    return f"#CXRLE Pos={columns[0]},{-rows[0]}\n{header}\n{body}!\n"


def _box(answer: str) -> list[int]:
    box = re.search(r"Bounding box (\S+) (\S+) \.\. (\S+) (\S+)", answer)
    return [int(edge.replace(",", "")) for edge in box.groups()]


def _ask(content: bytes, commands: list[str], algorithm: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "input.rle").write_bytes(content)
        Path(folder, "commands").write_text("\n".join([*commands, "quit\n"]))
        command = ["bgolly", "-a", algorithm, "--exec", "commands", "input.rle"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    # The exit status says nothing: even `quit` gives a failing one.
    assert "Buh-bye" in done.stdout + done.stderr, done.stdout + done.stderr
    return done.stdout
