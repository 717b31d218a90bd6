"""An event as one number, and the reasons for which one is refused."""

from enum import IntEnum, auto

from kami.native import Int32, Table, compiled, struct


class Verb(IntEnum):
    TILE = 0  # subject: a tile kind
    CARD = 1  # a card kind
    HOME = 2  # a row
    BUILD = 3  # a cell
    DEPLOY = 4
    DONE = 5
    PLACE = 6  # a cell, and the side of its sea
    PLAY = 7  # a card kind
    DISCARD = 8  # a card kind
    DRAW = 9
    STEP = 10  # a pawn, and a side
    FIGHT = 11  # a cell
    COMMIT = 12  # places in the hand, as bits
    STAY = 13
    WITHDRAW = 14  # a side only


class Refusal(IntEnum):
    NONE = 0
    GAME_OVER = auto()
    NOT_NOW = auto()
    NOT_IN_BAG = auto()
    WRONG_STARTING_TILE = auto()
    FITS_NOWHERE = auto()
    NOT_IN_DECK = auto()
    HOME_ROW = auto()
    NO_TILE_THERE = auto()
    BUILD_ON_HOME = auto()
    HAS_TEMPLE = auto()
    ENEMY_THERE = auto()
    NO_PAWN_THERE = auto()
    NOT_WAITED = auto()
    NO_TEMPLES_LEFT = auto()
    DEPLOY_AFTER_BUILD = auto()
    NO_PAWN_TO_DEPLOY = auto()
    CELL_TAKEN = auto()
    TOUCHES_NOTHING = auto()
    NEEDS_SEA_SIDE = auto()
    HAS_NO_SEA = auto()
    SIDES_DIFFER = auto()
    NEEDS_FOREST = auto()
    NEEDS_MOUNTAIN = auto()
    NOT_IN_HAND = auto()
    BATTLE_CARD = auto()
    ALREADY_PLAYED = auto()
    ONE_CARD_A_TURN = auto()
    LAND_AFTER_STEP = auto()
    NO_DRAWS = auto()
    NOTHING_TO_DRAW = auto()
    NO_DISCARDS = auto()
    PAWN_OFF_MAP = auto()
    PAWN_HELD = auto()
    ENEMY_HOME = auto()
    NOT_STRAIGHT = auto()
    NO_MOVES = auto()
    SEA_TOO_DEAR = auto()
    NO_BATTLE_THERE = auto()
    WRONG_BATTLE_CARD = auto()
    TOO_MANY_CARDS = auto()
    CARD_REQUIRED = auto()
    WITHDRAW_TO_ENEMY = auto()


@struct
class Events:
    count: Int32
    items: Table[Int32]


@compiled
def event_of(verb: int, subject: int, side: int) -> int:
    return int(verb) | side << 4 | subject << 7


@compiled
def verb_of(event: int) -> int:
    return event & 15


@compiled
def side_of(event: int) -> int:
    return event >> 4 & 7


@compiled
def subject_of(event: int) -> int:
    return event >> 7


@compiled
def offer(events: Events, event: int, refusal: int) -> None:
    """Lists an event unless it is refused. No branch, since none could be predicted."""
    events.items[events.count] = event
    events.count += refusal == Refusal.NONE


DONE = event_of(Verb.DONE, 0, 0)
DEPLOY = event_of(Verb.DEPLOY, 0, 0)
DRAW = event_of(Verb.DRAW, 0, 0)
STAY = event_of(Verb.STAY, 0, 0)
