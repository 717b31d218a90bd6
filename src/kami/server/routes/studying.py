"""Learning from a game: a hint, the review, and the tutorial's sandbox."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from kami.room import starting
from kami.room.seat_view import Reader, open_position
from kami.server.http.context import services_of, visit_of
from kami.server.http.errors import language_of
from kami.server.http.requests import Sandbox, body_of
from kami.server.storage.sets import art_address

router = APIRouter(prefix="/api")


@router.get("/games/{game_id}/hint")
async def hint(request: Request) -> object:
    visit = await visit_of(request)
    return await visit.game.hint(visit.player)


@router.get("/games/{game_id}/review")
async def review(request: Request) -> object:
    return (await visit_of(request)).game.review()


@router.get("/games/{game_id}/positions/{count}")
async def position(request: Request, count: int, log_start: int | None = None) -> Response:
    room = (await visit_of(request)).game.room
    return await _made_in_a_thread(lambda: open_position(room, count, log_start))


@router.post("/sandbox")
async def sandbox(request: Request) -> Response:
    body = await body_of(request, Sandbox)
    game = await asyncio.to_thread(starting.tried_game, body.record, body.events)
    art = art_address(services_of(request).art.lend(game.game_set))
    reader = Reader(body.clan, language_of(request), since=0)
    return await _made_in_a_thread(lambda: starting.sandbox(game, reader, art))


async def _made_in_a_thread(make: Callable[[], object]) -> Response:
    return Response(await asyncio.to_thread(lambda: to_json(make())), media_type="application/json")
