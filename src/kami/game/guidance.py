"""Help for a player who is choosing: where pawns can go, and which choices look like slips."""

from kami.engine.events import Verb, event_of, subject_of, verb_of
from kami.engine.position import NOWHERE, Phase, Position, other
from kami.engine.routes import Routes, came_from, find_routes, new_routes
from kami.engine.temples import is_site, temples_left
from kami.game.notation import Notation
from kami.game.shapes import Route
from kami.game.views import coordinates
from kami.words import Phrase, phrase

# Longer routes are not offered, so that a huge Move on a huge map stays cheap to show.
MAX_ROUTE_STEPS = 24


def routes(position: Position, notation: Notation) -> list[Route]:
    if position.phase != Phase.MARCH:
        return []
    found, search = [], new_routes(position)
    for number in range(position.options.pawns):
        if position.clans[position.mover].pawns[number].cell != NOWHERE:
            find_routes(position, number, position.turn.moves, search)
            ends = (search.ends[end] for end in range(1, search.count))
            found += [way for at in ends if (way := _route(position, notation, search, number, at))]
    return found


def _route(
    position: Position, notation: Notation, search: Routes, number: int, goal: int
) -> Route | None:
    steps: list[str] = []
    at = goal
    while at != search.ends[0]:
        if len(steps) == MAX_ROUTE_STEPS:
            return None
        step = event_of(Verb.STEP, number, search.ways[at].side)
        steps.append(notation.text(position, step, position.mover))
        at = came_from(position, search, at)
    return {
        "pawn": number + 1,
        "to": coordinates(position, goal),
        "cost": search.ways[goal].cost,
        "events": steps[::-1],
        "battle": position.cells[goal].pawns[other(position.mover)] > 0,
    }


def warning(position: Position, event: int, can_build: bool) -> Phrase | None:
    """For a legal event."""
    verb = verb_of(event)
    if can_build and verb in (Verb.DONE, Verb.DEPLOY):
        return phrase("refusals.warning.temple")
    if verb == Verb.STEP and temples_left(position, position.mover):
        pawn = position.clans[position.mover].pawns[subject_of(event)]
        if pawn.waited and is_site(position.cells[pawn.cell]):
            return phrase("refusals.warning.waiting", pawn=subject_of(event) + 1)
    return None
