"""Plays master against the master of an earlier release, which runs from that release's source.

    python -m benchmarks.release 045cb56 0.02s 0.02s --games 800 --set first-gods
    python -m benchmarks.release 045cb56 680 600 --games 4000

A time is processor time, and nobody waits for it to pass. With two efforts, it also measures how
many games a second each master plays against itself.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.losses import SETS
from kami.bots.bot import seed_of
from kami.bots.matches.rating import MatchScore
from kami.bots.matches.workers import cores
from kami.game import Game
from kami.native.cache import writable_root
from kami.sets import CLANS, GameSet

_ROOT = Path(__file__).parents[1]
_TIMED_GAMES = 60
_GAMES_A_REPORT = 50


class Master:
    """The master of one copy of the source, in a process of its own."""

    def __init__(self, source: Path, budget: str, game_set: GameSet) -> None:
        environment = {**os.environ, "PYTHONPATH": str(source)}
        if source.parent != _ROOT:
            # Its machine code must not push ours out of the cache.
            environment["KAMI_CACHE"] = str(writable_root() / "release")
        self._process = subprocess.Popen(
            [sys.executable, "-P", _ROOT / "benchmarks" / "release_player.py", budget],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            text=True,
        )
        self.ask("load", game_set.to_json())

    def ask(self, *request: object) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def close(self) -> None:
        self._process.communicate()


def _red_score(game_set: GameSet, masters: list[Master], seed: int) -> float:
    game, told = Game(game_set=game_set), dict.fromkeys(CLANS, 0)
    seats = dict(zip(CLANS, masters, strict=True))
    bag, deck = Random(seed_of(seed, "bag")), Random(seed_of(seed, "deck"))
    for clan, master in seats.items():
        master.ask("begin", seed_of(seed, clan))
    while (clan := str(game.to_act)) != "None":
        if clan == "chance":
            game.roll(deck if game.phase in ("deal", "refill") else bag)
        else:
            events, told[clan] = game.events[told[clan] :], len(game.events)
            game.apply(seats[clan].ask("choose", events))
    assert game.result
    return {"red": 1.0, "blue": 0.0, None: 0.5}[game.result["winner"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("ours", help="an effort, or a time such as 0.02s")
    parser.add_argument("theirs")
    parser.add_argument("--set", choices=SETS, default="prototype")
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=cores())
    asked = parser.parse_args()
    game_set, score = SETS[asked.set](), MatchScore()
    numbers = iter(range(asked.games // 2))

    def play_pairs(masters: list[Master]) -> None:
        for number in numbers:
            seed = seed_of("release", asked.seed, number)
            as_red = _red_score(game_set, masters, seed)
            score.add(as_red, 1 - _red_score(game_set, masters[::-1], seed))
            if score.games % _GAMES_A_REPORT == 0:
                print(f"{score.games} games so far: {score.score:.1%}", file=sys.stderr, flush=True)

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(asked.workers) as pool:
        archive = subprocess.check_output(["git", "archive", asked.commit, "src"], cwd=_ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        sides = (_ROOT / "src", asked.ours), (Path(folder) / "src", asked.theirs)
        tables = [[Master(*side, game_set) for side in sides] for _ in range(asked.workers)]
        if asked.ours.isdigit() and asked.theirs.isdigit():
            # They take turns, since the machine's speed varies.
            games = [[each.ask("time", seed) for each in tables[0]] for seed in range(_TIMED_GAMES)]
            ours, theirs = (_TIMED_GAMES / sum(seconds) for seconds in zip(*games, strict=True))
            print(f"games a second: {ours:.1f} against {theirs:.1f}, {ours / theirs:.2f} times")
        list(pool.map(play_pairs, tables))
        for master in (master for table in tables for master in table):
            master.close()
    low, high = score.interval()
    print(f"{asked.set}, {score.games} games: {score.score:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
