"""The survey caches facts that a march does not change. Each is computed when first needed."""

from typing import Annotated

from kami.bots.bot_state import KEPT_ODDS, BotState
from kami.bots.heuristic.estimates import FAR, round_cost
from kami.bots.heuristic.goal_cards import guessed_points, held_points
from kami.bots.heuristic.power_worth import future_worth, gifts_worth, turns_to_come
from kami.bots.heuristic.sketches import site_worth
from kami.bots.master.value.network import mix_key
from kami.bots.master.value.odds import Odds, chance_of_none_above, weigh_attack
from kami.engine.ending import final_score
from kami.engine.pawns import leap_cost, may_change_steps, step_cost
from kami.engine.position import EMPTY, NOWHERE, Position, Stat, other
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import has_powers_at, power_sum
from kami.engine.stats import stat_of
from kami.engine.temples import is_site, rounds_at
from kami.native import (
    Flag,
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
    inlined,
    struct,
)

_MOST_SITES = 10
_USUAL_MOVE_CARD = 1  # the moves that a clan can count on finding in its hand
_MOST_CELLS = 40
FARTHER = 3
# The network has seldom seen a site worth more points than this, and would misjudge one. So it is
# shown no more, and the rest counts towards the lead of a clan that waits there.
RICHEST = 13.0
INVOKED_EFFECTS = Effect.PUSH + 1 - Effect.POINTS  # the effects that an invocation can have


@struct
class Surroundings:
    """The sites nearest to a tile, and the room for new tiles around it."""

    map: Int64  # the value of the same field of `Survey` when this was computed
    visit: Int64
    key: Int64  # a hash of the fields below
    count: Int8
    sites: Annotated[Row[Int16], _MOST_SITES]
    costs: Annotated[Row[Int16], _MOST_SITES]  # in moves
    room: Annotated[Row[Int8], 2]  # empty cells beside it, and beside its neighbours
    shapes: Int8  # the shapes that fit beside it, as bits
    islands: Int8  # how many of those empty cells lie across the sea


@struct
class SiteMerit:
    turn: Int64  # the value of the same field of `Survey` when this was computed
    wait: Int32
    worth: Float32
    merit: Float32  # its worth, less the wait


@struct
class PowerFacts:
    """What a clan's powers are worth, in points of the default set."""

    goals: Float64  # what its end-game powers would score if the game ended now
    future_worth: Float64
    a_win: Float64
    a_loss: Float64
    a_temple: Float64
    a_turn: Float64
    returns: Flag  # a lost pawn is deployed at once


@struct
class Survey:
    turn: Int64
    map: Int64
    visit: Int64
    hand: Int64  # a hash of the mover's hand, for which the odds were computed
    odds: Annotated[Row[Odds], 2]  # the odds of an attack by each clan
    # The chance that the other clan holds a card worth at least 1, 2 and 3 more moves.
    farther: Annotated[Row[Float64], FARTHER]
    held_lead: Float64  # how much more the mover's cards should score at the end than the other's
    # For each effect, the largest amount on any card that the mover can invoke.
    invoked: Annotated[Row[Int32], INVOKED_EFFECTS]
    powers: Annotated[Row[PowerFacts], 2]
    queue: Annotated[Row[Int16], _MOST_CELLS + 4]
    costs: Annotated[Row[Int16], _MOST_CELLS + 4]
    around: Table[Surroundings]  # by cell; again for blue if its steps may cost otherwise
    merits: Table[SiteMerit]  # by cell and clan


def new_survey(position: Position) -> Survey:
    return allocate(
        Survey,
        around=(1 + may_change_steps(position)) * len(position.cells),
        merits=2 * len(position.cells),
    )


@compiled
def take_survey(position: Position, bot: BotState, survey: Survey) -> None:
    survey.turn += 1
    survey.map += 1
    survey.hand = -1
    for moves in range(FARTHER):
        survey.farther[moves] = 1 - chance_of_none_above(position, Stat.MOVE, moves)
    for owner in range(2 if position.moments else 0):
        goals = final_score(position, owner, 0) - position.clans[owner].score
        powers = survey.powers[owner]
        powers.goals = bot.point * goals
        powers.future_worth = future_worth(
            position, bot, owner, NOWHERE, turns_to_come(position, bot)
        )
        powers.a_win = gifts_worth(position, bot, owner, Moment.WIN, NOWHERE)
        powers.a_loss = gifts_worth(position, bot, owner, Moment.LOSE, NOWHERE)
        powers.a_temple = gifts_worth(position, bot, owner, Moment.BUILD, NOWHERE)
        powers.a_turn = gifts_worth(position, bot, owner, Moment.TURN, NOWHERE)
        powers.returns = power_sum(position, owner, Moment.LOSE, Effect.DEPLOY, NOWHERE, 0) > 0


