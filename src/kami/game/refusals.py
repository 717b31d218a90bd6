"""Puts the engine's refusals into words for a player."""

from kami.engine.battles import battle_stat
from kami.engine.events import Refusal, side_of, subject_of
from kami.engine.pawns import crossing_cost
from kami.engine.position import Phase, Position
from kami.engine.setup import home_column
from kami.engine.tiles import sea_meets_land
from kami.sets import STATS
from kami.words import BadInput, phrase


class IllegalEvent(BadInput):
    """An event that a rule forbids. The game is as it was."""


def explain(position: Position, refusal: int, event: int = 0) -> IllegalEvent:
    name = Refusal(refusal).name.lower()
    if refusal == Refusal.NOT_NOW:
        name += f".{Phase(position.phase).name.lower()}"
    elif refusal == Refusal.SIDES_DIFFER:
        wet = sea_meets_land(position, subject_of(event), side_of(event))
        name = "sea_meets_land" if wet else "shores_differ"
    return IllegalEvent(
        phrase(
            f"refusals.{name}",
            column=home_column(position.actor),
            cost=crossing_cost(position),
            stat=phrase(f"terms.stat.{STATS[battle_stat(position, position.actor)]}"),
        )
    )
