"""Rooms as the browser keeps them: one JSON text for each, rewritten at every change."""

import json
import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any, Protocol

from kami.browser_host.catalogue import Source
from kami.game import Game
from kami.room.errors import Conflict
from kami.room.listing import Listed
from kami.room.room import Decision, Room, Seat, Terms
from kami.words import BadInput, phrase

FORMAT = 1
TOKEN = "here"  # every game in a browser is its owner's, so a seat needs no secret

_PLAIN = ("held", "resigned", "lifted", "rematch_by", "rematch_declined", "rematch")


class BrowserDatabase(Protocol):
    """web/client/site/store.js. Other tabs use the same one."""

    def read(self, game_id: str, version: int) -> Awaitable[str]:
        """A game's text if it is past this version, or else ""."""

    def find(self, key: str) -> Awaitable[str]:
        """The text of any game whose set has this `play_key`, or else ""."""

    def write(self, games: str) -> Awaitable[bool]:
        """All or none of a JSON list of entries. False if the first is at its version already."""


def seat_of(room: Room) -> str:
    return str(room.seat_with(TOKEN))


def stored_text(room: Room, source: Source) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "id": room.id,
            "source": source,
            "terms": asdict(room.terms),
            "record": room.game.record(),
            "seats": {clan: asdict(seat) for clan, seat in room.seats.items()},
            "kept": room.kept,
            "n": room.n,
            **{name: getattr(room, name) for name in _PLAIN},
        }
    )


def read_stored(text: str) -> tuple[Room, Source]:
    try:
        data = json.loads(text)
        if data["format"] <= FORMAT:
            return _room(data), data["source"]
    except (ValueError, LookupError, TypeError):
        raise BadInput(phrase("server.damaged")) from None
    raise BadInput(phrase("page.site.updated"))


def _room(data: dict[str, Any]) -> Room:
    return Room(
        id=data["id"],
        terms=Terms(**data["terms"]),
        game=Game.from_record(data["record"]),
        seats={clan: Seat(**seat) for clan, seat in data["seats"].items()},
        kept=tuple(data["kept"]),
        n=data["n"],
        **{name: data[name] for name in _PLAIN},
    )


class BrowserStorage:
    """One game's `Storage`."""

    def __init__(
        self, database: BrowserDatabase, source: Source, on_conflict: Callable[[str], object]
    ) -> None:
        self._database = database
        self._on_conflict = on_conflict
        self.source = source

    async def save(self, before: Room | None, after: Room, rematch: Room | None = None) -> None:
        rooms = [after, rematch] if rematch else [after]
        if not await self._database.write(json.dumps([self._entry(room) for room in rooms])):
            self._on_conflict(after.id)  # the other tab may have closed before it could tell
            raise Conflict(phrase("server.stale"))

    def _entry(self, room: Room) -> dict[str, Any]:
        """The page itself reads `listed` and `files`, and never the text, which has the hands."""
        return {
            "id": room.id,
            "version": room.version,
            "key": room.terms.workshop_set,
            "text": stored_text(room, self.source),
            "listed": Listed.of(room, time.time()).entry(seat_of(room), TOKEN),
            "files": [self.source["art"], self.source["rulebook"]],
        }

    async def was_decided(self, room_id: str, decision: Decision) -> bool:
        return False  # the page then looks again, which costs nothing here
