"""Uniformly random play."""

from kami.engine.chance import roll
from kami.engine.dice import Dice, below
from kami.engine.events import Events, Refusal, Verb, event_of
from kami.engine.legal import list_legal
from kami.engine.position import COAST, NO_SIDE, Phase, Position, copy_position, is_chance
from kami.engine.tiles import place_refusal
from kami.engine.turns import apply
from kami.native import compiled, entry


@compiled
def random_choice(position: Position, dice: Dice, events: Events) -> int:
    """Each legal event of the clan to act is as likely as any other."""
    if position.phase != Phase.PLACE:
        list_legal(position, events)
        return events.items[below(dice, events.count)]
    # Trying cells until one fits costs the same on a map of any size.
    coast = position.tiles[position.turn.drawn].shape == COAST
    while True:
        at = position.frontier[below(dice, position.frontier_count)]
        sea = below(dice, 4) if coast else NO_SIDE
        if place_refusal(position, at, sea) == Refusal.NONE:
            return event_of(Verb.PLACE, at, sea)


@entry
def play_randomly(
    start: Position, position: Position, dice: Dice, events: Events, at_least: int
) -> int:
    """Plays whole games from `start` until so many events are played, and counts them."""
    played = 0
    while played < at_least:
        copy_position(position, start)
        while position.phase != Phase.OVER:
            if is_chance(position):
                apply(position, roll(position, dice))
            else:
                apply(position, random_choice(position, dice, events))
            played += 1
    return played
