"""What the page adds to the public routes."""

import math
from dataclasses import replace

import pytest

from kami import Game
from kami.server.storage.games import played_records
from kami.sets import EDITIONS, default_set
from tests.positions import battle, dealt, marching
from tests.server.live_server import eventually
from tests.server.seats import (
    SHORT,
    Player,
    answered,
    new_game,
    open_record,
    play_out,
    refused,
    seated_at,
    two_people,
)
from tests.server.workshop.designer import Designer


def position(state):
    return {name: state[name] for name in ("view", "legal", "log", "routes", "warnings")}


def test_undo_restores_everything_and_counts_once(server):
    red, _ = seated_at(server, marching())
    before = red.state()
    n = red.play("play V1")["n"]
    answered(red.post("/undo", n=n))
    answered(red.post("/undo", n=n))
    assert position(red.state()) == position(before)


def test_a_route_is_played_whole_or_not_at_all_and_undone_as_one(server):
    red, _ = seated_at(server, marching())
    red.play("step 1 E")
    before = red.state()
    assert red.post("/events", n=before["n"], events=["step 1 E"] * 5).status_code == 400
    assert red.post("/events", n=before["n"], events=["step 1 E", "done"]).status_code == 400
    assert red.state() == before
    route = max(before["routes"], key=lambda route: route["cost"])
    moved = answered(red.post("/events", n=before["n"], events=route["events"]))
    assert moved["view"]["clans"]["red"]["pawns"][0]["at"] == route["to"]
    answered(red.post("/messages", text="oops"))
    answered(red.undo())
    assert position(red.state()) == position(before)


def test_a_shared_screen_shows_no_hand_until_its_curtain_is_lifted(server):
    def hands(state):
        return [clan for clan, seen in state["view"]["clans"].items() if seen["hand"]]

    screen = open_record(server, battle().record(), opponent="shared")
    for clan, event in (("blue", "commit A3"), ("red", "commit D1")):
        down = screen.state()
        assert (down["curtain"], down["legal"], hands(down)) == (clan, [], [])
        assert "A3" not in str(down["log"]) + str(down["view"]["battle"])
        assert refused(screen.send(event)) == (409, "server.curtain")
        assert screen.post("/curtain", clan="red" if clan == "blue" else "blue").status_code == 409
        assert screen.spectator().post("/curtain", clan=clan).status_code == 401
        assert hands(answered(screen.post("/curtain", clan=clan))) == [clan]
        screen.play(event)


def test_a_shared_screen_needs_no_curtain_for_the_homes(server):
    screen = new_game(server, opponent="shared")
    assert screen.play("home -1,0")["clan"] == "blue"
    assert screen.play("home 5,0")["curtain"] == "red"
    assert answered(screen.post("/resign"))["result"]["winner"] == "blue"


def test_a_person_may_defend_against_the_computer(server):
    player = open_record(server, battle().record(), opponent="adept", clan="red")
    player.play("commit D1")
    assert eventually(lambda: [entry for entry in player.state()["log"] if "battle" in entry])


def test_messages_stay_text_and_reach_only_the_players(server):
    red, blue = two_people(server, name="<b>Inês</b>\n'; DROP TABLE games")
    answered(red.post("/messages", text="<img src=x>\x1b\u202e olá"))
    assert [(m["clan"], m["text"]) for m in blue.state()["messages"]] == [
        ("red", "<img src=x> olá")
    ]
    assert blue.state()["players"]["red"]["name"] == "<b>Inês</b> '; DROP TABLE games"
    assert "olá" not in red.spectator().get("?since=0").text
    assert red.spectator().post("/messages", text="hi").status_code == 401


def test_a_rematch_swaps_the_seats_and_both_players_reach_the_same_game(server):
    red, blue = two_people(server, rules=SHORT, name="Rui")
    assert refused(red.post("/rematch")) == (409, "server.not_over")
    red.post("/resign")
    red.post("/rematch")
    assert blue.state()["rematch"] == {"id": None, "by": "red", "declined": False}
    assert answered(blue.post("/rematch", answer="decline"))["rematch"]["declined"]
    blue.post("/rematch")
    next_id = answered(red.post("/rematch"))["rematch"]["id"]
    first, second = (Player(server, next_id, token=each.token) for each in (red, blue))
    assert (first.state()["clan"], second.state()["clan"]) == ("blue", "red")
    listed = answered(
        server.client.post("/api/games/list", json={"seats": [{"token": blue.token}]})
    )
    assert {(g["id"], g["clan"]) for g in listed["games"]} == {(next_id, "red"), (red.id, "blue")}
    assert first.state()["players"]["blue"]["name"] == "Rui"
    assert first.state()["view"]["rules"]["round_limit"] == 2


def test_the_computer_opens_a_rematch_in_which_it_is_red(server):
    player = new_game(server, opponent="novice", clan="red")
    player.post("/resign")
    next_id = answered(player.post("/rematch"))["rematch"]["id"]
    assert "home 5,0" in Player(server, next_id, token=player.token).turn()["legal"]


def test_a_shared_screens_record_is_served_without_a_face_down_choice(server):
    screen = open_record(server, battle().record(), opponent="shared")
    screen.post("/curtain", clan="blue")
    screen.play("commit A3")
    assert answered(screen.get("/record"))["events"] == list(battle().events)


