"""A room on the server, with the push channels that watch it."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar, cast

from pydantic_core import to_json

from kami.game import Game
from kami.game.shapes import View
from kami.room.host import BotRunner, Storage
from kami.room.hosted_room import HostedRoom
from kami.room.room import Room
from kami.room.seat_view import Reader, seat_view
from kami.server.storage.sets import art_address
from kami.sets import CLANS

BACKLOG = 32  # changes that a slow watcher is shown one by one; it skips any before them
LONG_GAME = 2000  # events, past which work on a game would hold up the others

_BULK = ("rules", "tiles", "cards", "patrons", "powers", "map", "bag")
_VIEW_OPENS = b'{"view":{'  # a state's first field

T = TypeVar("T")


class _Public(NamedTuple):
    """A spectator's view. Its bulk is the same for every seat, and is written as JSON once."""

    game: Game
    rest: View
    bulk: bytes  # fields, with no braces around them

    @classmethod
    def of(cls, game: Game) -> "_Public":
        rest = dict(game.view(None))
        bulk = to_json({name: rest.pop(name) for name in _BULK})
        return cls(game, cast(View, rest), bulk[1:-1])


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
        self._public: _Public | None = None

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
        shown = await self.work_on(room, lambda _: self._as_json(room, reader, present))
        if room.decision and room.decision.seat == reader.seat:
            self._shown = key, shown
        return shown

    def _as_json(self, room: Room, reader: Reader, present: set[str]) -> bytes:
        public = self._public
        if public is None or public.game is not room.game:
            public = self._public = _Public.of(room.game)
        shown = seat_view(room, reader, present, art_address(room.terms.pieces), public.rest)
        return b"".join((_VIEW_OPENS, public.bulk, b",", to_json(shown).removeprefix(_VIEW_OPENS)))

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
