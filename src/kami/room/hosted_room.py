"""A room in play: it takes one change at a time, stores it, and only then shows it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from kami.bots.teacher.hints import Suggestion
from kami.bots.teacher.review import Review, ReviewProgress, finished, review_in_steps
from kami.game import Game
from kami.room import actions
from kami.room.errors import Conflict, NotAllowed, NotFound, Unavailable
from kami.room.kept_review import kept_text, review_in
from kami.room.room import Decision, Room
from kami.room.seat_view import Reader, require_no_deal, require_over
from kami.room.shapes import Hint
from kami.sets import CLANS
from kami.words import BadInput, phrase

# Every choice of the computer takes at least this long. The fast levels need far less, so their
# speed gives away nothing about their hand.
SHORTEST_CHOICE_SECONDS = 0.01
CHOICE_SECONDS = 0.22
UNHURRIED_CHOICES = 10  # After this many choices in a row, master thinks faster.
HINT_SECONDS = 0.7
RETRY_SECONDS = 2.0
# With nobody watching, the computer stops its turn or its review this long after the last request.
UNATTENDED_SECONDS = 10.0

T = TypeVar("T")
Action = Callable[[Room], Room]

_NOT_BEGUN: ReviewProgress = {"progress": 0.0, "review": None, "so_far": None}
_logger = logging.getLogger("kami")


class Storage(Protocol):
    async def save(self, before: Room, after: Room, rematch: Room | None) -> None:
        """Stores one change for good, together with any rematch that it opens.

        It raises Unavailable if it cannot, and Conflict if another host has changed the room.
        """

    async def was_decided(self, room_id: str, decision: Decision) -> bool:
        """Says whether a stored change came from this very decision."""

    async def kept_review(self, room_id: str) -> str:
        """Gives the text that `keep_review` stored, or "" if there is none that can be read."""

    async def keep_review(self, room: Room, text: str) -> None:
        """Stores a review in place of any earlier one. It may raise BadInput if it cannot."""


class BotRunner(Protocol):
    """Runs bots without holding up its caller. Master may take less than the seconds it gets."""

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task that lives until it ends or the host stops."""

    async def choose(self, level: str, game: Game, seconds: float, seed: int | None = None) -> str:
        """Gives the computer's choice. With no seed, one is drawn at random."""

    async def advise(self, game: Game, seconds: float) -> Suggestion: ...

    async def review_further(self, steps: Iterator[ReviewProgress]) -> ReviewProgress:
        """Takes the next step of a review."""


