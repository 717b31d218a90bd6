"""What a march does not change, worked out once and only where it is asked for."""

from typing import Annotated

from kami.bots.bot_state import BotState
from kami.bots.heuristic.estimates import battle_odds, round_cost
from kami.bots.heuristic.power_worth import promise, turns_to_come, weighs_powers
from kami.bots.heuristic.sketches import site_worth
from kami.engine.ending import final_score
from kami.engine.pawns import step_cost
from kami.engine.position import EMPTY, NOWHERE, Position, Stat
from kami.engine.temples import is_site, rounds_at
from kami.native import (
    Float32,
    Float64,
    Int8,
    Int16,
    Int32,
    Int64,
    Row,
    Table,
    allocate,
    compiled,
    struct,
)

_MOST_SITES = 8
_MOST_CELLS = 40


@struct
class Surroundings:
    """Of a tile: the nearest sites, and the room for new tiles."""

    map: Int64  # for which it was worked out
    visit: Int64
    count: Int8
    sites: Annotated[Row[Int16], _MOST_SITES]
    costs: Annotated[Row[Int16], _MOST_SITES]  # in moves
    room: Annotated[Row[Int8], 2]  # empty cells beside it, and beside its neighbours
    shapes: Int8  # that fit beside it, as bits


@struct
class SiteMerit:
    turn: Int64  # for which it was worked out
    wait: Int32
    merit: Float32  # its worth, less the wait


@struct
class Survey:
    turn: Int64
    map: Int64
    visit: Int64
    hand: Int64  # the mover's, for which the odds were worked out
    odds: Annotated[Row[Float64], 2]  # of an attack by the mover, and by the other clan
    goals: Annotated[Row[Float64], 2]  # the points that each clan would gain if the game ended now
    promise: Annotated[Row[Float64], 2]
    queue: Annotated[Row[Int16], _MOST_CELLS + 4]
    costs: Annotated[Row[Int16], _MOST_CELLS + 4]
    around: Table[Surroundings]  # by cell
    merits: Table[SiteMerit]  # by cell and clan


def new_survey(position: Position) -> Survey:
    return allocate(Survey, around=len(position.cells), merits=2 * len(position.cells))


@compiled
def take_survey(position: Position, bot: BotState, survey: Survey) -> None:
    survey.turn += 1
    survey.map += 1
    survey.hand = -1
    for owner in range(2 if weighs_powers(position, bot) else 0):
        goals = final_score(position, owner) - position.clans[owner].score
        survey.goals[owner] = bot.point * goals
        survey.promise[owner] = promise(position, bot, owner, NOWHERE, turns_to_come(position, bot))


@compiled
def weigh_hand(position: Position, survey: Survey) -> None:
    """Brings the odds up to date. Only battle cards bear on them."""
    clan, hand = position.clans[position.mover], 0
    for slot in range(clan.hand_size):
        hand += (position.cards[clan.hand[slot]].stat <= Stat.DEFEND) * (clan.hand[slot] + 1024)
    if hand != survey.hand:
        survey.hand = hand
        survey.odds[0] = battle_odds(position, position.mover, Stat.ATTACK, NOWHERE, 1, 1)
        survey.odds[1] = 1 - battle_odds(position, position.mover, Stat.DEFEND, NOWHERE, 1, 1)


@compiled
def merit_of(position: Position, bot: BotState, survey: Survey, owner: int, at: int) -> SiteMerit:
    site = survey.merits[2 * at + owner]
    if site.turn != survey.turn:
        site.turn, site.wait = survey.turn, max(1, rounds_at(position, owner, at))
        site.merit = site_worth(position, bot, owner, at) - site.wait * round_cost(bot)
    return site


@compiled
def _explore(position: Position, survey: Survey, start: int) -> None:
    found = survey.around[start]
    survey.visit += 1
    found.map, found.visit = survey.map, survey.visit
    found.count = found.room[0] = found.room[1] = found.shapes = 0
    survey.queue[0], survey.costs[0] = start, 0
    head, tail = 0, 1
    while head < tail < _MOST_CELLS and (found.count < _MOST_SITES or survey.costs[head] < 2):
        cell, cost = position.cells[survey.queue[head]], survey.costs[head]
        head += 1
        for side in range(4):
            at = cell.beside[side]
            beyond = position.cells[at]
            if survey.around[at].visit == survey.visit:
                continue
            survey.around[at].visit = survey.visit
            if beyond.tile != EMPTY:
                survey.queue[tail] = at
                survey.costs[tail] = min(99, cost + step_cost(position, cell, side))
                if is_site(beyond) and found.count < _MOST_SITES:
                    found.sites[found.count], found.costs[found.count] = at, survey.costs[tail]
                    found.count += 1
                tail += 1
            elif cost < 2 and beyond.shapes:
                found.room[cost] += 1
                found.shapes |= beyond.shapes * (cost == 0)


@compiled
def surroundings_of(position: Position, survey: Survey, at: int) -> Surroundings:
    if survey.around[at].map != survey.map:
        _explore(position, survey, at)
    return survey.around[at]
