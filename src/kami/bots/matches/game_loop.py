"""Whole games between compiled bots."""

from typing import Annotated

from kami.bots.bot_state import BotState, Level
from kami.bots.heuristic.dispatch import heuristic_choice
from kami.bots.master.search_state import MAX_LINE
from kami.engine.chance import draws_tile, roll
from kami.engine.dice import Dice
from kami.engine.events import Events, Verb, event_of
from kami.engine.playouts import random_choice
from kami.engine.position import NO_PATRON, RED, Phase, Position, is_chance
from kami.engine.turns import apply
from kami.native import Int8, Ref, Row, compiled, entry, struct


@struct
class GameLoop:
    position: Ref[Position]
    red: Ref[BotState]
    blue: Ref[BotState]
    played: Ref[Events]
    # Tiles and cards have separate dice, so that two games on one seed stay alike for longer once
    # their choices differ.
    bag: Dice
    deck: Dice
    # The patron that is dealt to each clan. With NO_PATRON, the clan chooses.
    patrons: Annotated[Row[Int8], 2]
    careless_in: Annotated[Row[Int8], 2]  # for each clan, the phase in which it chooses at random
    whims: Dice  # the dice for those choices


@compiled
def goes_on(loop: GameLoop) -> bool:
    """Returns whether to play on.

    Play also stops when the list of events has no room for a march, so that Python can empty it.
    """
    has_room = loop.played.count + MAX_LINE <= len(loop.played.items)
    return loop.position.phase != Phase.OVER and has_room


@compiled
def play_event(loop: GameLoop, event: int) -> None:
    apply(loop.position, event)
    loop.played.items[loop.played.count] = event
    loop.played.count += 1


@entry
def play_on(loop: GameLoop) -> None:
    """Plays until `goes_on` is false, or until a master must choose."""
    position = loop.position
    while goes_on(loop):
        bot = loop.red if position.actor == RED else loop.blue
        if is_chance(position):
            play_event(loop, roll(position, loop.bag if draws_tile(position) else loop.deck))
        elif position.phase == Phase.PATRON and loop.patrons[position.actor] != NO_PATRON:
            play_event(loop, event_of(Verb.PATRON, loop.patrons[position.actor], 0))
        elif position.phase == loop.careless_in[position.actor]:
            play_event(loop, random_choice(position, loop.whims, bot.events))
        elif bot.level == Level.MASTER:
            return
        else:
            play_event(loop, heuristic_choice(position, bot))
