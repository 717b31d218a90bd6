"""Lists of plans, and how a plan is sketched and carried out."""

import ctypes
from typing import Any, cast

from kami.bots.master.search_state import MAX_PLANS, Plan, Plans, SearchState, appraise
from kami.engine.cards import discard_card, discard_refusal, play_card, slot_in_hand
from kami.engine.dice import uniform
from kami.engine.events import DONE, Refusal, Verb, event_of, invoked_card, side_of, target_of
from kami.engine.invoking import invoke, invoke_refusal
from kami.engine.journal import Cause
from kami.engine.legal import list_invocations
from kami.engine.pawns import move_refusal, put_pawn
from kami.engine.position import NOWHERE, Position, Stat, copy_position
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import power_sum
from kami.engine.routes import find_routes, first_leg, last_move
from kami.native import compiled, copy_bytes

_PLAN_SIZE = ctypes.sizeof(cast(Any, Plan))


@compiled
def copy_plan(target: Plan, source: Plan) -> None:
    copy_bytes(target, source, _PLAN_SIZE)


@compiled
def rank_last_plan(plans: Plans, most: int) -> None:
    """Inserts the plan at `items[count]` into the sorted list, which keeps at most `most` plans."""
    place, spare = plans.count, plans.items[MAX_PLANS]
    copy_plan(spare, plans.items[place])
    while place > 0 and plans.items[place - 1].value < spare.value:
        copy_plan(plans.items[place], plans.items[place - 1])
        place -= 1
    copy_plan(plans.items[place], spare)
    plans.count = min(plans.count + 1, most)


@compiled
def invoked_amount(position: Position, invocation: int, effect: int) -> int:
    """Returns how much of one effect an invocation would give the mover."""
    if invocation == DONE:
        return 0
    slot = slot_in_hand(position.clans[position.mover], invoked_card(invocation))
    return power_sum(position, position.mover, Moment.INVOKE, effect, NOWHERE, 1 << slot)


@compiled
def sketch_plan(position: Position, sketch: Position, plan: Plan) -> None:
    """Makes the sketch show where a plan ends."""
    copy_position(sketch, position)
    if plan.card >= 0:
        play_card(sketch, plan.card)
    for number in range(position.options.pawns):
        if plan.goals[number] != NOWHERE:
            put_pawn(sketch, position.mover, number, plan.goals[number], Cause.STEP)
    event = plan.invocation
    if event != DONE:
        invoke(sketch, invoked_card(event), target_of(event), side_of(event))


@compiled
def _best_discard(position: Position, search: SearchState) -> int:
    if discard_refusal(position) != Refusal.NONE:
        return DONE
    clan = position.clans[position.mover]
    best, best_value = DONE, appraise(position, search)
    for slot in range(clan.hand_size):
        if slot == 0 or clan.hand[slot] != clan.hand[slot - 1]:
            copy_position(search.sketch, position)
            discard_card(search.sketch, clan.hand[slot])
            value = (
                appraise(search.sketch, search)
                + search.noise * (uniform(search.bot.dice) - 0.5) / 4
            )
            if value > best_value:
                best, best_value = event_of(Verb.DISCARD, clan.hand[slot], 0), value
    return best


@compiled
def _best_invocation(position: Position, search: SearchState) -> int:
    """Returns the invocation that most improves the position at the end of the march, or DONE."""
    events, sketch = search.bot.events, search.sketch
    events.count = 0
    list_invocations(position, events)
    best, best_value = DONE, appraise(position, search) if events.count else 0.0
    for index in range(events.count):
        event = events.items[index]
        copy_position(sketch, position)
        invoke(sketch, invoked_card(event), target_of(event), side_of(event))
        value = appraise(sketch, search) + search.noise * (uniform(search.bot.dice) - 0.5) / 2
        if value > best_value:
            best, best_value = event, value
    return best


@compiled
def next_of_plan(position: Position, search: SearchState, plan: Plan) -> int:
    """Returns the next event of a plan. The survey must have been taken on this map.

    A pawn of the enemy's is struck as soon as it is within reach. Other cards wait until no step is
    left that can be taken without them.
    """
    routes, card = search.bot.routes, invoked_card(plan.invocation)
    # A card whose target stayed out of reach may have been discarded.
    is_spent = position.turn.has_invoked or slot_in_hand(position.clans[position.mover], card) < 0
    event = DONE if is_spent else plan.invocation
    target, side = target_of(event), side_of(event)
    may_invoke = event != DONE and invoke_refusal(position, card, target, side) == Refusal.NONE
    if may_invoke and position.cards[card].reach:
        return event
    unplayed = plan.card >= 0 and not position.turn.played[Stat.MOVE]
    moves = position.turn.moves + invoked_amount(position, event, Effect.MOVES)
    moves += position.cards[plan.card].bonus if unplayed else 0
    for number in range(position.options.pawns):
        at, goal = position.clans[position.mover].pawns[number].cell, plan.goals[number]
        if goal != NOWHERE and goal != at:
            find_routes(position, number, moves, routes)
            # A cost that counts pawns may have risen since the plan was made.
            if routes.ways[goal].reached:
                move = last_move(first_leg(routes, goal), number)
                if move_refusal(position, move) == Refusal.NONE:
                    return move
    if unplayed:
        return event_of(Verb.PLAY, plan.card, 0)
    if not may_invoke:
        event = _best_invocation(position, search)
    return _best_discard(position, search) if event == DONE else event
