"""A game in memory: it takes one change at a time, stores it, and only then shows it."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic_core import to_json

from kami.room import actions
from kami.room.room import Decision, Room
from kami.room.seat_view import Reader, state
from kami.server.games.bot_pool import BotPool, ReviewJob
from kami.server.http.errors import HttpError, http_error, logger
from kami.server.storage import games as store
from kami.server.storage.database import Database, Write
from kami.sets import CLANS
from kami.words import phrase

BACKLOG = 32  # changes that a slow watcher is shown one by one; it skips any before them
LONG_GAME = 2000  # events, past which work on a game would hold up the others
RETRY_SECONDS = 2.0

T = TypeVar("T")


class Watcher:
    """One push channel's queue."""

    def __init__(self, seat: str | None) -> None:
        self.seat = seat
        self._unseen: deque[Room] = deque(maxlen=BACKLOG)
        self._news = asyncio.Event()

    def tell(self, room: Room) -> None:
        self._unseen.append(room)
        self._news.set()

    async def next(self) -> Room:
        while not self._unseen:
            self._news.clear()
            await self._news.wait()
        return self._unseen.popleft()


class LiveGame:
    def __init__(self, room: Room, database: Database, computer: BotPool) -> None:
        self.room = room
        self._database = database
        self._computer = computer
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._present: set[str] = set()
        self._shown: tuple[object, bytes] | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._hint: tuple[Room, asyncio.Task[list[dict[str, Any]]]] | None = None
        self._review: ReviewJob | None = None
        self._wake_computer()

    async def change(self, change: Callable[[Room], Room]) -> Room:
        async with self._lock:
            return await self._commit(await self._work(change, self.room))

    async def decide(self, decision: Decision, change: Callable[[Room], Room]) -> Room:
        """A change under a seat's `n`. Sent again, it succeeds and does nothing."""
        async with self._lock:
            room = self.room
            if decision.n == room.n[decision.seat]:
                after = await self._work(change, room)
                return await self._commit(actions.decided(after, decision))
        old = 0 <= decision.n < room.n[decision.seat]
        if old and await asyncio.to_thread(store.was_decided, self._database, room.id, decision):
            return self.room
        raise HttpError(409, phrase("server.stale"))

    async def rematch(self, seat: str, new_id: str) -> str:
        """The id of the next game: the one that the other player asked for, or else a new one."""
        async with self._lock:
            if self.room.rematch:
                return self.room.rematch
            after, following = actions.rematch(self.room, seat, new_id)
            await self._commit(after, also=lambda sql: store.insert(sql, following))
            return new_id

    async def _commit(self, after: Room, also: Write = lambda _: None) -> Room:
        before = self.room

        def write(sql: sqlite3.Connection) -> None:
            store.save(sql, before, after)
            also(sql)

        if after is not before:
            await self._database.write(write)
            self.room = after
            self._tell_all()
            self._wake_computer()
        return after

    async def _work(self, work: Callable[[Room], T], room: Room) -> T:
        if room.length > LONG_GAME:
            return await asyncio.to_thread(work, room)
        return work(room)

    async def show(self, room: Room, reader: Reader) -> bytes:
        """The state as JSON. A mover is sent the same one twice: as the answer, and as a push."""
        present = self._present
        key = room.version, reader, present
        if self._shown and self._shown[0] == key:
            return self._shown[1]
        shown = await self._work(lambda s: to_json(state(s, reader, present)), room)
        if room.decision and room.decision.seat == reader.seat:
            self._shown = key, shown
        return shown

    @contextmanager
    def watched(self, seat: str | None) -> Iterator[Watcher]:
        watcher = Watcher(seat)
        self._watchers.add(watcher)
        if not self._count_present():
            watcher.tell(self.room)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)
            self._count_present()

    def _count_present(self) -> bool:
        """Tells everyone if a player came or went, and says whether one did."""
        present = {watcher.seat for watcher in self._watchers if watcher.seat}
        if present and self.room.shared:
            present = set(CLANS)
        if present == self._present:
            return False
        self._present = present
        self._tell_all()
        return True

    def _tell_all(self) -> None:
        for watcher in self._watchers:
            watcher.tell(self.room)

    def _wake_computer(self) -> None:
        if self.room.level_to_act and self._thinking is None:
            self._thinking = self._computer.start(self._let_computer_play())

    async def _let_computer_play(self) -> None:
        choices = 0
        while level := self.room.level_to_act:
            game = self.room.game
            try:
                event = await self._computer.choose(level, game, choices)
                async with self._lock:
                    # A message or an early commit leaves the choice good; a resignation does not.
                    if self.room.game is game and self.room.level_to_act:
                        await self._commit(actions.play(self.room, game.to_act, [event]))
                choices += 1
            except Exception as error:
                if http_error(error).status != 503:
                    logger.error("The computer failed to choose (%s).", type(error).__name__)
                    break
                await asyncio.sleep(RETRY_SECONDS)
        self._thinking = None

    async def hint(self, room: Room) -> list[dict[str, Any]]:
        """However often it is asked for, a decision's hint is worked out once."""
        if self._hint is None or self._hint[0].game is not room.game:
            self._hint = room, self._computer.start(self._computer.advise(room.game))
        return await asyncio.shield(self._hint[1])

    def review(self) -> ReviewJob:
        if self._review is None:
            self._review = self._computer.review(self.room.game)
        return self._review
