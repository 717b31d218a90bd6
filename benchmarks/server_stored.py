"""Start-up and opening a game, with ten stored games and with many.

python -m benchmarks.server_stored [--games 100000]
"""

import argparse
import random
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from benchmarks.hosted import ServerProcess, milliseconds, part_played, stock
from kami.server.storage.database import FILE_NAME

KINDS = 10  # the stored games are copies of so many, so both sizes open the same ones
STARTS = 3


def measure(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ids = stock(folder, islice(cycle(part_played(KINDS)), count))
        starts, openings = [], []
        for _ in range(STARTS):
            with ServerProcess(folder) as server:
                server.ask("/api/games", body={})
                starts.append(server.age())
                for kind in range(KINDS):
                    started = time.perf_counter()
                    server.ask(f"/api/games/{random.choice(ids[kind::KINDS])}", "red")
                    openings.append(time.perf_counter() - started)
                memory = server.megabytes()
        size = (folder / FILE_NAME).stat().st_size / 1e6
    print(f"{count} games, {size:.0f} MB on disk, {memory:.0f} MB in memory")
    print(f"  ready after {min(starts):.2f} s, the best of {STARTS}")
    print(f"  opening a game: {milliseconds(openings)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    for count in (KINDS, parser.parse_args().games):
        measure(count)


if __name__ == "__main__":
    main()
