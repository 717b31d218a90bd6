import itertools
import time

from kami.bots.master.search import think
from kami.bots.matches.arena import Arena, Player
from kami.bots.teacher.review import review, review_in_steps
from kami.sets import default_set
from tests.scenes import Scene, race, tile

SLOW_AND_QUICK = [tile("Slow", rounds=3), tile("Quick")]


def test_a_review_finds_a_thrown_game():
    """Red passes up the temple that wins, and blue builds its own."""
    game = race(temples=1).turn().play("build 4,1").game
    found = review(game)
    worst = found["costliest"][0]
    assert (worst["clan"], worst["played"], worst["best"]) == ("red", "done", "build 0,1")
    assert (game.events[worst["index"]], worst["reason"]["en"]) == ("done", "That wins the game.")
    assert found["chances"][-1] == {"index": len(game.events), "red": 0.0}


def test_a_review_lists_a_beginners_slips_and_far_less_of_masters_own():
    game_set = default_set().with_rules({"temples": 6})
    arena = Arena(game_set, Player("master", 3000), Player("random"))
    costliest = review(arena.game(arena.play(2)), 600)["costliest"]
    assert {mistake["clan"] for mistake in costliest} == {"blue"}
    assert all(mistake["loss"] >= 0.02 and mistake["reason"]["pt"] for mistake in costliest)


def test_a_review_judges_a_choice_by_what_its_clan_could_know():
    one, two = (
        Scene(blue=hand, row=SLOW_AND_QUICK, round_limit=3).turn().game for hand in ("A3 A3", "X X")
    )
    found = [
        [each for each in review(game, 300)["costliest"] if each["clan"] == "red"]
        for game in (one, two)
    ]
    assert found[0] == found[1] != []


def test_a_review_can_pause_within_a_search_and_that_changes_nothing(monkeypatch):
    game = Scene(row=SLOW_AND_QUICK, round_limit=3).turn().game
    whole, work = review(game), [0]

    def counted(position, search, effort):
        before = search.work
        event = think(position, search, effort)
        work[-1] += search.work - before
        return event

    monkeypatch.setattr("kami.bots.master.bot.think", counted)
    monkeypatch.setattr(time, "monotonic", itertools.count().__next__)  # a very slow machine
    *shares, last = (work.append(0) or step for step in review_in_steps(game))
    assert last == whole
    assert shares == sorted(shares)
    assert sum(work) > 10 * max(work)
