"""How the engine's speed scales with the set and with the cores, and how long compiling takes."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace

from kami.bots.matches.bench import games_per_second, playout_events_per_second
from kami.bots.matches.match import Match, play_match
from kami.bots.matches.players import Player
from kami.bots.matches.workers import local_pool
from kami.sets import GameSet, default_set

SECONDS = 2
PAIRS = 10_000


def ten_times_the_copies(usual: GameSet) -> GameSet:
    tiles = tuple(replace(tile, count=10 * tile.count) for tile in usual.tiles)
    return replace(
        usual, tiles=tiles, cards=tuple(replace(c, count=10 * c.count) for c in usual.cards)
    )


def ten_times_the_kinds(usual: GameSet) -> GameSet:
    tiles = tuple(replace(tile, id=f"{tile.id}.{n}") for tile in usual.tiles for n in range(10))
    cards = tuple(replace(card, id=f"{card.id}.{n}") for card in usual.cards for n in range(10))
    return replace(usual, tiles=tiles, cards=cards)


def match_games_per_second(workers: int) -> float:
    match = Match(default_set(), Player("adept"), Player("adept"), 1)
    with local_pool(workers) as pool:
        list(play_match(pool, match, PAIRS // 4, 4 * workers))  # starts the workers
        started = time.perf_counter()
        games = 2 * len(list(play_match(pool, match, PAIRS, 4 * workers)))
        return games / (time.perf_counter() - started)


def compile_seconds() -> float:
    with tempfile.TemporaryDirectory() as cache:
        started = time.perf_counter()
        command = [sys.executable, "-c", "from kami import bots; bots.warm_up()"]
        subprocess.run(command, env={**os.environ, "KAMI_CACHE": cache}, check=True)
        return time.perf_counter() - started


def main() -> None:
    usual = default_set()
    rate = playout_events_per_second(usual, SECONDS)
    print(f"Random events a second: {rate:,.0f}")
    for enlarge in (ten_times_the_copies, ten_times_the_kinds):
        cost = rate / playout_events_per_second(enlarge(usual), SECONDS)
        print(f"An event with {enlarge.__name__.replace('_', ' ')} costs {cost:.2f} times as much")
    print(f"Adept games a second: {games_per_second(usual, Player('adept'), SECONDS):,.0f}")
    print(f"Two workers give {match_games_per_second(2) / match_games_per_second(1):.2f} times one")
    print(f"Compiling the rules and all the levels: {compile_seconds():.1f} s")


if __name__ == "__main__":
    main()
