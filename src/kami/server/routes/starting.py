"""Ways into a game: a new one, an opened record, an open seat, a rematch, a list of one's own."""

import asyncio
import secrets
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request

from kami import bots
from kami.game import Game
from kami.game.records import MAX_RECORD_BYTES, parse_record
from kami.room import actions
from kami.room.room import HUMAN, SHARED, Room, Seat, Terms
from kami.server.http.auth import address_of, is_owner, read_body, services_of, token_of, visit_of
from kami.server.http.limits import BYTES_A_GAME, MAX_NAME, MAX_SET_BODY
from kami.server.http.requests import Clan, Join, Listing, NewGame, body_of, one_line, parse
from kami.server.storage import games as store
from kami.server.storage.database import Database
from kami.server.storage.sets import Pieces
from kami.server.tokens import hashed, new_game_id, new_token
from kami.server.workshop import stored_set
from kami.sets import CLANS, GameSet, default_set, rival
from kami.words import BadInput, phrase, quoted

router = APIRouter(prefix="/api")


@router.post("/games")
async def new_game(request: Request) -> dict[str, str]:
    services = services_of(request)
    body = parse(await _charged_body(request, MAX_SET_BODY), NewGame)
    _require_opponent(body.opponent, (HUMAN, SHARED, *bots.LEVELS))
    game_set, pieces = await asyncio.to_thread(_chosen_set, services.database, body)
    await services.computer.engine.loaded()
    game = actions.roll_on(Game(game_set=game_set))
    workshop_set = body.set if isinstance(body.set, str) else None
    terms = Terms(body.opponent, pieces.key, body.edition, workshop_set)
    clan = CLANS[0] if body.opponent == SHARED else body.clan or CLANS[secrets.randbelow(2)]
    return await _sit_down(request, game, terms, pieces, clan, {clan: body.name or ""})


def _chosen_set(database: Database, body: NewGame) -> tuple[GameSet, Pieces]:
    if body.set is None:
        game_set = default_set()
    elif isinstance(body.set, str):
        game_set = stored_set(database, body.set)
    elif isinstance(body.set, dict):
        game_set = GameSet.from_json(body.set)
    else:
        raise BadInput(phrase("server.body.wrong", field='"set"', value=quoted(body.set)))
    if body.edition is not None:
        game_set = game_set.with_edition(body.edition)
    game_set = game_set.with_rules(body.rules or {})
    # The pictures stay in the database, or each game in memory would hold them.
    return GameSet.from_json(game_set.to_json()), Pieces.of(game_set)


@router.post("/records")
async def open_record(
    request: Request, opponent: str | None = None, clan: Clan | None = None
) -> dict[str, str]:
    data = await _charged_body(request, MAX_RECORD_BYTES)
    if opponent:
        # Whoever has the record knows both hands, so it cannot be played on against a friend.
        _require_opponent(opponent, (SHARED, *bots.LEVELS))
    record = await asyncio.to_thread(parse_record, data)
    await services_of(request).computer.engine.loaded()
    game = await asyncio.to_thread(Game.from_record, record)
    resigned = record.get("resigned") if record.get("resigned") in CLANS else None
    resigned = None if game.result else resigned
    levels = {c: _noted(record, c, "level") for c in CLANS}
    computer = next((c for c in CLANS if levels[c] in bots.LEVELS), None)
    opponent = opponent or (levels[computer] if computer else SHARED)
    seat = clan or (rival(computer) if computer else CLANS[0])
    names = {c: _noted(record, c, "name") for c in CLANS}
    pieces = Pieces.of(game.game_set)
    game = game if resigned else actions.roll_on(game)
    seat = CLANS[0] if opponent == SHARED else seat
    return await _sit_down(
        request, game, Terms(opponent, pieces.key), pieces, seat, names, resigned
    )


def _noted(record: dict[str, Any], clan: str, field: str) -> str:
    """What a record says of a player. Other programs may use the key in ways of their own."""
    value: Any = record
    for key in ("players", clan, field):
        value = value.get(key) if isinstance(value, dict) else None
    return one_line(value[:MAX_NAME]) if isinstance(value, str) else ""


async def _charged_body(request: Request, limit: int) -> bytes:
    allowance = services_of(request).new_games
    allowance.spend(address_of(request))
    data = await read_body(request, limit)
    allowance.spend(address_of(request), len(data) // BYTES_A_GAME)
    return data


def _require_opponent(opponent: str, known: tuple[str, ...]) -> None:
    if opponent not in known:
        raise BadInput(
            phrase("server.unknown_opponent", name=quoted(opponent), known=", ".join(known))
        )


async def _sit_down(
    request: Request,
    game: Game,
    terms: Terms,
    pieces: Pieces,
    clan: str,
    names: dict[str, str],
    resigned: str | None = None,
) -> dict[str, str]:
    token = new_token()
    seats = {c: Seat(hashed(token), names.get(c, "")) for c in CLANS}
    if terms.opponent != SHARED:
        seats[rival(clan)] = Seat(level=None if terms.opponent == HUMAN else terms.opponent)
    # Never a game between people: its other player may be an owner too.
    terms = replace(terms, owned=is_owner(request) and terms.opponent != HUMAN)
    room = Room(new_game_id(), terms, game, seats, resigned=resigned)
    await services_of(request).registry.open(room, pieces)
    return {"id": room.id, "clan": clan, "token": token}


@router.post("/games/{game_id}/join")
async def join(request: Request, game_id: str) -> dict[str, str]:
    body = await body_of(request, Join)
    table = await services_of(request).registry.table(game_id)
    token = body.token or new_token()
    seat = Seat(hashed(token), body.name or "")
    seats = (await table.change(lambda s: actions.join(s, seat))).seats
    clan = next(clan for clan in CLANS if seats[clan].token_hash == seat.token_hash)
    return {"id": game_id, "clan": clan, "token": token}


@router.post("/games/{game_id}/rematch")
async def rematch(request: Request) -> dict[str, str | None]:
    visit = await visit_of(request)
    seat = visit.player
    services_of(request).new_games.spend(address_of(request))
    game_id = await visit.table.rematch(seat, new_game_id())
    clan = seat if visit.table.room.shared else rival(seat)
    return {"id": game_id, "clan": clan, "token": token_of(request)}


@router.post("/games/list")
async def list_games(request: Request) -> dict[str, Any]:
    services = services_of(request)
    tokens = {seat.id: seat.token for seat in (await body_of(request, Listing)).seats}
    found = await asyncio.to_thread(
        store.listed, services.database, list(tokens), owned=is_owner(request)
    )
    games = []
    for game in found:
        token = tokens.get(game.id) or token_of(request) or ""
        if seat := services.owners.seat_of(token, game.terms, game.seats):
            games.append(_entry(game, seat, token))
    return {"games": games}


def _entry(game: store.Listed, seat: str, token: str) -> dict[str, Any]:
    awaited = game.summary["awaited"]
    return {
        "id": game.id,
        "token": token,
        "clan": seat,
        "opponent": game.terms.opponent,
        "edition": game.terms.edition,
        "players": {clan: player.to_json() for clan, player in game.seats.items()},
        **game.summary,
        "your_turn": bool(awaited) if game.terms.opponent == SHARED else seat in awaited,
        "updated": int(game.updated),
    }
