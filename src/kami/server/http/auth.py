"""What a route asks of a request: who sent it, and its body within a limit."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect, HTTPConnection

from kami.server.games.live_game import LiveGame
from kami.server.http.errors import HttpError, language_of
from kami.server.http.limits import STALL_SECONDS, too_large
from kami.server.services import Services
from kami.server.storage.database import Database
from kami.words import phrase


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def token_of(request: Request) -> str | None:
    header = request.headers.get("authorization", "")
    scheme, _, token = header.strip().partition(" ")
    # Any other scheme is for a proxy that asks for a password.
    return (token.strip() or None) if scheme.lower() == "bearer" else None


def is_owner(request: Request) -> bool:
    return token_of(request) in services_of(request).owners


async def require_owner(request: Request) -> None:
    if not is_owner(request):
        raise HttpError(403 if token_of(request) else 401, phrase("server.owners_only"))


@dataclass(frozen=True)
class Visit:
    table: LiveGame
    seat: str | None  # None for a spectator

    @property
    def player(self) -> str:
        """The seat, for something that no spectator may do."""
        if self.seat is None:
            raise HttpError(401, phrase("server.players_only"))
        return self.seat


async def visit(services: Services, game_id: str, token: str | None) -> Visit:
    table = await services.registry.table(game_id)
    if token is None:
        return Visit(table, None)
    seat = services.owners.seat_of(token, table.room.terms, table.room.seats)
    if seat is None and token not in services.owners:
        raise HttpError(401, phrase("server.wrong_token"))
    return Visit(table, seat)


async def visit_of(request: Request) -> Visit:
    """A visit to the game whose id is in the path."""
    return await visit(services_of(request), request.path_params["game_id"], token_of(request))


async def read_body(request: Request, limit: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(STALL_SECONDS) as stalling:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large(limit)
                stalling.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
    except (TimeoutError, ClientDisconnect):
        raise HttpError(408, phrase("server.body.cut")) from None
    return bytes(body)


async def _language(request: Request) -> str:
    return language_of(request)


async def _database(request: Request) -> Database:
    return services_of(request).database


async def _folder(request: Request) -> Path:
    return services_of(request).folder


Language = Annotated[str, Depends(_language)]
Db = Annotated[Database, Depends(_database)]
DataFolder = Annotated[Path, Depends(_folder)]
