"""How long a review takes through a real server, to its first finding and to its end.

python -m benchmarks.review [--games 5]

Each game is simulated: novice plays Red as a person would, against adept. The clock runs from the
first request, which is repeated as often as the page repeats it. The server's processor time is
given too, since other programs hardly change that.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.hosted import ServerProcess
from kami import Game
from kami.bots.matches.arena import Arena, Player
from kami.sets import edition_set

ASK_EVERY = 0.2  # seconds, as in web/screens/review/screen.js


class Took(NamedTuple):
    clock: float
    processor: float


def measure(server: ServerProcess, game: Game) -> dict[str, Took]:
    """Times each stage that the review reaches. A game may have no finding."""
    seat = server.ask("/api/records?opponent=adept&clan=red", body=game.record())
    process, path = psutil.Process(server.process.pid), f"/api/games/{seat['id']}/review"

    def now() -> Took:
        return Took(time.perf_counter(), sum(process.cpu_times()[:2]))

    stages, start = dict[str, Took](), now()
    while "end" not in stages:
        answer = server.ask(path, seat["token"])
        took = Took(*(after - before for before, after in zip(start, now(), strict=True)))
        found = answer["review"] or answer["so_far"] or {"costliest": []}
        if any(mistake["clan"] == "red" for mistake in found["costliest"]):
            stages.setdefault("first finding", took)
        if answer["review"]:
            stages["end"] = took
        time.sleep(ASK_EVERY)
    return stages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="of each edition")
    count = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        server.wait_for_engine()
        for edition in ("prototype", "gods"):
            arena = Arena(edition_set(edition), Player("novice"), Player("adept"))
            timed = [measure(server, arena.game(arena.play(seed))) for seed in range(count)]
            print(f"{edition}, {count} simulated games")
            for stage in ("first finding", "end"):
                if reached := [stages[stage] for stages in timed if stage in stages]:
                    clock, processor = zip(*reached, strict=True)
                    print(
                        f"  {stage}, in {len(reached)} games: median {median(clock):.1f} s,"
                        f" longest {max(clock):.1f} s; processor time {median(processor):.1f} s"
                        f" and {max(processor):.1f} s"
                    )


if __name__ == "__main__":
    main()
