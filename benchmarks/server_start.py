"""How soon the server is ready, how quickly it answers a move, and its memory.

python -m benchmarks.server_start [--first] [--level master]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.hosted import ServerProcess, milliseconds
from kami import Game, bots


def time_help() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "kami", "--help"], check=True, capture_output=True)
    return time.perf_counter() - started


def wait_for_turn(server: ServerProcess, seat: dict[str, str]) -> Any:
    while True:
        state = server.ask(f"/api/games/{seat['id']}", seat["token"])
        if state["result"] or state["view"]["to_act"] == seat["clan"]:
            return state
        time.sleep(0.02)


def play(server: ServerProcess, seat: dict[str, str]) -> list[float]:
    """Plays a seat as adept would, and gives how long each move's answer took."""
    path, token = f"/api/games/{seat['id']}", seat["token"]
    bot, answers = bots.create("adept", seed=1), []
    while not (state := wait_for_turn(server, seat))["result"]:
        event = bot.choose(Game.from_record(server.ask(f"{path}/record", token)))
        started = time.perf_counter()
        server.ask(f"{path}/events", token, {"n": state["n"], "event": event})
        answers.append(time.perf_counter() - started)
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", action="store_true", help="start with nothing compiled")
    parser.add_argument("--level", default="master", choices=bots.LEVELS)
    options = parser.parse_args()
    print(f"kami --help: {min(time_help() for _ in range(5)):.2f} s, the best of 5")
    with tempfile.TemporaryDirectory() as name:
        caches = {"KAMI_CACHE": f"{name}/cache", "XDG_CACHE_HOME": f"{name}/cache"}
        with ServerProcess(Path(name), environment=caches if options.first else {}) as server:
            for path in ("/", "/api/words/en", "/api/setup", "/api/art/title.svg"):
                server.client.get(path).raise_for_status()
            print(f"the page, its words and its picture are served after {server.age():.2f} s")
            first = server.ask("/api/games", body={"opponent": "adept", "clan": "blue"})
            server.client.get(f"/{wait_for_turn(server, first)['art']}").raise_for_status()
            print(f"adept has made its first move after {server.age():.2f} s")
            server.wait_for_engine()
            print(f"master is ready after {server.age():.2f} s")
            seat = server.ask("/api/games", body={"opponent": options.level})
            answers = play(server, seat)
            print(f"{len(answers)} moves answered: {milliseconds(answers)}")
            print(f"memory after a whole game against {options.level}: {server.megabytes():.0f} MB")


if __name__ == "__main__":
    main()
