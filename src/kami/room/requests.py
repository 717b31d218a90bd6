"""The table of requests that every host answers, and what each one does. See docs/http.md.

A transport finds a request's row, and hands `answer` the address's values and the body's bytes.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from kami.game import Game
from kami.game.records import MAX_RECORD_BYTES, parse_record
from kami.room import actions, starting
from kami.room.deal import DEAL_RANK, Deal
from kami.room.errors import Conflict, NotFound, NotSeated
from kami.room.fields import Expected, checked_address, checked_body
from kami.room.host import Host
from kami.room.hosted_room import Action, HostedRoom
from kami.room.puzzling import PuzzleTry
from kami.room.room import HUMAN, Room, Seat
from kami.room.seat_view import Reader, open_position, record_for
from kami.room.shapes import TakenDeal, TakenSeat
from kami.room.text import MAX_MESSAGE, MAX_PLAYER_NAME
from kami.sets import CLANS
from kami.words import phrase

MAX_BODY = 64 * 2**10


@dataclass(frozen=True)
class Asked:
    """One request, with its values checked."""

    host: Host
    language: str
    values: Mapping[str, Any]
    file: bytes  # the body as it came


@dataclass(frozen=True)
class AskedOfGame(Asked):
    game: HostedRoom
    seat: str | None  # None for a spectator

    @property
    def player(self) -> str:
        if self.seat is None:
            raise NotSeated(phrase("server.players_only"))
        return self.seat

    async def state(self, room: Room) -> object:
        return await self.game.show(room, Reader(self.seat, self.language, self.values["since"]))

    async def change(self, action: Action) -> object:
        return await self.state(await self.game.change(action))


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str  # under /api
    who: str  # ANYONE, WATCHER or PLAYER
    action: Callable[[Any], Awaitable[object]]
    body: Mapping[str, Expected] | None = None  # None if it takes no JSON
    address: Mapping[str, Expected] = field(default_factory=dict)
    largest: int = MAX_BODY  # bytes in its body
    rate: str | None = None  # the name of its rate limit, which only the server applies


ANYONE = "anyone"  # Anyone may ask, and a token is ignored.
WATCHER = "watcher"  # a player of the game, or a spectator
PLAYER = "player"


async def answer(
    endpoint: Endpoint, host: Host, language: str, address: Mapping[str, str], data: bytes
) -> object:
    """Carries out a request.

    The answer is JSON values, or bytes that are JSON already, or None if there is nothing to say.
    """
    values = {"game_id": address.get("game_id"), **checked_address(address, endpoint.address)}
    asked = Asked(host, language, values, data)
    if endpoint.who != ANYONE:
        game = await host.game(address["game_id"])
        asked = AskedOfGame(host, language, values, data, game, host.seat_in(game.room))
        if endpoint.who == PLAYER:
            _ = asked.player
    if endpoint.body is not None:
        check = partial(checked_body, data, endpoint.body)
        values |= await host.work(check) if len(data) > MAX_BODY else check()
    return await endpoint.action(asked)


# Ways into a game


async def _new_game(asked: Asked) -> TakenSeat:
    host, values = asked.host, asked.values
    chosen, (token, token_hash) = await host.chosen_set(values), host.new_token(values["token"])
    terms = replace(chosen.terms, opponent=values["opponent"])
    founder = starting.Founder(token_hash, values["clan"], values["name"])
    room = await host.work(
        lambda: starting.new_room(starting.new_room_id(), terms, chosen.game_set, founder)
    )
    return _taken(await chosen.open(room), token, token_hash)


async def _deal(asked: Asked) -> TakenDeal:
    """Begins a token's one try at a deal, or else finds the try that it has begun."""
    host, values = asked.host, asked.values
    chosen = await host.chosen_set({**values, "rules": None})
    deal = await host.work(lambda: Deal.of(chosen.game_set, values["date"]))
    if values["set_key"] not in (None, deal.set_key):
        raise NotFound(phrase("deal.refused.other_set"))
    token, token_hash = host.new_token(values["token"])
    # All seats on a site have one token, so the id comes from the token that was asked for.
    room_id = deal.room_id(values["token"] or token)
    terms = replace(chosen.terms, opponent=DEAL_RANK, deal=deal)
    founder = starting.Founder(token_hash, deal.clan)
    new = await host.work(lambda: starting.new_room(room_id, terms, chosen.game_set, founder))
    with suppress(Conflict):  # The try began earlier, or just now in another tab.
        await chosen.open(new)
    room = (await host.game(room_id)).room
    return {**_taken(room, token, token_hash), "deal": (room.terms.deal or deal).to_json()}


