import pytest

from kami import BadInput
from kami.room import actions
from kami.room.errors import Conflict
from tests.positions import after, battle, dealt, marching
from tests.room.hosts import against, between_friends, seen


def position(room):
    return {
        name: seen(room, "red")[name] for name in ("view", "legal", "log", "routes", "warnings")
    }


def refuses_undo(room):
    for clan in ("red", "blue", None):
        with pytest.raises(Conflict, match="You can undo only"):
            actions.undo(room, clan)


def test_a_route_is_played_whole_or_not_at_all_and_undone_as_one():
    room = actions.play(between_friends(marching()), "red", ["step 1 E"])
    before = position(room)
    for events in (["step 1 E"] * 5, ["step 1 E", "done"]):
        with pytest.raises(BadInput):
            actions.play(room, "red", events)
    assert position(room) == before
    moved = actions.say(actions.play(room, "red", ["step 1 E", "step 1 S"]), "red", "oops")
    assert position(actions.undo(moved, "red")) == before


def test_undo_never_passes_a_draw_or_the_end_of_a_turn():
    refuses_undo(actions.play(between_friends(dealt()), "red", ["done"]))
    refuses_undo(actions.play(between_friends(marching()), "red", ["done"]))


def test_an_attacker_cannot_undo_a_battle_that_the_defender_is_choosing_for():
    room = between_friends(battle())
    refuses_undo(room)
    refuses_undo(actions.play(room, "red", ["commit D1"]))


def test_an_opened_record_is_undone_one_event_at_a_time():
    room = actions.undo(against("adept", after(marching(), "step 1 E", "step 1 E")), "red")
    assert room.game.events == after(marching(), "step 1 E").events
    assert actions.undo(room, "red").game.events == marching().events


def test_the_log_since_any_version_mends_a_readers_copy():
    rooms = [between_friends(marching())]
    for event in ("step 1 E", "step 1 E", None, None, "play V1", "step 1 E", "done"):
        last = rooms[-1]
        rooms.append(actions.play(last, "red", [event]) if event else actions.undo(last, "red"))
    whole = seen(rooms[-1], "red")["log"]
    for old in rooms:
        news = seen(rooms[-1], "red", since=old.version)
        assert seen(old, "red")["log"][: news["log_start"]] + news["log"] == whole
    assert news["log"] == []
    assert seen(rooms[-1], "red", since=999)["log"] == whole
