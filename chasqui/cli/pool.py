"""Runs numbered jobs on several cores, and gives their answers in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from chasqui.cli.errors import CommandError

T = TypeVar("T")

_QUEUED_A_WORKER = 16
_MOST_ON_WINDOWS = 61
_job: Callable[[int], Any]


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _begin(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _work(number: int) -> Any:
    return _job(number)


def in_order(job: Callable[[int], T], count: int, workers: int) -> Generator[T, None, None]:
    """`job(0)` to `job(count - 1)`. Closing the generator stops the work at once."""
    workers = min(workers, count)
    if workers == 1:
        yield from map(job, range(count))
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, initializer=_begin, initargs=(job,))
    queued: deque[Future[T]] = deque()
    try:
        for number in range(count):
            queued.append(pool.submit(_work, number))
            if len(queued) == workers * _QUEUED_A_WORKER:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except BrokenProcessPool:
        raise CommandError(
            "a worker process died; it may have run out of memory, or a player ended it"
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()
