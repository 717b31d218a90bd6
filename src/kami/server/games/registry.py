"""The tables in use. A game enters memory when it is asked for, and leaves once it is idle."""

import asyncio
import sqlite3
import time
from collections import OrderedDict
from typing import NamedTuple
from weakref import WeakValueDictionary

from kami.room.room import Room
from kami.server.games.bot_pool import BotPool
from kami.server.games.live_game import LiveGame
from kami.server.storage import games as store
from kami.server.storage.database import Database
from kami.server.storage.sets import Pieces

IDLE_SECONDS = 120.0
# Memory grows with a game's events, and a table by itself weighs about as much as 100 of them.
TABLE_WEIGHT = 100
MAX_RECENT_WEIGHT = 400_000


class _Use(NamedTuple):
    table: LiveGame
    time: float
    weight: int


class Registry:
    def __init__(self, database: Database, computer: BotPool) -> None:
        self._database = database
        self._computer = computer
        # While a request, a channel or the computer holds a table, it is the game's only one.
        self._tables: WeakValueDictionary[str, LiveGame] = WeakValueDictionary()
        self._recent: OrderedDict[str, _Use] = OrderedDict()
        self._weight = 0
        self._loading: dict[str, asyncio.Task[LiveGame]] = {}

    def __len__(self) -> int:
        return len(self._tables)

    async def open(self, room: Room, pieces: Pieces) -> None:
        """Stores a new game."""

        def write(sql: sqlite3.Connection) -> None:
            pieces.save(sql)
            store.insert(sql, room)

        await self._database.write(write)
        # An owner's list may have led someone to it already.
        if room.id not in self._tables and room.id not in self._loading:
            self._touch(self._seat(room))

    async def table(self, game_id: str) -> LiveGame:
        table = self._tables.get(game_id)
        if table is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            table = await asyncio.shield(self._loading[game_id])
        self._touch(table)
        return table

    async def _load(self, game_id: str) -> LiveGame:
        try:
            await self._computer.engine.loaded()
            return self._seat(await asyncio.to_thread(store.load, self._database, game_id))
        finally:
            del self._loading[game_id]

    def _seat(self, room: Room) -> LiveGame:
        table = self._tables[room.id] = LiveGame(room, self._database, self._computer)
        return table

    def _touch(self, table: LiveGame) -> None:
        self._release(table.room.id)
        use = _Use(table, time.monotonic(), TABLE_WEIGHT + table.room.length)
        while self._recent and self._weight + use.weight > MAX_RECENT_WEIGHT:
            self._release(next(iter(self._recent)))
        self._recent[table.room.id] = use
        self._weight += use.weight

    def _release(self, game_id: str) -> None:
        if use := self._recent.pop(game_id, None):
            self._weight -= use.weight

    def release_idle(self, seconds: float = IDLE_SECONDS) -> None:
        last = time.monotonic() - seconds
        while self._recent and next(iter(self._recent.values())).time <= last:
            self._release(next(iter(self._recent)))

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            self.release_idle()
