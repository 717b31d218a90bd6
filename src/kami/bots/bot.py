"""The bots as Python sees them."""

import hashlib
from typing import Protocol

from kami.bots.bot_state import STYLES, BotState, Level, Style, new_bot_state
from kami.bots.heuristic.dispatch import heuristic_choice
from kami.engine.position import Position
from kami.game.game import Game, event_text, position_of
from kami.sets import CLANS, GameSet
from kami.words import BadInput, phrase


class Bot(Protocol):
    def choose(self, game: Game) -> str:
        """An event for the clan to act."""


def seed_of(*parts: object) -> int:
    """A seed of 63 bits that is the same in every process."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()) >> 1


def bot_state_of(name: str, game_set: GameSet, start: Position) -> BotState:
    """Of a level, or of one of adept's styles."""
    level = Level.ADEPT if name in STYLES else Level[name.upper()]
    return new_bot_state(game_set, start, level, STYLES.get(name, Style()))


def position_to_choose_in(game: Game) -> Position:
    if game.to_act not in CLANS:
        raise BadInput(phrase("bots.chance" if game.to_act else "refusals.game_over"))
    return position_of(game)


class HeuristicBot:
    """Random, novice, adept or a style. It keeps nothing between choices."""

    def __init__(self, name: str, seed: int) -> None:
        self.name, self._seed = name, seed

    def choose(self, game: Game) -> str:
        position = position_to_choose_in(game)
        bot = bot_state_of(self.name, game.game_set, position)
        bot.seed = self._seed
        return event_text(game, heuristic_choice(position, bot))
