"""Trying a finished game again from one of its positions."""

import pytest

from kami import BadInput
from kami.room.actions import resign
from kami.room.errors import NotAllowed
from kami.room.room import Room, Seat, Terms
from kami.room.starting import room_to_retry
from tests.positions import battle, marching

SEATS = {"red": Seat("mine"), "blue": Seat(level="monk")}


def room(opponent="monk"):
    return Room("old", Terms(opponent, "key", "tuned", "a version"), battle(), SEATS)


def test_it_goes_on_as_the_clan_to_act_with_its_own_hand_and_a_new_one_for_the_computer():
    before = marching()
    tries = [
        room_to_retry("new", resign(room(), "red"), len(before.events), "hash") for _ in range(9)
    ]
    assert all(each.game.view("red") == before.view("red") for each in tries)
    assert len({str(each.game.view("blue")) for each in tries}) > 1
    assert tries[0].seats == {"red": Seat("hash"), "blue": Seat(level="monk")}
    assert (tries[0].terms, tries[0].result) == (Terms("monk", "key", "tuned"), None)


def test_a_game_between_people_is_tried_against_adept():
    again = room_to_retry("new", resign(room("human"), "red"), len(battle().events), "hash")
    assert (again.seat_with("hash"), again.seats["red"].level) == ("blue", "adept")


def test_it_would_show_a_hand_of_a_game_that_goes_on():
    with pytest.raises(NotAllowed):
        room_to_retry("new", room(), len(marching().events), "hash")


@pytest.mark.parametrize("count", [0, -1, 10**6])
def test_it_needs_a_position_with_a_choice(count):
    with pytest.raises(BadInput, match="No clan had a choice"):
        room_to_retry("new", resign(room(), "red"), count, "hash")
