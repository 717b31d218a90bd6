"""The system's own Firefox and WebKit, each through its standard protocol.

Playwright drives only its own patched builds of them, which no package manager has.
"""

import base64
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import count

import httpx
import psutil
import pytest
from PIL import Image
from websockets.sync.client import connect

from tests.server.live_server import client_of, eventually

WIDTH, HEIGHT = 1280, 900


class Driver:
    def click(self, x, y):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act([{"type": "pointer", "id": "mouse", "actions": moves + presses}])

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.act([{"type": "key", "id": "keyboard", "actions": keys}])

    def evaluate(self, function, *arguments):
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self.run(call))

    def screenshot(self):
        return Image.open(BytesIO(base64.b64decode(self.capture()))).convert("RGB")


class Firefox(Driver):
    """WebDriver BiDi."""

    def __init__(self, channel):
        self.channel, self.numbers = channel, count()
        self.ask("session.new", capabilities={})
        self.context = self.ask("browsingContext.create", type="tab")["context"]
        viewport = {"width": WIDTH, "height": HEIGHT}
        self.ask("browsingContext.setViewport", context=self.context, viewport=viewport)

    def ask(self, method, **params):
        number = next(self.numbers)
        self.channel.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self.channel.recv(120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.ask("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def run(self, expression):
        target = {"context": self.context}
        done = self.ask("script.evaluate", expression=expression, target=target, awaitPromise=False)
        assert done["type"] == "success", done
        return done["result"]["value"]

    def act(self, actions):
        self.ask("input.performActions", context=self.context, actions=actions)

    def capture(self):
        return self.ask("browsingContext.captureScreenshot", context=self.context)["data"]


class WebKit(Driver):
    """Classic WebDriver."""

    def __init__(self, client):
        self.client, self.session = client, "/session"
        self.session += "/" + self.ask("", capabilities={})["sessionId"]
        self.ask("/window/rect", width=WIDTH, height=HEIGHT)

    def ask(self, route, **body):
        answer = self.client.request(
            "POST" if body else "GET", self.session + route, json=body or None
        )
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self.ask("/url", url=url)

    def run(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def act(self, actions):
        self.ask("/actions", actions=actions)

    def capture(self):
        return self.ask("/screenshot")


def program(*names):
    """Where CI has installed every browser, a missing one is a failure."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        give_up = pytest.fail if os.environ.get("KAMI_EVERY_BROWSER") else pytest.skip
        give_up(f"{names[0]} is not installed")
    return found


@contextmanager
def running(command, folder):
    """With a home of its own. It gives the file that holds the program's output."""
    homes = ("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    # WebKit's last tier of compiling takes far longer than a short visit to a site gains by it.
    environment = os.environ | dict.fromkeys(homes, str(folder)) | {"JSC_useOMGJIT": "false"}
    with (folder / "output").open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
    try:
        yield folder / "output"
    finally:
        family = [process, *psutil.Process(process.pid).children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(signal.SIGTERM)
        process.wait(60)


@contextmanager
def firefox(folder):
    command = [program("firefox", "firefox-esr"), "--headless", "--no-remote"]
    with running([*command, "--profile", folder, "--remote-debugging-port=0"], folder) as output:
        address = eventually(lambda: re.search(r"ws://\S+\s", output.read_text()))[0].strip()
        with connect(f"{address}/session", proxy=None, max_size=None) as channel:
            yield Firefox(channel)


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x1100x24"]
    command = [*screen, program("WebKitWebDriver"), f"--port={port}"]
    with running(command, folder), client_of(f"http://127.0.0.1:{port}") as client:

        def answers():
            with suppress(httpx.TransportError):
                return client.get("/status").is_success

        eventually(answers)
        yield WebKit(client)
