"""Runs numbered jobs on several cores, and gives their answers in order."""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from chasqui.cli.errors import CommandError

T = TypeVar("T")

_QUEUED_A_WORKER = 16
_MOST_ON_WINDOWS = 61
_job: Callable[[int], Any]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)


def _begin(job: Callable[[int], Any]) -> None:
    global _job
    _job = job


def _work(number: int) -> Any:
    return _job(number)


def in_order(job: Callable[[int], T], count: int, workers: int) -> Generator[T, None, None]:
    """`job(0)` to `job(count - 1)`. Closing the generator stops the work at once."""
    workers = min(workers, count)
    if workers == 1:
        yield from map(job, range(count))
        return
    pool = ProcessPool(workers, initializer=_begin, initargs=(job,))
    queued: deque[Future[T]] = deque()
    try:
        for number in range(count):
            queued.append(pool.schedule(_work, [number]))
            if len(queued) == workers * _QUEUED_A_WORKER:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except (BrokenProcessPool, ProcessExpired):
        raise CommandError(
            "a worker process died; it may have run out of memory, or a player ended it"
        ) from None
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()
