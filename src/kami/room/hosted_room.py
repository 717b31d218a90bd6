"""A room in play: it takes one change at a time, stores it, and only then shows it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from kami.bots.teacher.hints import Suggestion
from kami.bots.teacher.review import Review
from kami.game import Game
from kami.room import actions
from kami.room.errors import Conflict, NotAllowed, NotSeated, Unavailable
from kami.room.host import BotRunner, Storage
from kami.room.room import Decision, Room
from kami.room.seat_view import require_over
from kami.room.shapes import Hint, ReviewProgress
from kami.words import phrase

# Every choice takes at least this, so the pace of the levels that need far less tells nothing.
SHORTEST_CHOICE_SECONDS = 0.01
CHOICE_SECONDS = 0.22
UNHURRIED_CHOICES = 10  # in a row; in a longer turn master thinks faster
HINT_SECONDS = 0.7
RETRY_SECONDS = 2.0

T = TypeVar("T")
Action = Callable[[Room], Room]

_logger = logging.getLogger("kami")


def player(seat: str | None) -> str:
    """The seat, for something that no spectator may do."""
    if seat is None:
        raise NotSeated(phrase("server.players_only"))
    return seat


class HostedRoom:
    """Made inside an event loop: if the computer is to act, it begins at once."""

    def __init__(self, room: Room, storage: Storage, bots: BotRunner) -> None:
        self.room = room
        self._storage = storage
        self._bots = bots
        self._lock = asyncio.Lock()
        self._thinking: asyncio.Task[None] | None = None
        self._hint: tuple[Game, asyncio.Task[Suggestion]] | None = None
        self._review: asyncio.Task[Review | Unavailable] | None = None
        self._reviewed = 0.0
        self._wake_computer()

    # What a host may override

    def changed(self) -> None:
        """Called after each change, the computer's too."""

    async def work_on(self, room: Room, work: Callable[[Room], T]) -> T:
        """A host with other games to serve may do this elsewhere."""
        return work(room)

    # Changes

    async def change(self, action: Action) -> Room:
        """One of `actions`."""
        async with self._lock:
            return await self._commit(await self.work_on(self.room, action))

    async def play(self, seat: str, n: int, events: Sequence[str]) -> Room:
        # The prefix keeps any event apart from an undo under the same n.
        decision = Decision(seat, n, "\n".join(("play", *events)))
        return await self._decide(decision, lambda r: actions.play(r, r.clan_of(seat), events))

    async def undo(self, seat: str, n: int) -> Room:
        decision = Decision(seat, n, "undo")
        return await self._decide(decision, lambda room: actions.undo(room, room.clan_of(seat)))

    async def want_rematch(self, seat: str, new_id: str) -> Room:
        async with self._lock:
            return await self._commit(*actions.want_rematch(self.room, seat, new_id))

    async def catch_up(self, room: Room) -> None:
        """Takes what another host of the same storage has made of the room."""
        async with self._lock:
            if room.version > self.room.version:
                self._show(room)

    async def _decide(self, decision: Decision, action: Action) -> Room:
        """A change under a seat's `n`. Sent again, it succeeds and does nothing."""
        async with self._lock:
            room = self.room
            if decision.n == room.n[decision.seat]:
                after = await self.work_on(room, action)
                return await self._commit(actions.decided(after, decision))
        old = 0 <= decision.n < room.n[decision.seat]
        if old and await self._storage.was_decided(room.id, decision):
            return self.room
        raise Conflict(phrase("server.stale"))

    async def _commit(self, after: Room, rematch: Room | None = None) -> Room:
        if after is not self.room:
            await self._storage.save(self.room, after, rematch)
            self._show(after)
        return after

    def _show(self, room: Room) -> None:
        self.room = room
        self.changed()
        self._wake_computer()

    # The computer

    def _wake_computer(self) -> None:
        if self.room.level_to_act and self._thinking is None:
            self._thinking = self._bots.start(self._let_computer_play())

    async def _let_computer_play(self) -> None:
        choices = 0
        while level := self.room.level_to_act:
            try:
                await self._play_one_choice(level, hurried=choices >= UNHURRIED_CHOICES)
                choices += 1
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Conflict:  # another host was first, and `catch_up` is on its way
                await asyncio.sleep(SHORTEST_CHOICE_SECONDS)
            except Exception as error:
                # The error's own words may name a card.
                _logger.error("The computer failed to choose (%s).", type(error).__name__)
                break
        self._thinking = None

    async def _play_one_choice(self, level: str, *, hurried: bool) -> None:
        """The time allowed depends only on what both clans can see."""
        game, shortest = self.room.game, self._bots.start(asyncio.sleep(SHORTEST_CHOICE_SECONDS))
        event = await self._bots.choose(level, game, CHOICE_SECONDS / (3 if hurried else 1))
        await shortest
        async with self._lock:
            # A message or an early commit leaves the choice good; a resignation does not.
            if self.room.game is game and self.room.level_to_act:
                await self._commit(actions.play(self.room, game.to_act, [event]))

    async def hint(self, seat: str) -> Hint:
        """However often it is asked for, a decision's hint is worked out once."""
        room = self.room
        if not room.against_computer:
            raise NotAllowed(phrase("server.no_hints"))
        if not room.can_hint(seat):
            raise Conflict(phrase("server.over" if room.result else "server.not_your_turn"))
        if self._hint is None or self._hint[0] is not room.game:
            self._hint = room.game, self._bots.start(self._bots.advise(room.game, HINT_SECONDS))
        try:
            suggestion = await asyncio.shield(self._hint[1])
        except Exception:
            self._hint = None  # so that asking again tries again
            raise
        return {"n": room.n[seat], **suggestion}

    def review(self) -> ReviewProgress:
        """Begins master's review, or says how far it is."""
        require_over(self.room)
        if self._review is None:
            review = self._bots.review(self.room.game, self._note_progress)
            self._review = self._bots.start(_or_failure(review))
        if not self._review.done():
            return {"progress": self._reviewed, "review": None}
        if isinstance(found := self._review.result(), Unavailable):
            self._review = None  # so that asking again tries again
            raise found
        return {"progress": 1.0, "review": found}

    def _note_progress(self, fraction: float) -> None:
        self._reviewed = fraction


async def _or_failure(review: Awaitable[Review]) -> Review | Unavailable:
    """Nobody may ever ask for it again, so a failure is kept and not raised."""
    try:
        return await review
    except Unavailable as error:
        return error
    except Exception:
        _logger.exception("A review failed.")
        return Unavailable(phrase("server.fault"))