def test_a_private_link_is_given_only_to_its_seat(server):
    red, _ = two_people(server)
    assert red.spectator().get("/invitation?private=true").status_code == 401


def test_a_list_shows_only_the_games_whose_tokens_it_is_given(server):
    red, blue = two_people(server)
    other = new_game(server)
    seats = [{"id": red.id, "token": blue.token}, {"id": other.id, "token": red.token}]

    def listed():
        return answered(server.client.post("/api/games/list", json={"seats": seats}))["games"]

    assert [(g["id"], g["clan"], g["your_turn"]) for g in listed()] == [(red.id, "blue", False)]
    red.play("home -1,0")
    assert listed()[0]["your_turn"]
    assert answered(server.client.post("/api/games/list")) == {"games": []}


def test_an_owner_goes_on_with_its_lone_games_but_takes_no_seat_between_people(own_server):
    alone = new_game(own_server, own_server.as_owner, opponent="novice", clan="blue")
    friends = new_game(own_server, own_server.as_owner, opponent="human")
    strangers = new_game(own_server, opponent="novice")
    answer = own_server.client.post("/api/games/list", headers=own_server.as_owner)
    (game,) = answered(answer)["games"]
    assert Player(own_server, game["id"], token=game["token"]).state()["clan"] == alone.clan
    for closed in (friends, strangers):
        assert not Player(own_server, closed.id, token=own_server.owner_key).state()["seated"]


def test_a_set_then_an_edition_then_the_rules_make_a_game(server):
    usual = default_set()
    given = replace(usual, cards=usual.cards[:3]).with_rules({"hand": 2}).to_json()
    state = new_game(server, set=given, edition="tuned", rules={"temples": 4}).state()
    assert state["view"]["cards"] == given["cards"]
    assert state["view"]["rules"].items() >= {**EDITIONS["tuned"], "hand": 2, "temples": 4}.items()
    sheet = server.client.get(state["art"]).text
    assert 'id="card-2"' in sheet
    assert 'id="card-3"' not in sheet


def test_a_game_keeps_its_workshop_set_and_pictures_when_the_set_is_deleted(own_server):
    designer = Designer(own_server)
    made = designer.sample()
    players = two_people(own_server, set=made["version"], rules=SHORT)
    new_game(own_server, set=made["version"])
    assert designer.send("DELETE", f"/sets/{made['id']}").is_success
    assert "data:image/png" in own_server.client.get(play_out(*players)["art"]).text
    (record,) = played_records(own_server.services.database, made["version"])
    assert record["events"] == answered(players[0].get("/record"))["events"]
    assert own_server.client.post("/api/games", json={"set": made["version"]}).status_code == 404


def test_a_record_with_odd_notes_is_given_back_as_strict_json(server):
    notes = [math.nan, -math.inf, "\ud800", 0.5]
    player = open_record(server, marching().record() | {"notes": notes})
    assert answered(player.get("/record"))["notes"] == [None, None, "\ud800", 0.5]


def test_a_saved_record_opens_with_its_opponent_and_its_resignation(server):
    player = new_game(server, opponent="adept", clan="blue", name="Rui")
    before = player.turn()
    opened = open_record(server, answered(player.get("/record"))).state()
    assert (opened["view"], opened["opponent"]) == (before["view"], "adept")
    assert opened["players"]["blue"]["name"] == "Rui"
    result = answered(player.post("/resign"))["result"]
    assert open_record(server, answered(player.get("/record"))).state()["result"] == result


@pytest.mark.parametrize("keys", [{}, {"players": ["a"], "resigned": {}}, {"players": {"red": 1}}])
def test_a_record_that_waits_for_a_draw_goes_on_whatever_its_other_keys(server, keys):
    assert open_record(server, Game().record() | keys).state()["legal"][0] == "home -1,0"


def test_hints_are_only_for_the_player_of_a_computer_game(server):
    player = open_record(server, marching().record(), opponent="novice")
    hint = answered(player.get("/hint"))
    assert hint["advice"]
    assert {advice["event"] for advice in hint["advice"]} <= set(player.state()["legal"])
    assert player.spectator().get("/hint").status_code == 401
    assert refused(seated_at(server, marching())[0].get("/hint")) == (403, "server.no_hints")


def test_a_game_is_reviewed_with_open_hands_only_once_it_is_over(server):
    red, blue = seated_at(server, dealt(round_limit=1))
    count = len(dealt().events)
    for route in ("/review", f"/positions/{count}"):
        assert refused(red.get(route)) == (403, "server.not_over")
    play_out(red, blue)
    opened = answered(red.get(f"/positions/{count}"))
    assert opened["view"] == dealt(round_limit=1).view(None, open_hands=True)
    assert [entry["event"] for entry in opened["log"]] == ["card V2"]
    assert red.get("/positions/9999").status_code == 404
    assert eventually(lambda: answered(red.get("/review"))["review"])


def test_the_sandbox_shows_a_record_and_draws_nothing(server):
    def shown(*events):
        record = {"format": 1, "rules": {"move": 5}, "events": [*dealt().events, *events]}
        return server.client.post("/api/sandbox", json={"record": record, "clan": "red"})

    assert answered(shown())["legal"] == dealt().legal()
    waiting = answered(shown("done"))
    assert (waiting["view"]["to_act"], waiting["legal"]) == ("chance", [])
    assert shown("build 0,0").status_code == 400
