"""Plays an imagined game quickly.

The value function chooses marches, and rules of thumb the rest.
"""

from kami.bots.heuristic.default_moves import more_tiles, ready_temple, usual_choice
from kami.bots.heuristic.sketches import invocation_worth
from kami.bots.master.luck import draw, set_luck
from kami.bots.master.placing import choose_placement, likeliest_placement
from kami.bots.master.planner import make_plans
from kami.bots.master.plans import invoked_amount, next_of_plan
from kami.bots.master.search_state import Plan, SearchState, appraise, outcome
from kami.bots.master.value.survey import take_survey
from kami.engine.dice import uniform
from kami.engine.events import DEPLOY, DONE, Refusal, Verb, event_of, invoked_card, verb_of
from kami.engine.legal import list_invocations
from kami.engine.pawns import deploy, deploy_refusal
from kami.engine.position import Phase, Position, copy_position, is_chance
from kami.engine.power_words import Effect
from kami.engine.turns import apply
from kami.native import compiled


@compiled
def play_to_turn(position: Position, search: SearchState) -> None:
    """Plays through set-up, battles and refills, until a turn goes on or the game is over."""
    while position.phase not in (Phase.OPENING, Phase.DRAW, Phase.PLACE, Phase.MARCH, Phase.OVER):
        if is_chance(position):
            apply(position, draw(position, search.luck))
        else:
            apply(position, usual_choice(position, search.bot))


@compiled
def default_choice(position: Position, search: SearchState) -> int:
    """Chooses in an opening, or in a march before its steps. DONE means that nothing is left.

    A plan cannot foresee a tile, so cards that bring tiles are played by rule of thumb.
    """
    if position.phase == Phase.OPENING:
        return ready_temple(position, search.bot)
    events = search.bot.events
    events.count = 0
    list_invocations(position, events)
    for index in range(0 if position.turn.has_stepped else events.count):
        event = events.items[index]
        brings_tiles = invoked_amount(position, event, Effect.DRAWS) > 0
        if brings_tiles and invocation_worth(position, search.bot, event) > 0:
            return event
    return more_tiles(position)


@compiled
def follow_plan(position: Position, search: SearchState, plan: Plan) -> float:
    """Plays a plan to the end of the march, and returns its value to the mover.

    The survey must have been taken on this map.
    """
    event = next_of_plan(position, search, plan)
    while event != DONE:
        apply(position, event)
        event = next_of_plan(position, search, plan)
    value = appraise(position, search)
    apply(position, DONE)
    return value


@compiled
def deployment_value(position: Position, search: SearchState) -> float:
    copy_position(search.sketch, position)
    deploy(search.sketch, position.mover)
    take_survey(search.sketch, search.bot, search.survey)
    return appraise(search.sketch, search)


@compiled
def _build_and_march(position: Position, search: SearchState) -> float:
    mover, search.has_intent = position.mover, False
    while position.phase != Phase.OVER:
        if position.phase == Phase.DRAW:
            event = draw(position, search.luck)
        elif position.phase == Phase.PLACE and search.placements_valued:
            event = choose_placement(position, search, search.placements_valued)
        elif position.phase == Phase.PLACE:
            event = likeliest_placement(position, search)
        else:
            event = default_choice(position, search)
            # The card that is spent may be one that the intended march needs.
            intended = event_of(Verb.PLAY, invoked_card(search.intent.invocation), 0)
            search.has_intent &= verb_of(event) != Verb.INVOKE and event != intended
        if event == DONE and position.phase == Phase.MARCH:
            make_plans(position, search, search.explores)
            return follow_plan(position, search, search.plans.items[0])
        apply(position, event)
    return outcome(position, search, mover)


@compiled
def play_turn(position: Position, search: SearchState) -> float:
    """Plays the rest of the mover's opening and march, and returns their value to the mover."""
    if position.phase == Phase.OPENING and deploy_refusal(position) == Refusal.NONE:
        # The clan cannot know its coming draws, so the march is tried on different ones.
        copy_position(search.probe, position)
        luck = search.luck
        set_luck(luck, ~luck.seed, luck.turn)
        marching = _build_and_march(search.probe, search)
        set_luck(luck, ~luck.seed, luck.turn)
        marching += 3 * search.noise * (uniform(search.bot.dice) - 0.5)
        deploying = deployment_value(position, search)
        if deploying > marching:
            apply(position, DEPLOY)
            return deploying
    return _build_and_march(position, search)
