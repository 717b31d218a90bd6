"""In two games that differ only in red's secrets, blue and a spectator receive the same bytes."""

import json
import re
from contextlib import ExitStack
from random import Random

import pytest

from kami import Game
from tests.positions import battle
from tests.server.seats import answered, new_game, seated_at

PROBES = [
    ("GET", "?since=0", None),
    ("GET", "/record", None),
    ("GET", "/hint", None),
    ("GET", "/review", None),
    ("GET", "/positions/40", None),
    ("POST", "/join", {}),
    ("POST", "/rematch", {}),
    ("POST", "/curtain", {"clan": "red"}),
    ("POST", "/curtain", {"clan": None}),
    ("POST", "/cancel", {}),
    ("POST", "/resign", {"clan": "red"}),
    ("POST", "/undo", {"n": 999}),
]
WRONG_EVENTS = ["commit A4 A4", "commit D4 D4", "play D4", "card A4", "step 9 N"]


class Transcript:
    """All that blue and a spectator can get out of one game."""

    def __init__(self, server, game, stack):
        self.red, self.blue = seated_at(server, game)
        self.outsiders = [self.blue, self.red.spectator()]
        self.channels = [stack.enter_context(self.blue.watching())]
        self.lines = [self.channels[0].socket.recv(60)]
        self.channels.append(stack.enter_context(self.red.spectator().watching()))
        self.lines.append(self.channels[1].socket.recv(60))

    def note(self, answer):
        headers = {name: value for name, value in answer.headers.items() if name != "date"}
        self.lines.append(f"{answer.status_code} {headers} {answer.text}")

    def probe(self):
        for outsider in self.outsiders:
            for method, route, body in PROBES:
                self.note(outsider.request(method, route, json=body))
            with outsider.watching() as reconnected:
                self.lines.append(reconnected.socket.recv(60))
        n = self.blue.get().json()["n"]
        for event in WRONG_EVENTS:
            self.note(self.blue.post("/events", n=n, event=event))
        seats = [{"id": self.blue.id, "token": self.blue.token}]
        self.note(self.blue.server.client.post("/api/games/list", json={"seats": seats}))

    def act(self, player, event):
        answer = player.undo() if event == "undo" else player.send(event)
        if player is self.blue:
            self.note(answer)
        answered(answer)
        self.lines += [channel.socket.recv(60) for channel in self.channels]

    def text(self):
        text = "\n".join(self.lines).replace(self.blue.id, "ID").replace(self.blue.token, "TOKEN")
        return re.sub(r'"updated":\d+', "", text)


def transcript(server, game, *script):
    with ExitStack() as stack:
        seen = Transcript(server, game, stack)
        seen.probe()
        for clan, event in script:
            seen.act(getattr(seen, clan), event)
            seen.probe()
        return seen.text()


def random_game(rng):
    """At a choice of red's."""
    game = Game(rules={"move": 4, "discards": rng.choice([0, 1])})
    for _ in range(rng.randrange(35, 200)):
        game.roll(rng) if game.to_act == "chance" else game.apply(rng.choice(game.legal()))
    while game.to_act != "red" or game.phase != "march":
        game.roll(rng) if game.to_act == "chance" else game.apply(rng.choice(game.legal()))
    return game


@pytest.mark.parametrize("seed", range(8))
def test_reds_hand_never_shows(server, seed):
    rng = Random(seed)
    game = random_game(rng)
    twin = game.resampled("blue", rng)
    assert game.view("red") != twin.view("red")
    steps = [event for event in game.legal() if event.startswith("step")]
    script = [("red", steps[0]), ("red", "undo")] if steps else []
    assert transcript(server, game, *script) == transcript(server, twin, *script)


def test_a_defenders_early_choice_never_shows_not_even_its_count(server):
    one = transcript(server, battle(), ("red", "commit D1"))
    none = transcript(server, battle(red="A1 A1 A2 L1 V1"), ("red", "commit"))
    assert one == none


def test_an_attackers_face_down_choice_never_shows(server):
    def seen_by_red(blues_hand, commit):
        red, blue = seated_at(server, battle(blue=blues_hand))
        with red.watching() as channel:
            channel.next()
            blue.play(commit)
            texts = [channel.socket.recv(60), red.send("commit A3").text]
            texts += [outsider.get("?since=0").text for outsider in (red, red.spectator())]
        return "".join(texts).replace(red.id, "ID")

    laid_one = seen_by_red("A3 D2 D3 L2 V2", "commit A3")
    assert laid_one == seen_by_red("D2 D2 D3 L2 V2", "commit")


def test_the_comparison_would_notice_a_difference(server):
    assert transcript(server, battle()) != transcript(server, battle(blue="A4 D2 D3 L2 V2"))


def test_no_two_games_share_their_draws_ids_or_tokens(server):
    games = [new_game(server) for _ in range(5)]
    assert len({json.dumps(game.state()["view"]["map"]) for game in games}) == 5
    assert len({game.id for game in games} | {game.token for game in games}) == 10


def test_tokens_and_keys_are_not_in_the_data_folder(own_server):
    player = new_game(own_server)
    stored = b"".join(path.read_bytes() for path in own_server.services.folder.glob("*.sqlite*"))
    assert player.id.encode() in stored
    assert player.token.encode() not in stored
    assert own_server.owner_key.encode() not in stored
