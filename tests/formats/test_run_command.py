"""`sparselife run`."""

import gzip
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import sparselife as sl
from sparselife import cli


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = cli.main(["run", *words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("bo$2bo$3o! -n 1000", "generation 1000/population 5/bounds 250 -252 252 -250"),
        ("2o! --rule B2/S", "generation 1/population 4/bounds 0 -1 1 1"),
        ("o! -n 3", "generation 3/population 0/bounds none"),
        (f"xs4_33 -n {10**15}", f"generation {10**15}/population 4/bounds 0 -1 1 0"),
        ("xs0_0 --rule B0/S", "generation 1/population 0/bounds none/background live"),
        ("bo$2bo$3o! -n 32 --rule B3/S23:T8", "generation 32/population 5/bounds -1 -1 1 1"),
    ],
)
def test_it_prints_the_figures(run, words, lines):
    assert run(*words.split()) == (0, lines.replace("/", "\n") + "\n", "")


def test_a_saved_run_goes_on_where_it_stopped(run):
    run("acorn", "-n", "60", "-o", "half.mc.gz")
    assert run("half.mc.gz", "-n", "40", "-o", "end.rle") == run("acorn", "-n", "100")
    assert sl.read("end.rle") == sl.evolve("acorn", 100)


@pytest.mark.native
def test_it_works_in_a_pipe():
    command = [sys.executable, "-m", "sparselife", "run", "-", "-o", "-"]
    done = subprocess.run(command, input=gzip.compress(b"OOO\n"), capture_output=True, check=True)
    assert sl.parse(done.stdout) == {(1, 1), (1, 0), (1, -1)}
    assert done.stderr.split()[:4] == [b"generation", b"1", b"population", b"3"]


def test_live_names_the_live_symbol(run):
    Path("board.txt").write_text("OOOOO\nOXXXO\nOOOOO\n")
    assert run("board.txt", "--live", "X")[1:] == (
        "generation 1\npopulation 3\nbounds 2 -2 2 0\n",
        "",
    )
    assert "'X' or 'O' could be the live symbol. Give live='X'" in run("board.txt")[2]


def test_a_format_that_would_lose_the_rule_is_refused_before_the_run(run, tmp_path):
    (tmp_path / "old.csv").write_text("precious")
    status, _, error = run("acorn", "--rule", "Seeds", "-n", "1000000000", "-o", "old.csv")
    assert (status, error.count("\n")) == (1, 1)
    assert "The format 'csv' cannot hold the rule B2/S" in error
    assert (tmp_path / "old.csv").read_text() == "precious"


def test_a_library_name_wins_over_a_stray_file(run, tmp_path):
    (tmp_path / "glider").write_text("2o$2o!")
    assert "population 5" in run("glider")[1]
    assert "population 4" in run("./glider")[1]
    assert "an existing file" in run("./acorn")[2]


def test_progress_is_reported_in_slices_that_add_up(run, monkeypatch):
    amounts = []

    @contextmanager
    def progress(total, description, unit):
        yield amounts.append

    monkeypatch.setattr("sparselife.cli.patterns.progress", progress)
    run("glider", "-n", "100")
    assert sum(amounts) == 100 > max(amounts)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("2o?o!", "Line 1, column 3"),
        ("glidr", "Did you mean 'glider'"),
        ("glider -n -1", "-n must be 0 or more"),
        ("glider -n many", "invalid int value"),
        (f"glider -n {2**53}", "past the last one"),
        ("glider --rule B9/S", "not a rule"),
        ("pulsar --rule B3/S23:T5", "outside the grid"),
        # Both are refused before a run that would never end.
        (f"glider -n {10**15} -o out.doc", "must end in .rle"),
        (f"glider -n {10**15} -o nowhere/out.rle", "nowhere"),
    ],
)
def test_a_failure_is_one_line(run, words, message):
    status, output, error = run(*words.split())
    assert status != 0
    assert (output, error.count("\n")) == ("", 1)
    assert message in error
    assert not list(Path().iterdir())


def test_a_courses_board_is_printed_as_its_program_would(run, tmp_path):
    (tmp_path / "board.txt").write_text("3\n4\n-X--\n-X--\n-X--\n")
    words = "board.txt", "--format", "grid", "--live", "X", "--dead", "-"
    assert run(*words, "--edges", "dead")[:2] == (0, "----\nXXX-\n----\n")
    assert run(*words, "--edges", "wrap")[1] == "XXX-\n" * 3
    assert run(*words, "--rule", "Life:P4,3")[1] == "----\nXXX-\n----\n"
    assert run(*words, "--edges", "dead", "--rule", "B/S1")[1] == "-X--\n----\n-X--\n"
    assert run("glider", "--format", "apgcode")[1] == "xq4_153\n"
    for wrong, cause in [
        ((*words, "-o", "out.rle"), "--format is for printing"),
        (("board.txt", "--dead", "-"), "--dead is for --format grid"),
        ((*words, "--edges", "dead", "--rule", "Life:T9"), "each give a grid"),
        (("glider", "--edges", "dead"), "Give it a rule with a size"),
    ]:
        status, _, error = run(*wrong)
        assert (status, cause in error) == (1, True), error
