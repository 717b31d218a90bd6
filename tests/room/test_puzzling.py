"""A designer's own puzzles, through a real server and through a site's worker."""

import pytest

from kami.puzzles import files
from kami.puzzles.files import own_folder
from kami.puzzles.puzzle import start_of
from kami.sets import rival
from tests.browser_host.tabs import site_like_a_server
from tests.puzzles.sample import SET, install, installed
from tests.server.seats import answered, refused
from tests.server.workshop.designer import Designer


def shared_sample(server):
    """A version's first link is its id."""
    return Designer(server).sample()["version"]


class Solver:
    def __init__(self, host, puzzle, link=None):
        self.client, self.puzzle, self.name = host.client, puzzle, {"id": puzzle.id, "set": link}

    def send(self, *events, **more):
        return self.client.post("/api/puzzle", json={**self.name, "events": events, **more})

    def play(self, *events):
        return answered(self.send(*events))

    def answer(self, language):
        headers = {"Accept-Language": language}
        return answered(self.client.post("/api/puzzle/answer", json=self.name, headers=headers))


@pytest.fixture(params=["server", "site"])
def solver(request, tmp_path, monkeypatch):
    if request.param == "server":
        server = request.getfixturevalue("server")
        folder = own_folder(server.services.folder)
        yield Solver(server, installed(folder)[0], shared_sample(server))
        install(folder).unlink()
        return
    monkeypatch.setattr(files, "SHIPPED", tmp_path)
    with site_like_a_server(SET) as site:
        yield Solver(site, installed(tmp_path)[0])


def test_a_puzzle_follows_the_rivals_turn_and_any_order_of_its_answer_solves_it(solver):
    opened = solver.play()
    before, state = opened["before"], opened["state"]
    shown = state["log"][len(before["log"]) :]
    assert shown[0]["mover"] == rival(state["clan"]) != before["log"][-1]["mover"]
    assert (before["legal"], opened["verdict"]) == ([], None)
    card, step, *rest = solver.puzzle.answer
    assert solver.play(step, card)["verdict"] is None
    verdict, answer = solver.play(step, card, *rest)["verdict"], solver.answer("en")
    assert verdict["chance"] == verdict["best_chance"] == answer["chance"]
    assert verdict["solved"]["reason"] == answer["reason"] != solver.answer("pt")["reason"]
    assert answer["line"]["events"] == list(solver.puzzle.answer)


def test_a_wrong_try_shows_the_rivals_reply_and_neither_the_answer_nor_a_hand(solver):
    line = solver.puzzle.runner_up
    opened, tried = solver.play(), solver.play(*line)
    verdict, start = tried["verdict"], start_of(solver.puzzle, SET)
    assert verdict.keys() == {"chance", "best_chance", "wrong", "sequel"}
    assert verdict["chance"] == solver.answer("en")["other_chance"] < verdict["best_chance"]
    assert "attack your pawn 1, and beat it" in verdict["wrong"]
    sequel = verdict["sequel"]["log"][len(start.events) :]
    assert [entry["event"] for entry in sequel[: len(line)]] == list(line)
    assert [e["battle"]["winner"] for e in sequel if "battle" in e] == [rival(start.mover)]
    assert solver.play(*line) == tried
    for state in (opened["before"], opened["state"], tried["state"], verdict["sequel"]):
        assert state["view"]["clans"][rival(start.mover)]["hand"] is None
        drawn = [e for e in state["log"] if e["verb"] == "card" and e["clan"] != start.mover]
        assert {entry["event"] for entry in drawn} == {"card ?"}


def test_a_try_is_one_legal_turn_of_a_known_puzzle(solver):
    assert refused(solver.send(id="0")) == (404, "puzzles.refused.unknown")
    assert refused(solver.send("done", "card A1")) == (400, "puzzles.refused.one_turn")
    assert solver.send("deploy").status_code == 400


def test_a_server_offers_a_sets_puzzles_as_they_come_and_outlives_a_bad_file(own_server, caplog):
    folder, link = own_folder(own_server.services.folder), shared_sample(own_server)

    def offered():
        return answered(own_server.client.get("/api/setup", params={"set": link}))["puzzles"]

    assert offered() == []
    ids = [puzzle.id for puzzle in installed(folder)]
    assert offered() == [{"edition": None, "ids": ids}]
    path = install(folder, b"{")
    assert offered() == offered() == []
    assert caplog.text.count(f"{path}: it is not valid JSON") == 1
