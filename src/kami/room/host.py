"""What a host hands to a room: its storage, and its way of running bots."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol, TypeVar

from kami.bots.teacher.hints import Suggestion
from kami.bots.teacher.review import Review
from kami.game import Game
from kami.room.room import Decision, Room

T = TypeVar("T")


class Storage(Protocol):
    async def save(self, before: Room, after: Room, rematch: Room | None) -> None:
        """Keeps one change for good, with any room that it opens.

        Else raises Unavailable, or Conflict if another host has stored a change since `before`.
        """

    async def was_decided(self, room_id: str, decision: Decision) -> bool:
        """Whether a saved change had this decision."""


class BotRunner(Protocol):
    """Runs bots without holding up its caller. Master may take less than the seconds it gets."""

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that lives until it ends or the host stops."""

    async def choose(self, level: str, game: Game, seconds: float) -> str: ...

    async def advise(self, game: Game, seconds: float) -> Suggestion: ...

    def review(self, game: Game, progress: Callable[[float], object]) -> Awaitable[Review]:
        """May refuse at once."""
