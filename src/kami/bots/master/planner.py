"""Finds good whole marches.

Each pawn's goals are valued alone, and so is each invocation. Their gains roughly add up, which
picks out the few combinations that are worth valuing together.
"""

import ctypes
import math
from typing import Any, cast

from kami.bots.heuristic.estimates import rounds_to_build
from kami.bots.master.plans import copy_plan, rank_last_plan, sketch_plan
from kami.bots.master.search_state import (
    MAX_ENDS,
    MAX_GOALS,
    MAX_PLANS,
    PawnGoal,
    PawnGoals,
    Plan,
    SearchState,
    appraise,
)
from kami.bots.master.seeds import gain_of, new_plan, sow_approaches, sow_invocations
from kami.bots.master.value.survey import take_survey
from kami.bots.trail import find_onward_routes
from kami.engine.cards import play_refusal
from kami.engine.dice import uniform
from kami.engine.events import DONE, Refusal, invoked_card
from kami.engine.journal import Cause
from kami.engine.pawns import leave_refusal, put_pawn
from kami.engine.position import NOWHERE, Position, Stat, copy_position, other
from kami.engine.powers import has_ground
from kami.engine.temples import is_site
from kami.native import compiled, copy_bytes

_GOAL_SIZE = ctypes.sizeof(cast(Any, PawnGoal))
_MOVE_WORTH = 0.004  # the worth of a move, so that the nearer of two equal goals wins
_MARGIN = 0.05  # A quick plan is not valued if its parts promise this much less than the best.


@compiled
def _add_goal(goals: PawnGoals, at: int, cost: int, gain: float, most: int) -> None:
    place = goals.count
    while place > 0:
        before = goals.items[place - 1]
        if before.gain - _MOVE_WORTH * before.cost >= gain - _MOVE_WORTH * cost:
            break
        copy_bytes(goals.items[place], before, _GOAL_SIZE)
        place -= 1
    goals.items[place].cell, goals.items[place].cost, goals.items[place].gain = at, cost, gain
    goals.count = min(goals.count + 1, most)


@compiled
def _find_goals(
    position: Position, search: SearchState, number: int, staying: float, thorough: bool
) -> None:
    """Values the tiles that a pawn can reach, once its routes are found."""
    mover, routes, sketch = position.mover, search.bot.routes, search.sketch
    pawn, goals = position.clans[mover].pawns[number], search.goals[number]
    waiting = pawn.waited > 0 and rounds_to_build(position, mover, pawn) > 0
    copy_position(sketch, position)
    for end in range(1, min(routes.count, MAX_ENDS)):
        at = routes.ends[end]
        cell, cost = position.cells[at], routes.ways[at].cost
        battle = cell.pawns[other(mover)] > 0
        free = is_site(cell) and not cell.pawns[mover]
        onward = cost == position.turn.moves and goals.count == 0
        if thorough or battle or (not waiting and (free or onward or has_ground(position, at))):
            put_pawn(sketch, mover, number, at, Cause.STEP)
            gain = (
                appraise(sketch, search) - staying + search.noise * (uniform(search.bot.dice) - 0.5)
            )
            if gain > 0 or thorough:
                _add_goal(goals, at, cost, gain, MAX_GOALS if thorough else 3)


@compiled
def _extend_drafts(position: Position, search: SearchState, number: int, most: int) -> None:
    """Adds a copy of each draft for each goal of this pawn that the draft can afford."""
    drafts, shorter, goals = search.drafts, search.shorter_drafts, search.goals[number]
    shorter.count = drafts.count
    for index in range(drafts.count):
        copy_plan(shorter.items[index], drafts.items[index])
    for index in range(shorter.count):
        plan = shorter.items[index]
        for option in range(goals.count):
            goal, taken = goals.items[option], False
            for mate in range(position.options.pawns):
                taken |= plan.goals[mate] == goal.cell
            joins_attack = position.cells[goal.cell].pawns[other(position.mover)] > 0
            if goal.cost <= plan.moves_left and (joins_attack or not taken):
                longer = drafts.items[drafts.count]
                copy_plan(longer, plan)
                longer.goals[number] = goal.cell
                longer.moves_left -= goal.cost
                longer.value += goal.gain - _MOVE_WORTH * goal.cost
                rank_last_plan(drafts, most)


