"""The gods edition on a server. Nothing here depends on its numbers."""

from kami.sets import default_set, edition_set
from tests.server.live_server import live_server
from tests.server.seats import answered, new_game
from tests.server.workshop.designer import Designer

GODS = edition_set("gods")


def test_a_game_keeps_its_set_when_the_edition_changes(tmp_path, monkeypatch):
    with live_server(tmp_path) as server:
        player = new_game(server, opponent="shared", edition="gods", rules={"hand": 2})
    monkeypatch.setattr("kami.sets.game_set.gods_set", default_set)
    with live_server(tmp_path) as server:
        record = answered(player.at(server).get("/record"))
    assert record.items() >= GODS.with_rules({"hand": 2}).to_json().items()


def test_it_is_refused_over_a_set(server):
    body = {"edition": "gods", "set": default_set().to_json()}
    refusal = server.client.post("/api/games", json=body)
    assert (refusal.status_code, refusal.json()["code"]) == (400, "sets.whole_edition")


def test_a_workshop_copy_is_in_the_designers_language_and_its_link_in_the_visitors(server):
    designer = Designer(server, "pt")
    state = designer.post("/sets", start="gods")
    assert state["name"] == "A Edição dos Deuses"
    names = [tile.name for tile in GODS.in_language("pt").tiles]
    assert [tile["name"] for tile in state["draft"]["tiles"]] == names

    setup = answered(server.client.get("/api/setup", params={"set": state["version"]}))
    assert setup["translated"]["en"]["title"] == GODS.about.title
    assert setup["lesson"]

    body = {"edition": "gods", "revision": state["revision"]}
    refusal = designer.send("POST", f"/sets/{state['id']}/edition", body)
    assert refusal.json()["code"] == "sets.whole_edition"
