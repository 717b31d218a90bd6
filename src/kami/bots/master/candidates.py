"""Tests candidate choices in imagined games, lap by lap, and drops those that fall behind.

In one lap every candidate meets the same hidden hand and the same dice, so that luck cancels.
"""

import math

from kami.bots.heuristic.default_moves import land_choice, placement_liking, ready_temple
from kami.bots.heuristic.estimates import loses_by_building
from kami.bots.master.features import take_survey
from kami.bots.master.planner import copy_plan, make_plans, next_of_plan
from kami.bots.master.rollout import deployment_value, follow_plan, play_to_turn, play_turn
from kami.bots.master.search_state import MAX_CANDIDATES, Brain, Candidate, Race, outcome
from kami.engine.dice import reseed, stir
from kami.engine.events import DEPLOY, DONE, DRAW, Verb, subject_of, verb_of
from kami.engine.legal import list_legal
from kami.engine.position import Phase, Position, Stat, copy_position, other
from kami.engine.secrets import guess_hand
from kami.engine.turns import apply
from kami.native import compiled

_PLACEMENTS = 32  # that get a first look, at most
_EFFORT_A_PLACEMENT = 150
_EFFORT_TO_PLAN_THOROUGHLY = 600
_USUAL_VARIANCE = 0.03  # between candidates in a lap, until the laps tell
_FIELD = 8  # candidates that go on after the first look
_DEPTH = 2  # turns that a trial plays after this one
_FIRST_LOOK = 20  # the laps that it takes for trials to count as much as the first look
_CUT = 1.2  # standard errors behind the best
_HASTE = 0.99  # for each imagined turn, so that a sure win is taken now
_HABIT = 0.04  # the head start of the usual choice, which fades as trials come in


@compiled
def enter(race: Race, event: int) -> Candidate:
    candidate = race.candidates[race.count]
    race.count += 1
    candidate.event, candidate.racing, candidate.trials = event, True, 0
    candidate.planned = candidate.habitual = False
    candidate.at_once = candidate.later = candidate.chance = candidate.score = 0.0
    return candidate


