"""Numbers every choice that a set could ever offer. docs/research.md fixes their order.

The map has no edge, so a cell is named through a slot: a tile's place in the order of laying.
"""

from functools import lru_cache
from itertools import product
from typing import Any

from kami.engine.setup import base_stat
from kami.sets import SIDES, GameSet
from kami.sets.pieces import STARTING_ROWS

Choice = tuple[str | int, ...]  # a verb and its arguments


def map_slots(game_set: GameSet) -> int:
    """Every tile, and the two homes."""
    return sum(tile.count for tile in game_set.tiles) + 2


class Actions:
    """Never changed once made. Draws are numbered apart from the clans' choices."""

    def __init__(self, game_set: GameSet) -> None:
        self._set = game_set
        rules, slots = game_set.rules, range(map_slots(game_set))
        cards = [card.id for card in game_set.cards]
        self.draws: list[Choice] = [
            *(("tile", tile.id) for tile in game_set.tiles),
            *(("card", card) for card in cards),
        ]
        self.choices: list[Choice] = [
            *product(["done", "deploy", "draw", "stay"]),
            *product(["withdraw"], SIDES),
            *product(["home"], range(len(STARTING_ROWS))),
            *product(["step"], map(str, range(1, rules.pawns + 1)), SIDES),
            *product(["play", "discard"], cards),
            *(("commit", places) for places in range(1 << rules.hand)),
            *product(["build", "fight"], slots),
            *product(["place"], slots, SIDES, ["", *SIDES]),
        ]
        self.numbers = {
            choice: number
            for listed in (self.draws, self.choices)
            for number, choice in enumerate(listed)
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return actions_of, (self._set,)


@lru_cache(maxsize=4)
def actions_of(game_set: GameSet) -> Actions:
    return Actions(game_set)


def most_choices(game_set: GameSet) -> int:
    """No game has more choices of the clans than this."""
    rules = game_set.rules
    best_tile = max(0, *(tile.change * (tile.stat == "move") for tile in game_set.tiles))
    best_card = max((card.bonus for card in game_set.cards if card.stat == "move"), default=0)
    steps = 1 + base_stat(rules, "blue", "move") + rules.temples * best_tile + best_card
    battles = 2 * rules.pawns * len(["fight", "commit", "commit", "stay", "stay"])
    turn = steps + battles + rules.discards + len(["done", "play", "play", "done"])
    return 2 * (rules.round_limit * turn + rules.temples + map_slots(game_set))


def most_draws(game_set: GameSet) -> int:
    """Every tile, and two whole hands in the deal and in each turn."""
    rules = game_set.rules
    return map_slots(game_set) + 2 * rules.hand * (1 + 2 * rules.round_limit)
