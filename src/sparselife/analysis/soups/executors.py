"""Hands batches to an executor. It does the scheduling, and a Dask cluster the retrying."""

import reprlib
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import chain, islice
from queue import SimpleQueue
from typing import Any

from sparselife.analysis.soups.batch import Batch, Outcome, compiled_kernel

Outcomes = Generator[tuple[int, Outcome], None, None]

# Enough to keep a few hundred workers busy. It bounds the memory, however long the job is.
_MAX_SUBMITTED = 512


def checked_executor(executor: Any) -> Executor | None:
    if hasattr(executor, "get_executor") and not isinstance(executor, type):  # A Dask Client.
        executor = executor.get_executor(pure=False)
    if not isinstance(executor, Executor | None):
        raise TypeError(
            "executor is a concurrent.futures.Executor, a Dask Client or None, "
            f"not {reprlib.repr(executor)}."
        )
    return executor


def outcomes(batches: Iterator[tuple[int, Batch]], executor: Executor | None) -> Outcomes:
    """Each batch's index and outcome, as they finish. Closing this cancels the rest."""
    if executor is not None:
        yield from _submitted(batches, executor)
        return
    for index, batch in batches:
        # Only compiled code lets go of the GIL, so without it more threads would gain nothing.
        if module := compiled_kernel(batch.rule, batch.soups_in_job):
            threads = ThreadPoolExecutor(module.cores(), "sparselife-soups")
            try:
                yield from _submitted(chain([(index, batch)], batches), threads)
            finally:
                threads.shutdown(wait=False)
        else:
            yield index, batch.run()


def _submitted(batches: Iterator[tuple[int, Batch]], executor: Executor) -> Outcomes:
    pending: dict[Future[Outcome], int] = {}
    finished = SimpleQueue[Future[Outcome]]()
    try:
        while True:
            for index, batch in islice(batches, _MAX_SUBMITTED - len(pending)):
                future = executor.submit(Batch.run, batch)
                pending[future] = index
                future.add_done_callback(finished.put)
                if not finished.empty():
                    break
            if not pending:
                return
            future = finished.get()
            yield pending.pop(future), future.result()
    finally:
        for future in pending:
            future.cancel()
