"""Executors and the journal: however a job is run, cut short or resumed, the result is the same."""

import json
import multiprocessing
import os
import signal
from concurrent import futures

import pytest

import sparselife as sl
from sparselife.analysis.soups import batch, job

pytestmark = pytest.mark.native

CALL = {"soups": 12, "rule": "B36/S125", "size": 5, "seed": 1}


@pytest.fixture(autouse=True)
def six_batches(monkeypatch):
    monkeypatch.setattr(job, "_BATCH_AREA", 2 * 16**2)


@pytest.fixture
def runs(monkeypatch):
    """The first soup of each batch that is run in this process."""
    firsts, run = [], batch.Batch.run
    monkeypatch.setattr(
        batch.Batch, "run", lambda self: (firsts.append(self.numbers[0]), run(self))[1]
    )
    return firsts


def test_processes():
    with futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert sl.search(**CALL, executor=pool) == sl.search(**CALL)
        call = {"rules": ["B/S23", "B0/S8:T16,16"], "soups": 3, "seed": 1}
        assert sl.survey(**call, executor=pool) == sl.survey(**call)


def test_a_dask_cluster_that_loses_a_worker(monkeypatch, tmp_path):
    from distributed import Client, LocalCluster

    call, killed, add = CALL | {"soups": 60}, [], job.Totals.add
    alone = sl.search(**call)
    options = {"n_workers": 2, "threads_per_worker": 1, "local_directory": tmp_path}
    options |= {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    options |= {"env": {"SPARSELIFE_FAST": "0"}}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        pids = client.run(os.getpid)

        def kill_a_busy_worker_then_add(*arguments):
            if not killed:
                tasks = client.processing()
                killed.append(pids[max(tasks, key=lambda worker: len(tasks[worker]))])
                os.kill(killed[0], signal.SIGKILL)
            add(*arguments)

        monkeypatch.setattr(job.Totals, "add", kill_a_busy_worker_then_add)
        assert sl.search(**call, executor=client) == alone
    assert killed


def test_an_interrupt_loses_only_the_batches_in_hand(tmp_path, monkeypatch, runs):
    path, call, add = tmp_path / "haul.jsonl", CALL | {"seed": None}, job.Totals.add

    def interrupted(totals, numbers, outcome):
        if numbers[0] == 4:
            raise KeyboardInterrupt
        add(totals, numbers, outcome)

    with monkeypatch.context() as patch, futures.ThreadPoolExecutor(1) as thread:
        patch.setattr(job.Totals, "add", interrupted)
        with pytest.raises(KeyboardInterrupt):
            sl.search(**call, executor=thread, journal=path)
    header, *batches = map(json.loads, path.read_text().splitlines())
    assert (header["version"], [each["batch"] for each in batches]) == (1, [0, 1, 2])
    runs.clear()
    resumed = sl.search(**call, journal=path)
    assert sl.search(**call, journal=path) == resumed
    assert sorted(runs) == [6, 8, 10]
    assert resumed == sl.search(**CALL | {"seed": header["seed"]})


@pytest.mark.parametrize(
    ("change", "run_again"),
    [
        (lambda text: text[:-20], 1),
        (lambda text: text[:-1], 0),
        (lambda text: text.replace(b"\n", b"\r\n\r\n"), 0),
        (lambda text: text + text.splitlines(True)[2], 0),
        (lambda text: b"", 6),
    ],
    ids=["cut short", "no last newline", "blank lines", "a batch twice", "empty"],
)
def test_a_journal_survives(tmp_path, runs, change, run_again):
    path = tmp_path / "haul.jsonl"
    whole = sl.search(**CALL, journal=path)
    path.write_bytes(change(path.read_bytes()))
    assert sl.search(**CALL, journal=path) == sl.search(**CALL, journal=path) == whole
    assert len(runs) == 6 + run_again


def test_a_wrong_journal_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "haul.jsonl"
    sl.search(**CALL, journal=path)
    good = path.read_bytes()
    others = {"soups": 14, "rule": "Life", "size": 6, "seed": 2, "symmetry": "C2"}
    cases = [(good, {key: value}, f"other arguments: .*{key}") for key, value in others.items()]
    cases += [
        (b"x = 1, y = 1\no!\n", {}, "not a sparselife journal"),
        (good.replace(b'"version":1', b'"version":2'), {}, "of version 2"),
        (good.replace(b'"batch":3', b'"batch":6'), {}, r"Line \d of .* is damaged"),
        (good.replace(b'"lifespans":[', b'"lifespans":[1,', 1), {}, "Line 2 of .* is damaged"),
    ]
    for content, arguments, words in cases:
        path.write_bytes(content)
        with pytest.raises(ValueError, match=words):
            sl.search(**CALL | arguments, journal=path)
        assert path.read_bytes() == content
    with pytest.raises(ValueError, match="its function is 'search', not 'survey'"):
        sl.survey(["Life"], journal=path)
