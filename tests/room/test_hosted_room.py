import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kami
from kami.room import actions, hosted_room, kept_review
from kami.room.errors import Conflict, NotAllowed, Unavailable
from kami.words import phrase
from tests.loops import in_a_loop
from tests.positions import after, marching
from tests.room.hosts import Hosted, against, between_friends


@in_a_loop
async def test_a_decision_sent_many_times_counts_once_and_its_n_is_never_used_again():
    hosted = Hosted(between_friends(marching()))
    await asyncio.gather(*(hosted.play("red", 0, ["step 1 E"]) for _ in range(5)))
    await asyncio.gather(*(hosted.undo("red", 1) for _ in range(5)))
    await hosted.play("red", 0, ["step 1 E"])
    assert (len(hosted.storage.saved), hosted.room.game.events) == (2, marching().events)
    for n, event in ((0, "step 1 S"), (1, "undo"), (9, "done"), (-1, "done")):
        with pytest.raises(Conflict, match="moved on"):
            await hosted.play("red", n, [event])


@in_a_loop
async def test_a_change_that_is_not_stored_is_not_shown():
    hosted = Hosted(room := between_friends(marching()))
    hosted.storage.refusals = 1
    with pytest.raises(Unavailable):
        await hosted.play("red", 0, ["step 1 E"])
    assert hosted.room is room
    assert (await hosted.play("red", 0, ["step 1 E"])).decision_numbers["red"] == 1


@in_a_loop
async def test_the_computer_plays_its_turn_and_waits_out_a_storage_that_fails(monkeypatch):
    monkeypatch.setattr(hosted_room, "RETRY_SECONDS", 0)
    hosted = Hosted(against("adept", after(marching(), "done")))
    hosted.storage.refusals = 2
    room = await hosted.until(lambda room: room.to_act == "red")
    assert room.game.round == 2
    assert len(hosted.bots.asked) == len(hosted.storage.saved) + 2


@in_a_loop
async def test_a_hint_is_worked_out_once_and_only_against_the_computer():
    hosted = Hosted(against("novice", marching()))
    first, again = await asyncio.gather(hosted.hint("red"), hosted.hint("red"))
    assert (first, len(hosted.bots.asked)) == (again, 1)
    assert first["advice"][0]["event"] in hosted.room.legal("red")
    with pytest.raises(NotAllowed):
        await Hosted(between_friends(marching())).hint("red")


@in_a_loop
async def test_a_game_is_reviewed_once_it_is_over():
    hosted = Hosted(between_friends(marching()))
    with pytest.raises(NotAllowed):
        await hosted.review()
    await hosted.change(lambda room: actions.resign(room, "red"))
    assert (await reviewed(hosted))["chances"]


async def reviewed(hosted):
    while not (found := (await hosted.review())["review"]):
        await asyncio.sleep(0)
    return found


@in_a_loop
async def test_a_kept_review_is_shown_at_once_if_it_is_whole_and_of_this_game():
    room = actions.resign(between_friends(marching()), "red")
    first, later = Hosted(room), Hosted(room)
    made = await reviewed(first)
    text = later.storage.reviews["id"] = first.storage.reviews["id"]
    assert ((await later.review())["review"], later.bots.asked) == (made, [])
    for damaged in (text[:-1], text.replace('"red":0.', '"red":1.'), text[:64], "\ud800\n\0"):
        assert kept_review.review_in(room.game, damaged) is None
    assert kept_review.review_in(after(marching(), "step 1 E"), text) is None


@pytest.mark.parametrize("changed", ["bots/master/weights.npz", "bots/master/chances.py"])
def test_a_review_by_other_weights_or_another_estimate_is_not_read(changed, tmp_path, monkeypatch):
    game, review = marching(), {"chances": [], "costliest": []}
    shutil.copytree(Path(kami.__file__).parent / "bots", tmp_path / "bots")
    monkeypatch.setattr(kept_review, "_SOURCE", tmp_path)
    monkeypatch.setattr(kept_review, "_program", kept_review._program.__wrapped__)
    text = kept_review.kept_text(game, review)
    assert kept_review.review_in(game, text) == review
    (tmp_path / changed).write_bytes((tmp_path / changed).read_bytes()[:-1])
    assert kept_review.review_in(game, text) is None


@in_a_loop
async def test_a_review_that_cannot_be_stored_is_still_shown():
    hosted = Hosted(actions.resign(between_friends(marching()), "red"))
    hosted.storage.refusals = 1
    assert (await reviewed(hosted))["chances"]
    assert not hosted.storage.reviews


@in_a_loop
async def test_a_review_is_still_shown_if_the_host_is_too_busy_to_write_it_out():
    class Busy(Hosted):
        async def work_on(self, room, work):
            if self.bots.asked:
                raise Unavailable(phrase("server.too_much_work"))
            return work(room)

    hosted = Busy(actions.resign(between_friends(marching()), "red"))
    assert (await reviewed(hosted))["chances"]


@in_a_loop
async def test_the_computer_stops_when_nobody_attends_and_goes_on_at_the_next_visit(monkeypatch):
    hosted = Hosted(against("novice", after(marching(), "done")))
    await hosted.until(lambda room: room.version > 1)
    monkeypatch.setattr(hosted_room, "UNATTENDED_SECONDS", 0)
    await asyncio.gather(*hosted.bots.tasks)
    assert hosted.room.level_to_act
    monkeypatch.undo()
    hosted.note_visit()
    await hosted.until(lambda room: room.to_act == "red")


@in_a_loop
async def test_a_review_stops_when_nobody_asks_and_goes_on_from_there(monkeypatch):
    steps = [{"progress": number / 50, "review": None} for number in range(1, 50)]
    steps.append({"progress": 1, "review": {"chances": []}})
    monkeypatch.setattr(hosted_room, "review_in_steps", lambda game, first: iter(steps))
    hosted = Hosted(actions.resign(between_friends(marching()), "red"))
    while not (await hosted.review())["progress"]:
        await asyncio.sleep(0)
    with monkeypatch.context() as patch:
        patch.setattr(hosted_room, "UNATTENDED_SECONDS", 0)
        await asyncio.gather(*hosted.bots.tasks)
    assert len(hosted.bots.asked) < len(steps)
    await reviewed(hosted)
    assert len(hosted.bots.asked) == len(steps)


ALONE = """
import asyncio
from tests.positions import after, marching
from tests.room.hosts import Hosted, against

async def play():
    hosted = Hosted(against("adept", marching()))
    await hosted.play("red", 0, ["done"])
    print((await hosted.until(lambda room: room.to_act == "red")).game.round)

asyncio.run(play())
"""


def test_a_room_runs_on_the_standard_library_alone(pytestconfig):
    paths = os.pathsep.join(map(str, (Path(kami.__file__).parents[1], pytestconfig.rootpath)))
    settings = {"PYTHONPATH": paths, "NUMBA_DISABLE_JIT": "1"}
    no_libraries = [sys.executable, "-S", "-c", ALONE]
    assert subprocess.check_output(no_libraries, env=os.environ | settings, text=True) == "2\n"


@in_a_loop
async def test_a_hint_that_failed_is_tried_again():
    hosted = Hosted(against("novice", marching()))
    hosted.bots.refusals = 1
    with pytest.raises(Unavailable):
        await hosted.hint("red")
    assert (await hosted.hint("red"))["advice"]
