"""Which work goes next, and which must wait. No test here depends on how long anything takes."""

import asyncio
import itertools
import threading
from contextlib import closing

import pytest

from kami.room.errors import TooMany
from kami.server import fair_share
from kami.server.fair_share import ADDRESS, FairPool, Shares
from kami.server.games import bot_pool, live_game
from tests.loops import in_a_loop
from tests.positions import marching
from tests.server.live_server import eventually
from tests.server.seats import answered, at_table, new_game, open_record, seated_at


def ask(pool, address, work, *arguments, **options):
    async def as_address():
        ADDRESS.set(address)
        return await pool.run(work, *arguments, **options)

    return asyncio.create_task(as_address())


@in_a_loop
async def test_no_address_gets_every_thread():
    gate = threading.Event()
    with closing(FairPool(Shares(), 2, "test")) as pool:
        greedy = [ask(pool, "greedy", gate.wait) for _ in range(9)]
        assert await ask(pool, "other", lambda: "served") == "served"
        gate.set()
        await asyncio.gather(*greedy)


@in_a_loop
async def test_the_address_that_has_used_least_goes_first_and_then_the_lowest_priority():
    first, second, order = threading.Event(), threading.Event(), []
    with closing(FairPool(Shares(), 1, "test")) as pool:
        pool.shares.of("heavy").slow.add(1e9)
        blocking = [ask(pool, "a", first.wait), ask(pool, "b", second.wait)]
        waiting = [
            ask(pool, "heavy", order.append, "review"),
            ask(pool, "heavy", order.append, "hint", priority=-1),
            ask(pool, "light", order.append, "light"),
        ]
        await asyncio.sleep(0)
        first.set()
        await asyncio.gather(*waiting)
        second.set()
        await asyncio.gather(*blocking)
    assert order == ["light", "hint", "review"]


@in_a_loop
async def test_an_address_past_its_share_waits_only_while_others_keep_the_server_busy(monkeypatch):
    with closing(FairPool(Shares(), 2, "test")) as pool:
        pool.shares.of("heavy").slow.add(1e9)
        pool.shares.add_quick("heavy", 1e6)
        await ask(pool, "heavy", int)
        pool.shares.add_quick("others", 1e9)
        held_back = ask(pool, "heavy", int)
        await ask(pool, "light", int)
        assert not held_back.done()
        monkeypatch.setattr(fair_share, "MAX_WAITING", 1)
        with pytest.raises(TooMany):
            await ask(pool, "heavy", int)
        monkeypatch.setattr(fair_share, "BUSY_SHARE", 1e99)
        await held_back


def test_a_game_that_proved_costly_leaves_the_event_loop_and_others_go_on(own_server, monkeypatch):
    costly, (other, _) = at_table(own_server, marching()), seated_at(own_server, marching())
    with monkeypatch.context() as patch:
        patch.setattr(live_game, "QUICK_SECONDS", -1)
        costly.state()
    entered, gate, usual = threading.Event(), threading.Event(), live_game.seat_view

    def slow_view(room, *arguments):
        if room.id == costly.id:
            entered.set()
            gate.wait()
        return usual(room, *arguments)

    monkeypatch.setattr(live_game, "seat_view", slow_view)
    looking = threading.Thread(target=costly.state)
    looking.start()
    try:
        assert entered.wait(60)
        assert other.play("step 1 E")["legal"]
    finally:
        gate.set()
        looking.join()


def test_an_endless_review_holds_up_no_other_review_and_no_opponent(own_server, monkeypatch):
    record = marching().record() | {"resigned": "red"}
    with monkeypatch.context() as patch:
        halfway = itertools.repeat({"progress": 0.5, "review": None, "so_far": None})
        patch.setattr("kami.room.hosted_room.review_in_steps", lambda game, first: halfway)
        for _ in range(bot_pool.THREADS + 1):
            endless = open_record(own_server, record)
            eventually(lambda: answered(endless.get("/review"))["progress"])  # noqa: B023
    short = open_record(own_server, record)
    assert eventually(lambda: answered(short.get("/review"))["review"])["chances"]
    assert new_game(own_server, opponent="adept", clan="blue").turn()["legal"]