async def _open_record(asked: Asked) -> TakenSeat:
    host, values = asked.host, asked.values
    game = await host.work(lambda: Game.from_record(parse_record(asked.file)))
    chosen, (token, token_hash) = await host.set_like(game.game_set), host.new_token(None)
    if chosen.game_set is not game.game_set:
        game = Game.from_record(game.record() | chosen.game_set.to_json())
    terms = replace(chosen.terms, opponent=values["opponent"])
    founder = starting.Founder(token_hash, values["clan"])
    room = await host.work(
        lambda: starting.room_from_game(starting.new_room_id(), terms, game, founder)
    )
    return _taken(await chosen.open(room), token, token_hash)


async def _retry(asked: Asked) -> TakenSeat:
    host, count = asked.host, asked.values["count"]
    old, (token, token_hash) = await host.game(asked.values["game_id"]), host.new_token(None)
    room = await host.work(
        lambda: starting.room_to_retry(starting.new_room_id(), old.room, count, token_hash)
    )
    await host.open_beside(old, room)
    return _taken(room, token, token_hash)


async def _join(asked: Asked) -> TakenSeat:
    game = await asked.host.game(asked.values["game_id"])
    token, token_hash = asked.host.new_token(asked.values["token"])
    seat = Seat(token_hash, asked.values["name"])
    return _taken(await game.change(lambda room: actions.join(room, seat)), token, token_hash)


def _taken(room: Room, token: str, token_hash: str) -> TakenSeat:
    return {"id": room.id, "clan": str(room.seat_with(token_hash)), "token": token}


# Playing


async def _look(asked: AskedOfGame) -> object:
    return await asked.state(asked.game.room)


async def _play(asked: AskedOfGame) -> object:
    values = asked.values
    events = [*([] if values["event"] is None else [values["event"]]), *values["events"]]
    return await asked.state(await asked.game.play(asked.player, values["n"], events))


async def _undo(asked: AskedOfGame) -> object:
    return await asked.state(await asked.game.undo(asked.player, asked.values["n"]))


async def _curtain(asked: AskedOfGame) -> object:
    return await asked.change(lambda room: actions.set_curtain(room, asked.values["clan"]))


async def _resign(asked: AskedOfGame) -> object:
    return await asked.change(lambda room: actions.resign(room, asked.player, asked.values["clan"]))


async def _cancel(asked: AskedOfGame) -> object:
    return await asked.change(lambda room: actions.cancel(room, asked.player))


async def _say(asked: AskedOfGame) -> object:
    text, key = asked.values["text"], asked.values["key"]
    return await asked.change(lambda room: actions.say(room, asked.player, text, key))


async def _rematch(asked: AskedOfGame) -> object:
    if asked.values["answer"] == "yes":
        return await asked.state(
            await asked.game.want_rematch(asked.player, starting.new_room_id())
        )
    declines = asked.values["answer"] == "decline"
    action = actions.decline_rematch if declines else actions.withdraw_rematch
    return await asked.change(lambda room: action(room, asked.player))


# Learning from a game, and telling its designer


async def _record(asked: AskedOfGame) -> object:
    return await asked.host.work(lambda: record_for(asked.game.room, asked.seat))


async def _hint(asked: AskedOfGame) -> object:
    return await asked.game.hint(asked.player)


async def _review(asked: AskedOfGame) -> object:
    return await asked.game.review(asked.seat)


async def _position(asked: AskedOfGame) -> object:
    return await asked.host.work(lambda: open_position(asked.game.room, asked.values["count"]))


async def _sandbox(asked: Asked) -> object:
    host, values = asked.host, asked.values
    game = await host.work(lambda: starting.tried_game(values["record"], values["events"]))
    reader, art = Reader(values["clan"], asked.language, since=0), host.sandbox_art(game.game_set)
    return await host.work(lambda: starting.sandbox(game, reader, art))


async def _puzzle(asked: Asked) -> object:
    tried = await _puzzle_try(asked, asked.values["events"])
    if tried.is_finished:
        await asked.host.await_master()
    return await asked.host.work(tried.view)


async def _puzzle_answer(asked: Asked) -> object:
    tried = await _puzzle_try(asked, ())
    await asked.host.await_master()
    return await asked.host.work(tried.answer)


async def _puzzle_try(asked: Asked, events: Sequence[str]) -> PuzzleTry:
    host, values = asked.host, asked.values
    hosted = await host.puzzle_set(values["set"], values["edition"])
    return await host.work(lambda: PuzzleTry(hosted, values["id"], events, asked.language))


