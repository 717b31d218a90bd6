"""Master against the first release's: `python -m benchmarks.yardstick master@0.02s master@0.02s`.

The second player is the old one. Neither rests after a forced choice, which changes no game.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

from benchmarks import first_release
from benchmarks.strength import archipelago, feast_and_famine, horde
from kami import bots
from kami.bots import Bot
from kami.bots.bot import seed_of
from kami.bots.matches.match import play_game
from kami.bots.matches.players import Player
from kami.bots.matches.rating import MatchScore
from kami.bots.matches.workers import in_order, local_pool
from kami.sets import GameSet, default_set

SETS: dict[str, Callable[[], GameSet]] = {
    "prototype": default_set,
    "feast": feast_and_famine,
    "archipelago": archipelago,
    "horde": horde,
}


@dataclass(frozen=True)
class _Released(Player):
    def bot(self, seed: int) -> Bot:
        return first_release.FirstMaster(seed, self.effort, self.seconds)


def play_pair(game_set: GameSet, new: Player, old: Player, seed: int) -> tuple[float, float]:
    def score(red: Player, blue: Player, clan: str) -> float:
        result = play_game(game_set, red, blue, seed).result
        return float(result["winner"] == clan) if result and result["winner"] else 0.5

    with patch.object(time, "sleep"):
        return score(new, old, "red"), score(old, new, "blue")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, type=Player.parse)
    parser.add_argument("--set", choices=SETS, default="prototype")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=9002)
    arguments = parser.parse_args()
    new, old = arguments.players
    first_release.prepare()
    bots.warm_up()
    play = partial(
        play_pair, SETS[arguments.set](), new, _Released(old.name, old.effort, old.seconds)
    )
    seeds, match = (seed_of(arguments.seed, n) for n in range(arguments.games // 2)), MatchScore()
    with local_pool() as pool:
        for pair in in_order(pool, play, seeds, 8):
            match.add(*pair)
    low, high = match.interval()
    print(f"{new} against the first {old}, {match.games} games:", end=" ")
    print(f"{match.score:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
