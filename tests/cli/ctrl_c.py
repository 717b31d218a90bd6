"""A `kami` command that stands still at its first progress, until it gets Ctrl-C."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil


def interrupted(*arguments):
    """The finished command, and the children that it had."""
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, process_group=0, **pipes) as process:
        assert process.stderr.readline() == "under way\n"
        children = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate()
    return subprocess.CompletedProcess(command, process.returncode, out, errors), children


@contextmanager
def _standing_still(label):
    def update(done, total):
        if done:
            print("under way", file=sys.stderr, flush=True)
            while True:
                time.sleep(0.05)

    yield update


if __name__ == "__main__":
    import kami.cli.progress

    # As in a terminal. A shell makes whatever it starts in the background ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    kami.cli.progress.progress_bar = _standing_still
    kami.cli.main()
