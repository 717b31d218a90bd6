"""Sets in the database. Each has one draft, which changes, and versions, which never do."""

import json
import time
from secrets import token_urlsafe
from sqlite3 import Connection, Row
from typing import Any

from kami.server.http.errors import HttpError
from kami.server.workshop.drafts import Draft, digest
from kami.sets import GameSet
from kami.sets.differences import differences
from kami.sets.faults import Fault
from kami.words import BadInput, Phrase, phrase

SCHEMA = (
    """CREATE TABLE workshop_sets (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        draft TEXT NOT NULL
    )""",
    """CREATE TABLE workshop_versions (
        id TEXT PRIMARY KEY,
        set_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        note TEXT NOT NULL,
        created REAL NOT NULL,
        changes TEXT NOT NULL,
        digest TEXT NOT NULL,
        content TEXT NOT NULL,
        UNIQUE (set_id, number)
    )""",
    """CREATE TABLE workshop_pictures (
        digest TEXT NOT NULL,
        set_id TEXT NOT NULL,
        data BLOB NOT NULL,
        PRIMARY KEY (digest, set_id)
    )""",
)
_CHANGES_SHOWN = 8


def new_id() -> str:
    """Cannot be guessed: whoever knows a version's id may play it, and a job's, read its files."""
    return token_urlsafe(16)


def create(sql: Connection, name: str) -> str:
    set_id = new_id()
    sql.execute(
        "INSERT INTO workshop_sets VALUES (?, ?, 0, ?, ?)",
        (set_id, name, time.time(), Draft().model_dump_json()),
    )
    return set_id


def delete(sql: Connection, set_id: str) -> None:
    sql.execute("DELETE FROM workshop_sets WHERE id = ?", (set_id,))
    sql.execute("DELETE FROM workshop_versions WHERE set_id = ?", (set_id,))
    sql.execute("DELETE FROM workshop_pictures WHERE set_id = ?", (set_id,))


def set_row(sql: Connection, set_id: str) -> Row:
    return found(sql.execute("SELECT * FROM workshop_sets WHERE id = ?", (set_id,)).fetchone())


def version_row(sql: Connection, version_id: str) -> Row:
    query = """SELECT version.*, name FROM workshop_versions AS version
        JOIN workshop_sets ON workshop_sets.id = set_id WHERE version.id = ?"""
    return found(sql.execute(query, (version_id,)).fetchone())


def found(row: Row | None) -> Row:
    if row is None:
        raise HttpError(404, phrase("workshop.refused.gone"))
    return row


def draft_of(sql: Connection, set_id: str) -> Draft:
    return Draft.model_validate_json(set_row(sql, set_id)["draft"])


def save(sql: Connection, set_id: str, name: str, draft: Draft) -> None:
    sql.execute(
        "UPDATE workshop_sets SET name = ?, draft = ?, updated = ?, revision = revision + 1"
        " WHERE id = ?",
        (name, draft.model_dump_json(), time.time(), set_id),
    )


def replace_draft(sql: Connection, set_id: str, game_set: GameSet) -> None:
    """Puts a set in the editor. A sound draft that was there is kept as a version."""
    if not faults(sql, set_id, draft_of(sql, set_id)):
        keep_draft(sql, set_id)
    save(sql, set_id, set_row(sql, set_id)["name"], stored_draft(sql, set_id, game_set))


def stored_draft(sql: Connection, set_id: str, game_set: GameSet) -> Draft:
    for picture in {piece.picture for piece in game_set.tiles + game_set.cards} - {b""}:
        add_picture(sql, set_id, picture)
    return Draft.of(game_set)


def faults(sql: Connection, set_id: str, draft: Draft) -> list[Fault]:
    query = "SELECT digest, length(data) FROM workshop_pictures WHERE set_id = ?"
    return list(draft.faults(dict(map(tuple, sql.execute(query, (set_id,))))))


def keep_draft(sql: Connection, set_id: str, note: str = "") -> str:
    draft = draft_of(sql, set_id)
    if wrong := faults(sql, set_id, draft):
        raise BadInput(*(fault.in_json() for fault in wrong))
    return keep(sql, set_id, draft.canonical(), note)


def keep(sql: Connection, set_id: str, content: Draft, note: str) -> str:
    """The id of the version with this content, which is made unless there is one."""
    if version_id := version_with(sql, set_id, content):
        if note:
            sql.execute("UPDATE workshop_versions SET note = ? WHERE id = ?", (note, version_id))
        return version_id
    query = "SELECT number, content FROM workshop_versions WHERE set_id = ? ORDER BY number DESC"
    last = sql.execute(query + " LIMIT 1", (set_id,)).fetchone()
    changed = list(differences(json.loads(last["content"]), content.model_dump())) if last else []
    summary = {"first": changed[:_CHANGES_SHOWN], "count": len(changed)}
    version_id, number = new_id(), last["number"] + 1 if last else 1
    sql.execute(
        "INSERT INTO workshop_versions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(version_id, set_id, number, note, time.time(), json.dumps(summary)),
            *(_fingerprint(content), content.model_dump_json()),
        ),
    )
    return version_id


def version_with(sql: Connection, set_id: str, content: Draft) -> str | None:
    query = "SELECT id FROM workshop_versions WHERE set_id = ? AND digest = ?"
    row = sql.execute(query, (set_id, _fingerprint(content))).fetchone()
    return row["id"] if row else None


def _fingerprint(content: Draft) -> str:
    # Versions that were stored with no `about` must still be found.
    data = content.model_dump(exclude=None if content.about else {"about"})
    return digest(json.dumps(data, sort_keys=True).encode())


def versions(sql: Connection, set_id: str) -> list[dict[str, Any]]:
    query = """SELECT id, number, note, created, changes FROM workshop_versions
        WHERE set_id = ? ORDER BY number DESC"""
    return [{**row, "changes": json.loads(row["changes"])} for row in sql.execute(query, (set_id,))]


def version_set(sql: Connection, version_id: str) -> GameSet:
    content = Draft.model_validate_json(version_row(sql, version_id)["content"])
    return content.game_set(lambda name: picture(sql, name))


def bare_set(sql: Connection, version_id: str) -> GameSet:
    """Without its pictures."""
    content = Draft.model_validate_json(version_row(sql, version_id)["content"])
    return content.game_set(lambda _: b"")


def version_title(sql: Connection, version_id: str) -> Phrase:
    row = version_row(sql, version_id)
    return phrase("workshop.version.title", name=row["name"], number=row["number"])


def add_picture(sql: Connection, set_id: str, data: bytes) -> str:
    name = digest(data)
    sql.execute("INSERT OR IGNORE INTO workshop_pictures VALUES (?, ?, ?)", (name, set_id, data))
    return name


def picture(sql: Connection, name: str) -> bytes:
    query = "SELECT data FROM workshop_pictures WHERE digest = ?"
    return bytes(found(sql.execute(query, (name,)).fetchone())["data"])