@compiled
def _enter_placements(position: Position, brain: Brain) -> None:
    events = brain.mind.events
    for rank in range(min(events.count, _PLACEMENTS, 1 + brain.effort // _EFFORT_A_PLACEMENT)):
        wanted = rank % 5 != 4  # most beside its own pawns, some far from the enemy
        best, best_liking = rank, -1e9
        for index in range(rank, events.count):
            liking = placement_liking(position, events.items[index], wanted)
            if liking > best_liking:
                best, best_liking = index, liking
        events.items[rank], events.items[best] = events.items[best], events.items[rank]
        enter(brain.race, events.items[rank]).habitual = rank == 0


@compiled
def _enter_candidates(position: Position, brain: Brain) -> None:
    race, events, phase = brain.race, brain.mind.events, position.phase
    list_legal(position, events)
    if phase == Phase.PLACE:
        _enter_placements(position, brain)
        return
    habit = ready_temple(position) if phase == Phase.OPENING else land_choice(position)
    for index in range(events.count):
        event = events.items[index]
        land = verb_of(event) == Verb.PLAY and position.cards[subject_of(event)].stat == Stat.LAND
        if verb_of(event) == Verb.BUILD and loses_by_building(position, subject_of(event)):
            continue  # the enemy may yet go wrong, though it never does in an imagined game
        if phase != Phase.MARCH or land or event == DRAW:
            enter(race, event).habitual = event == habit and habit != DONE
    if phase == Phase.MARCH and events.count > 1:
        make_plans(position, brain, brain.effort >= _EFFORT_TO_PLAN_THOROUGHLY)
        for index in range(min(brain.plans.count, MAX_CANDIDATES - race.count)):
            candidate = enter(race, next_of_plan(position, brain, brain.plans.items[index]))
            candidate.planned = True
            copy_plan(candidate.plan, brain.plans.items[index])
    if race.count == 0:
        enter(race, DONE)


@compiled
def _try(position: Position, brain: Brain, candidate: Candidate, depth: int) -> None:
    """One imagined game: the rest of this turn, then so many more."""
    trial, dice, clan = brain.trial, brain.mind.dice, position.actor
    copy_position(trial, position)
    reseed(dice, brain.race.seed + brain.race.laps)
    guess_hand(trial, other(clan), dice)
    mover, value, weights, later, chance = trial.mover, 0.0, 0.0, 0.0, 0.0
    haste = 1.0
    ends_turn = candidate.planned or candidate.event == DEPLOY
    if candidate.planned:
        take_survey(trial, brain.mind, brain.survey)
        value = follow_plan(trial, brain, candidate.plan)
    else:
        value = deployment_value(trial, brain) if ends_turn else 0.0
        apply(trial, candidate.event)
    for turn in range(depth + 1):
        if turn > 0 or not ends_turn:
            # Each turn has dice of its own, so that one draw more does not change all the rest.
            reseed(dice, brain.race.seed + brain.race.laps)
            stir(dice, turn + 1)
            play_to_turn(trial, brain)
            mover = trial.mover
            over = trial.phase == Phase.OVER
            value = outcome(trial, brain, mover) if over else play_turn(trial, brain)
            haste *= _HASTE if turn > 0 and not over else 1.0
        own = haste * (value if mover == clan else -value)
        if turn == 0:
            candidate.at_once += own
        weight = turn + 0.001
        weights, later = weights + weight, later + weight * own
        chance += weight * (brain.layers.chance if mover == clan else 1 - brain.layers.chance)
    candidate.trials += 1
    candidate.latest = later / weights
    candidate.later += later / weights
    candidate.chance += chance / weights


@compiled
def _drop_the_last(race: Race, behind: float, keep: int) -> None:
    """Drops candidates from the worst up, while they score less than `behind`."""
    while race.racing > keep:
        worst, least = -1, behind
        for index in range(race.count):
            candidate = race.candidates[index]
            protected = index == race.also or (candidate.habitual and race.laps < 4)
            if candidate.racing and not protected and candidate.score < least:
                worst, least = index, candidate.score
        if worst < 0:
            return
        race.candidates[worst].racing = False
        race.racing -= 1


@compiled
def start_race(position: Position, brain: Brain, also: int) -> None:
    """Enters the candidates, and keeps those that look best as this turn ends."""
    race = brain.race
    _enter_candidates(position, brain)
    race.also = race.count if also >= 0 else -1
    if also >= 0:
        enter(race, also)
    race.racing, race.laps, race.spread = race.count, 0, 0.0
    for index in range(race.count if race.count > 1 or race.keep > 1 else 0):
        _try(position, brain, race.candidates[index], 0)
    _rescore(race)
    _drop_the_last(race, math.inf, _FIELD)


@compiled
def _rescore(race: Race) -> float:
    """Returns the best score. Few trials are noisy, so they count less than the first look."""
    best, trust = -math.inf, race.laps / (race.laps + _FIRST_LOOK)
    for index in range(race.count):
        candidate = race.candidates[index]
        if candidate.racing and candidate.trials:
            candidate.score = (
                (1 - trust) * candidate.at_once + trust * candidate.later
            ) / candidate.trials
            candidate.score += candidate.habitual * _HABIT / candidate.trials
            best = max(best, candidate.score)
    return best


@compiled
def is_settled(race: Race) -> bool:
    """Whether all that still race begin with the same event, and no chances were asked for."""
    event, settled = -1, race.keep == 1
    for index in range(race.count):
        if race.candidates[index].racing:
            settled &= event < 0 or event == race.candidates[index].event
            event = race.candidates[index].event
    return settled


@compiled
def run_lap(position: Position, brain: Brain) -> None:
    race = brain.race
    race.laps += 1
    brain.work += 1  # also when every candidate ends the game
    total, squares = 0.0, 0.0
    for index in range(race.count):
        candidate = race.candidates[index]
        if candidate.racing:
            _try(position, brain, candidate, _DEPTH)
            total, squares = total + candidate.latest, squares + candidate.latest**2
    race.spread += max(0.0, squares - total * total / race.racing) / max(1, race.racing - 1)
    best = _rescore(race)
    variance = (race.spread + 2 * _USUAL_VARIANCE) / (race.laps + 2)
    doubt = math.sqrt(2 * variance / (race.laps + _FIRST_LOOK))
    _drop_the_last(race, best - _CUT * doubt, race.keep)
