"""Tests candidate choices in imagined games, pass by pass, and drops those that fall behind."""

import math

from kami.bots.heuristic.default_moves import default_choice, usual_choice
from kami.bots.heuristic.sketches import invocation_worth
from kami.bots.master.placing import value_placements
from kami.bots.master.planner import copy_plan, make_plans, next_of_plan
from kami.bots.master.search_state import (
    MAX_CANDIDATES,
    MAX_PLANS,
    Candidate,
    Candidates,
    SearchState,
)
from kami.bots.master.trials import try_candidate
from kami.engine.ending import loses_by_building
from kami.engine.events import DONE, DRAW, Verb, subject_of, verb_of
from kami.engine.legal import list_legal
from kami.engine.position import Phase, Position, Stat
from kami.native import compiled

_EFFORT_A_PLACEMENT = 30  # One more placement is valued for each such amount of effort.
_FEWEST_PLACEMENTS = 8
_EFFORT_A_CANDIDATE = 150
_EFFORT_TO_PLAN_THOROUGHLY = 300
_USUAL_VARIANCE = 0.02  # the variance assumed between candidates until passes measure it
_ALIKE = 1e-5  # Choices whose values differ by less count as one, as when two pawns swap goals.
_FIELD = 8  # the most candidates that get trials after the first look
_FIRST_LOOK = 4  # After this many passes, the trials count as much as the first look.
_CUT = 1.7  # A candidate is dropped once it is this many standard errors behind the best.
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
def _field_size(search: SearchState) -> int:
    """Returns how many candidates get trials.

    At the lowest efforts it is one, so master plays as it does in an imagined game.
    """
    return max(search.candidates.keep, min(_FIELD, 1 + search.effort // _EFFORT_A_CANDIDATE))


@compiled
def _enter_placements(position: Position, search: SearchState) -> None:
    placements, search.has_intent = search.placements, False
    value_placements(position, search, _FEWEST_PLACEMENTS + search.effort // _EFFORT_A_PLACEMENT)
    for _ in range(min(placements.count, _field_size(search))):
        best = 0
        for index in range(placements.count):
            best = index if placements.values[index] > placements.values[best] else best
        value = placements.values[best]
        if value > -math.inf:
            enter(search.candidates, placements.events[best])
        for index in range(placements.count):
            if placements.values[index] > value - _ALIKE:
                placements.values[index] = -math.inf


@compiled
def _is_worth_a_trial(position: Position, search: SearchState, event: int) -> bool:
    verb, subject = verb_of(event), subject_of(event)
    if verb == Verb.BUILD:
        # Never end a game as its loser. A real enemy may still make a mistake, though an imagined
        # one never does.
        return not loses_by_building(position, subject, search.sketch)
    if verb == Verb.INVOKE:
        return invocation_worth(position, search.bot, event) > -1
    land = verb == Verb.PLAY and position.cards[subject].stat == Stat.LAND
    return position.phase != Phase.MARCH or land or event == DRAW


@compiled
def _enter_plans(position: Position, search: SearchState, most: int) -> None:
    make_plans(position, search, search.effort >= _EFFORT_TO_PLAN_THOROUGHLY)
    last = math.inf
    for index in range(search.plans.count):
        plan = search.plans.items[index]
        if most > 0 and plan.value < last - _ALIKE:
            candidate = enter(search.candidates, next_of_plan(position, search, plan))
            candidate.planned, last, most = True, plan.value, most - 1
            copy_plan(candidate.plan, plan)


@compiled
def _enter_candidates(position: Position, search: SearchState) -> None:
    candidates, events, phase = search.candidates, search.bot.events, position.phase
    default = DONE
    if phase == Phase.OPENING or phase == Phase.MARCH:
        default = default_choice(position, search.bot)
    elif phase == Phase.PATRON or phase == Phase.TIE:
        default = usual_choice(position, search.bot)
    list_legal(position, events)
    marches = phase == Phase.MARCH and events.count > 1
    glances = marches and _field_size(search) == 1
    for index in range(events.count):
        event = events.items[index]
        is_default = event == default and default != DONE
        has_room = candidates.count < MAX_CANDIDATES - MAX_PLANS // 2 * marches
        if is_default or (has_room and not glances and _is_worth_a_trial(position, search, event)):
            enter(candidates, event).is_default = is_default
    if marches and not (glances and candidates.count):
        _enter_plans(position, search, min(_field_size(search), MAX_CANDIDATES - candidates.count))
    if candidates.count == 0:
        enter(candidates, DONE)


@compiled
def _drop_the_last(candidates: Candidates, behind: float, keep: int) -> None:
    """Drops candidates from the worst up, while they score less than `behind`."""
    while candidates.active > keep:
        worst, least = -1, behind
        for index in range(candidates.count):
            candidate = candidates.items[index]
            protected = candidate.is_default and candidates.passes < 4
            if candidate.active and not protected and candidate.score < least:
                worst, least = index, candidate.score
        if worst < 0:
            return
        candidates.items[worst].active = False
        candidates.active -= 1


@compiled
def enter_and_screen(position: Position, search: SearchState) -> None:
    """Lists the candidates, and keeps those that look best at the end of this turn."""
    candidates = search.candidates
    if search.line.count:
        enter(candidates, search.line.events[0])
    elif position.phase == Phase.PLACE:
        _enter_placements(position, search)
    else:
        _enter_candidates(position, search)
    candidates.active, candidates.passes, candidates.spread = candidates.count, 0, 0.0
    for index in range(candidates.count if candidates.count > 1 or candidates.keep > 1 else 0):
        try_candidate(position, search, candidates.items[index], 0)
    _rescore(candidates)
    # The default choice is never dropped here, so two are kept to give it a rival.
    _drop_the_last(candidates, math.inf, max(2, _field_size(search)))


@compiled
def _rescore(candidates: Candidates) -> float:
    """Updates the candidates' scores, and returns the best.

    A few trials are noisy, so they count less than the first look.
    """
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
    """Returns whether more passes are pointless.

    They are when all active candidates begin with the same event, unless the caller asked for
    chances.
    """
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
    search.work += 1  # This ensures progress even when every candidate ends the game.
    total, squares = 0.0, 0.0
    for index in range(candidates.count):
        candidate = candidates.items[index]
        if candidate.active:
            try_candidate(position, search, candidate, 2 * search.rounds)
            total, squares = total + candidate.latest, squares + candidate.latest**2
    active = candidates.active
    candidates.spread += max(0.0, squares - total * total / active) / max(1, active - 1)
    best = _rescore(candidates)
    variance = (candidates.spread + 2 * _USUAL_VARIANCE) / (candidates.passes + 2)
    doubt = math.sqrt(2 * variance / (candidates.passes + _FIRST_LOOK))
    _drop_the_last(candidates, best - _CUT * doubt, candidates.keep)
