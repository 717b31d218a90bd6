"""Does the server's part of each request in `room/requests.py`, for one visitor."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, cast

from kami.feedback.file import require_asked
from kami.feedback.shapes import FilledForm
from kami.room.errors import NotSeated
from kami.room.host import ChosenSet
from kami.room.hosted_room import HostedRoom
from kami.room.puzzling import PuzzleSet
from kami.room.room import Room, Terms
from kami.server.fair_share import ADDRESS
from kami.server.games.live_game import LiveGame
from kami.server.http.auth import hashed, new_token
from kami.server.routes.puzzles import served_puzzles
from kami.server.routes.workshop.inbox import inbox_of
from kami.server.services import Services
from kami.server.storage.sets import Pieces, art_address
from kami.sets import GameSet, edition_set
from kami.words import phrase
from kami.workshop.sets import sharing

T = TypeVar("T")


@dataclass(frozen=True)
class ServerHost:
    """The server's `Host`."""

    services: Services
    token: str | None  # a seat's token or an owner's key, as the visitor sent it

    @property
    def is_owner(self) -> bool:
        return self.token in self.services.owners

    async def game(self, game_id: str) -> LiveGame:
        return await self.services.registry.get(game_id)

    def seat_in(self, room: Room) -> str | None:
        if self.token is None:
            return None
        seat = self.services.owners.seat_of(self.token, room.terms, room.seats)
        if seat is None and not self.is_owner:
            raise NotSeated(phrase("server.wrong_token"))
        return seat

    def new_token(self, wished: str | None) -> tuple[str, str]:
        token = wished or new_token()
        return token, hashed(token)

    async def chosen_set(self, new_game: Mapping[str, Any]) -> ChosenSet:
        named, edition, rules = new_game["set"], new_game["edition"], new_game["rules"] or {}

        def choose() -> ChosenSet:
            game_set: GameSet | None
            if isinstance(named, str):
                version, game_set = sharing.set_to_play(
                    self.services.database,
                    named,
                    by_owner=self.is_owner,
                    with_other_rules=bool(edition or rules),
                )
            else:
                version, game_set = None, None if named is None else GameSet.from_json(named)
            game_set = edition_set(edition, game_set).with_rules(rules)
            return self._chosen(game_set, edition, version)

        return await self.work(choose)

    async def set_like(self, game_set: GameSet) -> ChosenSet:
        return await self.work(lambda: self._chosen(game_set))

    def _chosen(
        self, game_set: GameSet, edition: str | None = None, version: str | None = None
    ) -> ChosenSet:
        pieces = Pieces.of(game_set)
        terms = Terms("", pieces.key, edition, version, owned=self.is_owner)
        return ChosenSet(game_set, terms, partial(self.services.registry.open, pieces=pieces))

    async def open_beside(self, old: HostedRoom, room: Room) -> None:
        await self.services.registry.open(room, None)

    def sandbox_art(self, game_set: GameSet) -> str:
        return art_address(self.services.art.lend(game_set))

    async def puzzle_set(self, link: str | None, edition: str | None) -> PuzzleSet:
        named = {"set": link, "edition": edition, "rules": None}
        game_set = (await self.chosen_set(named)).game_set

        def find() -> PuzzleSet:
            puzzles = served_puzzles(self.services, game_set)
            return PuzzleSet(game_set, puzzles, self.sandbox_art(game_set))

        return await self.work(find)

    async def await_master(self) -> None:
        await self.services.engine.loaded()

    async def work(self, work: Callable[[], T]) -> T:
        return await self.services.work.run(work)

    async def questions(self, game: HostedRoom) -> object:
        inbox = inbox_of(self.services)
        return await self.work(partial(inbox.questions, game.room.terms.workshop_set))

    async def take_feedback(
        self, game: HostedRoom, seat: str, form: Mapping[str, Any], language: str
    ) -> None:
        """Feedback on a shared set goes straight to that set's inbox."""
        require_asked(game.room, seat)
        inbox, filled = inbox_of(self.services), cast(FilledForm, form)
        # This holds the database's lock, so it must not be paused as the pool's work may be.
        await asyncio.to_thread(inbox.deliver, game.room, seat, filled, language, ADDRESS.get())
