"""Nothing is lost: across restarts, failures of the disk and releases."""

import gc
import json
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from benchmarks import server_kills
from kami.cli import backup
from kami.server.games.registry import IDLE_SECONDS
from kami.server.storage import database
from kami.server.storage.database import FILE_NAME, Database
from kami.server.storage.games import GameStorage
from kami.server.storage.migrations import MIGRATIONS
from kami.words import BadInput
from tests.positions import after, battle, marching
from tests.server.live_server import eventually, live_server
from tests.server.seats import Player, answered, new_game, open_record, refused, seated_at

SAMPLES = Path(__file__).parents[2] / "samples"


def outside(folder):
    """Another program's connection."""
    return closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None))


def test_a_restart_changes_nothing_that_any_seat_can_see_or_do(tmp_path):
    with live_server(tmp_path) as first:
        red, blue = seated_at(first, battle())
        red.play("commit D1")
        blue.post("/messages", text="olá")
        walker, _ = seated_at(first, marching())
        n = walker.state()["n"]
        walker.post("/events", n=n, events=["step 1 E", "step 1 E"])
        screen = open_record(first, marching().record() | {"place": "Évora \ud800"})
        screen.post("/curtain", clan="red")
        loser = new_game(first, opponent="shared")
        loser.post("/resign")
        loser.post("/rematch")
        players = [red, blue, walker, screen, loser]
        before = [player.state() for player in players]
    with live_server(tmp_path) as second:
        assert [player.at(second).state() for player in players] == before
        assert answered(screen.at(second).get("/record"))["place"] == "Évora \ud800"
        walker = walker.at(second)
        assert walker.post("/events", n=n, events=["step 1 E", "step 1 E"]).status_code == 200
        assert answered(walker.undo())["view"] == marching().view("red")
        assert blue.at(second).play("commit A3")["view"]["discards"] == {"A3": 1, "D1": 1}
        assert answered(second.client.get("/api/hosting", headers=first.as_owner))["owner"]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_seats_do_the_stored_game_is_the_one_in_memory(server, seed):
    rng = Random(seed)
    players = seated_at(server, battle())
    live = server.call(server.services.registry.get, players[0].id)
    for _ in range(60):
        player = rng.choice(players)
        legal = answered(player.get())["legal"]
        answer = player.send(rng.choice(legal)) if legal and rng.random() < 0.7 else player.undo()
        assert answer.status_code in (200, 409)
        kept, loaded = live.room, GameStorage(server.services.database).load(player.id)
        assert loaded.record() == kept.record()
        assert loaded == replace(kept, game=loaded.game, decision=None)


def test_a_backup_of_a_running_server_restores_its_games(own_server, tmp_path):
    red, _ = seated_at(own_server, marching())
    red.play("step 1 E")
    arguments = [str(tmp_path / FILE_NAME), "--data", str(own_server.services.folder)]
    assert CliRunner().invoke(backup.command, arguments).exit_code == 0
    assert isinstance(CliRunner().invoke(backup.command, arguments).exception, FileExistsError)
    with live_server(tmp_path) as restored:
        assert red.at(restored).state() == red.state()


def test_kills_lose_nothing(server, tmp_path):
    acknowledged, _ = server_kills.run(tmp_path, kills=3)
    assert acknowledged > 0


def test_a_locked_database_refuses_a_move_and_leaves_the_game_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.05)
    with live_server(tmp_path) as server:
        red, _ = seated_at(server, marching())
        before = red.state()
        with outside(tmp_path) as sql:
            sql.execute("BEGIN IMMEDIATE")
            assert refused(red.send("done")) == (503, "server.storage.locked")
            assert server.client.post("/api/games").status_code == 503
            assert red.state() == before
        assert red.play("done")["n"] == before["n"] + 1


def test_the_computer_waits_out_a_locked_database(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.05)
    monkeypatch.setattr("kami.room.hosted_room.RETRY_SECONDS", 0.05)
    with live_server(tmp_path) as server:
        _, blue = seated_at(server, marching())
    with live_server(tmp_path) as server, outside(tmp_path) as sql:
        sql.execute("UPDATE seats SET level = 'adept', token_hash = NULL WHERE clan = 'red'")
        sql.execute("BEGIN IMMEDIATE")
        assert blue.at(server).state()["version"] == 1
        eventually(lambda: "locked" in caplog.text)
        assert blue.at(server).state()["version"] == 1
        sql.execute("ROLLBACK")
        assert blue.at(server).turn()["legal"]


def test_a_full_disk_refuses_a_move_and_leaves_the_game_as_it_was(own_server):
    def allow_pages(count):
        with own_server.services.database.writing() as sql:
            sql.execute(f"PRAGMA max_page_count = {count}")

    red, _ = seated_at(own_server, marching())
    allow_pages(1)  # SQLite takes this as no more than it has
    for _ in range(500):
        before = red.state()
        answer = red.undo() if before["n"] % 2 else red.send("step 1 E")
        if answer.status_code != 200:
            break
    assert refused(answer) == (503, "server.storage.full")
    assert red.state() == before
    assert GameStorage(own_server.services.database).load(red.id).version == before["version"]
    allow_pages(10**6)
    assert red.play("done")["version"] == before["version"] + 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE changes SET events = replace(events, 'card A1', 'card A9') WHERE game = 1",
        "UPDATE changes SET events = 'tile F1' WHERE game = 1 AND version = 1",
        "UPDATE changes SET events = x'ff00' WHERE game = 1",
        "DELETE FROM changes WHERE game = 1 AND version = 2",
        "DELETE FROM seats WHERE game = 1",
        "UPDATE games SET record = '{', summary = '[' WHERE number = 1",
        "UPDATE games SET pieces = 'gone' WHERE number = 1",
    ],
)
def test_one_damaged_game_does_not_stop_the_others(tmp_path, damage, caplog):
    with live_server(tmp_path) as server:
        broken, _ = seated_at(server, marching())
        broken.play("step 1 E")
        sound, _ = seated_at(server, marching())
    with outside(tmp_path) as sql:
        sql.execute(damage)
    with live_server(tmp_path) as server:
        assert refused(broken.at(server).get()) == (500, "server.damaged")
        assert sound.at(server).play("step 1 E")["view"] == after(marching(), "step 1 E").view(
            "red"
        )
        seats = [{"id": player.id, "token": player.token} for player in (broken, sound)]
        listed = answered(server.client.post("/api/games/list", json={"seats": seats}))
        assert listed["games"][0]["id"] == sound.id
    assert "A9" not in caplog.text


