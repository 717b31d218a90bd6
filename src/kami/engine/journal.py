"""What an event did, as a short list of outcomes. No outcome holds a secret.

The layers above read these and work nothing out again. A closed journal costs a test of one flag.
"""

from enum import IntEnum, auto

from kami.engine.position import Position
from kami.native import compiled
from kami.sets.limits import MAX_HAND, MAX_PAWNS


def most_outcomes(powers: int) -> int:
    """A battle has the most, when it also ends a turn. No power acts twice for a clan in an event.

    It has two for each card of both hands, and one for each lost pawn. At each of its two moments
    for gifts, each pawn's waiting may change, and it may be deployed.
    """
    return 4 * MAX_HAND + MAX_PAWNS + 16 + (2 * powers + 8 * MAX_PAWNS if powers else 0)


class Kind(IntEnum):
    """Each outcome is about a `clan`. The comments give its other fields."""

    TILE = 0  # laid on `cell`: the tile `subject` or HOME, with its sea to the side `amount`
    PAWN = auto()  # number `subject` went to `cell` from the cell `amount`, for a `cause`
    CARD = auto()  # the card `subject` was shown and discarded, which leaves `total` in the hand
    TEMPLE = auto()  # on `cell` and the tile `subject`, scoring `amount`: number `total`; `cause`
    POINTS = auto()  # `amount` scored on `cell` for a `cause`, which makes `total`
    STAT = auto()  # the stat `subject` changed by `amount`, and counts as `total`
    UNLOCK = auto()  # `amount` more pawns are allowed, which makes `total`
    STRENGTH = auto()  # the stat or card `subject`, by `cause`, adds `amount`, which makes `total`
    BATTLE = auto()  # on `cell`, won by the clan or NOBODY: attack `amount` against `total`
    END = auto()  # won by the clan or NOBODY, for a `cause`; `subject` built its last temple
    PATRON = auto()  # `subject` was chosen
    POWER = auto()  # number `subject` gave `amount` on `cell`; later outcomes show the effect
    WAITING = auto()  # pawn `subject` on `cell` has waited `amount` more, which makes `total`


class Cause(IntEnum):
    NONE = 0
    # Of points. A temple's own cause is TEMPLE or ISLAND.
    TEMPLE = auto()
    ISLAND = auto()
    BATTLE_PRIZE = auto()
    BLUE_BONUS = auto()
    # Of a pawn's going.
    STEP = auto()
    CROSSING = auto()
    WITHDRAWAL = auto()
    DEPLOYMENT = auto()
    LOSS = auto()
    BANISHMENT = auto()
    PUSH = auto()
    # Of strength.
    STAT = auto()
    CARD = auto()
    # Of the end.
    TEMPLES = auto()
    LIMIT = auto()
    # Of points or of strength: the sum of a moment's powers.
    POWER = auto()


@compiled
def open_journal(position: Position) -> None:
    position.journal.is_open, position.journal.count = True, 0


@compiled
def close_journal(position: Position) -> None:
    """What was written stays in `position.outcomes` until it is opened again."""
    position.journal.is_open = False


@compiled
def report(
    position: Position,
    kind: int,
    clan: int,
    cause: int,
    subject: int,
    cell: int,
    amount: int,
    total: int,
) -> None:
    if position.journal.is_open:
        outcome = position.outcomes[position.journal.count]
        outcome.kind, outcome.clan, outcome.cause, outcome.subject = kind, clan, cause, subject
        outcome.cell, outcome.amount, outcome.total = cell, amount, total
        position.journal.count += 1
