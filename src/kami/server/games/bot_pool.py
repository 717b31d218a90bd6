"""The computer's work, on one bounded pool of threads: its choices, hints and reviews."""

import asyncio
import os
import secrets
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from kami import bots
from kami.bots.review import Review, review
from kami.game import Game
from kami.server.games.engine_loader import EngineLoader
from kami.server.http.errors import HttpError, logger
from kami.server.http.limits import MAX_REVIEWS
from kami.words import phrase

# At least two, as a review may take one. Otherwise a core is left for the people.
THREADS = min(8, max(2, (os.cpu_count() or 1) - 1))

# Every choice takes at least this, so the pace of the levels that need far less tells nothing.
BEAT = 0.01
CHOICE_SECONDS = 0.22
UNHURRIED_CHOICES = 10  # in a row; in a longer turn master thinks faster
HINT_SECONDS = 0.7
SHORTEST_SECONDS = 0.02

T = TypeVar("T")


@dataclass
class ReviewJob:
    progress: float = 0.0
    found: Review | None = None
    failed: bool = False


class _Closing(Exception):
    pass


def _give_way() -> None:
    """Lets people's moves go first. Only Linux gives each thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)  # no lower: a starved thread may be holding the interpreter's lock


class BotPool:
    def __init__(self) -> None:
        self.engine = EngineLoader()
        self._pool = ThreadPoolExecutor(THREADS, "computer", _give_way)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._searches = 0
        self._reviews = 0
        self._one_review = asyncio.Lock()
        self._closing = False

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def choose(self, level: str, game: Game, choices_made: int) -> str:
        """The time allowed depends only on what both clans can see, and on the server's load."""
        beat = asyncio.ensure_future(asyncio.sleep(BEAT))
        if level == "master":
            seconds = CHOICE_SECONDS if choices_made < UNHURRIED_CHOICES else CHOICE_SECONDS / 3
            event = await self._search(seconds, lambda master: master.choose(game.copy()))
        else:
            bot = bots.create(level)
            event = await self._run(lambda: bot.choose(game.copy()))
        await beat
        return event

    async def advise(self, game: Game) -> list[dict[str, Any]]:
        advice = await self._search(HINT_SECONDS, lambda master: master.advise(game.copy()))
        return [{"event": each.event, "chance": each.chance} for each in advice]

    async def _search(self, seconds: float, ask: Callable[[bots.MasterBot], T]) -> T:
        """When searches outnumber the threads, each is shorter, so that the waits stay short."""

        def search() -> T:
            share = max(SHORTEST_SECONDS, seconds * min(1, THREADS / max(1, self._searches)))
            return ask(bots.MasterBot(secrets.randbits(63), seconds=share))

        self._searches += 1
        try:
            return await self._run(search)
        finally:
            self._searches -= 1

    def review(self, game: Game) -> ReviewJob:
        if self._reviews >= MAX_REVIEWS:
            raise HttpError(429, phrase("server.reviews_waiting"), retry_after=10)
        job = ReviewJob()
        self._reviews += 1
        self.start(self._review(game.copy(), job))
        return job

    async def _review(self, game: Game, job: ReviewJob) -> None:
        def progress(fraction: float) -> None:
            if self._closing:
                raise _Closing
            job.progress = fraction

        try:
            async with self._one_review:
                job.found = await self._run(lambda: review(game, progress=progress))
            job.progress = 1.0
        except Exception:
            logger.exception("A review failed.")
            job.failed = True
        finally:
            self._reviews -= 1

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)

    async def close(self) -> None:
        self._closing = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._pool.shutdown(cancel_futures=True)
