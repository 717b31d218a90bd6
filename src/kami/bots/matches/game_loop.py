"""Whole games between compiled bots."""

from kami.bots.bot_state import Level, Mind
from kami.bots.heuristic.dispatch import choose_by_instinct
from kami.engine.chance import draws_tile, roll
from kami.engine.dice import Dice
from kami.engine.events import Events
from kami.engine.position import RED, Phase, Position, is_chance
from kami.engine.turns import apply
from kami.native import Ref, compiled, entry, struct


@struct
class Sitting:
    position: Ref[Position]
    red: Ref[Mind]
    blue: Ref[Mind]
    played: Ref[Events]
    # Apart, so that two games on one seed stay alike for longer once their choices differ.
    bag: Dice
    deck: Dice


@compiled
def goes_on(sitting: Sitting) -> bool:
    """Play also stops when the list of events is full, for Python to empty it."""
    return sitting.position.phase != Phase.OVER and sitting.played.count < len(sitting.played.items)


@compiled
def play_event(sitting: Sitting, event: int) -> None:
    apply(sitting.position, event)
    sitting.played.items[sitting.played.count] = event
    sitting.played.count += 1


@entry
def play_on(sitting: Sitting) -> None:
    """Until play stops, or a master is to act."""
    position = sitting.position
    while goes_on(sitting):
        mind = sitting.red if position.actor == RED else sitting.blue
        if is_chance(position):
            play_event(
                sitting, roll(position, sitting.bag if draws_tile(position) else sitting.deck)
            )
        elif mind.level == Level.MASTER:
            return
        else:
            play_event(sitting, choose_by_instinct(position, mind))