@compiled
def _list_move_cards(position: Position, search: SearchState, staying: float) -> int:
    """Lists a plan with no card, and one for each Move card. It returns the largest bonus."""
    clan, plans, most = position.clans[position.mover], search.move_cards, 0
    plans.count = 0
    for slot in range(-1, clan.hand_size):
        card = -1 if slot < 0 else clan.hand[slot]
        plan = new_plan(position, plans, DONE)
        if slot >= 0:
            twin = slot > 0 and card == clan.hand[slot - 1]
            if twin or position.cards[card].stat != Stat.MOVE:
                continue
            if play_refusal(position, card) != Refusal.NONE:
                continue
            plan.card, plan.moves_left = card, position.cards[card].bonus
            plan.value = gain_of(position, search, plan, staying)
        most = max(most, plan.moves_left)
        plans.count += 1
    return most


@compiled
def _draft_plans(position: Position, search: SearchState, seed: Plan, most: int) -> None:
    """Joins a seed with each Move card and with the goals of the other pawns."""
    drafts = search.drafts
    drafts.count = 0
    for index in range(search.move_cards.count):
        with_card, draft = search.move_cards.items[index], drafts.items[drafts.count]
        copy_plan(draft, seed)
        draft.card = with_card.card
        draft.moves_left += position.turn.moves + with_card.moves_left
        draft.value += with_card.value + _MOVE_WORTH * min(draft.moves_left, 12)
        is_invoked = seed.invocation != DONE and invoked_card(seed.invocation) == draft.card
        if draft.moves_left >= 0 and not is_invoked:
            rank_last_plan(drafts, most)
    for number in range(position.options.pawns):
        if search.goals[number].count and seed.goals[number] == NOWHERE:
            _extend_drafts(position, search, number, most)


@compiled
def _value_drafts(
    position: Position, search: SearchState, staying: float, most: int, margin: float
) -> None:
    """Values the best drafts as a whole, until one promises `margin` less than the best plan."""
    plans = search.plans
    for index in range(min(search.drafts.count, most)):
        draft, plan = search.drafts.items[index], plans.items[plans.count]
        promise = staying + draft.value - _MOVE_WORTH * min(draft.moves_left, 12)
        if plans.count and promise < plans.items[0].value - margin:
            return
        copy_plan(plan, draft)
        sketch_plan(position, search.sketch, plan)
        plan.value = appraise(search.sketch, search)
        plan.value += search.noise * (uniform(search.bot.dice) - 0.5)
        rank_last_plan(plans, MAX_PLANS - 1)


@compiled
def make_plans(position: Position, search: SearchState, thorough: bool) -> None:
    """Fills `search.plans` with the best whole marches, each valued as a whole."""
    mover, seeds = position.mover, search.seeds
    take_survey(position, search.bot, search.survey)
    staying = appraise(position, search)
    moves = position.turn.moves + _list_move_cards(position, search, staying)
    moves += sow_invocations(position, search, staying)
    for number in range(position.options.pawns):
        search.goals[number].count, at = 0, position.clans[mover].pawns[number].cell
        if moves and leave_refusal(position, at) == Refusal.NONE:
            find_onward_routes(position, search.bot.trail, number, moves, search.bot.routes)
            _find_goals(position, search, number, staying, thorough)
            sow_approaches(position, search, number, staying, thorough)
    search.plans.count, margin = 0, math.inf if thorough else _MARGIN
    for index in range(seeds.count + search.strikes.count):
        is_strike = index >= seeds.count
        seed = search.strikes.items[index - seeds.count] if is_strike else seeds.items[index]
        _draft_plans(position, search, seed, MAX_PLANS - 1 if thorough else 12)
        most = (4 if index else MAX_PLANS) if thorough else (2 if index else 4)
        _value_drafts(position, search, staying, most, margin)
