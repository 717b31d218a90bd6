"""Plays on quickly in an imagined game: marches by the value function, the rest by habit."""

from kami.bots.heuristic.default_moves import land_choice, ready_temple, usual_choice
from kami.bots.master.features import take_survey
from kami.bots.master.planner import make_plans, next_of_plan
from kami.bots.master.search_state import Brain, Plan, appraise, outcome
from kami.engine.chance import roll
from kami.engine.dice import uniform
from kami.engine.events import DEPLOY, DONE, Refusal
from kami.engine.pawns import deploy, deploy_refusal
from kami.engine.position import Phase, Position, copy_position, is_chance
from kami.engine.turns import apply
from kami.native import compiled


@compiled
def play_to_turn(position: Position, brain: Brain) -> None:
    """Through draws, placements and battles, to an opening, a march or the end."""
    while position.phase not in (Phase.OPENING, Phase.MARCH, Phase.OVER):
        if is_chance(position):
            apply(position, roll(position, brain.mind.dice))
        else:
            apply(position, usual_choice(position, brain.mind))


@compiled
def follow_plan(position: Position, brain: Brain, plan: Plan) -> float:
    """Ends the march, and returns its value to the mover. The survey must be of this map."""
    event = next_of_plan(position, brain, plan)
    while event != DONE:
        apply(position, event)
        event = next_of_plan(position, brain, plan)
    value = appraise(position, brain)
    apply(position, DONE)
    return value


@compiled
def deployment_value(position: Position, brain: Brain) -> float:
    copy_position(brain.sketch, position)
    deploy(brain.sketch, position.mover)
    take_survey(brain.sketch, brain.mind, brain.survey)
    return appraise(brain.sketch, brain)


@compiled
def _build_and_march(position: Position, brain: Brain) -> float:
    mover = position.mover
    while position.phase != Phase.OVER:
        event = ready_temple(position) if position.phase == Phase.OPENING else land_choice(position)
        if event == DONE and position.phase == Phase.MARCH:
            make_plans(position, brain, False)
            return follow_plan(position, brain, brain.plans.items[0])
        apply(position, event)
        play_to_turn(position, brain)
    return outcome(position, brain, mover)


@compiled
def play_turn(position: Position, brain: Brain) -> float:
    """The rest of the mover's opening and march. Returns their value to the mover."""
    if position.phase == Phase.OPENING and deploy_refusal(position) == Refusal.NONE:
        # The march is tried on other draws than it will get, which it may not know yet.
        copy_position(brain.probe, position)
        marching = _build_and_march(brain.probe, brain)
        marching += 3 * brain.noise * (uniform(brain.mind.dice) - 0.5)
        deploying = deployment_value(position, brain)
        if deploying > marching:
            apply(position, DEPLOY)
            return deploying
    return _build_and_march(position, brain)