async def _questions(asked: AskedOfGame) -> object:
    return await asked.host.questions(asked.game)


async def _feedback(asked: AskedOfGame) -> object:
    form = {name: asked.values[name] for name in _FORM}
    return await asked.host.take_feedback(asked.game, asked.player, form, asked.language)


# The table

_GAME = "games/{game_id}"
_NUMBER = Expected("int", required=True)
_CLAN = Expected(CLANS)
_EVENTS = Expected("strings", ())
_SINCE = {"since": Expected("int")}
_SEAT = {"name": Expected("string", "", longest=MAX_PLAYER_NAME), "token": Expected("token")}
_NEW_GAME = {
    "opponent": Expected("string", HUMAN),
    "clan": _CLAN,
    "set": Expected("set"),
    "edition": Expected("string"),
    "rules": Expected("dict"),
    **_SEAT,
}
_DEAL = {
    "date": Expected("string", longest=10),
    "set_key": Expected("string", longest=40),
    "set": Expected("string"),
    **{name: _NEW_GAME[name] for name in ("edition", "token")},
}
_OPENING = {"opponent": Expected("string", ""), "clan": _CLAN}
_PLAY = {"n": _NUMBER, "event": Expected("string"), "events": _EVENTS}
_MESSAGE = {
    "text": Expected("string", required=True, longest=MAX_MESSAGE),
    "key": Expected("string", longest=40),
}
_REMATCH = {"answer": Expected(("yes", "decline", "withdraw"), "yes")}
_SANDBOX = {
    "record": Expected("dict", required=True),
    "clan": Expected(CLANS, required=True),
    "events": _EVENTS,
}
_PUZZLE = {
    "id": Expected("string", required=True),
    **{name: _DEAL[name] for name in ("set", "edition")},
}
_FORM = {
    "answers": Expected("dict", required=True),
    "clan": _CLAN,
    "minutes": Expected("int", 0),
    "hints": Expected("int", 0),
}

ENDPOINTS = (
    Endpoint("POST", "games", ANYONE, _new_game, _NEW_GAME, largest=2 * 2**20, rate="games"),
    Endpoint("POST", "deals", ANYONE, _deal, _DEAL, rate="games"),
    Endpoint("POST", "records", ANYONE, _open_record, None, _OPENING, MAX_RECORD_BYTES, "games"),
    Endpoint("POST", f"{_GAME}/retry", ANYONE, _retry, {"count": _NUMBER}, rate="games"),
    Endpoint("POST", f"{_GAME}/join", ANYONE, _join, _SEAT),
    Endpoint("GET", _GAME, WATCHER, _look, None, _SINCE),
    Endpoint("POST", f"{_GAME}/events", PLAYER, _play, _PLAY, _SINCE),
    Endpoint("POST", f"{_GAME}/undo", PLAYER, _undo, {"n": _NUMBER}, _SINCE),
    Endpoint("POST", f"{_GAME}/curtain", PLAYER, _curtain, {"clan": _CLAN}, _SINCE),
    Endpoint("POST", f"{_GAME}/resign", PLAYER, _resign, {"clan": _CLAN}, _SINCE),
    Endpoint("POST", f"{_GAME}/cancel", PLAYER, _cancel, None, _SINCE),
    Endpoint("POST", f"{_GAME}/messages", PLAYER, _say, _MESSAGE, _SINCE, rate="messages"),
    Endpoint("POST", f"{_GAME}/rematch", PLAYER, _rematch, _REMATCH, _SINCE, rate="games"),
    Endpoint("GET", f"{_GAME}/record", WATCHER, _record),
    Endpoint("GET", f"{_GAME}/hint", PLAYER, _hint),
    Endpoint("GET", f"{_GAME}/review", WATCHER, _review),
    Endpoint("GET", f"{_GAME}/positions/{{count}}", WATCHER, _position, None, {"count": _NUMBER}),
    Endpoint("POST", "sandbox", ANYONE, _sandbox, _SANDBOX),
    Endpoint("POST", "puzzle", ANYONE, _puzzle, {**_PUZZLE, "events": _EVENTS}),
    Endpoint("POST", "puzzle/answer", ANYONE, _puzzle_answer, _PUZZLE),
    Endpoint("GET", f"{_GAME}/questions", WATCHER, _questions),
    Endpoint("POST", f"{_GAME}/feedback", PLAYER, _feedback, _FORM, {}, 2 * MAX_BODY, "feedback"),
)
