"""input(), exit() and display() in a student's function leave the notebook alone."""

import pytest

CELL = """
import sparselife as sl

def asks(population):
    input("How many?")

def leaves(population):
    exit()

def shows(population):
    display(sl.Pattern(population))
    return population

for function in (asks, leaves, shows):
    print(sl.check(function))
"""


@pytest.mark.native
def test_input_exit_and_display(monkeypatch, tmp_path):
    import nbclient
    import nbformat
    from support.lab import private_jupyter_environment

    for variable, folder in private_jupyter_environment(tmp_path).items():
        monkeypatch.setenv(variable, folder)
    cells = [nbformat.v4.new_code_cell(source) for source in (CELL, "display('still running')")]
    checked, after = nbclient.execute(nbformat.v4.new_notebook(cells=cells), timeout=120).cells
    assert {output.output_type for output in checked.outputs} == {"stream"}
    text = "".join(output.text for output in checked.outputs)
    assert "asks called input()." in text
    assert 'in asks: input("How many?")' in text
    assert "leaves raised SystemExit" in text
    assert "Printed:  <Pattern: 1 cell" in text
    assert after.outputs[0].data["text/plain"] == "'still running'"
