"""The manual's recipe for nbgrader, from release to grade."""

import csv
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import nbformat
from support.course import files_in
from support.lab import KERNELSPEC, TIMEOUT, private_jupyter_environment
from support.wire import post

import sparselife as sl

MANUAL = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")
CELL_TYPES = {
    "Autograded answer": {"solution": True},
    "Read-only": {"locked": True},
    "Autograder tests": {"grade": True, "locked": True},
}
STEP = """def step(population):
    stamps = [(x + i, y + j) for x, y in population for i in (-1, 0, 1) for j in (-1, 0, 1)]
    counts = __import__("collections").Counter(stamps)
    return {c for c, n in counts.items() if n == 3 or (n == 4 and c in population)}
"""
# Each student's code and drawing. The code is worth 2 points, and the drawing 1.
STUDENTS = {
    "drew-nothing": (STEP, []),
    "drew-wrong": (STEP, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    "drew-right": (STEP.replace("n == 4", "n == 2"), [(0, 0), (1, 0), (2, 0)]),
}
TEACHERS_DRAWING = sl.Pattern("toad")


def source_notebook():
    cells, points = [], iter((2, 1))
    for source, kind in re.findall(rf"```py\n(# ({'|'.join(CELL_TYPES)})\n.*?)```", MANUAL, re.S):
        marks = {"grade": False, "solution": False, "locked": False} | CELL_TYPES[kind]
        marks |= {"grade_id": f"cell-{len(cells)}", "schema_version": 3}
        if marks["grade"]:
            marks["points"] = next(points)
        cells.append(nbformat.v4.new_code_cell(source, metadata={"nbgrader": marks}))
    saved = f"<pre>{TEACHERS_DRAWING.to_text()}</pre>"
    cells[0].outputs = [nbformat.v4.new_output("display_data", {"text/html": saved})]
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})


def draw(folder, cells):
    """After a false start, so that the board has an earlier drawing to keep too."""
    life = sl.Life(keep=folder / "answer.rle")
    if cells:
        life.paint([(9, 9)])
        life.clear()
        post(life, {"kind": "paint", "cells": [n for cell in cells for n in cell], "alive": True})
    post(life, {"kind": "step"}, first=1 + bool(cells))
    assert set(sl.Life(keep=folder / "answer.rle").cells) == set(cells)


def test_each_student_is_graded_on_their_own_drawing_and_never_sees_the_teacher_s(tmp_path):
    environment = os.environ | private_jupyter_environment(tmp_path / "jupyter")
    # nbgrader runs `alembic` by name.
    environment["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    generate, autograde, export = re.findall(r"^(nbgrader .*?) +#", MANUAL, re.M)

    def run(command):
        arguments = [sys.executable, "-m", *command.split()]
        subprocess.run(arguments, cwd=tmp_path, env=environment, check=True, timeout=3 * TIMEOUT)

    (tmp_path / "source/life").mkdir(parents=True)
    nbformat.write(source_notebook(), tmp_path / "source/life/life.ipynb")
    [config] = re.findall(r"```py\n(# nbgrader_config.py\n.*?)```", MANUAL, re.S)
    (tmp_path / "nbgrader_config.py").write_text(config)
    draw(tmp_path / "source/life", TEACHERS_DRAWING)
    run(generate)
    released = files_in(tmp_path / "release/life")
    assert list(released) == ["life.ipynb"]
    assert b"<pre>" not in released["life.ipynb"]
    assert sl.read(tmp_path / "source/life/answer.rle") == TEACHERS_DRAWING

    for name, (code, drawing) in STUDENTS.items():
        folder = shutil.copytree(tmp_path / "release/life", tmp_path / "submitted" / name / "life")
        notebook = nbformat.read(folder / "life.ipynb", 4)
        [answer] = (cell for cell in notebook.cells if "YOUR CODE HERE" in cell.source)
        answer.source = code
        nbformat.write(notebook, folder / "life.ipynb")
        draw(folder, drawing)
    run(autograde)
    run(export)

    with (tmp_path / "grades.csv").open() as file:
        grades = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert grades == {"drew-nothing": 2, "drew-wrong": 2, "drew-right": 1}
