"""Executors and the journal: however a job is run, cut short or resumed, the result is the same."""

import itertools
import json
import multiprocessing
import os
import signal
import tracemalloc
from concurrent import futures

import pytest

import sparselife as sl
from sparselife.analysis.soups import batch, job, journal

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


@pytest.mark.wine_fault("any ProcessPoolExecutor hangs under Wine 8, even on pow")
def test_processes():
    with futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert sl.search(**CALL, executor=pool) == sl.search(**CALL)
        call = {"rules": ["B/S23", "B0/S8:T16,16"], "soups": 3, "seed": 1}
        assert sl.survey(**call, executor=pool) == sl.survey(**call)


@pytest.mark.posix("Windows has no SIGKILL")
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
    assert (header["version"], [each["batch"] for each in batches]) == (2, [0, 1, 2])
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
        (lambda text: text.replace(b'"died"', b"\n", 1), 1),
    ],
    ids=["cut short", "no last newline", "blank lines", "a batch twice", "empty", "torn"],
)
def test_a_journal_survives(tmp_path, runs, change, run_again):
    path = tmp_path / "haul.jsonl"
    whole = sl.search(**CALL, journal=path)
    path.write_bytes(change(path.read_bytes()))
    assert sl.search(**CALL, journal=path) == sl.search(**CALL, journal=path) == whole
    assert len(runs) == 6 + run_again


def during_the_second_batch(monkeypatch, action):
    add, count = job.Totals.add, itertools.count(1)

    def add_after_it(totals, numbers, outcome):
        if next(count) == 2:
            monkeypatch.setattr(job.Totals, "add", add)
            action()
        add(totals, numbers, outcome)

    monkeypatch.setattr(job.Totals, "add", add_after_it)


OTHERS = [{"rule": "Day & Night"}, {"seed": 2}, {"size": 6}, {"symmetry": "C2"}]


@pytest.mark.parametrize("other", OTHERS, ids=lambda other: next(iter(other)))
def test_a_journal_that_is_deleted_and_begun_by_another_call(tmp_path, monkeypatch, other):
    path, call, expected = tmp_path / "haul.jsonl", CALL | other, sl.search(**CALL)

    def start_again():
        path.unlink()
        sl.search(**call, journal=path)
        path.write_bytes(path.read_bytes().splitlines(True)[0])  # It was interrupted at once.

    during_the_second_batch(monkeypatch, start_again)
    with pytest.warns(UserWarning, match="deleted or replaced") as warned:
        assert sl.search(**CALL, journal=path) == expected
    assert len(warned) == len(path.read_bytes().splitlines()) == 1
    assert sl.search(**call, journal=path) == sl.search(**call)


@pytest.mark.parametrize("content", [None, b"", b"x = 1, y = 1\no!\n"])
def test_whatever_takes_a_journals_place_is_left_alone(tmp_path, monkeypatch, content):
    path = tmp_path / "haul.jsonl"
    during_the_second_batch(
        monkeypatch, lambda: path.unlink() if content is None else path.write_bytes(content)
    )
    with pytest.warns(UserWarning, match="deleted or replaced"):
        sl.search(**CALL, journal=path)
    assert (path.read_bytes() if path.exists() else None) == content


def as_version_1(text):
    """As release 0.2.0 wrote it."""
    header, *batches = map(json.loads, text.splitlines())
    records = [header | {"version": 1}, *batches]
    return [json.dumps({k: v for k, v in each.items() if k != "call"}) + "\n" for each in records]


@pytest.mark.parametrize("is_marked", [True, False])
def test_another_calls_lines_do_not_count(tmp_path, is_marked):
    ours, theirs = tmp_path / "ours.jsonl", tmp_path / "theirs.jsonl"
    expected = sl.search(**CALL, journal=ours)
    sl.search(**CALL | {"rule": "Day & Night"}, journal=theirs)
    lines = theirs.read_text().splitlines(True) if is_marked else as_version_1(theirs.read_text())
    ours.write_text("".join([ours.read_text().splitlines(True)[0], *lines[1:]]))
    assert sl.search(**CALL, journal=ours) == expected


def test_a_journal_of_version_1_resumes(tmp_path, runs):
    path = tmp_path / "haul.jsonl"
    whole = sl.search(**CALL, journal=path)
    path.write_text("".join(as_version_1(path.read_text())[:4]))
    assert sl.search(**CALL, journal=path) == sl.search(**CALL, journal=path) == whole
    assert len(runs) == 6 + 3


def test_the_same_call_twice_at_once_shares_a_journal(tmp_path, monkeypatch, runs):
    path, call, results = tmp_path / "haul.jsonl", CALL | {"seed": None}, []
    during_the_second_batch(monkeypatch, lambda: results.append(sl.search(**call, journal=path)))
    results.append(sl.search(**call, journal=path))
    runs.clear()
    assert results == [sl.search(**call, journal=path)] * 2
    assert not runs


@pytest.mark.parametrize("seed", [1, None])
def test_the_same_call_twice_begins_a_journal_at_once(tmp_path, monkeypatch, runs, seed):
    path, call, results, line = tmp_path / "haul.jsonl", CALL | {"seed": seed}, [], journal._line

    def after_the_other_call(header):
        monkeypatch.setattr(journal, "_line", line)
        results.append(sl.search(**call, journal=path))
        return line(header)

    monkeypatch.setattr(journal, "_line", after_the_other_call)
    results.append(sl.search(**call, journal=path))
    assert results == [sl.search(**call, journal=path)] * 2
    assert len(runs) == 6


def test_a_journal_stays_put_when_the_working_folder_changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    during_the_second_batch(monkeypatch, lambda: monkeypatch.chdir(tmp_path.parent))
    sl.search(**CALL, journal="haul.jsonl")
    assert len((tmp_path / "haul.jsonl").read_bytes().splitlines()) == 1 + 6


def test_batches_add_up_in_any_order(tmp_path, runs):
    path = tmp_path / "haul.jsonl"
    whole = sl.search(**CALL, journal=path)
    header, *lines = path.read_bytes().splitlines(True)
    lines.sort(key=lambda line: json.loads(line)["batch"])
    path.write_bytes(b"".join([header, *lines[:0:-1], lines[-1]]))
    assert sl.search(**CALL, journal=path).lifespans == whole.lifespans
    assert len(runs) == 6 + 1


@pytest.mark.parametrize(
    "call",
    [
        lambda **options: sl.search(10**9, **options),
        lambda **options: sl.search(10**9, size=256, **options),
        lambda **options: sl.survey(["Life"] * 1000, soups=10**6, **options),
    ],
    ids=["search", "large soups", "survey"],
)
def test_a_job_at_the_limit_begins_in_little_memory(call):
    class Interrupted(futures.Executor):
        def submit(self, *_):
            raise KeyboardInterrupt

    tracemalloc.start()
    with pytest.raises(KeyboardInterrupt):
        call(executor=Interrupted())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000


def test_a_wrong_journal_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "haul.jsonl"
    sl.search(**CALL, journal=path)
    good = path.read_bytes()
    others = {"soups": 14, "rule": "Life", "size": 6, "seed": 2, "symmetry": "C2"}
    cases = [(good, {key: value}, f"other arguments: .*{key}") for key, value in others.items()]
    cases += [
        (b"x = 1, y = 1\no!\n", {}, "not a sparselife journal"),
        (good.replace(b'"version":2', b'"version":3'), {}, "of version 3"),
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
