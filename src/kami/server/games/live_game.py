"""A room on the server, with the push channels that watch it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic_core import to_json

from kami.room.host import BotRunner, Storage
from kami.room.hosted_room import HostedRoom
from kami.room.room import Room
from kami.room.seat_view import Reader, seat_view
from kami.server.storage.sets import art_address
from kami.sets import CLANS

BACKLOG = 32  # changes that a slow watcher is shown one by one; it skips any before them
LONG_GAME = 2000  # events, past which work on a game would hold up the others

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


class LiveGame(HostedRoom):
    def __init__(self, room: Room, storage: Storage, bots: BotRunner) -> None:
        super().__init__(room, storage, bots)
        self._watchers: set[Watcher] = set()
        self._present: set[str] = set()
        self._shown: tuple[object, bytes] | None = None

    def changed(self) -> None:
        for watcher in self._watchers:
            watcher.tell(self.room)

    async def work_on(self, room: Room, work: Callable[[Room], T]) -> T:
        return await asyncio.to_thread(work, room) if room.length > LONG_GAME else work(room)

    async def show(self, room: Room, reader: Reader) -> bytes:
        """The state as JSON. A mover is sent the same one twice: as the answer, and as a push."""
        present = self._present
        key = room.version, reader, present
        if self._shown and self._shown[0] == key:
            return self._shown[1]
        art = art_address(room.terms.pieces)
        shown = await self.work_on(room, lambda _: to_json(seat_view(room, reader, present, art)))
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
        self.changed()
        return True
