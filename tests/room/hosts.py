"""A host with no server: rooms in a list, and bots run on the spot."""

import asyncio

from kami import bots
from kami.bots.teacher.hints import suggest
from kami.room.errors import Unavailable
from kami.room.hosted_room import HostedRoom
from kami.room.room import Room, Seat, Terms
from kami.room.seat_view import Reader, seat_view
from kami.room.starting import Founder, room_from_game
from kami.words import phrase


class ListStorage:
    def __init__(self):
        self.saved, self.refusals, self.reviews = [], 0, {}

    async def save(self, before, after, rematch):
        await asyncio.sleep(0)
        if self.refusals:
            self.refusals -= 1
            raise Unavailable(phrase("server.storage.full"))
        self.saved += [after, rematch] if rematch else [after]

    async def was_decided(self, room_id, decision):
        return any(room.decision == decision for room in self.saved)

    async def kept_review(self, room_id):
        return self.reviews.get(room_id, "")

    async def keep_review(self, room, text):
        if self.refusals:
            raise Unavailable(phrase("server.storage.full"))
        self.reviews[room.id] = text


class PlainBots:
    def __init__(self):
        self.asked, self.tasks, self.refusals = [], [], 0

    def start(self, work):
        self.tasks.append(asyncio.create_task(work))
        return self.tasks[-1]

    async def choose(self, level, game, seconds, seed):
        self.asked.append(seconds)
        return bots.create(level, seed=seed or 1, effort=20).choose(game)

    async def advise(self, game, seconds):
        self.asked.append(seconds)
        if self.refusals:
            self.refusals -= 1
            raise Unavailable(phrase("server.stopping"))
        return suggest(game, seed=1, effort=20)

    async def review_further(self, steps):
        self.asked.append(0)
        await asyncio.sleep(0)
        return next(steps)


class Hosted(HostedRoom):
    def __init__(self, room):
        self.storage, self.bots, self._news = ListStorage(), PlainBots(), asyncio.Event()
        super().__init__(room, self.storage, self.bots)

    def changed(self):
        self._news.set()

    async def until(self, wanted):
        while not wanted(self.room):
            self._news.clear()
            await self._news.wait()
        return self.room


def between_friends(game):
    return Room("id", Terms("human", ""), game, {clan: Seat(clan) for clan in ("red", "blue")})


def against(opponent, game, clan="red"):
    return room_from_game("id", Terms(opponent, ""), game, Founder("hash", clan))


def seen(room, seat, since=0):
    shown = seat_view(room, Reader(seat, since=since))
    return {**shown, "log": list(shown["log"])}


def hands(room, seat):
    return [clan for clan, own in seen(room, seat)["view"]["clans"].items() if own["hand"]]
