"""The map has no edge, and nothing inside the limits overflows."""

from dataclasses import replace
from math import comb
from random import Random

import pytest

from kami import Game
from kami.engine.dice import Dice, reseed
from kami.engine.legal import new_events
from kami.engine.playouts import play_randomly
from kami.engine.position import Phase
from kami.game.game import position_of
from kami.sets import OPTIONS, STATS, default_set
from kami.sets.domains import Choice
from kami.sets.limits import (
    MAX_AMOUNT,
    MAX_CARDS,
    MAX_HAND,
    MAX_ID,
    MAX_NUMBER,
    MAX_PAWNS,
    MAX_PIECE_POWERS,
    MAX_POWERS,
    MAX_ROUNDS,
    MAX_TEMPLES,
    MAX_TILES,
)
from tests.invented import power
from tests.scenes import JUST_THE_MAP, Scene, attack, card, new_game, steps, tile

LINES = {
    "N": ((0, 0), (0, -1), "EN"),
    "S": ((0, 3), (0, 1), "ESS"),
    "W": ((-1, 1), (-1, 0), ""),
    "E": ((4, 0), (1, 0), "ENEEEE"),
}


def lay_line(scene, side, length):
    (x, y), (dx, dy), _ = LINES[side]
    for far in range(1, length + 1):
        scene.lay("Road", f"{x + dx * far},{y + dy * far}")
    return x + dx * length, y + dy * length


def play_out(game, seed=1):
    rng = Random(seed)
    while game.to_act:
        game.roll(rng) if game.to_act == "chance" else game.apply(rng.choice(game.legal()))
    return game


@pytest.mark.parametrize("side", LINES)
def test_a_line_of_300_tiles_can_be_laid_walked_and_built_on(side):
    scene = Scene(tiles=[*JUST_THE_MAP, tile("Road", count=300)], land=300, move=310)
    x, y = lay_line(scene, side, 300)
    scene.turn(*steps(LINES[side][2] + side * 300)).wait().play(f"build {x},{y}")
    assert scene.map[x, y]["temple"] == "red"
    assert Game.from_record(scene.game.record()).view(None) == scene.game.view(None)


def test_the_whole_of_the_largest_bag_fits_in_one_line():
    roads = MAX_TILES - 20
    scene = Scene(tiles=[*JUST_THE_MAP, tile("Road", count=roads)], land=MAX_NUMBER)
    for far in range(1, roads):
        if scene.game.phase == "march":
            scene.turn()
        scene.lay("Road", f"{-1 - far},1")
    assert len(scene.play("tile Road").legal()) == 18 + 2 * (roads - 1)
    assert len(scene.play(f"place {-1 - roads},1").map) == MAX_TILES + 2


def test_a_set_ten_times_the_default_plays_to_the_end():
    usual = default_set()
    tiles, cards = (
        tuple(replace(piece, count=10 * piece.count) for piece in pieces)
        for pieces in (usual.tiles, usual.cards)
    )
    game = play_out(Game(game_set=replace(usual, tiles=tiles, cards=cards)))
    assert len(game.view(None)["map"]) > sum(piece.count for piece in usual.tiles)
    assert Game.from_record(game.record()).result == game.result


def test_a_full_hand_on_ten_pawns_can_be_laid_in_every_way():
    names = [f"{number:0{MAX_ID}}" for number in range(MAX_HAND)]
    cards = [card(name, "attack", MAX_NUMBER, count=1) for name in names]
    rules = {"pawn_unlocks": [0] * (MAX_PAWNS - 1), "move": 99, "attack": MAX_NUMBER}
    scene = Scene(" ".join(names), tiles=JUST_THE_MAP, cards=cards, **rules)
    for _ in range(MAX_PAWNS - 1):
        scene.play("deploy").turn()
    scene.turn().turn("step 1 W")
    scene.turn(*(step for pawn in range(MAX_PAWNS) for step in steps("EEEEE", pawn + 1)))
    ways = sum(comb(MAX_HAND, laid) for laid in range(1, MAX_PAWNS + 1))
    assert len(scene.play("fight 4,1").legal()) == ways
    scene.play(" ".join(["commit", *names[-MAX_PAWNS:]]), "commit")
    assert scene.game.log(None)[-1]["battle"]["attacker"]["total"] == MAX_NUMBER * (1 + MAX_PAWNS)


