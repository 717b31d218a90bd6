"""The first release's master, as a bot: the yardstick of today's.

It runs from that commit's source, in a process and with a cache of its own.
"""

import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path

from kami import Game

COMMIT = "c8ae5e6"
HOME = Path(__file__).parents[1] / ".venvs" / COMMIT
_SERVE = """
import json, sys, time
from kami import Game, bots
time.sleep = lambda seconds: None
for line in sys.stdin:
    asked = json.loads(line)
    if "record" in asked:
        game, bot = Game.from_record(asked["record"]), bots.create("master", **asked["bot"])
    for event in asked["events"]:
        game.apply(event)
    print(bot.choose(game), flush=True)
"""


def prepare() -> None:
    """Unpacks and compiles it."""
    if not HOME.exists():
        command = ["git", "archive", COMMIT, "src"]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(HOME, filter="data")
    warm_up = "from kami import bots; bots.warm_up()"
    subprocess.run([sys.executable, "-c", warm_up], env=_environment(), check=True)


def _environment() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(HOME / "src"), "KAMI_CACHE": str(HOME / "cache")}


@cache
def _process() -> "subprocess.Popen[str]":
    pipes = subprocess.PIPE
    command = [sys.executable, "-c", _SERVE]
    return subprocess.Popen(command, stdin=pipes, stdout=pipes, text=True, env=_environment())


class FirstMaster:
    """For one game. It is told the true events, and hides the secrets from itself."""

    def __init__(self, seed: int, effort: int | None, seconds: float | None) -> None:
        self._bot = {"seed": seed, "effort": effort, "seconds": seconds}
        self._told = 0

    def choose(self, game: Game) -> str:
        process, asked = _process(), dict[str, object](events=game.events[self._told :])
        assert process.stdin and process.stdout
        if not self._told:
            asked |= {"record": {**game.record(), "events": []}, "bot": self._bot}
        self._told = len(game.events)
        print(json.dumps(asked), file=process.stdin, flush=True)
        return process.stdout.readline().strip()