@compiled
def _weigh_invocations(position: Position, survey: Survey) -> None:
    mover = position.mover
    for effect in range(INVOKED_EFFECTS):
        survey.invoked[effect] = 0
    for slot in range(position.clans[mover].hand_size):
        can_invoke = position.cards[position.clans[mover].hand[slot]].can_invoke
        for effect in range(INVOKED_EFFECTS if can_invoke else 0):
            amount = power_sum(
                position, mover, Moment.INVOKE, Effect.POINTS + effect, NOWHERE, 1 << slot
            )
            survey.invoked[effect] = max(survey.invoked[effect], amount)


@compiled
def weigh_hand(position: Position, survey: Survey) -> None:
    """Updates the facts that depend on the mover's battle cards, goals and cards to invoke."""
    clan, hand = position.clans[position.mover], 0
    for slot in range(clan.hand_size):
        card = position.cards[clan.hand[slot]]
        if card.stat <= Stat.DEFEND or card.can_invoke or card.is_goal:
            hand = mix_key(hand, clan.hand[slot] + 1)
    if hand != survey.hand:
        survey.hand = hand
        for attacker in range(2):
            weigh_attack(position, attacker, NOWHERE, 1, 1, survey.odds[attacker])
        if has_powers_at(position, Moment.INVOKE):
            _weigh_invocations(position, survey)
        theirs = guessed_points(position, other(position.mover), KEPT_ODDS)
        survey.held_lead = held_points(position, position.mover) - theirs


@compiled
def _weigh_site(position: Position, bot: BotState, owner: int, at: int, site: SiteMerit) -> None:
    site.wait = max(1, rounds_at(position, owner, at))
    site.worth = min(site_worth(position, bot, owner, at), bot.temple + RICHEST)
    site.merit = site.worth - site.wait * round_cost(bot)


@inlined
def merit_of(position: Position, bot: BotState, survey: Survey, owner: int, at: int) -> SiteMerit:
    site = survey.merits[2 * at + owner]
    if site.turn != survey.turn:
        site.turn = survey.turn
        _weigh_site(position, bot, owner, at, site)
    return site


@inlined
def _enqueue(
    position: Position, survey: Survey, found: Surroundings, tail: int, at: int, cost: int
) -> None:
    survey.queue[tail], survey.costs[tail] = at, min(99, cost)
    if is_site(position.cells[at]) and found.count < _MOST_SITES:
        found.sites[found.count], found.costs[found.count] = at, survey.costs[tail]
        found.count += 1


@compiled
def _dearest_step(position: Position, owner: int) -> int:
    """Estimates the most that a clan can pay for a step, where powers may make one dear."""
    if not may_change_steps(position):
        return FAR
    card = _USUAL_MOVE_CARD if position.clans[owner].hand_size else 0
    return stat_of(position, owner, Stat.MOVE) + card


@compiled
def _explore(
    position: Position, survey: Survey, owner: int, start: int, found: Surroundings
) -> None:
    survey.visit += 1
    found.map, survey.around[start].visit = survey.map, survey.visit
    found.count = found.room[0] = found.room[1] = found.shapes = found.islands = 0
    survey.queue[0], survey.costs[0] = start, 0
    head, tail, dearest = 0, 1, _dearest_step(position, owner)
    while head < tail < _MOST_CELLS and (found.count < _MOST_SITES or survey.costs[head] < 2):
        cell, cost = position.cells[survey.queue[head]], survey.costs[head]
        fare = leap_cost(position, owner, survey.queue[head])
        head += 1
        for side in range(4):
            at = cell.beside[side]
            beyond = position.cells[at]
            if survey.around[at].visit == survey.visit:
                continue
            toll = step_cost(position, owner, cell, side) if beyond.tile != EMPTY else 0
            if toll > dearest:
                continue
            survey.around[at].visit = survey.visit
            if beyond.tile != EMPTY:
                _enqueue(position, survey, found, tail, at, cost + toll)
                tail += 1
            elif cost < 2 and beyond.shapes:
                found.room[cost] += 1
                found.islands += cell.sea == side or not cell.mainland
                found.shapes |= beyond.shapes * (cost == 0)
        for index in range(position.gate_count if fare else 0):
            gate = position.gates[index]
            if tail < _MOST_CELLS and survey.around[gate].visit != survey.visit:
                survey.around[gate].visit = survey.visit
                _enqueue(position, survey, found, tail, gate, cost + fare)
                tail += 1
    key = mix_key(mix_key(mix_key(found.room[0], found.room[1]), found.shapes), found.islands)
    for index in range(found.count):
        key = mix_key(mix_key(key, found.sites[index]), found.costs[index])
    found.key = key


@inlined
def surroundings_of(position: Position, survey: Survey, owner: int, at: int) -> Surroundings:
    found = survey.around[at + len(position.cells) * owner * may_change_steps(position)]
    if found.map != survey.map:
        _explore(position, survey, owner, at, found)
    return found
