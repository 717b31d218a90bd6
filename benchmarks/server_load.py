"""Many games between people at once: how soon an event reaches the other seat.

python -m benchmarks.server_load [--games 500] [--seconds 60] [--masters 0]

Each game has two connected seats and an event every two seconds, and starts at some point of a
simulated game. `--masters` adds games against master, each reviewed when it ends. The clients run
on the same machine, and their own delays count against the server.
"""

import argparse
import asyncio
import gc
import random
import re
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import psutil
import uvloop
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.hosted import ServerProcess, milliseconds, part_played, stock
from kami.server.runtime.process import allow_many_sockets
from kami.sets import CLANS

PERIOD = 2.0


class Client:
    """One kept connection. A full HTTP client would cost more than the server being measured."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def open(cls, port: int, stack: AsyncExitStack) -> "Client":
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        stack.callback(writer.close)
        return cls(reader, writer)

    async def ask(self, path: str, token: str = "", body: object = None) -> Any:
        method, content = ("GET", b"") if body is None else ("POST", to_json(body))
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        self._writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        lines = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        (length,) = re.findall(r"content-length: (\d+)", lines)
        answer = await self._reader.readexactly(int(length))
        assert lines.startswith("HTTP/1.1 200"), answer
        return from_json(answer)


class Match:
    """Two seats at one game, each with its push channel."""

    def __init__(self, game_id: str, client: Client) -> None:
        self.path, self.client = f"/api/games/{game_id}", client
        self.sockets: dict[str, ClientConnection] = {}
        self.states: dict[str, Any] = {}

    async def connect(self, port: int, stack: AsyncExitStack) -> None:
        for clan in CLANS:
            url = f"ws://127.0.0.1:{port}{self.path}/live"
            socket = await stack.enter_async_context(connect(url, proxy=None, ping_interval=None))
            await socket.send(to_json({"token": clan}))
            self.sockets[clan] = socket
            await self._arrival(clan, 1)

    async def _arrival(self, clan: str, version: int) -> float:
        while self.states.get(clan, {"version": 0})["version"] < version:
            state = from_json(await self.sockets[clan].recv(decode=False))
            self.states[clan] = {name: state[name] for name in ("version", "legal", "n")}
        return time.perf_counter()

    async def play(self, end: float, delays: list[float]) -> None:
        """A delay counts from when the event was due, so a stalled server cannot hide any."""
        due = time.perf_counter() + random.uniform(0, PERIOD)
        while due < end and (movers := [clan for clan in CLANS if self.states[clan]["legal"]]):
            await asyncio.sleep(due - time.perf_counter())
            mover = random.choice(movers)
            state, other = self.states[mover], CLANS[mover == "red"]
            body = {"n": state["n"], "event": random.choice(state["legal"])}
            arrived, _, _ = await asyncio.gather(
                self._arrival(other, state["version"] + 1),
                self._arrival(mover, state["version"] + 1),
                self.client.ask(f"{self.path}/events?since={state['version']}", mover, body),
            )
            delays.append(arrived - due)
            due += PERIOD


async def play_master(client: Client) -> None:
    while True:
        seat = await client.ask("/api/games", body={"opponent": "master", "rules": {"temples": 2}})
        path, token = f"/api/games/{seat['id']}", seat["token"]
        while not (state := await client.ask(path, token))["result"]:
            if state["legal"]:
                body = {"n": state["n"], "event": random.choice(state["legal"])}
                await client.ask(f"{path}/events", token, body)
            await asyncio.sleep(0.3)
        await client.ask(f"{path}/review")


async def load(server: ServerProcess, ids: list[str], seconds: float, masters: int) -> None:
    delays: list[float] = []
    async with AsyncExitStack() as stack:
        matches = [Match(game_id, await Client.open(server.port, stack)) for game_id in ids]
        for match in matches:
            await match.connect(server.port, stack)
        for _ in range(masters):
            client = await Client.open(server.port, stack)
            stack.callback(asyncio.create_task(play_master(client)).cancel)
        gc.freeze()
        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        end = time.perf_counter() + seconds
        # An event that never arrives ends the run here.
        async with asyncio.timeout(seconds + 60):
            await asyncio.gather(*(match.play(end, delays) for match in matches))
        print(f"{len(delays)} events in {seconds:.0f} s, and each reached both seats")
        print(f"to the other seat: {milliseconds(delays)}")
        print(f"the server: {server.megabytes():.0f} MB, {process.cpu_percent():.0f}% of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--masters", type=int, default=0)
    options = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as name:
        ids = stock(Path(name), part_played(options.games))
        with ServerProcess(Path(name)) as server:
            server.wait_for_engine()
            uvloop.run(load(server, ids, options.seconds, options.masters))


if __name__ == "__main__":
    main()