@pytest.mark.parametrize("change", [MAX_NUMBER, -MAX_NUMBER])
def test_the_most_temples_on_the_richest_tiles_add_up(change):
    road = tile("Road", points=MAX_NUMBER, stat="attack", change=change, count=MAX_TEMPLES)
    rules = {"land": MAX_NUMBER, "temples": MAX_TEMPLES, "round_limit": MAX_ROUNDS}
    scene = Scene(tiles=[*JUST_THE_MAP, road], **rules)
    lay_line(scene, "W", MAX_TEMPLES)
    for far in range(1, MAX_TEMPLES + 1):
        scene.turn("step 1 W").wait().play(f"build {-1 - far},1")
    assert scene.game.score["red"] == MAX_TEMPLES * MAX_NUMBER
    assert scene.stat("red", "attack") == 3 + MAX_TEMPLES * change


def test_the_greatest_powers_on_the_most_temples_add_up_over_the_longest_game():
    effects = [("turn", "points"), ("turn", "hasten"), ("always", "move"), ("always", "land")]
    effects += [("always", "attack"), ("end", "points")]
    powers = [power(when, do, MAX_AMOUNT, per="temple") for when, do in effects]
    assert len(powers) == MAX_PIECE_POWERS
    shared = [power("turn", "points", MAX_AMOUNT, per="group")] * (MAX_POWERS - len(powers))
    built = MAX_TEMPLES - 1
    tiles = [*JUST_THE_MAP, tile("Road", points=0, count=built, powers=powers)]
    rules = {"land": MAX_NUMBER, "temples": MAX_TEMPLES, "round_limit": MAX_ROUNDS}
    scene = Scene(tiles=tiles, powers=shared, **rules)
    lay_line(scene, "W", built)
    for far in range(1, built + 1):
        scene.turn("step 1 W").wait().play(f"build {-1 - far},1")
    assert scene.stat("red", "attack") == 3 + MAX_AMOUNT * built**2
    while not scene.game.result:
        scene.turn()
    held = [*range(built), *[built] * (MAX_ROUNDS - 1 - built)]  # at the start of each turn
    turns = sum(MAX_AMOUNT * (count**2 + len(shared) * count) for count in held)
    assert scene.game.score["red"] == turns + MAX_AMOUNT * built**2 > 2**32
    assert scene.waited("red") > 2**32


def test_the_journal_holds_every_power_of_both_clans():
    powers = [power("battle", "strength", -MAX_AMOUNT)] * MAX_POWERS
    report = attack(powers=powers, attack=1, defend=0).fight("3,1").game.log(None)[-1]["battle"]
    assert report["attacker"]["total"] == 1 - MAX_AMOUNT * MAX_POWERS
    assert [len(report[side]["powers"]) for side in ("attacker", "defender")] == [MAX_POWERS] * 2


def test_a_pawn_can_wait_out_the_longest_tile_in_the_longest_game():
    slow = tile("Slow", rounds=MAX_NUMBER, count=1)
    tiles = [JUST_THE_MAP[0], tile("C", count=9), JUST_THE_MAP[2]]
    scene = Scene(tiles=tiles, row=[slow], round_limit=MAX_ROUNDS).turn("step 1 E")
    assert scene.wait(2 * MAX_NUMBER - 3).legal() == ["done"]
    scene.wait(2).play("build 0,1").wait(2)
    assert scene.game.result == {"winner": "red", "reason": "limit"}


def extreme_game(end):
    """The most kinds of tile and card, with every number at one end of its range."""

    def extreme(domain):
        if isinstance(domain, Choice):
            return domain.words[end == "high"]
        return getattr(domain, end, [0] * (MAX_PAWNS - 1) * (end == "high"))

    number = MAX_NUMBER if end == "high" else 0
    change = number or -MAX_NUMBER
    tiles = [
        tile(f"T{n}", ("forest", "city", "mountain")[n % 3], coast=n % 5 == 0, count=1)
        | {"points": number, "rounds": 0, "stat": STATS[n % 4], "change": change}
        for n in range(MAX_TILES)
    ]
    cards = [card(f"K{n}", STATS[n % 4], number, count=1) for n in range(MAX_CARDS)]
    return new_game(tiles, cards, **{name: extreme(domain) for name, domain in OPTIONS.items()})


@pytest.mark.parametrize("end", ["low", "high"])
def test_compiled_games_end_with_everything_at_its_limit(end):
    game = extreme_game(end)
    start, position, dice = position_of(game), position_of(game), Dice()
    reseed(dice, 1)
    play_randomly(start, position, dice, new_events(start), 50_000)
    assert position.phase == Phase.OVER
    in_bag = sum(position.tiles[kind].bag for kind in range(MAX_TILES))
    assert in_bag + position.laid_count == MAX_TILES + 2
    held = sum(position.clans[clan].hand_size for clan in range(2))
    assert position.deck + position.discards + held == MAX_CARDS


def test_a_game_needs_no_cards_and_no_spare_tiles():
    game = play_out(new_game(JUST_THE_MAP, [], round_limit=20))
    assert not any(event.startswith(("card", "place")) for event in game.events)
