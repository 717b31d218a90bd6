"""Ties child processes to their parent, so that none outlives it, even after a kill."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnContext, SpawnProcess


class _Child(SpawnProcess):
    def start(self) -> None:
        """With Ctrl-C held back, or a child that is still starting would print a traceback."""
        if sys.platform == "win32":
            return super().start()
        resource_tracker.ensure_running()  # starting it would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Children(SpawnContext):
    Process = _Child


SPAWN = _Children()  # a forked child would hold the parent's end too


def new_lifeline() -> tuple[Connection, Connection]:
    """The children's end and the parent's. The parent cuts it by closing its end, or by dying."""
    return SPAWN.Pipe(duplex=False)


def exit_when_cut(lifeline: Connection) -> None:
    """Ctrl-C is left to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _when_cut(lifeline, lambda: os._exit(0))


def interrupt_when_cut(lifeline: Connection) -> None:
    """By a KeyboardInterrupt, so that the child can still report what it has."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform == "win32":
        _when_cut(lifeline, lambda: signal.raise_signal(signal.SIGINT))
    else:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
        _when_cut(lifeline, lambda: os.kill(os.getpid(), signal.SIGINT))  # ends a wait too


def _when_cut(lifeline: Connection, act: Callable[[], object]) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        act()

    # Compiled code hears no signal, but it releases the GIL, so a thread can still act.
    threading.Thread(target=watch, daemon=True).start()
