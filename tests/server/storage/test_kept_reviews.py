"""A review stays with its game: across restarts, in backups, and no longer than the game."""

import json
import time

import pytest

from kami.server.storage.backup import back_up
from kami.server.storage.database import FILE_NAME
from kami.server.storage.disk_use import delete_games, disk_use
from tests.positions import marching
from tests.server.live_server import eventually, live_server
from tests.server.seats import Player, answered, open_record
from tests.server.storage.test_storage import SAMPLES, outside

RESIGNED = marching().record() | {"resigned": "red"}


def reviewed(player):
    return eventually(lambda: answered(player.get("/review"))["review"])


def kept(folder):
    with outside(folder) as sql:
        return [text for (text,) in sql.execute("SELECT text FROM reviews")]


def test_a_review_is_there_at_once_after_a_restart_from_a_backup(own_server, tmp_path):
    made = reviewed(player := open_record(own_server, RESIGNED))
    back_up(own_server.services.folder, tmp_path / FILE_NAME)
    with live_server(tmp_path) as restored:
        answer = answered(player.at(restored).get("/review"))
    assert answer == {"progress": 1, "review": made, "so_far": None}


@pytest.mark.parametrize("damage", ["substr(text, 1, 99)", "x'ff0aff'"])
def test_a_damaged_review_is_made_again(tmp_path, damage):
    with live_server(tmp_path) as server:
        made = reviewed(player := open_record(server, RESIGNED))
    whole = kept(tmp_path)
    with outside(tmp_path) as sql:
        sql.execute(f"UPDATE reviews SET text = {damage}")
    with live_server(tmp_path) as server:
        assert reviewed(player.at(server)) == made
    assert kept(tmp_path) == whole


def test_the_review_of_an_earlier_master_is_made_again(tmp_path):
    with outside(tmp_path) as sql:
        sql.executescript((SAMPLES / "database-13.sql").read_text("utf-8"))
    (seat,) = json.loads((SAMPLES / "database-13.json").read_text("utf-8"))["seats"]
    (earlier,) = kept(tmp_path)
    with live_server(tmp_path) as server:
        shown = reviewed(Player(server, seat["id"]))
    (now,) = kept(tmp_path)
    assert now != earlier
    assert json.loads(now.splitlines()[1]) == shown


def test_a_review_counts_in_its_games_size_and_is_deleted_with_it(own_server):
    database, folder = own_server.services.database, own_server.services.folder
    player = open_record(own_server, RESIGNED)
    (before,) = disk_use(database)["groups"]
    reviewed(player)
    (group,) = disk_use(database)["groups"]
    assert group["bytes"] > before["bytes"] + len(*kept(folder))
    assert list(delete_games(database, [group["name"]], time.time())) == [[player.id]]
    assert kept(folder) == []
