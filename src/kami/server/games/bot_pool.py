"""Runs every room's bots on one bounded pool of threads: their choices, hints and reviews."""

import os
import secrets
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar

from kami import bots
from kami.bots.ranks import searches
from kami.bots.teacher.hints import Suggestion, suggest
from kami.bots.teacher.review import ReviewProgress
from kami.game import Game
from kami.room.background import BackgroundTasks
from kami.server.fair_share import ADDRESS, FairPool, Shares
from kami.server.games.engine_loader import EngineLoader

# An address may use at least two threads, since a review may take one. Beyond that, one core is
# left free for people's moves.
THREADS = min(8, max(2, (os.cpu_count() or 1) - 1))
SHORTEST_SECONDS = 0.02
BUSY_PART = 1 / 3  # On a busy server, a search gets this part of its usual time.

T = TypeVar("T")


class BotPool(BackgroundTasks):
    """The server's `BotRunner`. Only a bot that searches waits for the compiled code.

    Among one address's work, what was given more seconds goes first. So a hint or the start of a
    turn goes before the rest of a very long turn, and a review goes last.
    """

    def __init__(self, engine: EngineLoader, shares: Shares) -> None:
        super().__init__()
        self.searches: Counter[str] = Counter()  # running or waiting, by address
        self._engine = engine
        self._pool = FairPool(shares, THREADS, "bots")

    async def choose(self, level: str, game: Game, seconds: float, seed: int | None = None) -> str:
        if level == "master":
            return await self._search(
                seconds, lambda share: bots.create(level, seed, seconds=share).choose(game.copy())
            )
        if searches(level):
            await self._engine.loaded()
        return await self._pool.run(
            lambda: bots.create(level, seed).choose(game.copy()), priority=-seconds
        )

    async def advise(self, game: Game, seconds: float) -> Suggestion:
        seed = secrets.randbits(63)
        return await self._search(seconds, lambda share: suggest(game.copy(), seed, seconds=share))

    async def _search(self, seconds: float, ask: Callable[[float], T]) -> T:
        """Runs a search. It is shortened if its address has more searches than threads."""
        await self._engine.loaded()
        address = ADDRESS.get()
        self.searches[address] += 1
        share = max(SHORTEST_SECONDS, seconds * min(1, THREADS / self.searches[address]))
        if self._pool.shares.is_busy_for(address):
            share = min(share, seconds * BUSY_PART)
        try:
            return await self._pool.run(ask, share, priority=-seconds)
        finally:
            self.searches -= Counter([address])

    async def review_further(self, steps: Iterator[ReviewProgress]) -> ReviewProgress:
        await self._engine.loaded()
        return await self._pool.run(lambda: next(steps))

    async def close(self) -> None:
        await self.cancel_tasks()
        self._pool.close()
