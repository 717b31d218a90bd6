"""A game in progress: its state, and what its players do."""

import asyncio
import json

from fastapi import APIRouter, Request, Response

from kami.room import actions
from kami.room.room import Room
from kami.room.seat_view import Reader, record_for
from kami.server.http.auth import new_game_id
from kami.server.http.context import Visit, address_of, services_of, visit_of
from kami.server.http.errors import language_of
from kami.server.http.requests import Curtain, Play, Rematch, Resign, Say, Undo, body_of

router = APIRouter(prefix="/api/games/{game_id}")


async def _answer(request: Request, visit: Visit, room: Room, since: int | None) -> Response:
    reader = Reader(visit.seat, language_of(request), since)
    return Response(await visit.game.show(room, reader), media_type="application/json")


@router.get("")
async def look(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    return await _answer(request, visit, visit.game.room, since)


@router.post("/events")
async def play(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat = visit.player
    body = await body_of(request, Play)
    events = [*([] if body.event is None else [body.event]), *(body.events or [])]
    return await _answer(request, visit, await visit.game.play(seat, body.n, events), since)


@router.post("/undo")
async def undo(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    room = await visit.game.undo(visit.player, (await body_of(request, Undo)).n)
    return await _answer(request, visit, room, since)


@router.post("/curtain")
async def curtain(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    _ = visit.player
    clan = (await body_of(request, Curtain)).clan
    room = await visit.game.change(lambda room: actions.set_curtain(room, clan))
    return await _answer(request, visit, room, since)


@router.post("/resign")
async def resign(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat, clan = visit.player, (await body_of(request, Resign)).clan
    room = await visit.game.change(lambda room: actions.resign(room, seat, clan))
    return await _answer(request, visit, room, since)


@router.post("/cancel")
async def cancel(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat = visit.player
    room = await visit.game.change(lambda room: actions.cancel(room, seat))
    return await _answer(request, visit, room, since)


@router.post("/rematch")
async def rematch(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat, answer = visit.player, (await body_of(request, Rematch)).answer
    services_of(request).new_games.spend(address_of(request))
    if answer == "yes":
        room = await visit.game.want_rematch(seat, new_game_id())
    else:
        refuse = actions.decline_rematch if answer == "decline" else actions.withdraw_rematch
        room = await visit.game.change(lambda room: refuse(room, seat))
    return await _answer(request, visit, room, since)


@router.post("/messages")
async def say(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat, body = visit.player, await body_of(request, Say)
    services_of(request).messages.spend((visit.game.room.id, seat))
    room = await visit.game.change(lambda room: actions.say(room, seat, body.text, body.key))
    return await _answer(request, visit, room, since)


@router.get("/record")
async def record(request: Request) -> Response:
    visit = await visit_of(request)
    room = visit.game.room
    text = await asyncio.to_thread(lambda: json.dumps(record_for(room, visit.seat)))
    return Response(text, media_type="application/json")