class HostedRoom:
    """Applies changes to one room in turn, and runs its computer player.

    It must be made inside an event loop, because the computer begins at once if it is to act.
    """

    def __init__(self, room: Room, storage: Storage, bots: BotRunner) -> None:
        self.room = room
        self._storage = storage
        self._bots = bots
        self._lock = asyncio.Lock()
        self._thinking: asyncio.Task[None] | None = None
        self._hint: tuple[Game, asyncio.Task[Suggestion]] | None = None
        self._review_steps: Iterator[ReviewProgress] | None = None
        self._reviewing: asyncio.Task[None] | None = None
        self._reviewed: ReviewProgress = _NOT_BEGUN
        self._review_failure: Unavailable | None = None
        self.note_visit()

    # What a host overrides

    @property
    def watched(self) -> bool:
        """Whether any screen is following the room."""
        return False

    def changed(self) -> None:
        """A host overrides this to hear of each change, including the computer's moves."""

    def to_store(self, after: Room) -> Room:
        """A host may add to a room what must be stored in the same change."""
        return after

    async def show(self, room: Room, reader: Reader) -> object:
        """Gives the reader's `SeatView` of this room as it is or was, perhaps as JSON's bytes."""
        raise NotImplementedError

    async def work_on(self, room: Room, work: Callable[[Room], T]) -> T:
        """Runs `work` on the room. A host with other games to serve may use another thread."""
        return work(room)

    # Changes

    async def change(self, action: Action) -> Room:
        """Applies one of the functions of `actions` that play no event, and so take no time."""
        async with self._lock:
            return await self._commit(action(self.room))

    async def play(self, seat: str, number: int, events: Sequence[str]) -> Room:
        # Without the prefix "play", an event spelt "undo" would pass for a repeated undo.
        decision = Decision(seat, number, "\n".join(("play", *events)))
        return await self._decide(decision, lambda r: actions.play(r, r.clan_of(seat), events))

    async def undo(self, seat: str, number: int) -> Room:
        decision = Decision(seat, number, "undo")
        return await self._decide(decision, lambda room: actions.undo(room, room.clan_of(seat)))

    async def want_rematch(self, seat: str, new_id: str) -> Room:
        return await self.change_and_open(lambda room: actions.want_rematch(room, seat, new_id))

    async def change_and_open(self, action: Callable[[Any], tuple[Room, Room | None]]) -> Room:
        """Applies an action that may also open a rematch. Both are stored, or neither is."""
        async with self._lock:
            return await self._commit(*await self.work_on(self.room, action))

    async def catch_up(self, room: Room) -> None:
        """Adopts a newer version of the room, which another browser tab has stored."""
        async with self._lock:
            if room.version > self.room.version:
                self._show(room)

    async def _decide(self, decision: Decision, action: Action) -> Room:
        """Applies an action if the decision has the number that its seat must send next.

        A repeat of an earlier decision succeeds, and changes nothing.
        """
        async with self._lock:
            room = self.room
            if decision.number == room.decision_numbers[decision.seat]:
                after = await self.work_on(room, action)
                return await self._commit(actions.decided(after, decision))
        old = 0 <= decision.number < room.decision_numbers[decision.seat]
        if old and await self._storage.was_decided(room.id, decision):
            return self.room
        raise Conflict(phrase("server.stale"))

    async def _commit(self, after: Room, rematch: Room | None = None) -> Room:
        if after is not self.room:
            after = self.to_store(after)
            await self._storage.save(self.room, after, rematch and self.to_store(rematch))
            self._show(after)
        return after

    def _show(self, room: Room) -> None:
        self.room = room
        self.changed()
        self._wake_computer()

    # The computer

    def note_visit(self) -> None:
        """Notes a request for the room, and restarts the computer if it had stopped."""
        self._visited = time.monotonic()
        self._wake_computer()

    @property
    def attended(self) -> bool:
        return self.watched or time.monotonic() - self._visited < UNATTENDED_SECONDS

    def _wake_computer(self) -> None:
        if self.room.level_to_act and self._thinking is None:
            self._thinking = self._bots.start(self._let_computer_play())

    async def _let_computer_play(self) -> None:
        choices = 0
        while self.attended and (level := self.room.level_to_act):
            try:
                await self._play_one_choice(level, hurried=choices >= UNHURRIED_CHOICES)
                choices += 1
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Conflict:  # another host was first, and `catch_up` is on its way
                await asyncio.sleep(SHORTEST_CHOICE_SECONDS)
            except NotFound:  # the game was deleted
                break
            except Exception as error:
                # The error's message is not logged, because it may name a hidden card.
                _logger.error("The computer failed to choose (%s).", type(error).__name__)
                break
        self._thinking = None

    async def _play_one_choice(self, level: str, *, hurried: bool) -> None:
        """Has the computer make one choice, in a time that depends on no hidden card."""
        game, shortest = self.room.game, self._bots.start(asyncio.sleep(SHORTEST_CHOICE_SECONDS))
        seconds, deal = CHOICE_SECONDS / (3 if hurried else 1), self.room.terms.deal
        event = await self._bots.choose(level, game, seconds, deal.computer_seed if deal else None)
        await shortest
        async with self._lock:
            # The choice is still valid if a message or an early commit came meanwhile, but not
            # after a resignation.
            if self.room.game is game and self.room.level_to_act:
                play = partial(actions.play, clan=game.to_act, events=[event])
                await self._commit(await self.work_on(self.room, play))

    async def hint(self, seat: str) -> Hint:
        """Gives master's hint, which is worked out only once for each decision."""
        room = self.room
        if not room.against_computer:
            raise NotAllowed(phrase("server.no_hints"))
        require_no_deal(room)
        if not room.can_hint(seat):
            raise Conflict(phrase("server.over" if room.result else "server.not_your_turn"))
        if self._hint is None or self._hint[0] is not room.game:
            self._hint = room.game, self._bots.start(self._bots.advise(room.game, HINT_SECONDS))
        try:
            suggestion = await asyncio.shield(self._hint[1])
        except Exception:
            self._hint = None  # A failure is not cached, so the next request tries again.
            raise
        return {"n": room.decision_numbers[seat], **suggestion}

    async def review(self, seat: str | None = None) -> ReviewProgress:
        """Gives the progress of master's review, and starts or resumes it unless one is kept.

        If the review failed, one call raises the error and the next starts again.
        """
        require_over(self.room)
        if failure := self._review_failure:
            self._review_failure = None
            raise failure
        if not self._reviewed["review"] and self._review_steps is None:
            text = await self._storage.kept_review(self.room.id)
            if kept := await self.work_on(self.room, lambda room: review_in(room.game, text)):
                self._reviewed = finished(kept)
        if not self._reviewed["review"] and (self._reviewing is None or self._reviewing.done()):
            self._reviewing = self._bots.start(self._review_while_attended(seat))
        return self._reviewed

    async def _review_while_attended(self, seat: str | None) -> None:
        """Nobody waits for this task, so a failure is stored for whoever asks next."""
        room = self.room
        people = [clan for clan in CLANS if not room.seats[clan].level]
        first = sorted(people, key=lambda clan: clan != seat)
        steps = self._review_steps or review_in_steps(room.game.copy(), first=first)
        self._review_steps = steps
        try:
            while not self._reviewed["review"] and self.attended:
                step = await self._bots.review_further(steps)
                if step["review"]:
                    await self._keep_review(room, step["review"])
                self._reviewed = step
        except Unavailable as error:
            self._review_failure = error
        except Exception:
            _logger.exception("A review failed.")
            self._review_failure, self._review_steps = Unavailable(phrase("server.fault")), None

    async def _keep_review(self, room: Room, review: Review) -> None:
        """A review that cannot be stored is still shown, since it can be made again."""
        with suppress(BadInput):
            text = await self.work_on(room, lambda _: kept_text(room.game, review))
            await self._storage.keep_review(room, text)
