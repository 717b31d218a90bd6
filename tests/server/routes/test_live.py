"""The push channel."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from kami.server.http import limits
from kami.server.http.limits import Occupancy
from tests.positions import dealt, marching
from tests.server.live_server import eventually
from tests.server.seats import Player, answered, new_game, seated_at


def test_a_move_reaches_every_screen_as_its_own_state(server):
    red, blue = seated_at(server, marching())
    for watcher in (red, blue, red.spectator()):
        with watcher.watching() as channel:
            first = channel.next()
            red.play("step 1 E")
            pushed = channel.until(lambda state, old=first: state["version"] > old["version"])
            asked = answered(watcher.get(f"?since={first['version']}"))
            assert pushed["view"] == asked["view"]
            assert [entry["event"] for entry in pushed["log"]] == ["step 1 E"]


def test_a_page_that_reconnects_catches_up(server):
    red, blue = seated_at(server, marching())
    before = blue.state()
    red.play("step 1 E", "step 1 S")
    red.post("/messages", text="back?")
    with blue.watching(since=before["version"]) as channel:
        news = channel.next()
    assert before["log"][: news["log_start"]] + news["log"] == blue.state()["log"]
    assert [message["text"] for message in news["messages"]] == ["back?"]


def test_a_player_sees_the_other_come_and_go(server):
    red, blue = seated_at(server, dealt())
    with red.watching() as channel:
        assert not channel.next()["players"]["blue"]["present"]
        with blue.watching():
            assert channel.next()["players"]["blue"]["present"]
        assert not channel.next()["players"]["blue"]["present"]
        channel.socket.send("{}")
        assert channel.next() == {"type": "pong"}


def test_the_computers_turn_is_pushed_one_choice_at_a_time(server):
    player = new_game(server, opponent="adept", clan="blue")
    player.turn()
    with player.watching() as channel:
        channel.next()
        player.play("home 5,0")
        channel.next()
        pushes = [channel.next()]
        while not pushes[-1]["legal"]:
            pushes.append(channel.next())
    assert len(pushes) >= 3
    for push in pushes:
        assert sum(entry["verb"] not in ("tile", "card") for entry in push["log"]) == 1


def test_a_channel_says_why_it_is_refused(server):
    game = new_game(server)
    for player, status in ((Player(server, game.id, token="x"), 401), (Player(server, "x"), 404)):
        with player.watching() as channel:
            assert channel.next()["status"] == status
            with pytest.raises(ConnectionClosed, match=str(4000 + status)):
                channel.next()


def test_channels_past_the_limit_get_429_until_one_closes(own_server):
    own_server.services.channels = Occupancy(in_all=9, each=1)
    player = new_game(own_server)
    with player.watching() as first:
        first.next()
        with player.watching() as second:
            assert second.next()["status"] == 429
    eventually(lambda: not player.state()["players"][player.clan]["present"])
    with player.watching() as third:
        assert third.next()["type"] == "state"


def test_an_oversized_message_closes_the_channel(server):
    with new_game(server).watching() as channel:
        channel.next()
        channel.socket.send(json.dumps("x" * limits.MAX_LIVE_MESSAGE))
        with pytest.raises(ConnectionClosed, match="1009"):
            channel.next()


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(server, monkeypatch):
    red, blue = seated_at(server, marching())
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.client.base_url.port))
    with blue.watching(sock=narrow, max_queue=1, close_timeout=0) as stalled:
        state = stalled.next()
        monkeypatch.setattr(limits, "PATIENCE", 0.5)
        while state["players"]["blue"]["present"]:
            assert state["version"] < 5000
            moved = answered(red.post("/events", n=state["n"], event="step 1 E"))
            state = answered(red.post("/undo", n=moved["n"]))
