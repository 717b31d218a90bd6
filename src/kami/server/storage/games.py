"""Stores rooms in SQLite. A game is stored as its events, and never as a position."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import astuple, fields
from typing import Any, cast

from cachetools import LRUCache

from kami.game.records import known_keys
from kami.room.ending import Ending
from kami.room.errors import Conflict, NotFound
from kami.room.listing import Listed
from kami.room.room import Decision, Room, Seat, Terms
from kami.room.seat_view import rematch_view, summary
from kami.room.shapes import Summary
from kami.room.stored_form import plain_values, room_from
from kami.room.text import MESSAGES_SHOWN
from kami.server.fair_share import ADDRESS
from kami.server.http import limits
from kami.server.http.errors import HttpError, logger, storage_fault
from kami.server.http.limits import MAX_LISTED
from kami.server.storage.database import Database
from kami.server.storage.sets import Pieces, read_pieces
from kami.sets import CLANS
from kami.words import phrase

# What reading a game may raise if its rows are not as they were written.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, sqlite3.DatabaseError)
_LISTED = (
    "number, id, opponent, pieces, edition, workshop_set, owned, deal, summary, updated,"
    " rematch, rematch_by, rematch_declined"
)
ROW_BYTES = 60  # about what a row takes beside its texts
_LUMP = 8000  # bytes
_NUMBER = "(SELECT number FROM games WHERE id = ?)"


class GameStorage:
    """The server's `Storage`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # New games and moves have separate limits, so that a flood of new games stops no game that
        # is under way.
        self._new_games = limits.stored_a_day(limits.STORED_BYTES_A_DAY)
        self._changes = limits.stored_a_day(limits.STORED_BYTES_A_DAY)
        self._uncharged: LRUCache[str, int] = LRUCache(10_000)  # bytes of changes, by address

    async def open(self, room: Room, pieces: Pieces | None, size: int) -> None:
        """Stores a new room.

        `pieces` may be None if a stored game has them already. `size` comes from `bytes_of_game`.
        """

        def write(sql: sqlite3.Connection) -> None:
            if sql.execute("SELECT 1 FROM games WHERE id = ?", (room.id,)).fetchone():
                raise Conflict(phrase("server.stale"))
            if pieces:
                pieces.save(sql)
            insert(sql, room)

        if not room.terms.owned:
            self._new_games.spend(size + (len(pieces.json) if pieces else 0))
        await self._database.write(write)

    async def save(self, before: Room, after: Room, rematch: Room | None) -> None:
        def write(sql: sqlite3.Connection) -> None:
            _save(sql, before, after)
            if rematch:
                insert(sql, rematch)

        if not after.terms.owned:
            self._charge_change(_bytes_of_change(before, after))
            if rematch:
                self._new_games.spend(bytes_of_game(rematch))
        try:
            await self._database.write(write)
        except sqlite3.Error as error:
            raise storage_fault(error) from error

    def _charge_change(self, size: int) -> None:
        """Charges in lumps, because `limits` starts a thread for each charge."""
        address = ADDRESS.get()
        owed = self._uncharged.get(address, 0) + size
        if owed >= _LUMP:
            self._changes.spend(owed)
        self._uncharged[address] = owed if owed < _LUMP else 0

    def load(self, game_id: str) -> Room:
        with self._database.reading() as sql:
            row = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
            if row is None:
                raise NotFound(phrase("server.no_game"))
            try:
                return _room(sql, row)
            except _DAMAGE as error:
                # The error's message is not logged, because it may name a hidden card.
                cause = type(error).__name__
                logger.warning("Game number %d is damaged (%s).", row["number"], cause)
                raise HttpError(500, phrase("server.damaged")) from None

    def set_title(self, version_id: str) -> str:
        """Reads the title from the workshop's version, since the stored pieces leave it out."""
        query = "SELECT json_extract(content, '$.about.title') FROM workshop_versions WHERE id = ?"
        with self._database.reading() as sql:
            row = sql.execute(query, (version_id,)).fetchone()
        return (row and row[0]) or ""

    async def was_decided(self, room_id: str, decision: Decision) -> bool:
        query = f"SELECT 1 FROM changes WHERE game = {_NUMBER} AND (seat, n, request) = (?, ?, ?)"

        def look() -> bool:
            with self._database.reading() as sql:
                return sql.execute(query, (room_id, *astuple(decision))).fetchone() is not None

        return await asyncio.to_thread(look)

    async def kept_review(self, room_id: str) -> str:
        query = f"SELECT CAST(text AS TEXT) FROM reviews WHERE game = {_NUMBER}"

        def look() -> str:
            with suppress(sqlite3.DatabaseError), self._database.reading() as sql:
                for (text,) in sql.execute(query, (room_id,)):
                    return text or ""
            return ""

        return await asyncio.to_thread(look)

    async def keep_review(self, room: Room, text: str) -> None:
        """It stores nothing if the game has been deleted meanwhile."""
        query = "INSERT OR REPLACE INTO reviews SELECT number, ? FROM games WHERE id = ?"
        if not room.terms.owned:
            self._new_games.spend(ROW_BYTES + len(text))
        try:
            await self._database.write(lambda sql: sql.execute(query, (text, room.id)))
        except sqlite3.Error as error:
            raise storage_fault(error) from error


