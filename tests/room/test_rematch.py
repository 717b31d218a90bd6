from kami.room import actions
from tests.positions import marching
from tests.room.hosts import against, between_friends, seen


def offered():
    over = actions.resign(actions.say(between_friends(marching()), "red", "bem jogado"), "red")
    room, following = actions.want_rematch(over, "red", "next")
    assert following is None
    return room


def test_an_offer_waits_for_the_other_player_however_often_it_is_made():
    room = offered()
    assert actions.want_rematch(room, "red", "next") == (room, None)
    assert actions.decline_rematch(room, "red") is actions.withdraw_rematch(room, "blue") is room
    assert room.result["reason"] == "resigned"


def test_an_offer_that_was_withdrawn_or_declined_cannot_be_accepted():
    for room in (
        actions.withdraw_rematch(offered(), "red"),
        actions.decline_rematch(offered(), "blue"),
    ):
        after, following = actions.want_rematch(room, "blue", "next")
        assert following is None
        assert seen(after, "red")["rematch"] == {"by": "blue", "declined": False, "id": None}


def test_accepting_swaps_the_seats_and_the_conversation_goes_on():
    room, following = actions.want_rematch(offered(), "blue", "next")
    assert (room.rematch, following.seat_with("red")) == ("next", "blue")
    assert actions.withdraw_rematch(room, "red") is room
    assert actions.want_rematch(room, "blue", "another") == (room, None)
    said = seen(actions.say(following, "red", "outra"), "blue")["messages"]
    assert [(each["clan"], each["text"]) for each in said] == [
        ("blue", "bem jogado"),
        ("red", "outra"),
    ]


def test_the_computer_and_a_shared_screen_need_no_offer():
    for opponent in ("novice", "shared"):
        over = actions.resign(against(opponent, marching()), "red")
        assert actions.want_rematch(over, "red", "next")[1].id == "next"
