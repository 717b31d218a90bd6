"""Runs every room's bots on one bounded pool of threads: their choices, hints and reviews."""

import asyncio
import os
import secrets
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from kami import bots
from kami.bots.ranks import searches
from kami.bots.teacher.hints import Suggestion, suggest
from kami.bots.teacher.review import Review, review
from kami.game import Game
from kami.room.background import BackgroundTasks
from kami.server.games.engine_loader import EngineLoader
from kami.server.http.errors import HttpError
from kami.server.http.limits import MAX_REVIEWS
from kami.words import phrase

# At least two, as a review may take one. Otherwise a core is left for the people.
THREADS = min(8, max(2, (os.cpu_count() or 1) - 1))
SHORTEST_SECONDS = 0.02

T = TypeVar("T")


class _Closing(Exception):
    pass


def _give_way() -> None:
    """Lets people's moves go first. Only Linux gives each thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)  # no lower: a starved thread may be holding the interpreter's lock


class BotPool(BackgroundTasks):
    """The server's `BotRunner`. Only what searches waits for the compiled code."""

    def __init__(self, engine: EngineLoader) -> None:
        super().__init__()
        self.searches = 0  # running or waiting for a thread
        self._engine = engine
        self._pool = ThreadPoolExecutor(THREADS, "bots", _give_way)
        self._reviews = 0
        self._one_review = asyncio.Lock()
        self._closing = False

    async def choose(self, level: str, game: Game, seconds: float) -> str:
        if level == "master":
            return await self._search(
                seconds, lambda share: bots.create(level, seconds=share).choose(game.copy())
            )
        if searches(level):
            await self._engine.loaded()
        return await self._run(lambda: bots.create(level).choose(game.copy()))

    async def advise(self, game: Game, seconds: float) -> Suggestion:
        seed = secrets.randbits(63)
        return await self._search(seconds, lambda share: suggest(game.copy(), seed, seconds=share))

    async def _search(self, seconds: float, ask: Callable[[float], T]) -> T:
        """When searches outnumber the threads, each is shorter, so that the waits stay short."""
        await self._engine.loaded()
        self.searches += 1
        share = max(SHORTEST_SECONDS, seconds * min(1, THREADS / self.searches))
        try:
            return await self._run(lambda: ask(share))
        finally:
            self.searches -= 1

    def review(self, game: Game, progress: Callable[[float], object]) -> asyncio.Task[Review]:
        if self._reviews >= MAX_REVIEWS:
            raise HttpError(429, phrase("server.reviews_waiting"), retry_after=10)
        self._reviews += 1
        return self.start(self._review(game.copy(), progress))

    async def _review(self, game: Game, progress: Callable[[float], object]) -> Review:
        def unless_closing(fraction: float) -> None:
            if self._closing:
                raise _Closing
            progress(fraction)

        try:
            await self._engine.loaded()
            async with self._one_review:
                return await self._run(lambda: review(game, progress=unless_closing))
        finally:
            self._reviews -= 1

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)

    async def close(self) -> None:
        self._closing = True
        await self.cancel_tasks()
        self._pool.shutdown(cancel_futures=True)
