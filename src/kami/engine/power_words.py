"""The words of section 13 as numbers. A member has the name of its word."""

from enum import IntEnum, auto


class Holder(IntEnum):
    SET = 0
    PATRON = auto()
    TILE = auto()
    CARD = auto()


class Moment(IntEnum):
    ALWAYS = 0
    WAIT = auto()
    START = auto()
    TURN = auto()
    BUILD = auto()
    INVOKE = auto()
    BATTLE = auto()
    WIN = auto()
    LOSE = auto()
    END = auto()


class Effect(IntEnum):
    # The first four are numbered as `Stat` is.
    ATTACK = 0
    DEFEND = auto()
    LAND = auto()
    MOVE = auto()
    HAND = auto()
    PAWNS = auto()
    ROUNDS = auto()
    STRENGTH = auto()
    POINTS = auto()
    HASTEN = auto()
    DELAY = auto()
    DEPLOY = auto()
    MOVES = auto()
    DRAWS = auto()
    BANISH = auto()
    PUSH = auto()


EFFECT_COUNT = len(Effect)


class Condition(IntEnum):
    # The first five are places, numbered alike in `Count`; the terrains as in `Terrain`.
    FOREST = 0
    CITY = auto()
    MOUNTAIN = auto()
    COAST = auto()
    ISLAND = auto()
    NONE = auto()
    BEHIND = auto()
    AHEAD = auto()
    FEWER_TEMPLES = auto()
    ATTACKING = auto()
    DEFENDING = auto()
    MOST = auto()


class Count(IntEnum):
    FOREST = 0
    CITY = auto()
    MOUNTAIN = auto()
    COAST = auto()
    ISLAND = auto()
    NONE = auto()
    TEMPLE = auto()
    TRIO = auto()
    GROUP = auto()
    NEIGHBOUR = auto()
    PAWN = auto()
    GAP = auto()
