"""Kills the server at random moments in running games, and checks that nothing is lost.

python -m benchmarks.server_kills [--kills 200]
"""

import argparse
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from benchmarks.hosted import ServerProcess

OPPONENTS = ("human", "human", "novice", "adept")
RULES = {"move": 5, "temples": 100}  # long games, with battles


@dataclass
class Player:
    """A seat, with all that the server has told it."""

    id: str
    clan: str
    token: str
    acknowledged: list[str] = field(default_factory=list)
    unanswered: dict[str, Any] | None = None
    shown: dict[str, list[Any]] = field(default_factory=dict)  # the log, as each channel gave it

    def look(self, server: ServerProcess, route: str = "", body: object = None) -> Any:
        state = server.ask(f"/api/games/{self.id}{route}?since=0", self.token, body)
        self.shown["answers"] = state["log"]
        return state

    def send(self, server: ServerProcess, request: dict[str, Any]) -> None:
        self.unanswered = request
        self.look(server, "/events", request)
        self.acknowledged.append(request["event"])
        self.unanswered = None

    def play(self, server: ServerProcess, rng: Random) -> None:
        with suppress(httpx.TransportError):
            while True:
                state = self.look(server)
                if state["result"]:
                    return
                if legal := state["legal"]:
                    self.send(server, {"n": state["n"], "event": rng.choice(legal)})
                else:
                    time.sleep(0.01)

    def listen(self, server: ServerProcess) -> None:
        url = f"ws://127.0.0.1:{server.port}/api/games/{self.id}/live"
        with suppress(OSError, WebSocketException), connect(url, proxy=None) as socket:
            socket.send(json.dumps({"token": self.token}))
            for news in map(json.loads, socket):
                known = self.shown.get("pushes", [])
                self.shown["pushes"] = known[: news["log_start"]] + news["log"]

    def check(self, server: ServerProcess) -> Any:
        """After a kill: sends again what got no answer, as the page does, and compares."""
        before = list(self.shown.values())
        if self.unanswered:
            self.send(server, self.unanswered)
        deadline = time.monotonic() + 30
        while (state := self.look(server))["players"].get(state["view"]["to_act"], {}).get("level"):
            assert time.monotonic() < deadline, "the computer did not resume its turn"
            time.sleep(0.01)
        for log in before:
            assert state["log"][: len(log)] == log, "something that was shown has changed"
        own = [entry for entry in state["log"] if entry["clan"] == self.clan]
        chosen = [entry["event"] for entry in own if entry["verb"] not in ("tile", "card")]
        battle = state["view"]["battle"]
        if battle and battle["defender"] == self.clan and battle["laid"] is not None:
            chosen.append(" ".join(["commit", *battle["laid"]]))
        assert chosen == self.acknowledged, "an event is lost, or there twice"
        return state


def acknowledged(players: list[Player]) -> int:
    return sum(len(player.acknowledged) for player in players)


def sit_down(server: ServerProcess, opponent: str) -> list[Player]:
    first = Player(**server.ask("/api/games", body={"opponent": opponent, "rules": RULES}))
    if opponent != "human":
        return [first]
    return [first, Player(**server.ask(f"/api/games/{first.id}/join", body={}))]


def run(folder: Path, kills: int, seed: int = 1) -> tuple[int, int]:
    """Gives the count of acknowledged events, and of requests that a kill left unanswered."""
    rng, port = Random(seed), 0
    tables: list[list[Player]] = [[] for _ in OPPONENTS]
    everyone: list[Player] = []
    unanswered = 0
    for start in range(kills + 1):
        with ThreadPoolExecutor(16) as pool, ServerProcess(folder, port) as server:
            port = server.port
            for table, opponent in zip(tables, OPPONENTS, strict=True):
                unanswered += sum(player.unanswered is not None for player in table)
                if all([player.check(server)["result"] for player in table]):  # noqa: C419
                    table[:] = sit_down(server, opponent)
                    everyone += table
            if start == kills:
                break
            players = [player for table in tables for player in table]
            work = [pool.submit(player.listen, server) for player in players]
            work += [pool.submit(player.play, server, Random(rng.random())) for player in players]
            # Counted in events, so that the games are running however slow the machine is.
            enough = acknowledged(players) + rng.randint(1, 40)
            while acknowledged(players) < enough and not any(each.done() for each in work):
                time.sleep(0.005)
            time.sleep(rng.uniform(0, 0.02))
            server.process.kill()
            for each in work:
                each.result()
    return acknowledged(everyone), unanswered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as name:
        events, unanswered = run(Path(name), kills)
    print(f"{kills} kills: {events} acknowledged events, none lost or doubled, no draw repeated")
    print(f"{unanswered} requests were cut off by a kill; sent again, each counted once")


if __name__ == "__main__":
    main()
