"""What the table of requests asks of a host: the server, or the worker of a published site."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from kami.room.hosted_room import HostedRoom
from kami.room.puzzling import PuzzleSet
from kami.room.room import Room, Terms
from kami.sets import GameSet

T = TypeVar("T")


@dataclass(frozen=True)
class ChosenSet:
    """A set that a host has agreed to start a game with."""

    game_set: GameSet
    terms: Terms  # Their `opponent` is filled in later.
    # This stores the new room with the set's art, and gives the room as it is now hosted. It
    # raises Conflict if a stored room has that id.
    open: Callable[[Room], Awaitable[Room]]


class Host(Protocol):
    """What a host does for the sender of one request. Any method may raise BadInput."""

    async def game(self, game_id: str) -> HostedRoom: ...

    def seat_in(self, room: Room) -> str | None:
        """Gives the asker's seat, or None for a spectator."""

    def new_token(self, wished: str | None) -> tuple[str, str]:
        """Gives the token of a new seat, and the hash of it that is stored."""

    async def chosen_set(self, new_game: Mapping[str, Any]) -> ChosenSet:
        """Finds the set that the request for a new game names."""

    async def set_like(self, game_set: GameSet) -> ChosenSet:
        """Finds a set that plays like a record's, and that this host can draw."""

    async def open_beside(self, old: HostedRoom, room: Room) -> None:
        """Stores and hosts a new room that has the art of an old one."""

    def sandbox_art(self, game_set: GameSet) -> str:
        """Gives the address of the sprite sheet for a set of the tutorial."""

    async def puzzle_set(self, link: str | None, edition: str | None) -> PuzzleSet:
        """Finds a shared set or an edition, with its puzzles."""

    async def await_master(self) -> None:
        """Returns once master's compiled code can be used."""

    async def work(self, work: Callable[[], T]) -> T:
        """Does something that may take long, without holding up other people's games."""

    async def questions(self, game: HostedRoom) -> object:
        """Gives the feedback form's questions, as they were in the version that a game began on."""

    async def take_feedback(
        self, game: HostedRoom, seat: str, form: Mapping[str, Any], language: str
    ) -> object:
        """Delivers a filled form to the designer, and returns None.

        A host that cannot deliver it returns a file and a text for the player to pass on.
        """
