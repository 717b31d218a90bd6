"""The tables in use. A game enters memory when it is asked for, and leaves once it is idle."""

import asyncio
import sqlite3
import time
from collections import OrderedDict
from weakref import WeakValueDictionary

from kami.server import store
from kami.server.computer import Computer
from kami.server.database import Database
from kami.server.pieces import Pieces
from kami.server.sitting import Sitting
from kami.server.table import Table

IDLE_SECONDS = 120.0
MAX_IDLE = 1000


class Hall:
    def __init__(self, database: Database, computer: Computer) -> None:
        self._database = database
        self._computer = computer
        # While a request, a channel or the computer holds a table, it is the game's only one.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[float, Table]] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Table]] = {}

    def __len__(self) -> int:
        return len(self._tables)

    async def open(self, sitting: Sitting, pieces: Pieces) -> None:
        """Stores a new game."""

        def write(sql: sqlite3.Connection) -> None:
            pieces.save(sql)
            store.insert(sql, sitting)

        await self._database.write(write)
        # An owner's list may have led someone to it already.
        if sitting.id not in self._tables and sitting.id not in self._loading:
            self._touch(self._seat(sitting))

    async def table(self, game_id: str) -> Table:
        table = self._tables.get(game_id)
        if table is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            table = await asyncio.shield(self._loading[game_id])
        self._touch(table)
        return table

    async def _load(self, game_id: str) -> Table:
        try:
            await self._computer.engine.loaded()
            return self._seat(await asyncio.to_thread(store.load, self._database, game_id))
        finally:
            del self._loading[game_id]

    def _seat(self, sitting: Sitting) -> Table:
        table = self._tables[sitting.id] = Table(sitting, self._database, self._computer)
        return table

    def _touch(self, table: Table) -> None:
        self._recent[table.sitting.id] = time.monotonic(), table
        self._recent.move_to_end(table.sitting.id)
        if len(self._recent) > MAX_IDLE:
            self._recent.popitem(last=False)

    def release_idle(self, seconds: float = IDLE_SECONDS) -> None:
        last = time.monotonic() - seconds
        while self._recent and next(iter(self._recent.values()))[0] <= last:
            self._recent.popitem(last=False)

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            self.release_idle()
