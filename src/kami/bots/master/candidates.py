"""Lists the choices that are worth testing."""

import ctypes
import math
from typing import Any, cast

from kami.bots.heuristic.default_moves import usual_choice
from kami.bots.master.placing import value_placements
from kami.bots.master.planner import make_plans
from kami.bots.master.plans import invoked_amount, next_of_plan
from kami.bots.master.rollout import default_choice
from kami.bots.master.search_state import (
    MAX_CANDIDATES,
    MAX_LINE,
    MAX_PLANS,
    Candidate,
    Candidates,
    Line,
    Plan,
    SearchState,
)
from kami.engine.ending import loses_by_building
from kami.engine.events import DONE, DRAW, Verb, subject_of, verb_of
from kami.engine.legal import list_legal
from kami.engine.position import Phase, Position, Stat, copy_position
from kami.engine.power_words import Effect
from kami.engine.turns import apply
from kami.native import compiled, copy_bytes

_LINE_SIZE = ctypes.sizeof(cast(Any, Line))
_EFFORT_A_PLACEMENT = 30  # One more placement is valued for each such amount of effort.
_FEWEST_PLACEMENTS = 8
EFFORT_FOR_TRIALS = 100
_EFFORT_A_CANDIDATE = 200  # Beyond that, one more candidate gets trials for each such amount.
# Without powers it seldom pays to pass up a temple, and it takes this much effort to tell when.
_EFFORT_TO_HOLD_BACK = 2000
_ALIKE = 1e-5  # Choices whose values differ by less count as one, as when two pawns swap goals.
_FIELD = 8  # the most candidates that get trials after the first look


@compiled
def enter(candidates: Candidates, event: int) -> Candidate:
    candidate = candidates.items[candidates.count]
    candidates.count += 1
    candidate.line.events[0], candidate.line.count = event, 1
    candidate.active, candidate.is_default, candidate.trials = True, False, 0
    candidate.at_once = candidate.later = candidate.chance = candidate.score = 0.0
    return candidate


@compiled
def field_size(search: SearchState) -> int:
    """Returns how many candidates get trials.

    At the lowest efforts it is one, so master plays as it does in an imagined game.
    """
    afforded = 2 + (search.effort - EFFORT_FOR_TRIALS) // _EFFORT_A_CANDIDATE
    return max(search.candidates.keep, min(_FIELD, afforded))


@compiled
def _spell_out(search: SearchState, plan: Plan, line: Line) -> None:
    """Plays a plan on the probe, and adds its events to a line. With no rival, one is enough."""
    probe = search.probe
    while probe.phase == Phase.MARCH and line.count < (MAX_LINE if field_size(search) > 1 else 1):
        event = next_of_plan(probe, search, plan)
        apply(probe, event)
        line.events[line.count] = event
        line.count += 1


@compiled
def _add_march(position: Position, search: SearchState, line: Line) -> None:
    """Adds the march to a placement, unless a draw comes first. Then no trial must plan it."""
    probe = search.probe
    copy_position(probe, position)
    apply(probe, line.events[0])
    if probe.phase == Phase.MARCH and default_choice(probe, search) == DONE:
        make_plans(probe, search, False)
        _spell_out(search, search.plans.items[0], line)


@compiled
def _enter_placements(position: Position, search: SearchState) -> None:
    placements, search.has_intent = search.placements, False
    value_placements(position, search, _FEWEST_PLACEMENTS + search.effort // _EFFORT_A_PLACEMENT)
    for _ in range(min(placements.count, field_size(search))):
        best = 0
        for index in range(placements.count):
            best = index if placements.values[index] > placements.values[best] else best
        value = placements.values[best]
        if value > -math.inf:
            line = enter(search.candidates, placements.events[best]).line
            if field_size(search) > 1:
                _add_march(position, search, line)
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
        return invoked_amount(position, event, Effect.DRAWS) > 0  # The plans hold the others.
    if event == DONE and position.phase == Phase.OPENING and search.effort < _EFFORT_TO_HOLD_BACK:
        return position.moments != 0 or default_choice(position, search) == DONE
    land = verb == Verb.PLAY and position.cards[subject].stat == Stat.LAND
    return position.phase != Phase.MARCH or land or event == DRAW


@compiled
def _enter_plans(position: Position, search: SearchState, most: int) -> None:
    make_plans(position, search, search.effort >= EFFORT_FOR_TRIALS)
    last = math.inf
    for index in range(search.plans.count):
        plan = search.plans.items[index]
        if most > 0 and plan.value < last - _ALIKE:
            line = enter(search.candidates, DONE).line
            line.count = 0
            copy_position(search.probe, position)
            _spell_out(search, plan, line)
            last, most = plan.value, most - 1


@compiled
def _enter_choices(position: Position, search: SearchState) -> None:
    candidates, events, phase = search.candidates, search.bot.events, position.phase
    default = DONE
    if phase == Phase.OPENING or phase == Phase.MARCH:
        default = default_choice(position, search)
    elif phase == Phase.PATRON or phase == Phase.TIE:
        default = usual_choice(position, search.bot)
    list_legal(position, events)
    marches = phase == Phase.MARCH and events.count > 1
    glances = marches and field_size(search) == 1
    for index in range(events.count):
        event = events.items[index]
        is_default = event == default and default != DONE
        has_room = candidates.count < MAX_CANDIDATES - MAX_PLANS // 2 * marches
        if is_default or (has_room and not glances and _is_worth_a_trial(position, search, event)):
            enter(candidates, event).is_default = is_default
    if marches and not (glances and candidates.count):
        _enter_plans(position, search, min(field_size(search), MAX_CANDIDATES - candidates.count))
    if candidates.count == 0:
        enter(candidates, DONE)


@compiled
def list_candidates(position: Position, search: SearchState) -> None:
    if search.line.count:
        copy_bytes(enter(search.candidates, DONE).line, search.line, _LINE_SIZE)
    elif position.phase == Phase.PLACE:
        _enter_placements(position, search)
    else:
        _enter_choices(position, search)
