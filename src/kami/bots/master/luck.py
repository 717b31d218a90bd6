"""The draws of an imagined turn, made so that two such turns on one seed draw alike.

What two choices are worth differs by far less than luck does. It shows in a few trials only if both
meet the same tiles and cards, however many each has drawn, and whatever is left in the bag.
"""

from typing import Annotated

from kami.engine.chance import drawable_shapes, draws_tile, odds, roll
from kami.engine.dice import Dice, below, reseed, stir
from kami.engine.events import Verb, event_of
from kami.engine.position import Position
from kami.native import Int32, Int64, Row, compiled, struct

_TILES = 2  # its place in `Luck.drawn`, after each clan's cards
_TRIES = 40


@struct
class Luck:
    copies: Int32  # of the set's commonest tile or card
    seed: Int64
    turn: Int64
    drawn: Annotated[Row[Int32], 3]
    dice: Dice


@compiled
def set_luck(luck: Luck, seed: int, turn: int) -> None:
    luck.seed, luck.turn = seed, turn
    luck.drawn[0] = luck.drawn[1] = luck.drawn[_TILES] = 0


@compiled
def draw(position: Position, luck: Luck) -> int:
    """By the true odds: it names copies of the whole set at random until one can be drawn."""
    is_tile, dice = draws_tile(position), luck.dice
    stream = _TILES if is_tile else position.actor
    luck.drawn[stream] += 1
    reseed(dice, luck.seed)
    stir(dice, luck.turn << 24 | luck.drawn[stream] << 2 | stream)
    shapes = drawable_shapes(position) if is_tile else 0
    for _ in range(_TRIES):
        kind = below(dice, len(position.tiles) if is_tile else len(position.cards))
        is_there = below(dice, luck.copies) < odds(position, kind)
        if is_there and (not is_tile or shapes >> position.tiles[kind].shape & 1):
            return event_of(Verb.TILE if is_tile else Verb.CARD, kind, 0)
    return roll(position, dice)
