"""Help for a player who is choosing: where pawns can go, and which choices look like slips."""

from collections.abc import Collection, Iterator

from kami.engine.ending import loses_by_building
from kami.engine.events import Verb, event_of, subject_of, verb_of
from kami.engine.position import NOWHERE, Phase, Position, other
from kami.engine.routes import Routes, came_from, find_routes, new_routes
from kami.engine.temples import is_site, temples_left
from kami.game.notation import Notation
from kami.game.outcomes import coordinates
from kami.game.shapes import Route
from kami.game.views import for_reading
from kami.native import clone
from kami.sets import SIDES
from kami.words import Phrase, phrase

# Longer routes are not offered, so that a huge Move on a huge map stays cheap to show.
MAX_ROUTE_STEPS = 24


def routes(position: Position, notation: Notation) -> list[Route]:
    if position.phase != Phase.MARCH:
        return []
    found: list[Route] = []
    search, readable = new_routes(position), for_reading(position)
    for number in range(position.options.pawns):
        if position.clans[position.mover].pawns[number].cell != NOWHERE:
            find_routes(position, number, position.turn.moves, search)
            found += _routes_of(readable, notation, search, number)
    return found


def _routes_of(
    position: Position, notation: Notation, search: Routes, number: int
) -> Iterator[Route]:
    texts = [
        notation.text(position, event_of(Verb.STEP, number, side), position.mover)
        for side in range(len(SIDES))
    ]
    ends, ways = search.ends, search.ways
    goals = (ends[end] for end in range(1, search.count))
    last_steps = {at: (texts[ways[at].side], came_from(position, search, at)) for at in goals}
    for goal in last_steps:
        steps: list[str] = []
        at = goal
        while at in last_steps and len(steps) < MAX_ROUTE_STEPS:
            step, at = last_steps[at]
            steps.append(step)
        if at not in last_steps:
            yield {
                "pawn": number + 1,
                "to": coordinates(position, goal),
                "cost": ways[goal].cost,
                "events": steps[::-1],
                "battle": position.cells[goal].pawns[other(position.mover)] > 0,
            }


def warnings(position: Position, legal: Collection[int]) -> dict[int, Phrase]:
    builds = {event for event in legal if verb_of(event) == Verb.BUILD}
    losing = {e for e in builds if loses_by_building(position, subject_of(e), clone(position))}
    found = dict.fromkeys(losing, phrase("refusals.warning.losing"))
    for event in legal:
        if builds - losing and verb_of(event) in (Verb.DONE, Verb.DEPLOY):
            found[event] = phrase("refusals.warning.temple")
        elif verb_of(event) == Verb.STEP and _is_waiting(position, subject_of(event)):
            found[event] = phrase("refusals.warning.waiting", pawn=subject_of(event) + 1)
    return found


def _is_waiting(position: Position, number: int) -> bool:
    pawn = position.clans[position.mover].pawns[number]
    can_build = temples_left(position, position.mover) > 0 and is_site(position.cells[pawn.cell])
    return can_build and pawn.waited > 0
