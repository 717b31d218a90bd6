"""The `Bot` protocol, and the Python wrapper of the levels that do not search."""

import hashlib
from itertools import takewhile
from typing import Protocol

from kami.bots.bot_state import STYLES, BotState, Level, Style, new_bot_state
from kami.bots.heuristic.dispatch import heuristic_choice
from kami.bots.trail import Trail
from kami.engine.grid import cell_at
from kami.engine.position import Phase, Position
from kami.game.game import Game, event_text, position_of
from kami.game.notation import MOVING_VERBS
from kami.sets import CLANS, GameSet
from kami.words import BadInput, phrase

_MARCH_VERBS = (*MOVING_VERBS, "play", "discard", "invoke")  # all that can follow a step in a march


class Bot(Protocol):
    def choose(self, game: Game) -> str:
        """Returns a legal event for the clan to act."""


def seed_of(*parts: object) -> int:
    """Derives a 63-bit seed from some values. It is the same in every process."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()) >> 1


def bot_state_of(name: str, game_set: GameSet, start: Position) -> BotState:
    """Makes the state of a bot, given the name of a level or of one of adept's styles."""
    level = Level.ADEPT if name in STYLES else Level[name.upper()]
    return new_bot_state(game_set, start, level, STYLES.get(name, Style()))


def bot_state_in(name: str, seed: int, game: Game, position: Position) -> BotState:
    """Makes a bot's state for one choice, as if it had watched the march so far."""
    bot = bot_state_of(name, game.game_set, position)
    bot.seed = seed
    if position.phase == Phase.MARCH and position.turn.has_stepped:
        _retrace_march(bot.trail, game, position)
    return bot


def events_in_march(game: Game) -> int:
    """Counts the events of the march under way, since its start or its last tile."""
    return len([*takewhile(lambda event: event.startswith(_MARCH_VERBS), reversed(game.events))])


def _retrace_march(trail: Trail, game: Game, position: Position) -> None:
    """Fills in the trail by walking each pawn backwards through the steps of this march."""
    for number in range(position.options.pawns):
        trail.origins[number] = position.clans[position.mover].pawns[number].cell
    for entry in reversed(game.log(None, -events_in_march(game))):
        if entry["verb"] in MOVING_VERBS:
            number, left = entry["pawns"][0] - 1, cell_at(position, *entry["origin"])
            trail.origins[number] = left
            trail.visitors[left] |= 1 << number


def position_to_choose_in(game: Game) -> Position:
    if game.to_act not in CLANS:
        raise BadInput(phrase("bots.chance" if game.to_act else "refusals.game_over"))
    return position_of(game)


class HeuristicBot:
    """Plays random, novice, adept or one of adept's styles. It keeps nothing between choices."""

    def __init__(self, name: str, seed: int) -> None:
        self.name, self._seed = name, seed

    def choose(self, game: Game) -> str:
        position = position_to_choose_in(game)
        bot = bot_state_in(self.name, self._seed, game, position)
        return event_text(game, heuristic_choice(position, bot))
