"""Runs bots on a worker's one thread, in steps short enough for the page to be answered between."""

import asyncio
import secrets
from collections.abc import Iterator

from kami import bots
from kami.bots.teacher.hints import Suggestion, suggest
from kami.bots.teacher.review import ReviewProgress
from kami.game import Game
from kami.room.background import BackgroundTasks

_PAUSE = 0.005  # seconds in which waiting requests are answered


class WorkerBots(BackgroundTasks):
    """A browser's `BotRunner`."""

    async def choose(self, level: str, game: Game, seconds: float, seed: int | None = None) -> str:
        await asyncio.sleep(_PAUSE)
        return bots.create(level, seed, seconds=seconds).choose(game.copy())

    async def advise(self, game: Game, seconds: float) -> Suggestion:
        return suggest(game.copy(), secrets.randbits(63), seconds=seconds)

    async def review_further(self, steps: Iterator[ReviewProgress]) -> ReviewProgress:
        await asyncio.sleep(_PAUSE)
        return next(steps)