def test_an_idle_game_leaves_memory_and_a_watched_one_stays(own_server):
    registry = own_server.services.registry
    idle, watched = new_game(own_server), new_game(own_server)
    before = idle.state()
    with watched.watching() as channel:
        channel.next()
        own_server.call(registry.recent.expire, time.monotonic() + IDLE_SECONDS)
        gc.collect()
        assert len(registry) == 1
        watched.post("/resign")
        assert channel.next()["result"]
    assert idle.state() == before


def test_idle_games_leave_memory_early_when_they_are_many(tmp_path, monkeypatch):
    monkeypatch.setattr("kami.server.games.registry.MAX_RECENT_WEIGHT", 400)
    with live_server(tmp_path) as server:
        first, *_ = [new_game(server) for _ in range(9)]
        gc.collect()
        assert len(server.services.registry) == 3
        assert first.state()["seated"]


def test_migrations_run_once_each_and_a_failed_one_leaves_no_trace(tmp_path):
    first, second = ["CREATE TABLE a (x)"], ["ALTER TABLE a ADD y"]
    Database(tmp_path, [first]).close()
    with pytest.raises(sqlite3.Error):
        Database(tmp_path, [first, [*second, "nonsense"]])
    for _ in range(2):
        Database(tmp_path, [first, second]).close()
    with outside(tmp_path) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (2,)
        assert [column[0] for column in sql.execute("SELECT * FROM a").description] == ["x", "y"]


def test_a_step_may_be_a_function_which_shares_the_transaction(tmp_path):
    first = ["CREATE TABLE a (x)"]
    second = [lambda sql: sql.execute("INSERT INTO a VALUES (1)"), "UPDATE a SET x = x + 1"]
    with pytest.raises(ZeroDivisionError):
        Database(tmp_path, [first, [*second, lambda sql: 1 / 0]])
    Database(tmp_path, [first, second]).close()
    with outside(tmp_path) as sql:
        assert sql.execute("SELECT x FROM a").fetchall() == [(2,)]


def test_a_later_or_damaged_database_is_refused_and_left_alone(tmp_path):
    Database(tmp_path, [*MIGRATIONS, ["CREATE TABLE later (x)"]]).close()
    path = tmp_path / FILE_NAME
    for content, cause in ((path.read_bytes(), "later release"), (b"junk" * 999, "not a database")):
        path.write_bytes(content)
        with pytest.raises(BadInput, match=cause), live_server(tmp_path):
            pass
        assert path.read_bytes() == content


def holds(now, then):
    """Whether an answer has all that it had. A later release may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("schema", [1, 2, 3, 4, 5, 10, 11, 12, 13])
def test_a_database_of_each_release_opens_whole(tmp_path, schema):
    """A sample is that release's dump, with what it answered to each seat. Never remake it."""
    with outside(tmp_path) as sql:
        sql.executescript((SAMPLES / f"database-{schema}.sql").read_text("utf-8"))
    expected = json.loads((SAMPLES / f"database-{schema}.json").read_text("utf-8"))
    with live_server(tmp_path) as server:
        owner = {"Authorization": f"Bearer {expected['owner_key']}"}
        assert answered(server.client.get("/api/hosting", headers=owner))["owner"]
        for path, answer in expected["answers"].items():
            assert holds(answered(server.client.get(path, headers=owner)), answer)
        for seat in expected["seats"]:
            player = Player(server, seat["id"], token=seat["token"])
            state = player.state()
            assert holds(state, seat["state"])
            assert [entry["event"] for entry in state["log"]] == seat["log"]
            assert ("data:image/png" in server.client.get(state["art"]).text) == seat["pictured"]
        for seat in expected["seats"]:
            if legal := seat["state"]["legal"]:
                Player(server, seat["id"], token=seat["token"]).play(legal[0])


def test_a_game_keeps_its_map_patrons_and_powers_and_a_stray_key_stays_stray(tmp_path):
    invented = json.loads((SAMPLES / "record-2.json").read_text("utf-8"))
    stray = json.loads((SAMPLES / "record-1.json").read_text("utf-8")) | {"powers": "none yet"}
    with live_server(tmp_path) as server:
        players = [open_record(server, record) for record in (invented, stray)]
    with live_server(tmp_path) as server:
        for player, record in zip(players, (invented, stray), strict=True):
            stored = answered(player.at(server).get("/record"))
            assert {name: stored[name] for name in record.keys() - {"players"}} == {
                name: record[name] for name in record.keys() - {"players"}
            }
