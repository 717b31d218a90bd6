"""Seeds of plans: each is an invocation, perhaps with the pawn that must come near its target.

A seed's `moves_left` is what it adds to the moves of the march, and its `value` is its gain.
"""

from kami.bots.heuristic.estimates import nearest_pawn, rounds_to_build
from kami.bots.master.plans import invoked_amount, rank_last_plan, sketch_plan
from kami.bots.master.search_state import MAX_ENDS, Plan, Plans, SearchState, appraise
from kami.engine.dice import uniform
from kami.engine.events import (
    DONE,
    NO_TARGET,
    Refusal,
    invocation,
    invoked_card,
    side_of,
    target_of,
)
from kami.engine.invoking import card_use_refusal, push_refusal, target_refusal
from kami.engine.position import NO_SIDE, NOWHERE, Position, distance, other
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import has_powers_at
from kami.engine.temples import is_site
from kami.native import compiled

_STRIKES = 6  # how many seeds with a target are kept
_USUAL_CARD = 2  # the moves that a card is taken to add


@compiled
def new_plan(position: Position, plans: Plans, event: int) -> Plan:
    """Clears the place after a list's last plan, for a plan that has only this invocation."""
    plan = plans.items[plans.count]
    plan.card, plan.invocation, plan.value = -1, event, 0.0
    plan.moves_left = invoked_amount(position, event, Effect.MOVES)
    for number in range(position.options.pawns):
        plan.goals[number] = NOWHERE
    return plan


@compiled
def gain_of(position: Position, search: SearchState, plan: Plan, staying: float) -> float:
    sketch_plan(position, search.sketch, plan)
    return appraise(search.sketch, search) - staying


@compiled
def _may_push(position: Position, reach: int, target: int, side: int) -> bool:
    """A far target is not pushed towards the mover, whose pawn would come that way."""
    if push_refusal(position, target, side) != Refusal.NONE:
        return False
    cell = position.cells[position.clans[other(position.mover)].pawns[target].cell]
    away = nearest_pawn(position, position.mover, cell)
    beyond = position.cells[cell.beside[side]]
    return away <= reach or nearest_pawn(position, position.mover, beyond) > away


@compiled
def _aim(position: Position, search: SearchState, card: int, target: int, staying: float) -> None:
    """Finds the best way to strike one pawn, as if it were within reach."""
    aims, kind, best, most = search.aims, position.cards[card], DONE, 0.0
    for side in range(NO_SIDE + 1):
        if kind.pushes == (side == NO_SIDE):
            continue
        if kind.pushes and not _may_push(position, kind.reach, target, side):
            continue
        event = invocation(card, target, side)
        gain = gain_of(position, search, new_plan(position, aims, event), staying)
        gain += search.noise * (uniform(search.bot.dice) - 0.5)
        if best == DONE or gain > most:
            best, most = event, gain
    if best != DONE:
        new_plan(position, aims, best).value = most
        rank_last_plan(aims, _STRIKES)
        if target_refusal(position, kind.reach, target) == Refusal.NONE:
            new_plan(position, search.strikes, best).value = most
            rank_last_plan(search.strikes, _STRIKES)


@compiled
def _may_come_near(position: Position, card: int, target: int) -> bool:
    """Whether a march with the usual cards might bring a target within a card's reach."""
    reach = position.cards[card].reach + position.turn.moves + _USUAL_CARD
    return target_refusal(position, reach, target) == Refusal.NONE


@compiled
def sow_invocations(position: Position, search: SearchState, staying: float) -> int:
    """Lists a seed with no invocation, and one for each that needs no step first.

    It returns the most moves that any of them adds.
    """
    clan, seeds, most = position.clans[position.mover], search.seeds, 0
    seeds.count = search.strikes.count = search.aims.count = 0
    new_plan(position, seeds, DONE)
    seeds.count = 1
    for slot in range(clan.hand_size if has_powers_at(position, Moment.INVOKE) else 0):
        card = clan.hand[slot]
        is_twin = slot > 0 and card == clan.hand[slot - 1]
        if is_twin or card_use_refusal(position, card) != Refusal.NONE:
            continue
        for target in range(position.options.pawns if position.cards[card].reach else 0):
            if _may_come_near(position, card, target):
                _aim(position, search, card, target, staying)
        if not position.cards[card].reach:
            seed = new_plan(position, seeds, invocation(card, NO_TARGET, NO_SIDE))
            seed.value, most = gain_of(position, search, seed, staying), max(most, seed.moves_left)
            seeds.count += 1
    return most


@compiled
def sow_approaches(
    position: Position, search: SearchState, number: int, staying: float, thorough: bool
) -> None:
    """Lists the seeds in which this pawn walks up to a target, or onto the tile that it loses.

    The pawn's routes must have been found.
    """
    routes, strikes, mover = search.bot.routes, search.strikes, position.mover
    pawn = position.clans[mover].pawns[number]
    waiting = pawn.waited > 0 and rounds_to_build(position, mover, pawn) > 0
    for index in range(search.aims.count if thorough or not waiting else 0):
        event = search.aims.items[index].invocation
        target, reach = target_of(event), position.cards[invoked_card(event)].reach
        at = position.clans[other(mover)].pawns[target].cell
        pushed_to = (
            NOWHERE if side_of(event) == NO_SIDE else position.cells[at].beside[side_of(event)]
        )
        is_far = target_refusal(position, reach, target) != Refusal.NONE
        for end in range(1, min(routes.count, MAX_ENDS)):
            goal = routes.ends[end]
            cell, way = position.cells[goal], routes.ways[goal]
            if goal == at:
                helps = not is_far or routes.ways[way.before].cell != pushed_to
            else:
                helps = is_far and goal != pushed_to and distance(cell, position.cells[at]) <= reach
            if helps and (thorough or is_site(cell)):
                seed = new_plan(position, strikes, event)
                seed.goals[number] = goal
                seed.moves_left -= way.cost
                seed.value = gain_of(position, search, seed, staying)
                rank_last_plan(strikes, _STRIKES)
