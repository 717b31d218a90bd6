"""Answers the page as the server would: by the routes of docs/http.md that need no server."""

import json
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from kami.browser_host.browser_game import BrowserGame
from kami.browser_host.catalogue import Catalogue, SiteSet, Source
from kami.browser_host.stored_games import TOKEN, BrowserDatabase, BrowserStorage, read_stored
from kami.browser_host.worker_bots import WorkerBots
from kami.feedback.file import feedback_of
from kami.feedback.pasted import forum_text
from kami.feedback.questions import questions
from kami.game import Game
from kami.game.records import parse_record
from kami.room import actions, starting
from kami.room.errors import NotFound, status_of
from kami.room.room import HUMAN, Room, Terms
from kami.room.seat_view import Reader, open_position, record_for
from kami.room.shapes import SeatView, TakenSeat
from kami.sets import GameSet
from kami.sets.differences import play_key
from kami.words import BadInput, phrase

GAMES_KEPT = 8  # in memory, beside those that are watched or that the computer is playing

_logger = logging.getLogger("kami")


@dataclass(frozen=True)
class PageRequest:
    number: int
    path: str
    language: str
    body: dict[str, Any] = field(default_factory=dict)

    @property
    def since(self) -> int | None:
        since = dict(parse_qsl(self.path.partition("?")[2])).get("since")
        return None if since is None else int(since)


class BrowserHost:
    """Takes and sends JSON texts. An answer or a push has the `number` of its request."""

    def __init__(
        self, catalogue: str, database: BrowserDatabase, send: Callable[[str], object]
    ) -> None:
        self._catalogue = Catalogue(**json.loads(catalogue))
        self._database = database
        self._send = send
        self._bots = WorkerBots()
        self._games: dict[str, BrowserGame] = {}  # the last used comes last

    async def receive(self, text: str, file: bytes = b"") -> None:
        request = PageRequest(**json.loads(text))
        try:
            self._tell(request.number, status=200, body=await self._answer(request, bytes(file)))
        except BadInput as error:
            self._refuse(request, status_of(error), error)
        except Exception:
            _logger.exception("A request failed.")
            self._refuse(request, 500, BadInput(phrase("page.site.fault")))

    async def refresh(self, game_id: str) -> None:
        """When another tab has changed a game."""
        if game_id in self._games:
            await self._game(game_id)

    def _tell(self, number: int, **message: object) -> None:
        self._send(json.dumps({"number": number, **message}, default=list))

    def _refuse(self, request: PageRequest, status: int, error: BadInput) -> None:
        body = {"error": error.text(request.language), "code": error.faults[0].key}
        self._tell(request.number, status=status, body=body)

    async def _answer(self, request: PageRequest, file: bytes) -> object:
        body = request.body
        match request.path.partition("?")[0].split("/"):
            case ["games"]:
                return await self._new_game(body)
            case ["records"]:
                return await self._open_record(file)
            case ["sandbox"]:
                game = starting.tried_game(body["record"], body["events"])
                reader = Reader(body["clan"], request.language, since=0)
                return starting.sandbox(game, reader, self._catalogue.sandbox_art(game.game_set))
            case ["games", game_id, "retry"]:
                old = await self._game(game_id)
                room = starting.room_to_retry(_new_id(), old.room, body["count"], TOKEN)
                return await self._open(room, old.source)
            case ["games", game_id, *route]:
                return await _in_game(await self._game(game_id), route, request)
        raise NotFound(phrase("server.no_route"))

    async def _new_game(self, body: dict[str, Any]) -> TakenSeat:
        if body["opponent"] == HUMAN:
            raise NotFound(phrase("server.no_route"))
        chosen = self._catalogue.named(body.get("edition"))
        game_set = GameSet.from_json(chosen["set"])
        terms = Terms(body["opponent"], "", chosen["edition"], play_key(game_set))
        founder = starting.Founder(TOKEN, body.get("clan"))
        room = starting.new_room(_new_id(), terms, game_set, founder)
        return await self._open(room, chosen["source"])

    async def _open_record(self, file: bytes) -> TakenSeat:
        game = Game.from_record(parse_record(file))
        known = await self._set_like(game.game_set)
        # The drawings go by the order of the site's own pieces.
        game = Game.from_record({**game.record(), **known["set"]})
        terms = Terms("", "", known["edition"])
        room = starting.room_from_game(_new_id(), terms, game, starting.Founder(TOKEN))
        return await self._open(room, known["source"])

    async def _set_like(self, game_set: GameSet) -> SiteSet:
        """One of the site's, or else one that a game in this browser still has the drawings of."""
        key = play_key(game_set)
        for each in self._catalogue.sets:
            if play_key(GameSet.from_json(each["set"])) == key:
                return each
        if text := await self._database.find(key):
            room, source = read_stored(text)
            known = room.game.game_set.to_json()
            return {"edition": room.terms.edition, "set": known, "source": source}
        raise BadInput(phrase("page.site.other_set"))

    async def _open(self, room: Room, source: Source) -> TakenSeat:
        await self._storage(source).save(None, room)
        return {"id": room.id, "clan": self._host(room, source).seat, "token": TOKEN}

    async def _game(self, game_id: str) -> BrowserGame:
        known = self._games.get(game_id)
        text = await self._database.read(game_id, known.room.version if known else 0)
        game = self._games.get(game_id, known)  # another request may have been first
        if text and game:
            await game.catch_up(read_stored(text)[0])
        if game:
            return self._use(game)
        if not text:
            raise NotFound(phrase("page.site.no_game"))
        return self._host(*read_stored(text))

    def _host(self, room: Room, source: Source) -> BrowserGame:
        storage = self._storage(self._catalogue.current(source, room.game.game_set))
        return self._use(BrowserGame(room, storage, self._bots, self._push))

    def _storage(self, source: Source) -> BrowserStorage:
        return BrowserStorage(self._database, source, lambda id: self._bots.start(self.refresh(id)))

    def _push(self, number: int, state: SeatView) -> None:
        self._tell(number, state=state)

    def _use(self, game: BrowserGame) -> BrowserGame:
        self._games.pop(game.room.id, None)
        for old in list(self._games.values())[:-GAMES_KEPT]:
            if not (old.watchers or old.room.level_to_act):
                del self._games[old.room.id]
        self._games[game.room.id] = game
        return game


