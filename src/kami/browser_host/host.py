"""The games of one tab of a published site, as the table of requests asks for them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, cast

from kami.browser_host.browser_game import BrowserGame
from kami.browser_host.catalogue import Catalogue, SiteSet, Source
from kami.browser_host.letters.envelope import Sealer
from kami.browser_host.letters.letter_game import LetterGame
from kami.browser_host.letters.letter_room import ID_LENGTH, Keys, LetterRoom
from kami.browser_host.letters.writing import invited
from kami.browser_host.stored_games import (
    TOKEN,
    BrowserDatabase,
    BrowserStorage,
    read_stored,
    seat_of,
)
from kami.browser_host.worker_bots import WorkerBots
from kami.feedback.brief import in_brief
from kami.feedback.file import feedback_of
from kami.feedback.pasted import forum_text
from kami.feedback.questions import questions
from kami.feedback.shapes import FilledForm
from kami.puzzles.files import puzzles_of
from kami.room.errors import NotAllowed, NotFound
from kami.room.host import ChosenSet
from kami.room.hosted_room import HostedRoom
from kami.room.puzzling import PuzzleSet
from kami.room.room import Room, Terms
from kami.room.shapes import SeatView
from kami.sets import GameSet
from kami.sets.differences import play_key
from kami.words import BadInput, phrase

GAMES_IN_MEMORY = 8  # beside those that someone is attending to

T = TypeVar("T")


class BrowserHost:
    """A site's `Host`. All its requests come from one player, who has the seat in every game."""

    def __init__(
        self,
        catalogue: Catalogue,
        database: BrowserDatabase,
        push: Callable[[int, SeatView], None],
        sealer: Sealer,
    ) -> None:
        self.catalogue = catalogue
        self._database = database
        self._push = push
        self.sealer = sealer
        self._bots = WorkerBots()
        self._games: dict[str, BrowserGame] = {}  # the last used comes last

    async def game(self, game_id: str) -> BrowserGame:
        known = self._games.get(game_id)
        text = await self._database.read(game_id, known.room.version if known else 0)
        game = self._games.get(game_id, known)  # another request may have been first
        if text and game:
            await game.catch_up(read_stored(text)[0])
        if game:
            return self._use(game)
        if not text:
            raise NotFound(phrase("page.site.no_game"))
        return self._host(*read_stored(text))

    async def refresh(self, game_id: str) -> None:
        """Catches up with a game that another tab has changed."""
        if game_id in self._games:
            await self.game(game_id)

    def seat_in(self, room: Room) -> str:
        return seat_of(room)

    def new_token(self, wished: str | None) -> tuple[str, str]:
        return TOKEN, TOKEN

    async def chosen_set(self, new_game: Mapping[str, Any]) -> ChosenSet:
        if new_game["set"] or new_game["rules"]:
            raise NotAllowed(phrase("server.needs_a_server"))
        offered = self.catalogue.named(new_game["edition"])
        game_set = GameSet.from_json(offered["set"])
        terms = Terms("", "", offered["edition"], play_key(game_set))
        return ChosenSet(game_set, terms, partial(self.open, offered["source"]))

    async def set_like(self, game_set: GameSet) -> ChosenSet:
        """Finds the site's own copy of a set, since the art numbers pieces in that order."""
        drawn = await self._drawn_set(play_key(game_set))
        terms = Terms("", "", drawn["edition"])
        return ChosenSet(
            GameSet.from_json(drawn["set"]), terms, partial(self.open, drawn["source"])
        )

    async def _drawn_set(self, key: str) -> SiteSet:
        """Finds one of the site's sets, or else one whose drawings a stored game still has."""
        for each in self.catalogue.sets:
            if play_key(GameSet.from_json(each["set"])) == key:
                return each
        if text := await self._database.find(key):
            room, source = read_stored(text)
            known = room.game.game_set.to_json()
            return {"edition": room.terms.edition, "set": known, "source": source}
        raise BadInput(phrase("page.site.other_set"))

    async def open_beside(self, old: HostedRoom, room: Room) -> None:
        await self.open(cast(BrowserGame, old).source, room)

    def sandbox_art(self, game_set: GameSet) -> str:
        return self.catalogue.sandbox_art(game_set)

    async def puzzle_set(self, link: str | None, edition: str | None) -> PuzzleSet:
        """A site's program has its sets' puzzles, the designer's own too, as shipped ones."""
        offered = self.catalogue.named(edition)
        game_set = GameSet.from_json(offered["set"])
        return PuzzleSet(game_set, puzzles_of(game_set), offered["source"]["art"])

    async def await_master(self) -> None:
        """A site's code was compiled before it was published."""

    async def work(self, work: Callable[[], T]) -> T:
        return work()

    async def questions(self, game: HostedRoom) -> object:
        return questions(cast(BrowserGame, game).source.get("questions", ()))

    async def take_feedback(
        self, game: HostedRoom, seat: str, form: Mapping[str, Any], language: str
    ) -> object:
        source, filled = cast(BrowserGame, game).source, cast(FilledForm, form)
        file = feedback_of(
            game.room,
            seat,
            filled,
            source["title"],
            source["version"],
            language,
            source.get("questions", ()),
        )
        played, brief = game.room.game, {**file}
        # The inbox may not know a set that the site no longer offers, so that record goes whole.
        if self.catalogue.offers(played.game_set) or not file["record"]:
            brief = in_brief(file, played)
        text = forum_text(brief, language)
        return {"file": file if file["record"] else brief, "brief": brief, "text": text}

    async def open(self, source: Source, room: Room) -> Room:
        """Stores and hosts a new room. A game with a friend gets its keys here."""
        if room.between_people and not isinstance(room, LetterRoom):
            secret = self.sealer.new_secret()
            own = self.sealer.public_key(secret)
            room = invited(room, seat_of(room), Keys(secret, own, "", own[:ID_LENGTH]))
        await self._storage(source).save(None, room)
        return self._host(room, source).room

    def _host(self, room: Room, source: Source) -> BrowserGame:
        storage = self._storage(self.catalogue.current(source, room.game.game_set))
        if isinstance(room, LetterRoom):
            return self._use(LetterGame(room, storage, self._bots, self._push, self.sealer))
        return self._use(BrowserGame(room, storage, self._bots, self._push))

    def _storage(self, source: Source) -> BrowserStorage:
        return BrowserStorage(self._database, source, lambda id: self._bots.start(self.refresh(id)))

    def _use(self, game: BrowserGame) -> BrowserGame:
        self._games.pop(game.room.id, None)
        for old in list(self._games.values())[:-GAMES_IN_MEMORY]:
            if not old.attended:
                del self._games[old.room.id]
        self._games[game.room.id] = game
        game.note_visit()
        return game
