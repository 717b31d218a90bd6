"""What can happen to a sitting. Each function gives the next one, or refuses."""

import time
from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom
from typing import Any

from kami.game import Game
from kami.room.room import Decision, Message, Seat, Sitting
from kami.server.http.errors import Refusal
from kami.server.http.limits import MESSAGES_SHOWN
from kami.sets import rival
from kami.words import phrase

_CHANCE = SystemRandom()


def roll_on(game: Game) -> Game:
    """Draws until a clan must choose."""
    while game.to_act == "chance":
        game.roll(_CHANCE)
    return game


def play(sitting: Sitting, clan: str | None, events: Sequence[str]) -> Sitting:
    """A clan's choice, with the draws that follow from it."""
    _require_unfinished(sitting)
    if sitting.curtain:
        raise Refusal(409, phrase("server.curtain"))
    if clan not in sitting.awaited:
        raise Refusal(409, phrase("server.not_your_turn"))
    game = sitting.game.copy()
    if clan != game.to_act:
        # The defender is first. Any commit of the attacker's will do to have the rules judge it.
        game.apply(game.legal()[0])
        game.apply(events[0])
        return _next(sitting, held=game.events[-1])
    for event in events:
        game.apply(event)
    if sitting.held:
        game.apply(sitting.held)
    roll_on(game)
    same_clan = game.to_act in (sitting.lifted, None)
    return _next(sitting, game=game, held=None, lifted=sitting.lifted if same_clan else None)


def undo(sitting: Sitting, clan: str | None) -> Sitting:
    """Takes back the clan's last request: one event, or all the steps of a route."""
    _require_unfinished(sitting)
    if not sitting.can_undo(clan):
        raise Refusal(409, phrase("server.cannot_undo"))
    count = sitting.length
    # The first change holds all the events of an opened record, and they go back one by one.
    kept = next((kept for kept in reversed(sitting.kept[1:]) if kept < count), count - 1)
    return _next(sitting, kept, game=sitting.game.rewound(kept))


def decided(sitting: Sitting, decision: Decision) -> Sitting:
    """Marks the last change as a seat's decision, which uses up its `n`."""
    return replace(sitting, decision=decision, n={**sitting.n, decision.seat: decision.n + 1})


def join(sitting: Sitting, seat: Seat) -> Sitting:
    """A token that has a seat keeps it, so a join whose answer was lost can be sent again."""
    if any(taken.token_hash == seat.token_hash for taken in sitting.seats.values()):
        return sitting
    clan = next((clan for clan, each in sitting.seats.items() if each.open), None)
    if clan is None:
        raise Refusal(409, phrase("server.seat_taken"))
    _require_unfinished(sitting)
    return _next(sitting, seats={**sitting.seats, clan: seat})


def lift_curtain(sitting: Sitting, clan: str) -> Sitting:
    if not sitting.shared or clan != sitting.to_act:
        raise Refusal(409, phrase("server.not_your_turn"))
    return _next(sitting, lifted=clan) if sitting.curtain else sitting


def resign(sitting: Sitting, seat: str) -> Sitting:
    if sitting.resigned and (sitting.shared or sitting.resigned == seat):
        return sitting
    _require_unfinished(sitting)
    return _next(sitting, resigned=sitting.to_act if sitting.shared else seat)


def say(sitting: Sitting, seat: str, text: str) -> Sitting:
    if not sitting.between_people:
        raise Refusal(403, phrase("server.nobody_to_tell"))
    message = Message(sitting.version + 1, seat, text, int(time.time()))
    return _next(sitting, messages=(*sitting.messages, message)[-MESSAGES_SHOWN:])


def rematch(sitting: Sitting, seat: str, new_id: str) -> tuple[Sitting, Sitting]:
    """This sitting pointing to the next, and the next: seats swapped, each with its old token."""
    if sitting.result is None:
        raise Refusal(409, phrase("server.not_over"))
    seats = {clan: sitting.seats[rival(clan)] for clan in sitting.seats}
    game = roll_on(Game(game_set=sitting.game.game_set))
    following = Sitting(new_id, sitting.terms, game, seats)
    return _next(sitting, rematch=new_id, rematch_by=seat), following


def _require_unfinished(sitting: Sitting) -> None:
    if sitting.result is not None:
        raise Refusal(409, phrase("server.over"))


def _next(sitting: Sitting, kept: int | None = None, /, **changed: Any) -> Sitting:
    kept = sitting.length if kept is None else kept
    return replace(sitting, kept=(*sitting.kept, kept), decision=None, **changed)
