"""The tiles and cards that games are played with, each set stored once under a hash of itself.

A game keeps them whatever becomes of the workshop's set or of the default one.
"""

import hashlib
import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

from kami.sets import GameSet, default_set
from kami.sets.pieces import Piece

DEFAULT = "default"

AnyPiece = TypeVar("AnyPiece", bound=Piece)


@dataclass(frozen=True)
class Pieces:
    key: str
    json: str
    pictures: Mapping[str, bytes]

    @classmethod
    def of(cls, game_set: GameSet) -> "Pieces":
        data = game_set.to_json()
        del data["rules"]
        pictures = {}
        entries = (*data["tiles"], *data["cards"])
        for piece, entry in zip((*game_set.tiles, *game_set.cards), entries, strict=True):
            if piece.picture:
                entry["picture"] = _key(piece.picture)
                pictures[entry["picture"]] = piece.picture
        text = json.dumps(data)
        return cls(_key(text.encode()), text, pictures)

    def save(self, sql: sqlite3.Connection) -> None:
        if sql.execute(
            "INSERT OR IGNORE INTO pieces VALUES (?, ?)", (self.key, self.json)
        ).rowcount:
            sql.executemany(
                "INSERT OR IGNORE INTO piece_pictures VALUES (?, ?)", self.pictures.items()
            )


def _key(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


@cache
def _default_key() -> str:
    return Pieces.of(default_set()).key


def art_address(key: str) -> str:
    """Relative to the page."""
    return f"api/art/{DEFAULT if key in (DEFAULT, _default_key()) else key}.svg"


def read_pieces(sql: sqlite3.Connection, key: str) -> dict[str, Any] | None:
    """The `tiles` and `cards` of a record."""
    row = sql.execute("SELECT json FROM pieces WHERE key = ?", (key,)).fetchone()
    return json.loads(row["json"]) if row else None


def read_pictured_set(sql: sqlite3.Connection, key: str) -> GameSet | None:
    def pictured(pieces: tuple[AnyPiece, ...], entries: list[Any]) -> tuple[AnyPiece, ...]:
        return tuple(
            replace(piece, picture=picture(entry["picture"])) if "picture" in entry else piece
            for piece, entry in zip(pieces, entries, strict=True)
        )

    def picture(picture_key: str) -> bytes:
        query = "SELECT file FROM piece_pictures WHERE key = ?"
        return bytes(sql.execute(query, (picture_key,)).fetchone()["file"])

    if (data := read_pieces(sql, key)) is None:
        return None
    bare = GameSet.from_json(data)
    return GameSet(pictured(bare.tiles, data["tiles"]), pictured(bare.cards, data["cards"]))
