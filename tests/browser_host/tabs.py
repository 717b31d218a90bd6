"""A site's worker on CPython, with a dictionary for its database."""

import asyncio
import json
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace

import httpx
from anyio.from_thread import start_blocking_portal
from nostr_sdk import (
    EventBuilder,
    Keys,
    Kind,
    Nip44Version,
    NostrSdkError,
    PublicKey,
    Tag,
    Timestamp,
    nip44_decrypt,
    nip44_encrypt,
)

from kami.browser_host.transport import WorkerTransport
from tests.feedback.made import SHORT_SET
from tests.relays import KIND


class PythonSealer:
    """Does with nostr-sdk what a site does with nostr-tools."""

    def new_secret(self):
        return Keys.generate().secret_key().to_hex()

    def public_key(self, secret):
        with suppress(NostrSdkError):
            return Keys.parse(secret).public_key().to_hex()
        return ""

    def seal(self, secret, recipient, text, topic, serial):
        with suppress(NostrSdkError):
            keys, other = Keys.parse(secret), PublicKey.parse(recipient)
            content = nip44_encrypt(keys.secret_key(), other, text, Nip44Version.V2)
            tags = [Tag.parse(["d", topic]), Tag.parse(["p", recipient])]
            builder = EventBuilder(Kind(KIND), content).tags(tags)
            return builder.custom_created_at(Timestamp.from_secs(serial)).finalize(keys).as_json()
        return ""

    def unseal(self, secret, sender, content):
        with suppress(NostrSdkError):
            return nip44_decrypt(Keys.parse(secret).secret_key(), PublicKey.parse(sender), content)
        return ""


class Database:
    def __init__(self):
        self.games, self.reviews, self.tabs = {}, {}, []

    async def read(self, game_id, version):
        await asyncio.sleep(0)
        game = self.games.get(game_id)
        return game["text"] if game and game["version"] > version else ""

    async def find(self, key):
        return next((game["text"] for game in self.games.values() if game["key"] == key), "")

    async def review(self, game_id):
        return self.reviews.get(game_id, "")

    async def keep(self, game_id, review):
        self.reviews[game_id] = review

    async def write(self, text):
        await asyncio.sleep(0)
        first, *_ = games = json.loads(text)
        if self.games.get(first["id"], {"version": 0})["version"] >= first["version"]:
            return False
        self.games |= {game["id"]: game for game in games}
        for tab in self.tabs:
            tab.told.append(asyncio.create_task(tab.transport.host.refresh(first["id"])))
        return True


class Tab:
    def __init__(self, database, game_set=SHORT_SET, version=1, others=()):
        source = {"art": f"art{version}", "rulebook": "rules", "title": "Isles", "version": version}
        source["questions"] = game_set.about.questions
        sets = [
            {"edition": None, "set": s.to_json(), "source": source} for s in (game_set, *others)
        ]
        catalogue = json.dumps({"sets": sets, "tutorial_art": "default", "lesson_art": "gods"})
        self.heard, self.told, self._numbers = [], [], count()
        self.transport = WorkerTransport(
            catalogue, database, lambda t: self.heard.append(json.loads(t)), PythonSealer()
        )
        database.tabs.append(self)

    async def send(self, path, language, file=b"", **body):
        number = next(self._numbers)
        request = {"number": number, "path": path, "language": language, **body}
        await self.transport.receive(json.dumps(request), file)
        return next(m for m in self.heard if m["number"] == number and "status" in m)

    async def ask(self, path, file=b"", **body):
        return (await self.send(path, "en", file, **({"body": body} if body else {})))["body"]

    async def start(self, **body):
        return "games/" + (await self.ask("games", **body))["id"]

    async def turn(self, game):
        while not (state := await self.ask(f"{game}?since=0"))["legal"] and not state["result"]:
            await asyncio.sleep(0.005)
        return state

    async def play(self, game, choices=10**6):
        for number in range(choices):
            if (state := await self.turn(game))["result"]:
                break
            event = Random(number).choice(state["legal"])
            await self.ask(f"{game}/events", n=state["n"], events=[event])
        return await self.turn(game)


@contextmanager
def site_like_a_server(game_set, *others):
    """A tab behind an HTTP client, so that the players of the server's tests can use it."""
    tab = Tab(Database(), game_set, others=others)

    def carry(request):
        path = request.url.raw_path.decode().removeprefix("/api/")
        language = request.headers.get("accept-language", "en")
        told = portal.call(partial(tab.send, path, language, request.content))
        return httpx.Response(told["status"], content=json.dumps(told["body"]))

    with start_blocking_portal(backend_options={"loop_factory": asyncio.new_event_loop}) as portal:
        client = httpx.Client(base_url="http://site", transport=httpx.MockTransport(carry))
        yield SimpleNamespace(client=client)
