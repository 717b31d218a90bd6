"""The computer's pool, with its real work held at a gate."""

import threading

import pytest

from kami import bots
from kami.room.hosted_room import CHOICE_SECONDS
from kami.server.games import bot_pool
from tests.positions import marching
from tests.server.live_server import eventually
from tests.server.seats import SHORT, answered, new_game, open_record, play_out, refused, two_people


class Gate:
    def __init__(self):
        self.waiting = []
        self.open = threading.Event()

    def before(self, work):
        def held(*arguments, **options):
            self.waiting.append(options)
            self.open.wait()
            return work(*arguments, **options)

        return held


@pytest.fixture
def gate(own_server):
    gate = Gate()
    yield gate
    gate.open.set()


def test_people_play_on_while_every_thread_is_thinking(own_server, gate, monkeypatch):
    monkeypatch.setattr(bots, "create", gate.before(bots.create))
    count = bot_pool.THREADS + 2
    players = [new_game(own_server, opponent="master", clan="blue") for _ in range(count)]
    eventually(lambda: (own_server.services.bots.searches, len(gate.waiting)) == (count, count - 2))
    assert play_out(*two_people(own_server, rules=SHORT))["result"]
    assert len(gate.waiting) == bot_pool.THREADS
    gate.open.set()
    assert all(player.turn()["legal"] for player in players)
    assert min(search["seconds"] for search in gate.waiting) < CHOICE_SECONDS


def test_a_choice_made_after_a_resignation_is_dropped(own_server, gate, monkeypatch):
    monkeypatch.setattr(bots, "MasterBot", gate.before(bots.MasterBot))
    player = new_game(own_server, opponent="master", clan="blue")
    eventually(lambda: gate.waiting)
    answered(player.post("/resign"))
    over = player.state()
    gate.open.set()
    new_game(own_server, opponent="master", clan="blue").turn()
    assert player.state() == over


def test_reviews_queue_on_one_thread_and_the_computer_plays_on(own_server, gate, monkeypatch):
    monkeypatch.setattr(bot_pool, "review", gate.before(bot_pool.review))
    monkeypatch.setattr(bot_pool, "MAX_REVIEWS", 3)
    record = marching().record() | {"resigned": "red"}
    *queued, late = [open_record(own_server, record) for _ in range(4)]
    assert [answered(player.get("/review"))["review"] for player in queued] == [None] * 3
    assert refused(late.get("/review")) == (429, "server.reviews_waiting")
    eventually(lambda: gate.waiting)
    assert new_game(own_server, opponent="adept", clan="blue").turn()["legal"]
    assert len(gate.waiting) == 1
    gate.open.set()
    assert eventually(lambda: answered(queued[-1].get("/review"))["review"])["chances"]
