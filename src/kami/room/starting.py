"""How a room begins: with a new game, or from a record."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from kami import bots
from kami.game import Game
from kami.room.actions import roll_on
from kami.room.ending import Ending
from kami.room.room import HUMAN, SHARED, Room, Seat, Terms
from kami.room.seat_view import Reader, require_over, seat_view
from kami.room.shapes import Permissions, SeatView
from kami.room.text import player_name
from kami.sets import CLANS, GameSet, default_set, rival
from kami.words import BadInput, phrase, quoted


@dataclass(frozen=True)
class Founder:
    """Whoever opens a room, and takes its first seat."""

    token_hash: str
    clan: str | None = None  # the one that the founder wants, or None to draw lots
    name: str = ""


def new_room_id() -> str:
    return secrets.token_hex(12)


def new_room(room_id: str, terms: Terms, game_set: GameSet, founder: Founder) -> Room:
    _require_opponent(terms.opponent, (HUMAN, SHARED, *bots.OPPONENTS))
    clan = CLANS[0] if terms.opponent == SHARED else founder.clan or secrets.choice(CLANS)
    seats = _seats(terms.opponent, founder.token_hash, clan, {clan: founder.name})
    # Going through JSON drops the pictures, which would otherwise fill memory for each game.
    game = roll_on(Game(game_set=GameSet.from_json(game_set.to_json())), terms.deal)
    # Owners get no access to a game between people, because an owner could then see the hand of
    # their opponent.
    return Room(room_id, replace(terms, owned=terms.owned and terms.opponent != HUMAN), game, seats)


def room_from_game(room_id: str, terms: Terms, game: Game, founder: Founder) -> Room:
    """Seats a game that was read from a record. If `terms` name no opponent, the record does."""
    record = game.record()
    computer = computer_in(record)
    opponent = terms.opponent or (_noted(record, computer, "level") if computer else SHARED)
    # Whoever has the record knows both hands, so it cannot be played on against a friend.
    _require_opponent(opponent, (SHARED, *bots.OPPONENTS))
    clan = founder.clan or (rival(computer) if computer else CLANS[0])
    names = {each: _noted(record, each, "name") for each in CLANS}
    seats = _seats(opponent, founder.token_hash, clan, names)
    terms, ending = replace(terms, opponent=opponent), Ending.from_json(record)
    if ending and not game.result:
        return Room(room_id, terms, game, seats, ending=ending)
    return Room(room_id, terms, roll_on(game.copy(), terms.deal), seats)


def room_to_retry(room_id: str, old: Room, count: int, token_hash: str) -> Room:
    """Reopens a finished game after `count` events, with the clan to act against the computer.

    The player has seen both hands in the review, so the computer's is dealt anew.
    """
    require_over(old)
    game = old.game.rewound(count)
    if not 0 <= count <= old.length or game.to_act not in CLANS:
        raise BadInput(phrase("server.no_choice_there"))
    clan, opponent = str(game.to_act), old.terms.opponent if old.against_computer else "adept"
    terms = Terms(opponent, old.terms.pieces, old.terms.edition)
    seats = _seats(opponent, token_hash, clan, {})
    return Room(room_id, terms, game.resampled(clan, secrets.SystemRandom()), seats)


def computer_in(record: Mapping[str, Any]) -> str | None:
    """The clan that a record says the computer played."""
    return next((clan for clan in CLANS if _noted(record, clan, "level") in bots.OPPONENTS), None)


def tried_game(record: Mapping[str, Any], events: Iterable[str]) -> Game:
    """Replays a record and then some events. Pieces that it leaves out are the default set's."""
    game = Game.from_record({**default_set().to_json(), **record})
    for event in events:  # These are not added to the record, so that an error names only the rule.
        game.apply(event)
    return game


def sandbox(game: Game, reader: Reader, art: str, opponent: str = "novice") -> SeatView:
    """Shows a tutorial or a puzzle as one clan sees it. Nothing is stored, and no bot moves."""
    terms, clan = Terms(opponent, pieces=""), str(reader.seat)
    room = Room("", terms, game, _seats(terms.opponent, "", clan, {}))
    shown = seat_view(room, reader, [clan], art)
    shown["can"] = cast(Permissions, dict.fromkeys(shown["can"], False))
    return shown


def _seats(opponent: str, token_hash: str, clan: str, names: Mapping[str, str]) -> dict[str, Seat]:
    seats = {each: Seat(token_hash, player_name(names.get(each, ""))) for each in CLANS}
    if opponent != SHARED:
        seats[rival(clan)] = Seat(level=None if opponent == HUMAN else opponent)
    return seats


def _noted(record: Mapping[str, Any], clan: str, field: str) -> str:
    """Reads a record's note on a player. Other programs may use the key in their own ways."""
    value: Any = record
    for key in ("players", clan, field):
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, str) else ""


def _require_opponent(opponent: str, known: tuple[str, ...]) -> None:
    if opponent not in known:
        raise BadInput(
            phrase("server.unknown_opponent", name=quoted(opponent), known=", ".join(known))
        )
