"""Work on every core that stops at once when asked."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        wait([lifeline])
        os._exit(0)

    # Compiled code hears no signal, but it releases the GIL, so a thread can end the process.
    threading.Thread(target=leave_with_parent, daemon=True).start()


@contextmanager
def local_pool(workers: int | None = None) -> Iterator[Executor]:
    """Processes that end with the block, or with this process, even in the middle of a task."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers already fill the cores
    context = get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers or cores(), context, _start_worker, (theirs,))
    try:
        yield pool
    finally:
        ours.close()
        pool.shutdown(cancel_futures=True)


def in_order(
    executor: Executor, function: Callable[[Task], Result], tasks: Iterable[Task], ahead: int
) -> Iterator[Result]:
    """Results in the order of their tasks, so that nothing depends on which worker was quick."""
    running: deque[Future[Result]] = deque()
    for task in tasks:
        running.append(executor.submit(function, task))
        if len(running) > ahead:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()
