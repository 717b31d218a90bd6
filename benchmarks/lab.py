"""Time and memory of `kami lab`, for the default report and for ten times its games.

python benchmarks/lab.py [--games 10000] [--workers 2]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from kami.lab.simulate.budget import FEWEST_FOR_TRIALS

MEGABYTE = 2**20


def lab(games: int, workers: int) -> tuple[float, float]:
    """Seconds, and the peak of all its processes' resident memory together, in megabytes."""
    with tempfile.TemporaryDirectory() as out:
        options = ["--games", str(games), "--workers", str(workers), "--out", out]
        quiet, peak, start = subprocess.DEVNULL, 0, time.perf_counter()
        run = psutil.Popen(
            [sys.executable, "-m", "kami", "lab", *options], stdout=quiet, stderr=quiet
        )
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = (run, *run.children(recursive=True))
                peak = max(peak, sum(process.memory_info().rss for process in family))
            time.sleep(0.1)
        if run.returncode:
            sys.exit(f"kami lab ended with code {run.returncode}.")
        return time.perf_counter() - start, peak / MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    lab(FEWEST_FOR_TRIALS, 1)  # so that compiling, master's too, is not timed
    print("| games | seconds | MB, all processes |\n|--:|--:|--:|")
    for games in (arguments.games, 10 * arguments.games):
        seconds, megabytes = lab(games, arguments.workers)
        print(f"| {games:,} | {seconds:.1f} | {megabytes:.0f} |")


if __name__ == "__main__":
    main()
