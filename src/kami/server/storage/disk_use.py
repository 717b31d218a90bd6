"""What takes up the data folder, and the deleting of games to make room."""

import shutil
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import cast

from kami.server.shapes import DiskUse, GameGroup
from kami.server.storage import dated_backups
from kami.server.storage.database import Database
from kami.server.storage.games import ROW_BYTES
from kami.workshop.jobs.files import folder_of

LARGE_GAME = 500_000  # bytes; a usual game takes a twentieth of this
_GAMES_AT_ONCE = 200  # in one transaction, so that other people's moves can be stored between two

# This selects each game that has not changed since `:counted`, with its size and the name of its
# group. Games that share their pieces split the size of those between them.
_GAMES = f"""
WITH shares AS (
    SELECT games.pieces AS key,
        (SELECT length(json) FROM pieces WHERE key = games.pieces) / count(*) AS size
    FROM games GROUP BY games.pieces
), measured AS MATERIALIZED (
    SELECT id,
        iif(opponent = 'human', 'friends', iif(owned, 'owners', 'visitors')) AS kind,
        CASE WHEN updated > :counted - 86400 THEN 'day'
            WHEN updated > :counted - 30 * 86400 THEN 'month' ELSE 'older' END AS age,
        iif(json_valid(summary), json_extract(summary, '$.result') IS NULL, 1) AS running,
        length(record) + coalesce(shares.size, 0)
            + (SELECT total({ROW_BYTES} + length(events)) FROM changes WHERE game = number)
            + (SELECT total({ROW_BYTES} + length(text)) FROM messages WHERE game = number)
            + (SELECT total({ROW_BYTES} + length(text)) FROM reviews WHERE game = number) AS size
    FROM games JOIN shares ON shares.key = pieces WHERE coalesce(updated, 0) <= :counted
)
SELECT *, size > {LARGE_GAME} AS large,
    kind || '-' || age || '-' || running || '-' || (size > {LARGE_GAME}) AS name
FROM measured"""

_DELETE_UNUSED_PIECES = (
    "DELETE FROM pieces WHERE key NOT IN (SELECT pieces FROM games)",
    """DELETE FROM piece_pictures WHERE key NOT IN (
        SELECT atom FROM pieces, json_tree(pieces.json)
        WHERE json_tree.key IN ('picture', 'card_back') AND atom IS NOT NULL
    )""",
)


def disk_use(database: Database) -> DiskUse:
    folder, counted = database.path.parent, time.time()
    query = f"""SELECT name, kind, age, running, large, count(*) AS games, total(size) AS bytes
        FROM ({_GAMES}) GROUP BY name ORDER BY bytes DESC"""
    with database.reading() as sql:
        rows = sql.execute(query, {"counted": counted}).fetchall()
    kinds = {"running": bool, "large": bool, "bytes": int}
    groups = [{**row, **{key: kind(row[key]) for key, kind in kinds.items()}} for row in rows]
    return {
        "database": _size(folder.glob(f"{database.path.name}*")),
        "jobs": _size(folder_of(folder, "").rglob("*")),
        "backups": _size((folder / dated_backups.FOLDER_NAME).rglob("*")),
        "free": shutil.disk_usage(folder).free,
        "groups": cast(list[GameGroup], groups),
        "counted": counted,
    }


def _size(paths: Iterable[Path]) -> int:
    size = 0
    for path in paths:
        with suppress(OSError):  # a running job may have just removed it
            size += path.stat().st_size if path.is_file() else 0
    return size


def delete_games(
    database: Database, groups: Collection[str], counted: float
) -> Iterator[list[str]]:
    """Deletes the games that `disk_use` counted in these groups, and yields their ids as it goes.

    A game that has changed since then stays, because its owner was not asked about it.
    """
    with database.reading() as sql:
        rows = sql.execute(_GAMES, {"counted": counted})
        ids = [row["id"] for row in rows if row["name"] in groups]
    for start in range(0, len(ids), _GAMES_AT_ONCE):
        with database.writing() as sql:
            deleted = [i for i in ids[start : start + _GAMES_AT_ONCE] if _delete(sql, i, counted)]
        yield deleted
    with database.writing() as sql:
        for statement in _DELETE_UNUSED_PIECES:
            sql.execute(statement)
    database.shrink()


def _delete(sql: sqlite3.Connection, game_id: str, counted: float) -> bool:
    """Deletes all of a game's rows. None may stay, because SQLite reuses the game's number."""
    query = "SELECT number FROM games WHERE id = ? AND coalesce(updated, 0) <= ?"
    if (found := sql.execute(query, (game_id, counted)).fetchone()) is None:
        return False
    for table in ("seats", "changes", "messages", "reviews"):
        sql.execute(f"DELETE FROM {table} WHERE game = ?", tuple(found))
    sql.execute("DELETE FROM games WHERE number = ?", tuple(found))
    return True
