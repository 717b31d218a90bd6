"""What a route learns from its request: the server's parts, the asker, and the game."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from kami.room.hosted_room import player
from kami.server.games.live_game import LiveGame
from kami.server.http.auth import token_of
from kami.server.http.errors import HttpError, language_of
from kami.server.services import Services
from kami.server.storage.database import Database
from kami.words import phrase


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def is_owner(request: Request) -> bool:
    return token_of(request) in services_of(request).owners


async def require_owner(request: Request) -> None:
    if not is_owner(request):
        raise HttpError(403 if token_of(request) else 401, phrase("server.owners_only"))


@dataclass(frozen=True)
class Visit:
    game: LiveGame
    seat: str | None  # None for a spectator

    @property
    def player(self) -> str:
        return player(self.seat)


async def visit(services: Services, game_id: str, token: str | None) -> Visit:
    game = await services.registry.get(game_id)
    if token is None:
        return Visit(game, None)
    seat = services.owners.seat_of(token, game.room.terms, game.room.seats)
    if seat is None and token not in services.owners:
        raise HttpError(401, phrase("server.wrong_token"))
    return Visit(game, seat)


async def visit_of(request: Request) -> Visit:
    """A visit to the game whose id is in the path."""
    return await visit(services_of(request), request.path_params["game_id"], token_of(request))


async def _language(request: Request) -> str:
    return language_of(request)


async def _database(request: Request) -> Database:
    return services_of(request).database


async def _folder(request: Request) -> Path:
    return services_of(request).folder


Language = Annotated[str, Depends(_language)]
Db = Annotated[Database, Depends(_database)]
DataFolder = Annotated[Path, Depends(_folder)]
