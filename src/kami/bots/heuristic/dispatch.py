"""The levels that choose at once, without a search."""

from kami.bots.bot_state import BotState, Level, look
from kami.bots.heuristic.adept import adept_choice
from kami.bots.heuristic.novice import novice_choice
from kami.engine.playouts import random_choice
from kami.engine.position import Position
from kami.native import entry


@entry
def heuristic_choice(position: Position, bot: BotState) -> int:
    look(bot, position)
    if bot.level == Level.ADEPT:
        return adept_choice(bot.seen, bot)
    if bot.level == Level.NOVICE:
        return novice_choice(bot.seen, bot)
    return random_choice(bot.seen, bot.dice, bot.events)
