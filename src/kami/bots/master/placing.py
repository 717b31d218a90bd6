"""Chooses where to lay a tile, by the value of the march that would follow.

The march is planned once without the tile. Each placement is then valued with that march, and with
a free pawn going to the new tile instead.
"""

import math

from kami.bots.heuristic.default_moves import placement_liking, wants_drawn_tile
from kami.bots.heuristic.estimates import rounds_to_build
from kami.bots.master.planner import make_plans
from kami.bots.master.plans import copy_plan, sketch_plan
from kami.bots.master.search_state import MAX_PLACEMENTS, SearchState, appraise
from kami.bots.master.value.survey import take_survey
from kami.engine.dice import uniform
from kami.engine.events import Events, Refusal, side_of, subject_of
from kami.engine.journal import Cause
from kami.engine.legal import list_legal
from kami.engine.pawns import leave_refusal, put_pawn
from kami.engine.position import NOWHERE, Position, copy_position, distance
from kami.engine.tiles import lay
from kami.native import compiled


@compiled
def _take_likeliest(position: Position, events: Events, rank: int, wanted: bool) -> None:
    """Swaps the most promising of the placements from `rank` onwards into the place `rank`."""
    best, best_liking = rank, -math.inf
    for index in range(rank, events.count):
        liking = placement_liking(position, events.items[index], wanted)
        if liking > best_liking:
            best, best_liking = index, liking
    events.items[rank], events.items[best] = events.items[best], events.items[rank]


@compiled
def likeliest_placement(position: Position, search: SearchState) -> int:
    """Picks a placement by rule of thumb. It rolls no dice, so that imagined games stay alike."""
    events = search.bot.events
    list_legal(position, events)
    _take_likeliest(position, events, 0, wants_drawn_tile(position, search.bot, events.items[0]))
    return events.items[0]


@compiled
def _moves_to_spare(position: Position, search: SearchState, number: int, at: int) -> int:
    """Returns the moves left if this pawn went to `at` instead of its goal.

    It is negative if the pawn cannot go.
    """
    pawn, goal = position.clans[position.mover].pawns[number], search.intent.goals[number]
    is_free = goal != NOWHERE or rounds_to_build(position, position.mover, pawn) == 0
    if not is_free or leave_refusal(position, pawn.cell) != Refusal.NONE:
        return -1
    start = position.cells[pawn.cell]
    saved = 0 if goal == NOWHERE else distance(start, position.cells[goal])
    return search.intent.moves_left + saved - distance(start, position.cells[at])


@compiled
def _value(position: Position, search: SearchState, rank: int) -> None:
    placements, sketch, mover = search.placements, search.sketch, position.mover
    at, sea = subject_of(placements.events[rank]), side_of(placements.events[rank])
    copy_position(sketch, search.marched)
    lay(sketch, mover, at, position.turn.drawn, sea)
    search.survey.map += 1
    placements.values[rank], placements.pawns[rank] = appraise(sketch, search), -1
    for number in range(position.options.pawns):
        if _moves_to_spare(position, search, number, at) >= 0:
            pawn = sketch.clans[mover].pawns[number]
            was, waited = pawn.cell, pawn.waited
            put_pawn(sketch, mover, number, at, Cause.STEP)
            value = appraise(sketch, search)
            put_pawn(sketch, mover, number, was, Cause.STEP)
            pawn.waited = waited
            if value > placements.values[rank]:
                placements.values[rank], placements.pawns[rank] = value, number
    placements.values[rank] += search.noise * (uniform(search.bot.dice) - 0.5) / 2


@compiled
def value_placements(position: Position, search: SearchState, most: int) -> int:
    """Values the likeliest placements into `search.placements`, and returns the best's index."""
    events, placements = search.bot.events, search.placements
    if search.has_intent:
        take_survey(position, search.bot, search.survey)
    else:
        make_plans(position, search, False)
        copy_plan(search.intent, search.plans.items[0])
        search.has_intent = True
    sketch_plan(position, search.marched, search.intent)
    list_legal(position, events)
    placements.count, best = min(events.count, most, MAX_PLACEMENTS), 0
    for rank in range(placements.count):
        # Take turns between three kinds of place: beside the pawns now, beside the pawns after the
        # march, and far from the enemy.
        _take_likeliest(search.marched if rank % 2 else position, events, rank, rank % 6 != 2)
        placements.events[rank] = events.items[rank]
    for rank in range(placements.count):
        _value(position, search, rank)
        best = rank if placements.values[rank] > placements.values[best] else best
    return best


@compiled
def choose_placement(position: Position, search: SearchState, most: int) -> int:
    best = value_placements(position, search, most)
    event, number = search.placements.events[best], search.placements.pawns[best]
    if number >= 0:
        search.intent.moves_left = _moves_to_spare(position, search, number, subject_of(event))
        search.intent.goals[number] = subject_of(event)
    return event
