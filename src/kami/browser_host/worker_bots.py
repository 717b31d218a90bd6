"""Runs bots on a worker's one thread, in steps short enough for the page to be answered between."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from kami import bots
from kami.bots.review import Review, review_in_steps
from kami.game import Game

T = TypeVar("T")

_BREATH = 0.005  # seconds in which waiting requests are answered


class WorkerBots:
    """A browser's `BotRunner`."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def choose(self, level: str, game: Game, seconds: float) -> str:
        await asyncio.sleep(_BREATH)
        return bots.create(level, seconds=seconds).choose(game.copy())

    async def advise(self, game: Game, seconds: float) -> list[bots.Advice]:
        return bots.MasterBot(secrets.randbits(63), seconds=seconds).advise(game.copy())

    async def review(self, game: Game, progress: Callable[[float], object]) -> Review:
        steps = review_in_steps(game.copy())
        while isinstance(step := next(steps), float):
            progress(step)
            await asyncio.sleep(_BREATH)
        return step
