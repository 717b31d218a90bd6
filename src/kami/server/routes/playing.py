"""A game in progress: its state, and what its players do."""

import asyncio
import json

from fastapi import APIRouter, Request, Response

from kami.room import actions
from kami.room.room import Decision, Room
from kami.room.seat_view import Reader
from kami.server.http.auth import Visit, services_of, visit_of
from kami.server.http.errors import HttpError, language_of
from kami.server.http.requests import Curtain, Play, Say, Undo, body_of
from kami.words import BadInput, phrase

router = APIRouter(prefix="/api/games/{game_id}")


async def _answer(request: Request, visit: Visit, room: Room, since: int | None) -> Response:
    reader = Reader(visit.seat, language_of(request), since)
    return Response(await visit.table.show(room, reader), media_type="application/json")


@router.get("")
async def look(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    return await _answer(request, visit, visit.table.room, since)


@router.post("/events")
async def play(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat = visit.player
    body = await body_of(request, Play)
    events = _events(body)
    # The prefix keeps any event apart from an undo under the same n.
    decision = Decision(seat, body.n, "\n".join(("play", *events)))
    room = await visit.table.decide(decision, lambda s: actions.play(s, s.clan_of(seat), events))
    return await _answer(request, visit, room, since)


def _events(body: Play) -> list[str]:
    events = [*([] if body.event is None else [body.event]), *(body.events or [])]
    if not events:
        raise BadInput(phrase("server.body.missing", field='"event"'))
    # Steps never lead to a draw or to the other clan's choice, so a route can be undone as one.
    if len(events) > 1 and not all(event.startswith("step ") for event in events):
        raise BadInput(phrase("server.only_steps"))
    return events


@router.post("/undo")
async def undo(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat = visit.player
    decision = Decision(seat, (await body_of(request, Undo)).n, "undo")
    room = await visit.table.decide(decision, lambda s: actions.undo(s, s.clan_of(seat)))
    return await _answer(request, visit, room, since)


@router.post("/curtain")
async def lift_curtain(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    _ = visit.player
    clan = (await body_of(request, Curtain)).clan
    room = await visit.table.change(lambda s: actions.lift_curtain(s, clan))
    return await _answer(request, visit, room, since)


@router.post("/resign")
async def resign(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat = visit.player
    room = await visit.table.change(lambda s: actions.resign(s, seat))
    return await _answer(request, visit, room, since)


@router.post("/messages")
async def say(request: Request, since: int | None = None) -> Response:
    visit = await visit_of(request)
    seat = visit.player
    if not (text := (await body_of(request, Say)).text):
        raise BadInput(phrase("server.body.missing", field='"text"'))
    services_of(request).messages.spend((visit.table.room.id, seat))
    room = await visit.table.change(lambda s: actions.say(s, seat, text))
    return await _answer(request, visit, room, since)


@router.get("/record")
async def record(request: Request) -> Response:
    visit = await visit_of(request)
    room = visit.table.room
    if not room.shows_record(visit.seat):
        raise HttpError(403, phrase("server.record_closed"))
    text = await asyncio.to_thread(lambda: json.dumps(room.record()))
    return Response(text, media_type="application/json")
