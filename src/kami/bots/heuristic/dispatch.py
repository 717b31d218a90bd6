"""The levels that choose at once, without a search."""

from kami.bots.bot_state import Level, Mind, look
from kami.bots.heuristic.adept import adept_choice
from kami.bots.heuristic.novice import novice_choice
from kami.engine.playouts import random_choice
from kami.engine.position import Position
from kami.native import entry


@entry
def choose_by_instinct(position: Position, mind: Mind) -> int:
    look(mind, position)
    if mind.level == Level.ADEPT:
        return adept_choice(mind.seen, mind)
    if mind.level == Level.NOVICE:
        return novice_choice(mind.seen, mind)
    return random_choice(mind.seen, mind.dice, mind.events)
