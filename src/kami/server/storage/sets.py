"""What games are played with, rule options aside. Each is stored once, under a hash of itself.

A game keeps them whatever becomes of the workshop's set or of the default one.
"""

import hashlib
import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from kami.sets import GameSet, default_set

DEFAULT = "default"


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
        for part, pieces in game_set.pieces.items():
            for piece, entry in zip(pieces, data.get(part, ()), strict=True):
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
    """The set of a record, without its `rules`."""
    row = sql.execute("SELECT json FROM pieces WHERE key = ?", (key,)).fetchone()
    return json.loads(row["json"]) if row else None


def read_pictured_set(sql: sqlite3.Connection, key: str) -> GameSet | None:
    def picture(entry: Mapping[str, Any]) -> bytes:
        if "picture" not in entry:
            return b""
        query = "SELECT file FROM piece_pictures WHERE key = ?"
        return bytes(sql.execute(query, (entry["picture"],)).fetchone()["file"])

    if (data := read_pieces(sql, key)) is None:
        return None
    bare = GameSet.from_json(data)
    return bare.with_pictures(*(map(picture, data.get(part, ())) for part in bare.pieces))
