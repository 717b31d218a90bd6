"""The games in use. A game enters memory when it is asked for, and leaves once it is idle."""

import asyncio
import time
from collections import OrderedDict
from typing import NamedTuple
from weakref import WeakValueDictionary

from kami.room.room import Room
from kami.server.games.bot_pool import BotPool
from kami.server.games.live_game import LiveGame
from kami.server.storage.games import GameStorage
from kami.server.storage.sets import Pieces

IDLE_SECONDS = 120.0
# Memory grows with a game's events, and by itself it weighs about as much as 100 of them.
GAME_WEIGHT = 100
MAX_RECENT_WEIGHT = 400_000


class _Use(NamedTuple):
    game: LiveGame
    time: float
    weight: int


class Registry:
    def __init__(self, storage: GameStorage, bots: BotPool) -> None:
        self._storage = storage
        self._bots = bots
        # While a request, a channel or the computer holds a game, it is the only copy.
        self._games: WeakValueDictionary[str, LiveGame] = WeakValueDictionary()
        self._recent: OrderedDict[str, _Use] = OrderedDict()
        self._weight = 0
        self._loading: dict[str, asyncio.Task[LiveGame]] = {}

    def __len__(self) -> int:
        return len(self._games)

    async def open(self, room: Room, pieces: Pieces | None) -> None:
        """Stores a new game."""
        await self._storage.open(room, pieces)
        # An owner's list may have led someone to it already.
        if room.id not in self._games and room.id not in self._loading:
            self._touch(self._host(room))

    async def get(self, game_id: str) -> LiveGame:
        game = self._games.get(game_id)
        if game is None:
            if game_id not in self._loading:
                self._loading[game_id] = asyncio.create_task(self._load(game_id))
            game = await asyncio.shield(self._loading[game_id])
        self._touch(game)
        return game

    async def _load(self, game_id: str) -> LiveGame:
        try:
            return self._host(await asyncio.to_thread(self._storage.load, game_id))
        finally:
            del self._loading[game_id]

    def _host(self, room: Room) -> LiveGame:
        game = self._games[room.id] = LiveGame(room, self._storage, self._bots)
        return game

    def _touch(self, game: LiveGame) -> None:
        self._release(game.room.id)
        use = _Use(game, time.monotonic(), GAME_WEIGHT + game.room.length)
        while self._recent and self._weight + use.weight > MAX_RECENT_WEIGHT:
            self._release(next(iter(self._recent)))
        self._recent[game.room.id] = use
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
