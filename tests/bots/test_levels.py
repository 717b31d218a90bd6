import random

import pytest
from hypothesis import given

from kami import BadInput, Game, bots
from kami.bots.bot import seed_of
from kami.bots.matches.arena import Arena, Player
from kami.bots.matches.match import Match, play_game
from kami.bots.matches.rating import MatchScore
from kami.sets import default_set, edition_set
from tests.scenes import Scene, tile
from tests.strategies import examples, game_sets, rngs

NAMES = [*bots.LEVELS, *bots.STYLES]


def play(game, bot, rng):
    """Yields the game before each choice of a clan."""
    while game.to_act:
        if game.to_act == "chance":
            game.roll(rng)
        else:
            yield game
            game.apply(bot.choose(game))


@pytest.mark.parametrize("name", NAMES)
@given(game_set=game_sets, rng=rngs)
@examples(12)
def test_compiled_games_are_legal_on_any_set(name, game_set, rng):
    arena = Arena(game_set, Player(name, 20), Player(rng.choice(NAMES), 20))
    simulated = arena.play(rng.getrandbits(32))
    game = arena.game(simulated)
    assert game.result is not None
    assert list(game.score.values()) == [simulated.end.clans[clan].score for clan in range(2)]


@pytest.mark.parametrize("name", bots.LEVELS)
@pytest.mark.parametrize("edition", ["prototype", "tuned"])
def test_no_level_peeks(name, edition):
    """Games that differ only in what the clan has not seen get the same choice."""
    rng, differed = random.Random(1), 0
    game_set = default_set().with_edition(edition).with_rules({"round_limit": 12, "move": 5})
    for game in play(Game(game_set=game_set), bots.create("hunter", seed=1), rng):
        twin = game.resampled(game.to_act, rng)
        differed += twin.events != game.events
        choices = {bots.create(name, seed=7, effort=60).choose(each) for each in (game, twin)}
        assert len(choices) == 1
    assert differed > 50


@pytest.mark.parametrize("name", bots.LEVELS)
def test_a_choice_does_not_depend_on_earlier_questions_nor_change_the_game(name):
    veteran = bots.create(name, seed=3, effort=40)
    for game in play(Game(rules={"round_limit": 4}), veteran, random.Random(2)):
        before = game.record()
        assert veteran.choose(game) == bots.create(name, seed=3, effort=40).choose(game)
        assert game.record() == before


@pytest.mark.parametrize("edition", ["prototype", "gods"])
@pytest.mark.parametrize("effort", [60, 300])
def test_a_compiled_game_is_the_game_that_choose_plays_with_an_old_bot_or_a_new(edition, effort):
    def bot(clan):
        return bots.create("master" if clan == "red" else "adept", seed_of(5, clan), effort=effort)

    game_set = edition_set(edition).with_rules({"temples": 5})
    arena, veterans = Arena(game_set, Player("master", effort), Player("adept")), {}
    whole = arena.game(arena.play(5))
    game = whole.rewound(0)
    for event in whole.events:
        if (clan := game.to_act) != "chance":
            veteran = veterans.setdefault(clan, bot(clan))
            assert veteran.choose(game) == bot(clan).choose(game) == event
        game.apply(event)


def test_master_is_not_misled_by_a_march_that_it_planned_in_another_game():
    veteran, rng = bots.create("master", seed=3, effort=200), random.Random(2)
    wandering = play(Game(rules={"round_limit": 3, "move": 5}), bots.create("random", 1), rng)
    marches = [game.copy() for game in wandering if game.phase == "march"]
    for game in (*marches, *rng.sample(marches, len(marches))):
        assert veteran.choose(game) == bots.create("master", seed=3, effort=200).choose(game)


@pytest.mark.parametrize(
    ("edition", "better", "worse", "pairs"),
    [
        ("prototype", Player("adept"), Player("novice"), 50),
        ("prototype", Player("master", 50), Player("adept"), 20),
        ("prototype", Player("master", 300), Player("adept"), 10),
        ("gods", Player("adept"), Player("novice"), 20),
    ],
    ids=str,
)
def test_each_level_beats_the_one_below_beyond_doubt(edition, better, worse, pairs):
    score = MatchScore()
    for pair in Match(edition_set(edition), better, worse, seed=1).pairs(range(pairs)):
        score.add(*pair)
    assert score.interval()[0] > 0.55


def test_adept_uses_every_kind_of_event():
    arena = Arena(default_set().with_edition("tuned"), Player("adept"), Player("adept"))
    verbs = {e.split()[0] for seed in range(3) for e in arena.game(arena.play(seed)).events}
    assert verbs >= {"build", "deploy", "play", "draw", "discard", "fight", "commit"}


@pytest.mark.parametrize(("rounds", "goal"), [(3, (0, 1)), (9, (1, 1))])
def test_adept_begins_no_wait_that_the_game_cuts_short(rounds, goal):
    row = [tile("Quick", points=3), tile("Slow", points=30, rounds=3)]
    scene = Scene(row=row, round_limit=rounds).march()
    while scene.now == ("red", "march"):
        scene.play(bots.create("adept", 1).choose(scene.game))
    assert scene.pawns("red") == {1: goal}


def test_bots_by_the_clock_finish_a_game():
    game_set = default_set().with_rules({"temples": 2})
    assert play_game(game_set, Player("master", seconds=0.002), Player("novice"), 1).result


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"level": "god"}, 'no bot "god"'),
        ({"level": "master", "effort": 0}, "An effort is"),
        ({"level": "master", "seconds": float("nan")}, "A time is"),
        ({"level": "master", "effort": 5, "seconds": 1}, "not both"),
    ],
)
def test_a_bad_request_for_a_bot_names_its_cause(arguments, words):
    with pytest.raises(BadInput, match=words):
        bots.create(**arguments)


def test_a_bot_does_not_choose_for_chance():
    with pytest.raises(BadInput, match="roll first"):
        bots.create("adept").choose(Game())
