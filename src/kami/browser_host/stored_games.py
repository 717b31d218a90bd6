"""Rooms as the browser keeps them: one JSON text for each, rewritten at every change."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from kami.browser_host.catalogue import Source
from kami.browser_host.letters.letter_room import LetterRoom, Post
from kami.room.errors import Conflict
from kami.room.listing import Listed
from kami.room.room import Decision, Room
from kami.room.stored_form import room_from, stored_form
from kami.words import BadInput, phrase

FORMAT = 3  # A game with a friend is stored in format 2, a deal in 3, and any other game in 1.
TOKEN = "here"  # every game in a browser is its owner's, so a seat needs no secret


class BrowserDatabase(Protocol):
    """The worker hands this in from web/client/site/store.js. Other tabs use the same one."""

    def read(self, game_id: str, version: int) -> Awaitable[str]:
        """Gives a game's text if the stored game is past this version, or else ""."""

    def find(self, key: str) -> Awaitable[str]:
        """Gives the text of any game whose set has this `play_key`, or else ""."""

    def write(self, games: str) -> Awaitable[bool]:
        """Stores a JSON list of games, and returns whether it did.

        It stores nothing if the first game is already stored at that version or a later one.
        """

    def review(self, game_id: str) -> Awaitable[str]:
        """Gives the text that `keep` stored for a game, or else ""."""

    def keep(self, game_id: str, review: str) -> Awaitable[None]:
        """Stores a game's review, if the browser will have it."""


def seat_of(room: Room) -> str:
    return str(room.seat_with(TOKEN))


def stored_text(room: Room, source: Source) -> str:
    post = {"format": 2, "post": room.post.to_json()} if isinstance(room, LetterRoom) else {}
    earliest = 3 if room.terms.deal else 1
    return json.dumps({"format": earliest, "source": source, **stored_form(room), **post})


def stored_entry(room: Room, source: Source, updated: float) -> dict[str, Any]:
    """Builds a room's stored entry.

    The page reads only `listed` and `files`, because the text has both hands.
    """
    listed = Listed.of(room, updated).entry(seat_of(room), TOKEN)
    if isinstance(room, LetterRoom):
        listed["post"] = room.listed_post()
    return {
        "id": room.id,
        "version": room.version,
        "key": room.terms.workshop_set,
        "text": stored_text(room, source),
        "listed": listed,
        "files": [source["art"], source["rulebook"]],
    }


def read_stored(text: str) -> tuple[Room, Source]:
    try:
        data = json.loads(text)
        if data["format"] <= FORMAT:
            room = room_from(data)
            if data["format"] == 2:
                room = LetterRoom.of(room, Post.from_json(data["post"]))
            return room, data["source"]
    except (ValueError, LookupError, TypeError):
        raise BadInput(phrase("server.damaged")) from None
    raise BadInput(phrase("page.site.updated"))


class BrowserStorage:
    """The `Storage` of one game."""

    def __init__(
        self, database: BrowserDatabase, source: Source, on_conflict: Callable[[str], object]
    ) -> None:
        self._database = database
        self._on_conflict = on_conflict
        self._decisions: set[Decision | None] = set()
        self.source = source

    async def save(self, before: Room | None, after: Room, rematch: Room | None = None) -> None:
        rooms = [after, rematch] if rematch else [after]
        entries = [stored_entry(room, self.source, time.time()) for room in rooms]
        if not await self._database.write(json.dumps(entries)):
            self._on_conflict(after.id)  # the other tab may have closed before it could tell
            raise Conflict(phrase("server.stale"))
        self._decisions.add(after.decision)

    async def was_decided(self, room_id: str, decision: Decision) -> bool:
        """Whether this tab stored the decision. After another tab's, the page reloads the game."""
        return decision in self._decisions

    async def kept_review(self, room_id: str) -> str:
        return await self._database.review(room_id)

    async def keep_review(self, room: Room, text: str) -> None:
        await self._database.keep(room.id, text)
