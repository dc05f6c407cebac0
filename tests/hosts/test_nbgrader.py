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
    "coder": (STEP, [0, 0, 1, 0, 0, 1, 1, 1]),
    "drawer": (STEP.replace("n == 4", "n == 2"), [0, 0, 1, 0, 2, 0]),
}


def source_notebook():
    cells, points = [], iter((2, 1))
    for source, kind in re.findall(rf"```py\n(# ({'|'.join(CELL_TYPES)})\n.*?)```", MANUAL, re.S):
        marks = {"grade": False, "solution": False, "locked": False} | CELL_TYPES[kind]
        marks |= {"grade_id": f"cell-{len(cells)}", "schema_version": 3}
        if marks["grade"]:
            marks["points"] = next(points)
        cells.append(nbformat.v4.new_code_cell(source, metadata={"nbgrader": marks}))
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})


def test_code_and_a_drawing_are_graded(tmp_path):
    environment = os.environ | private_jupyter_environment(tmp_path / "jupyter")
    # nbgrader runs `alembic` by name.
    environment["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    generate, autograde, export = re.findall(r"^(nbgrader .*?) +#", MANUAL, re.M)

    def run(command):
        arguments = [sys.executable, "-m", *command.split()]
        subprocess.run(arguments, cwd=tmp_path, env=environment, check=True, timeout=3 * TIMEOUT)

    (tmp_path / "source/life").mkdir(parents=True)
    nbformat.write(source_notebook(), tmp_path / "source/life/life.ipynb")
    run(generate)
    for name, (code, drawing) in STUDENTS.items():
        folder = shutil.copytree(tmp_path / "release/life", tmp_path / "submitted" / name / "life")
        notebook = nbformat.read(folder / "life.ipynb", 4)
        [answer] = (cell for cell in notebook.cells if "YOUR CODE HERE" in cell.source)
        answer.source = code
        nbformat.write(notebook, folder / "life.ipynb")
        life = sl.Life(keep=folder / "answer.rle")
        post(life, {"kind": "paint", "cells": drawing, "alive": True}, {"kind": "step"})
    run(autograde)
    run(export)

    with (tmp_path / "grades.csv").open() as file:
        grades = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert grades == {"coder": 2, "drawer": 1}
