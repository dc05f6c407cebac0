import subprocess
import sys

from sparselife.engines import fast


def test_numba_can_be_turned_off(monkeypatch):
    assert fast.is_available()
    with fast.turned_off():
        assert not fast.is_available()
    assert fast.is_available()
    monkeypatch.setenv("SPARSELIFE_FAST", "0")
    assert not fast.is_available()


def test_small_work_never_imports_numba():
    code = "import sys, sparselife as sl; sl.evolve('glider', 100); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
