import itertools
import time
from functools import cache
from unittest.mock import patch

from kami.bots.master.chances import Estimator
from kami.bots.master.search import think
from kami.bots.matches.arena import Arena, Player
from kami.bots.steps import finish
from kami.bots.teacher.review import _Choice, _Reviewer, review, review_in_steps
from kami.sets import CLANS, default_set
from tests.scenes import CARDS, Scene, attack, card, race, tile

SLOW_AND_QUICK = [tile("Slow", rounds=3), tile("Quick")]


def test_a_review_finds_a_thrown_game():
    """Red passes up the temple that wins, and blue builds its own."""
    game = race(temples=1).turn().play("build 4,1").game
    found = review(game)
    worst = found["costliest"][0]
    assert (worst["clan"], worst["played"], worst["best"]) == ("red", "done", "build 0,1")
    assert (game.events[worst["index"]], worst["reason"]["en"]) == ("done", "That wins the game.")
    assert found["chances"][-1] == {"index": len(game.events), "red": 0.0}


@cache
def beginners_game():
    """Gives a game of master against random, and every step of its review with Blue first."""
    game_set = default_set().with_rules({"temples": 6})
    arena = Arena(game_set, Player("master", 3000), Player("random"))
    game = arena.game(arena.play(2))
    with patch("kami.bots.teacher.review._STEP_SECONDS", -1):
        return game, list(review_in_steps(game, 600, ["blue"]))


def test_a_review_lists_a_beginners_slips_and_far_less_of_masters_own():
    costliest = beginners_game()[1][-1]["review"]["costliest"]
    lost = {c: sum(each["loss"] for each in costliest if each["clan"] == c) for c in CLANS}
    assert lost["blue"] > 2 * lost["red"]
    assert all(mistake["loss"] >= 0.02 and mistake["reason"]["pt"] for mistake in costliest)
    assert costliest == sorted(costliest, key=lambda mistake: -mistake["loss"])


def test_a_review_states_only_the_one_estimate_and_its_figures_add_up():
    game, (*_, last) = beginners_game()
    chart = {point["index"]: round(100 * point["red"]) for point in last["review"]["chances"]}
    assert last["review"]["costliest"]
    for mistake in last["review"]["costliest"]:
        estimator = Estimator(game.rewound(mistake["index"]))
        for line in ("best", "played"):
            stated = finish(estimator.chance(mistake[f"{line}_line"]["events"]))
            assert mistake[f"{line}_chance"] == stated
        best, played, loss = (
            round(100 * mistake[k]) for k in ("best_chance", "played_chance", "loss")
        )
        assert best - played == loss
        assert chart[mistake["index"]] == (played if mistake["clan"] == "red" else 100 - played)


def test_a_review_begins_with_a_finding_and_takes_nothing_back():
    game, steps = beginners_game()
    known = [step["review"] or step["so_far"] for step in steps]
    first = next(each for each in known if each["costliest"])
    assert ([mistake["clan"] for mistake in first["costliest"]], first["chances"]) == (["blue"], [])
    for before, after in itertools.pairwise(known):
        assert all(mistake in after["costliest"] for mistake in before["costliest"])
        assert after["chances"][: len(before["chances"])] == before["chances"]
    assert review(game, 600) == known[-1]  # That begins with Red.


def test_a_long_game_has_a_finding_before_it_is_scanned_to_its_end(monkeypatch):
    monkeypatch.setattr("kami.bots.teacher.review._LONG_SCAN", 2)
    monkeypatch.setattr("kami.bots.teacher.review._STEP_SECONDS", -1)
    game, whole_scan = beginners_game()
    early, late = (
        next(step["progress"] for step in steps if step["so_far"]["costliest"])
        for steps in (review_in_steps(game, 600, ["blue"]), whole_scan)
    )
    assert early < late


def test_battle_cards_are_judged_by_the_estimate_and_an_equal_total_is_no_mistake():
    cards = [*CARDS, card("B3", "attack", 3)]
    scene = attack(red="A1 A3 B3", blue="X X X", cards=cards, attack=1, defend=3, temples=1)
    game = scene.play("fight 3,1").game
    weak, *strong = (
        finish(_Reviewer(game, 600)._mistake(_Choice(game, [f"commit {name}"])))
        for name in ("A1", "A3", "B3")
    )
    assert strong == [None, None]
    assert weak["best_chance"] == finish(Estimator(game).chance([weak["best"]]))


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
    steps = [work.append(0) or step for step in review_in_steps(game)]
    shares = [step["progress"] for step in steps]
    assert steps[-1]["review"] == whole
    assert shares == sorted(shares)
    assert sum(work) > 10 * max(work)
