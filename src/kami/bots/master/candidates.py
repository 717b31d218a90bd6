"""Tests candidate choices in imagined games, pass by pass, and drops those that fall behind.

In one pass every candidate meets the same hidden hand and the same dice, so that luck cancels.
"""

import math

from kami.bots.bot_state import KEPT_ODDS
from kami.bots.heuristic.default_moves import default_choice, placement_liking, usual_choice
from kami.bots.heuristic.sketches import invocation_worth
from kami.bots.master.features import take_survey
from kami.bots.master.planner import copy_plan, make_plans, next_of_plan
from kami.bots.master.rollout import deployment_value, follow_plan, play_to_turn, play_turn
from kami.bots.master.search_state import (
    MAX_CANDIDATES,
    MAX_PLANS,
    Candidate,
    Candidates,
    SearchState,
    outcome,
)
from kami.engine.dice import reseed, stir
from kami.engine.ending import loses_by_building
from kami.engine.events import DEPLOY, DONE, DRAW, Verb, subject_of, verb_of
from kami.engine.legal import list_legal
from kami.engine.position import Phase, Position, Stat, copy_position, other
from kami.engine.secrets import guess_hand
from kami.engine.turns import apply
from kami.native import compiled

_PLACEMENTS = 32  # that get a first look, at most
_EFFORT_A_PLACEMENT = 150
_EFFORT_TO_PLAN_THOROUGHLY = 600
_USUAL_VARIANCE = 0.03  # between candidates in a pass, until the passes tell
_FIELD = 8  # candidates that go on after the first look
_DEPTH = 2  # turns that a trial plays after this one
_FIRST_LOOK = 20  # the passes that it takes for trials to count as much as the first look
_CUT = 1.2  # standard errors behind the best
_HASTE = 0.99  # for each imagined turn, so that a sure win is taken now
_DEFAULT_BONUS = 0.04  # the head start of the usual choice, which fades as trials come in


@compiled
def enter(candidates: Candidates, event: int) -> Candidate:
    candidate = candidates.items[candidates.count]
    candidates.count += 1
    candidate.event, candidate.active, candidate.trials = event, True, 0
    candidate.planned = candidate.is_default = False
    candidate.at_once = candidate.later = candidate.chance = candidate.score = 0.0
    return candidate