def bytes_of_game(room: Room) -> int:
    """Estimates the disk that a new game takes, apart from its pieces."""
    rows = ROW_BYTES * (10 + len(room.messages)) + sum(len(m.text.encode()) for m in room.messages)
    return rows + len(_own_keys(room)) + sum(len(event.encode()) + 1 for event in room.game.events)


def _bytes_of_change(before: Room, after: Room) -> int:
    texts = [*after.game.events[after.unchanged_counts[-1] :]]
    texts += [after.decision.request] if after.decision else []
    texts += [after.messages[-1].text] if after.messages is not before.messages else []
    return ROW_BYTES + len("".join(texts).encode())


def _own_keys(room: Room) -> str:
    """Gives the record as JSON, without the pieces and the events, which have their own tables."""
    record = room.game.record()
    apart = {*known_keys(record)} - {"format", "rules"}
    return json.dumps({name: value for name, value in record.items() if name not in apart})


def insert(sql: sqlite3.Connection, room: Room) -> None:
    if not sql.execute("SELECT 1 FROM pieces WHERE key = ?", (room.terms.pieces,)).fetchone():
        raise NotFound(phrase("server.no_game"))  # the game that it comes from was just deleted
    row = {"id": room.id, "record": _own_keys(room), **room.terms.to_json()}
    if room.terms.deal:
        row["deal"] = json.dumps(row["deal"])
    sql.execute(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    _save(sql, None, room)


def _save(sql: sqlite3.Connection, before: Room | None, after: Room) -> None:
    """Stores one change.

    It overwrites any change of the same version, since a write that seemed to fail may still have
    reached the disk.
    """
    row = plain_values(after)
    row |= {"version": after.version, "summary": json.dumps(summary(after)), "updated": time.time()}
    update = f"UPDATE games SET {' = ?, '.join(row)} = ? WHERE id = ?"
    if not sql.execute(update, (*row.values(), after.id)).rowcount:
        raise NotFound(phrase("server.no_game"))
    unchanged, decision = after.unchanged_counts[-1], after.decision
    sql.execute(
        f"INSERT OR REPLACE INTO changes VALUES ({_NUMBER}, ?, ?, ?, ?, ?, ?)",
        (
            *(after.id, after.version, unchanged, "\n".join(after.game.events[unchanged:])),
            *((decision.seat, decision.number, decision.request) if decision else (None,) * 3),
        ),
    )
    if before is None or after.seats is not before.seats:
        sql.executemany(
            f"INSERT OR REPLACE INTO seats VALUES ({_NUMBER}, ?, ?, ?, ?)",
            [(after.id, clan, *astuple(seat)) for clan, seat in after.seats.items()],
        )
    if before is None or after.messages is not before.messages:
        sql.executemany(
            f"INSERT OR REPLACE INTO messages VALUES ({_NUMBER}, ?, ?, ?, ?, ?)",
            [(after.id, *astuple(each)) for each in after.messages[-1 if before else 0 :]],
        )


def _room(sql: sqlite3.Connection, row: sqlite3.Row) -> Room:
    changes = _changes(sql, row)
    messages = sql.execute(
        "SELECT version, clan, text, time, key FROM messages WHERE game = ?"
        " ORDER BY version DESC LIMIT ?",
        (row["number"], MESSAGES_SHOWN),
    ).fetchall()
    return room_from(
        {
            **row,
            "terms": _terms(row),
            "record": _record(sql, row, changes),
            "seats": _seats(sql, row),
            "kept": [change["kept"] for change in changes],
            "n": dict.fromkeys(CLANS, 0) | {c["seat"]: c["n"] + 1 for c in changes if c["seat"]},
            "messages": reversed(messages),
            "rematch_declined": bool(row["rematch_declined"]),
        }
    )


def _changes(sql: sqlite3.Connection, row: sqlite3.Row) -> list[sqlite3.Row]:
    query = "SELECT kept, events, seat, n FROM changes WHERE game = ? ORDER BY version"
    changes = sql.execute(query, (row["number"],)).fetchall()
    if len(changes) != row["version"]:
        raise ValueError("a change is missing")
    return changes


def _record(
    sql: sqlite3.Connection, row: sqlite3.Row, changes: list[sqlite3.Row]
) -> dict[str, Any]:
    events: list[str] = []
    for change in changes:
        if change["kept"] > len(events):
            raise ValueError("an event is missing")
        events[change["kept"] :] = change["events"].splitlines()
    pieces = read_pieces(sql, row["pieces"])
    if pieces is None:
        raise ValueError("the pieces are missing")
    return {**json.loads(row["record"]), **pieces, "events": events}


def _terms(row: sqlite3.Row) -> dict[str, Any]:
    terms = {field.name: row[field.name] for field in fields(Terms)}
    return terms | {"owned": bool(row["owned"]), "deal": json.loads(row["deal"] or "null")}


def _seats(sql: sqlite3.Connection, row: sqlite3.Row) -> dict[str, dict[str, Any]]:
    query = "SELECT token_hash, name, level FROM seats WHERE game = ? AND clan = ?"
    return {clan: dict(sql.execute(query, (row["number"], clan)).fetchone()) for clan in CLANS}


def listed(database: Database, ids: list[str], *, owned: bool) -> list[Listed]:
    """Lists these games, and with `owned` the owners' too. Unknown or damaged ones are left out."""
    query = f"SELECT {_LISTED} FROM games WHERE id IN ({', '.join('?' * len(ids))})"
    with database.reading() as sql:
        rows = sql.execute(query, ids).fetchall()
        if owned:
            query = f"SELECT {_LISTED} FROM games WHERE owned ORDER BY number DESC LIMIT ?"
            rows += sql.execute(query, (MAX_LISTED,)).fetchall()
        games = {}
        last_messages = "SELECT clan, max(version) FROM messages WHERE game = ? GROUP BY clan"
        for row in rows:
            try:
                games[row["id"]] = Listed(
                    row["id"],
                    Terms.from_json(_terms(row)),
                    {clan: Seat(**seat) for clan, seat in _seats(sql, row).items()},
                    _summary(row),
                    float(row["updated"]),
                    rematch_view(row["rematch_by"], bool(row["rematch_declined"]), row["rematch"]),
                    dict(map(tuple, sql.execute(last_messages, (row["number"],)))),
                )
            except _DAMAGE:
                logger.warning("Game number %d is damaged.", row["number"])
    return sorted(games.values(), key=lambda game: -game.updated)


def games_of_tokens(database: Database, token_hashes: Collection[str]) -> dict[str, str]:
    """Finds the latest games in which these tokens have seats, including rematches.

    Each comes with the hash of its token.
    """
    query = f"""SELECT id, token_hash FROM seats JOIN games ON game = number
        WHERE token_hash IN ({", ".join("?" * len(token_hashes))}) ORDER BY number DESC LIMIT ?"""
    with database.reading() as sql:
        return dict(map(tuple, sql.execute(query, (*token_hashes, MAX_LISTED))))


def _summary(row: sqlite3.Row) -> Summary:
    stored = json.loads(row["summary"])
    return cast(Summary, {name: stored[name] for name in Summary.__annotations__})


def played_records(database: Database, condition: str, *values: str) -> Iterator[dict[str, Any]]:
    """Gives the records of the games that meet an SQL condition and were played to the end."""
    query = f"SELECT * FROM games WHERE {condition} ORDER BY number DESC"
    with database.reading() as sql:
        for row in sql.execute(query, values):
            try:
                if json.loads(row["summary"])["result"] and not Ending.from_json(dict(row)):
                    players = {c: {"level": seat["level"]} for c, seat in _seats(sql, row).items()}
                    yield _record(sql, row, _changes(sql, row)) | {"players": players}
            except _DAMAGE:
                logger.warning("Game number %d is damaged.", row["number"])
