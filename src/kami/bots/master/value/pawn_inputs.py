"""The value function's inputs for one pawn, and what is known of a clan while they are noted."""

from enum import IntEnum
from typing import Annotated

from kami.bots.bot_state import WAITS
from kami.bots.master.value.odds import Odds
from kami.bots.master.value.survey import FARTHER
from kami.native import Flag, Float64, Int16, Int32, Row, struct
from kami.sets.limits import MAX_PAWNS


class PawnInput(IntEnum):
    """The index at which each group of inputs starts.

    The whole block is repeated for each clan and for each of the STATES.
    """

    BIAS = 0
    WAIT = BIAS + 1
    SITE = WAIT + 4  # its points, its powers, and its four changes
    TIME = SITE + 6  # the rounds that are left once it is free
    PLACE = TIME + 6  # at home; near each home; on an island
    BEST = PLACE + 4  # at one, two and more moves: whether there is a free site, and its merit
    BY_WAIT = BEST + 6  # the best site of each wait: how far, its worth, its change to Move
    SECOND_QUICK = BY_WAIT + WAITS * 6  # how far the second site of one round is
    CHOICE = SECOND_QUICK + 4  # a second site beside it; good ones near; the nearest
    ROOM = CHOICE + 3
    CLAN = ROOM + 7
    # The remaining inputs depend on the other pawns.
    COMPANY = CLAN + 13  # with others of its clan; in a battle; likely to lose it, or to tie
    FREE_ENEMY = COMPANY + 4  # how far beyond its reach, and the odds if within it
    BUSY_ENEMY = FREE_ENEMY + 6
    ATTACKERS = BUSY_ENEMY + 6  # several can reach it
    # The chance of losing a battle next turn, that times its points and its wait, and of a tie.
    THREAT = ATTACKERS + 1
    RIVALS = THREAT + 4  # an enemy is near its quick site, or its best; a mate wants that too
    COUNT = RIVALS + 3


STATES = 3  # A pawn is idle, free next turn, or free later.


@struct
class Prospect:
    """The best free site of some kind for a pawn."""

    cell: Int16
    cost: Int16
    liking: Float64


@struct
class PawnFacts:
    """Facts about a pawn that are kept as long as the steady part of its inputs."""

    points: Float64  # what its own site scores, in points of the default set
    windfall: Float64  # what it scores beyond `RICHEST`
    nearest: Int32  # the moves to the nearest free site
    prospects: Annotated[Row[Prospect], WAITS + 1]  # for each wait, and for any


@struct
class ClanFacts:
    move: Int32
    reach: Int32  # the moves of its next march, with any card that it is known to hold
    draws: Int32  # the tiles that it can lay in its next turn, likewise
    farther: Annotated[Row[Float64], FARTHER]  # the chance of reaching 1, 2 and 3 moves beyond that
    odds: Float64  # the chance that its attack wins
    ties: Float64
    battle: Odds  # the odds of the last battle that was weighed
    returns: Flag  # its lost pawns are deployed at once
    spare: Int32  # pawns that it may deploy
    waits: Annotated[Row[Int32], MAX_PAWNS]  # 0 for a pawn with nothing to wait for
    # The rest is summed as its pawns are described.
    wanted: Annotated[Row[Int16], MAX_PAWNS]  # the site that each likes best next
    lost: Float64  # pawns that it should lose in the battles now due
    windfall: Float64
    threat: Float64  # the chance of losing its most exposed pawn next turn
    steps: Int32  # the moves that its free pawns need to reach a site
    # What its waiting pawns will have built in 1, 2, 3 and more rounds.
    temples: Annotated[Row[Float64], 4]
    points: Annotated[Row[Float64], 4]