async def _in_game(game: BrowserGame, route: list[str], request: PageRequest) -> object:
    seat, body = game.seat, request.body
    reader = Reader(seat, request.language, request.since)
    match route:
        case []:
            pass
        case ["events"]:
            await game.play(seat, body["n"], body["events"])
        case ["undo"]:
            await game.undo(seat, body["n"])
        case ["curtain"]:
            await game.change(lambda room: actions.set_curtain(room, body["clan"]))
        case ["resign"]:
            await game.change(lambda room: actions.resign(room, seat, body.get("clan")))
        case ["rematch"]:
            await game.want_rematch(seat, _new_id())
        case _:
            return await _about_game(game, route, request)
    return game.shown(reader)


async def _about_game(game: BrowserGame, route: list[str], request: PageRequest) -> object:
    source, language = game.source, request.language
    match route:
        case ["live"]:
            game.watchers[request.number] = Reader(game.seat, language, request.since)
            game.changed()
            return None
        case ["leave", number]:
            return bool(game.watchers.pop(int(number), None))
        case ["hint"]:
            return await game.hint(game.seat)
        case ["review"]:
            return game.review()
        case ["positions", count]:
            return open_position(game.room, int(count))
        case ["record"]:
            return record_for(game.room, game.seat)
        case ["source"]:
            return source
        case ["questions"]:
            return questions()
        case ["feedback"]:
            form: Any = request.body
            file = feedback_of(
                game.room, game.seat, form, source["title"], source["version"], language
            )
            return {"file": file, "text": forum_text(file, language)}
    raise NotFound(phrase("server.no_route"))


def _new_id() -> str:
    return secrets.token_hex(12)