@compiled
def _enter_placements(position: Position, search: SearchState) -> None:
    events = search.bot.events
    for rank in range(min(events.count, _PLACEMENTS, 1 + search.effort // _EFFORT_A_PLACEMENT)):
        wanted = rank % 5 != 4  # most beside its own pawns, some far from the enemy
        best, best_liking = rank, -1e9
        for index in range(rank, events.count):
            liking = placement_liking(position, events.items[index], wanted)
            if liking > best_liking:
                best, best_liking = index, liking
        events.items[rank], events.items[best] = events.items[best], events.items[rank]
        enter(search.candidates, events.items[rank]).is_default = rank == 0


@compiled
def _is_worth_a_trial(position: Position, search: SearchState, event: int) -> bool:
    verb, subject = verb_of(event), subject_of(event)
    if verb == Verb.BUILD:
        # The enemy may yet go wrong, though it never does in an imagined game.
        return not loses_by_building(position, subject, search.sketch)
    if verb == Verb.INVOKE:
        return invocation_worth(position, search.bot, event) > 0
    land = verb == Verb.PLAY and position.cards[subject].stat == Stat.LAND
    return position.phase != Phase.MARCH or land or event == DRAW


@compiled
def _enter_candidates(position: Position, search: SearchState) -> None:
    candidates, events, phase = search.candidates, search.bot.events, position.phase
    default = DONE
    if phase == Phase.OPENING or phase == Phase.MARCH:
        default = default_choice(position, search.bot)
    elif phase == Phase.PATRON:
        default = usual_choice(position, search.bot)
    list_legal(position, events)
    if phase == Phase.PLACE:
        _enter_placements(position, search)
        return
    most = MAX_CANDIDATES - MAX_PLANS // 2 * (phase == Phase.MARCH)
    for index in range(events.count):
        event = events.items[index]
        if candidates.count < most and _is_worth_a_trial(position, search, event):
            enter(candidates, event).is_default = event == default and default != DONE
    if phase == Phase.MARCH and events.count > 1:
        make_plans(position, search, search.effort >= _EFFORT_TO_PLAN_THOROUGHLY)
        for index in range(min(search.plans.count, MAX_CANDIDATES - candidates.count)):
            candidate = enter(candidates, next_of_plan(position, search, search.plans.items[index]))
            candidate.planned = True
            copy_plan(candidate.plan, search.plans.items[index])
    if candidates.count == 0:
        enter(candidates, DONE)


@compiled
def _try(position: Position, search: SearchState, candidate: Candidate, depth: int) -> None:
    """One imagined game: the rest of this turn, then so many more."""
    trial, dice, clan = search.trial, search.bot.dice, position.actor
    copy_position(trial, position)
    reseed(dice, search.candidates.seed + search.candidates.passes)
    guess_hand(trial, other(clan), dice, KEPT_ODDS)
    mover, value, weights, later, chance = trial.mover, 0.0, 0.0, 0.0, 0.0
    haste = 1.0
    ends_turn = candidate.planned or candidate.event == DEPLOY
    if candidate.planned:
        take_survey(trial, search.bot, search.survey)
        value = follow_plan(trial, search, candidate.plan)
    else:
        value = deployment_value(trial, search) if ends_turn else 0.0
        apply(trial, candidate.event)
    for turn in range(depth + 1):
        if turn > 0 or not ends_turn:
            # Each turn has dice of its own, so that one draw more does not change all the rest.
            reseed(dice, search.candidates.seed + search.candidates.passes)
            stir(dice, turn + 1)
            play_to_turn(trial, search)
            mover = trial.mover
            over = trial.phase == Phase.OVER
            value = outcome(trial, search, mover) if over else play_turn(trial, search)
            haste *= _HASTE if turn > 0 and not over else 1.0
        own = haste * (value if mover == clan else -value)
        if turn == 0:
            candidate.at_once += own
        weight = turn + 0.001
        weights, later = weights + weight, later + weight * own
        chance += weight * (search.layers.chance if mover == clan else 1 - search.layers.chance)
    candidate.trials += 1
    candidate.latest = later / weights
    candidate.later += later / weights
    candidate.chance += chance / weights


@compiled
def _drop_the_last(candidates: Candidates, behind: float, keep: int) -> None:
    """Drops candidates from the worst up, while they score less than `behind`."""
    while candidates.active > keep:
        worst, least = -1, behind
        for index in range(candidates.count):
            candidate = candidates.items[index]
            protected = index == candidates.also or (candidate.is_default and candidates.passes < 4)
            if candidate.active and not protected and candidate.score < least:
                worst, least = index, candidate.score
        if worst < 0:
            return
        candidates.items[worst].active = False
        candidates.active -= 1


@compiled
def enter_and_screen(position: Position, search: SearchState, also: int) -> None:
    """Enters the candidates, and keeps those that look best as this turn ends."""
    candidates = search.candidates
    _enter_candidates(position, search)
    candidates.also = candidates.count if also >= 0 else -1
    if also >= 0:
        enter(candidates, also)
    candidates.active, candidates.passes, candidates.spread = candidates.count, 0, 0.0
    for index in range(candidates.count if candidates.count > 1 or candidates.keep > 1 else 0):
        _try(position, search, candidates.items[index], 0)
    _rescore(candidates)
    _drop_the_last(candidates, math.inf, _FIELD)


@compiled
def _rescore(candidates: Candidates) -> float:
    """Returns the best score. Few trials are noisy, so they count less than the first look."""
    best, trust = -math.inf, candidates.passes / (candidates.passes + _FIRST_LOOK)
    for index in range(candidates.count):
        candidate = candidates.items[index]
        if candidate.active and candidate.trials:
            candidate.score = (
                (1 - trust) * candidate.at_once + trust * candidate.later
            ) / candidate.trials
            candidate.score += candidate.is_default * _DEFAULT_BONUS / candidate.trials
            best = max(best, candidate.score)
    return best


@compiled
def is_settled(candidates: Candidates) -> bool:
    """Whether all that are active begin with the same event, and no chances were asked for."""
    event, settled = -1, candidates.keep == 1
    for index in range(candidates.count):
        if candidates.items[index].active:
            settled &= event < 0 or event == candidates.items[index].event
            event = candidates.items[index].event
    return settled


@compiled
def run_pass(position: Position, search: SearchState) -> None:
    candidates = search.candidates
    candidates.passes += 1
    search.work += 1  # also when every candidate ends the game
    total, squares = 0.0, 0.0
    for index in range(candidates.count):
        candidate = candidates.items[index]
        if candidate.active:
            _try(position, search, candidate, _DEPTH)
            total, squares = total + candidate.latest, squares + candidate.latest**2
    active = candidates.active
    candidates.spread += max(0.0, squares - total * total / active) / max(1, active - 1)
    best = _rescore(candidates)
    variance = (candidates.spread + 2 * _USUAL_VARIANCE) / (candidates.passes + 2)
    doubt = math.sqrt(2 * variance / (candidates.passes + _FIRST_LOOK))
    _drop_the_last(candidates, best - _CUT * doubt, candidates.keep)
