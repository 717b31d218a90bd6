"""What a seat is told of a room. Every answer and every push about a game is built here."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from kami.game.shapes import View
from kami.room.room import Room
from kami.server.storage.sets import art_address


@dataclass(frozen=True)
class Reader:
    seat: str | None  # None for a spectator
    language: str
    since: int | None = None  # the version up to which it has the log; None if it wants none


def state(room: Room, reader: Reader, present: Collection[str] = ()) -> dict[str, Any]:
    """For Pydantic's `to_json`, which writes the log as it is made."""
    seat, game = reader.seat, room.game
    clan = room.clan_of(seat)
    acting = clan is not None and clan == room.to_act
    warnings = game.warnings() if acting else {}
    return {
        "view": _view(room, clan),
        "legal": room.legal(clan),
        "n": room.n[seat] if seat else 0,
        "result": room.result,
        "id": room.id,
        "opponent": room.terms.opponent,
        "edition": room.terms.edition,
        "version": room.version,
        "clan": clan,
        "seated": seat is not None,
        "players": {
            name: {**player.to_json(), "present": name in present or player.level is not None}
            for name, player in room.seats.items()
        },
        "awaited": room.awaited,
        "curtain": room.curtain if seat else None,
        "routes": game.routes() if acting else [],
        "warnings": {event: text.text(reader.language) for event, text in warnings.items()},
        "can": {
            "undo": room.can_undo(clan),
            "hint": room.can_hint(clan),
            "resign": seat is not None and room.result is None,
            "record": room.shows_record(seat),
            "chat": seat is not None and room.between_people,
        },
        "rematch": room.rematch and {"id": room.rematch, "by": room.rematch_by},
        "art": art_address(room.terms.pieces),
        **({} if reader.since is None else _news(room, seat, reader.since)),
    }


def _view(room: Room, clan: str | None) -> View:
    view = room.game.view(clan)
    if room.held and view["battle"] and view["battle"]["defender"] == clan:
        view["battle"]["laid"] = room.held.split()[1:]
    if room.resigned:
        view.update({"to_act": None, "phase": "over", "result": room.result})
    return view


def _news(room: Room, seat: str | None, since: int) -> dict[str, Any]:
    start = room.unchanged_since(since)
    # A shared screen keeps one log for two people, so it is the spectator's.
    log = room.game.iter_log(None if room.shared else seat, start)
    news: dict[str, Any] = {"log_start": start, "log": log}
    messages = room.messages
    if seat and (start == 0 or (messages and messages[-1].version > since)):
        news["messages"] = [{"clan": m.clan, "text": m.text, "time": m.time} for m in messages]
    return news


def summary(room: Room) -> dict[str, Any]:
    """What anyone may know of how a game stands."""
    game = room.game
    return {
        "round": game.round,
        "score": game.score,
        "result": room.result,
        "awaited": room.awaited,
    }
