"""What a seat is told of a sitting. Every answer and every push about a game is built here."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from kami.game.shapes import View
from kami.room.room import Sitting
from kami.server.storage.sets import art_address


@dataclass(frozen=True)
class Reader:
    seat: str | None  # None for a spectator
    language: str
    since: int | None = None  # the version up to which it has the log; None if it wants none


def state(sitting: Sitting, reader: Reader, present: Collection[str] = ()) -> dict[str, Any]:
    """For Pydantic's `to_json`, which writes the log as it is made."""
    seat, game = reader.seat, sitting.game
    clan = sitting.clan_of(seat)
    acting = clan is not None and clan == sitting.to_act
    warnings = game.warnings() if acting else {}
    return {
        "view": _view(sitting, clan),
        "legal": sitting.legal(clan),
        "n": sitting.n[seat] if seat else 0,
        "result": sitting.result,
        "id": sitting.id,
        "opponent": sitting.terms.opponent,
        "edition": sitting.terms.edition,
        "version": sitting.version,
        "clan": clan,
        "seated": seat is not None,
        "players": {
            name: {**player.to_json(), "present": name in present or player.level is not None}
            for name, player in sitting.seats.items()
        },
        "awaited": sitting.awaited,
        "curtain": sitting.curtain if seat else None,
        "routes": game.routes() if acting else [],
        "warnings": {event: text.text(reader.language) for event, text in warnings.items()},
        "can": {
            "undo": sitting.can_undo(clan),
            "hint": sitting.can_hint(clan),
            "resign": seat is not None and sitting.result is None,
            "record": sitting.shows_record(seat),
            "chat": seat is not None and sitting.between_people,
        },
        "rematch": sitting.rematch and {"id": sitting.rematch, "by": sitting.rematch_by},
        "art": art_address(sitting.terms.pieces),
        **({} if reader.since is None else _news(sitting, seat, reader.since)),
    }


def _view(sitting: Sitting, clan: str | None) -> View:
    view = sitting.game.view(clan)
    if sitting.held and view["battle"] and view["battle"]["defender"] == clan:
        view["battle"]["laid"] = sitting.held.split()[1:]
    if sitting.resigned:
        view.update({"to_act": None, "phase": "over", "result": sitting.result})
    return view


def _news(sitting: Sitting, seat: str | None, since: int) -> dict[str, Any]:
    start = sitting.unchanged_since(since)
    # A shared screen keeps one log for two people, so it is the spectator's.
    log = sitting.game.iter_log(None if sitting.shared else seat, start)
    news: dict[str, Any] = {"log_start": start, "log": log}
    messages = sitting.messages
    if seat and (start == 0 or (messages and messages[-1].version > since)):
        news["messages"] = [{"clan": m.clan, "text": m.text, "time": m.time} for m in messages]
    return news


def summary(sitting: Sitting) -> dict[str, Any]:
    """What anyone may know of how a game stands."""
    game = sitting.game
    return {
        "round": game.round,
        "score": game.score,
        "result": sitting.result,
        "awaited": sitting.awaited,
    }
