import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from kami import bots
from kami.bots.bot import bot_state_of
from kami.bots.master.features import Shared, take_survey
from kami.bots.master.search_state import appraise, new_search
from kami.bots.master.training import learning
from kami.bots.master.weights import SHIPPED, shipped_network
from kami.bots.matches.arena import Arena, Player
from kami.bots.review import review
from kami.game.game import position_of
from kami.sets import default_set
from tests.scenes import Scene, attack, race, tile


def master(seed=1, effort=300):
    return bots.create("master", seed=seed, effort=effort)


def short_game(game_set=None, red="adept"):
    game_set = (game_set or default_set()).with_rules({"temples": 4, "round_limit": 12})
    arena = Arena(game_set, Player(red, 30), Player("adept"))
    return arena.game(arena.play(1))


def test_it_takes_a_win():
    assert master().choose(race(temples=1).game) == "build 0,1"


def test_it_does_not_end_a_game_that_it_would_lose():
    assert master().choose(race(temples=1, blue_bonus=2).game) == "done"


def test_it_walks_to_a_rich_tile():
    scene = Scene(row=[tile("Poor"), tile("Rich", points=7)]).march()
    while scene.now == ("red", "march"):
        scene.play(master().choose(scene.game))
    assert scene.pawns("red") == {1: (1, 1)}


def test_it_mixes_its_battle_cards():
    game = attack(red="A1 A2 A3", blue="D1", attack=4).play("fight 3,1").game
    laid = Counter(master(seed).choose(game) for seed in range(60))
    assert len(laid) > 1
    assert max(laid.values()) < 55


def test_the_defender_cannot_tell_what_was_laid():
    def answers(laid):
        game = attack(red="A1 A3", blue="D1 D2 D3").play("fight 3,1", f"commit {laid}").game
        return [master(seed).choose(game) for seed in range(20)]

    assert answers("A1") == answers("A3")


def test_a_forced_choice_of_cards_takes_the_whole_time(monkeypatch):
    game, rests = attack().play("fight 3,1").game, []
    monkeypatch.setattr(time, "sleep", rests.append)
    assert game.legal() == ["commit"]
    bots.create("master", seconds=3600).choose(game)
    assert rests == [pytest.approx(3600, rel=0.1)]


def test_it_reads_properties_and_not_ids():
    usual = default_set()
    renamed = replace(
        usual,
        tiles=tuple(replace(each, id=f"x{each.id}") for each in usual.tiles),
        cards=tuple(replace(each, id=f"x{each.id}") for each in usual.cards),
    )
    events = short_game(renamed, "master").events
    assert [e.replace(" x", " ") for e in events] == list(short_game(usual, "master").events)


def test_advice_is_legal_distinct_and_best_first():
    whole = short_game()
    for count in range(32, len(whole.events), 3):
        game = whole.rewound(count)
        if game.to_act != "chance":
            advice = master(effort=60).advise(game, 3)
            events, chances = [a.event for a in advice], [a.chance for a in advice]
            assert 1 <= len(set(events)) == len(events) <= 3
            assert set(events) <= set(game.legal())
            assert chances == sorted(chances, reverse=True)
            assert 0 <= chances[-1] <= chances[0] <= 1


def test_a_review_finds_a_thrown_game():
    """Red passes up the temple that wins, and blue builds its own."""
    game = race(temples=1).turn().play("build 4,1").game
    found = review(game)
    worst = found["costliest"][0]
    assert (worst["clan"], worst["played"], worst["best"]) == ("red", "done", "build 0,1")
    assert game.events[worst["index"]] == "done"
    assert found["chances"][-1] == {"index": len(game.events), "red": 0.0}


def test_the_network_that_plays_is_the_network_that_was_trained():
    whole = short_game()
    position = position_of(whole.rewound(len(whole.events) - 20))
    search = new_search(bot_state_of("master", whole.game_set, position), shipped_network())
    take_survey(position, search.bot, search.survey)
    appraise(position, search)
    inputs = np.zeros((1, Shared.COUNT), np.float32)
    for active in range(search.inputs.count):
        inputs[0, search.inputs.indexes[active]] += search.inputs.values[active]
    chance = learning.forward(dict(np.load(SHIPPED)), inputs)[2][0, 0]
    assert search.layers.chance == pytest.approx(chance, abs=1e-4)


def test_training_learns_who_is_ahead(tmp_path):
    with ThreadPoolExecutor(1) as pool:
        *_, weights = learning.train(pool, generations=3, games=250, seed=1)
    learning.write_weights(weights, tmp_path / "weights.npz")
    turns = learning.play_games(weights, seed=99, noise=0.02)
    last = turns.turns_left == 0
    inputs = turns.inputs[last].astype(np.float32)
    chances = learning.forward(dict(np.load(tmp_path / "weights.npz")), inputs)[2][:, 0]
    assert np.corrcoef(chances, turns.glories[last])[0, 1] > 0.5


@pytest.mark.parametrize("name", bots.LEVELS)
def test_the_largest_numbers_overflow_nothing(name):
    usual = default_set()
    huge = replace(
        usual,
        tiles=tuple(
            replace(t, points=999, rounds=1, change=999 * t.change // 2) for t in usual.tiles
        ),
        cards=tuple(replace(c, bonus=999 - 7 * i, count=70) for i, c in enumerate(usual.cards)),
    )
    rules = {"hand": 12, "pawn_unlocks": [0] * 9, "move": 30, "round_limit": 12, "discards": 12}
    arena = Arena(huge.with_rules(rules | {"battle_prize": 999}), Player(name, 5), Player("hunter"))
    assert arena.game(arena.play(1)).result is not None
