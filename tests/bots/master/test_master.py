import time
from collections import Counter
from dataclasses import replace

import pytest

from kami import bots
from kami.bots.master.search import think
from kami.bots.matches.arena import Arena, Player
from kami.sets import default_set
from tests.invented import power
from tests.scenes import TILES, Scene, attack, card, new_game, race, tile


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
    game = attack(red="A1 A2 A3", blue="D1", attack=5).play("fight 3,1").game
    laid = Counter(master(seed).choose(game) for seed in range(60))
    assert len(laid) > 1
    assert max(laid.values()) < 55


def test_it_throws_a_battle_that_is_better_lost():
    scene = attack(red="A1 A3", blue="D2", reds=[power("lose", "points", 12)], round_limit=7)
    game = scene.play("fight 3,1").game
    assert {master(seed).choose(game) for seed in range(10)} == {"commit A1"}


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


@pytest.mark.parametrize(("passes", "rounds"), [(10, 1), (22, 2), (40, 3)])
def test_by_the_clock_it_looks_as_far_as_leaves_time_for_enough_passes(monkeypatch, passes, rounds):
    now, looks = [0.0], []

    def think_for_a_second(position, search, effort):
        now[0] += 1
        looks.append(search.rounds)
        return think(position, search, effort)

    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    monkeypatch.setattr("kami.bots.master.bot.think", think_for_a_second)
    bots.create("master", seed=1, seconds=passes).advise(Scene().march().game)
    assert looks == [1, 1] + [rounds] * (passes - 2)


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


def test_it_lays_a_rich_tile_where_its_own_pawn_gets_it():
    scene = Scene(tiles=[*TILES, tile("Rich", points=9, count=1)], move=1).play("done", "tile Rich")
    for effort in (50, 2000):
        assert master(effort=effort).choose(scene.game) in (
            "place -1,0",
            "place -1,2",
            "place -2,1",
        )


def test_a_card_that_it_meant_to_move_with_may_be_invoked_before_a_tile_is_laid():
    both = {**card("Both", "move", 1, count=30), "powers": [power("invoke", "draws", 3)]}
    game_set = new_game(cards=[both], hand=1, move=1, round_limit=6).game_set
    arena = Arena(game_set, Player("master", 300), Player("master", 50))
    assert any(event.startswith("invoke") for event in arena.game(arena.play(1)).events)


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
