"""The art that the page needs: the sprite sheets of the sets in play, the title and the type."""

import threading
from collections import OrderedDict
from functools import lru_cache

from kami import art
from kami.server.http.errors import HttpError
from kami.server.http.static_files import File
from kami.server.storage.database import Database
from kami.server.storage.sets import DEFAULT, Pieces, read_pictured_set
from kami.sets import GameSet, default_set
from kami.words import phrase

SHEETS_KEPT = 8
_DRAWINGS = {"title": art.title, "favicon": art.favicon}


class ArtCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lent: OrderedDict[str, GameSet] = OrderedDict()
        self._drawing = threading.Lock()
        self._drawn = lru_cache(SHEETS_KEPT + len(_DRAWINGS))(self._draw)

    def lend(self, game_set: GameSet) -> str:
        """Gives a key, good for a while, to a set that no stored game uses."""
        key = Pieces.of(game_set).key
        self._lent[key] = game_set
        self._lent.move_to_end(key)
        if len(self._lent) > SHEETS_KEPT:
            self._lent.popitem(last=False)
        return key

    def drawing(self, key: str) -> File:
        with self._drawing:
            return self._drawn(key)

    def _draw(self, key: str) -> File:
        if key in _DRAWINGS:
            return File.of(_DRAWINGS[key]().encode(), ".svg")
        game_set = default_set() if key == DEFAULT else self._lent.get(key)
        if game_set is None:
            with self._database.reading() as sql:
                game_set = read_pictured_set(sql, key)
        if game_set is None:
            raise HttpError(404, phrase("server.no_route"))
        return File.of(art.sprite(game_set).encode(), ".svg")
