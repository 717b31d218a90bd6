"""Learning from a game: a hint, the review, and the tutorial's sandbox."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from kami.game import Game
from kami.room.room import Room, Seat, Terms
from kami.room.seat_view import Reader, state
from kami.server.games.live_game import LiveGame
from kami.server.http.auth import read_body, services_of, visit_of
from kami.server.http.errors import HttpError, language_of
from kami.server.http.limits import MAX_BODY
from kami.server.http.requests import Sandbox, parse
from kami.sets import default_set, rival
from kami.words import phrase

router = APIRouter(prefix="/api")


@router.get("/games/{game_id}/hint")
async def hint(request: Request) -> dict[str, Any]:
    visit = await visit_of(request)
    seat, room = visit.player, visit.table.room
    if not room.against_computer:
        raise HttpError(403, phrase("server.no_hints"))
    if not room.can_hint(seat):
        raise HttpError(409, phrase("server.over" if room.result else "server.not_your_turn"))
    return {"n": room.n[seat], "advice": await visit.table.hint(room)}


async def _finished_table(request: Request) -> LiveGame:
    table = (await visit_of(request)).table
    if table.room.result is None:
        raise HttpError(403, phrase("server.not_over"))
    return table


@router.get("/games/{game_id}/review")
async def review(request: Request) -> dict[str, Any]:
    review = (await _finished_table(request)).review()
    if review.failed:
        raise HttpError(500, phrase("server.fault"))
    return {"progress": review.progress, "review": review.found}


@router.get("/games/{game_id}/positions/{count}")
async def position(request: Request, count: int, log_start: int | None = None) -> Response:
    game = (await _finished_table(request)).room.game
    if not 0 <= count <= len(game.events):
        raise HttpError(404, phrase("server.no_position", count=len(game.events)))
    start = max(0, count - 1 if log_start is None else log_start)

    def opened() -> bytes:
        earlier = game.rewound(count)
        view = earlier.view(None, open_hands=True)
        log = earlier.iter_log(None, start, open_hands=True)
        return to_json({"view": view, "log_start": start, "log": log})

    return Response(await asyncio.to_thread(opened), media_type="application/json")


@router.post("/sandbox")
async def sandbox(request: Request) -> Response:
    """A record as one clan would see it. Nothing is stored, drawn or played."""
    services = services_of(request)
    body = parse(await read_body(request, MAX_BODY), Sandbox)
    await services.computer.engine.loaded()
    record = {**default_set().to_json(), **body.record}
    game = await asyncio.to_thread(Game.from_record, record)
    terms = Terms("novice", services.art.lend(game.game_set))
    seats = {body.clan: Seat(token_hash=""), rival(body.clan): Seat(level=terms.opponent)}
    reader = Reader(body.clan, language_of(request), since=0)
    shown = await asyncio.to_thread(state, Room("", terms, game, seats), reader, [body.clan])
    shown["can"] = dict.fromkeys(shown["can"], False)
    return Response(await asyncio.to_thread(to_json, shown), media_type="application/json")
