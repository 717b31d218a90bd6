"""One side of `benchmarks.release`. It uses only names that every release since 045cb56 has."""

import json
import sys
import time
from functools import cache
from typing import Any

from kami import Game, bots
from kami.bots.matches.arena import Arena, Player
from kami.sets import GameSet


class Side:
    def __init__(self, budget: str) -> None:
        self._player = Player.parse(f"master@{budget}")

    def load(self, game_set: dict[str, Any]) -> None:
        self._set = GameSet.from_json(game_set)
        bots.warm_up()

    def begin(self, seed: int) -> None:
        self._game, self._bot = Game(game_set=self._set), self._player.bot(seed)

    def choose(self, events: list[str]) -> str:
        for event in events:
            self._game.apply(event)
        return self._bot.choose(self._game)

    def time(self, seed: int) -> float:
        """Returns the seconds that a compiled game against itself takes."""
        arena, started = _warm_arena(self._set, self._player), time.process_time()
        arena.play(seed)
        return time.process_time() - started


@cache
def _warm_arena(game_set: GameSet, player: Player) -> Arena:
    arena = Arena(game_set, player, player)
    arena.play(-1)
    return arena


if __name__ == "__main__":
    vars(time).update(perf_counter=time.process_time, sleep=lambda seconds: None)
    side = Side(sys.argv[1])
    for request in sys.stdin:
        name, argument = json.loads(request)
        print(json.dumps(getattr(side, name)(argument)), flush=True)
