"""The sets and options that master trains on, so that it learns more than one game."""

from dataclasses import replace
from random import Random
from typing import Any

from kami.bots.master.training.turns import MOST_PAWNS
from kami.sets import (
    OPTIONS,
    STATS,
    TERRAINS,
    Card,
    GameSet,
    Patron,
    Power,
    Tile,
    default_set,
    edition_set,
)
from kami.sets.domains import Choice
from kami.sets.game_set import first_gods_set
from kami.sets.gods import GODS
from kami.sets.random_inventions import random_map, random_power, random_powers
from kami.sets.starting_map import DEFAULT_MAP

ROUND_LIMIT = 40  # This keeps the games of an untrained network short.
_GOAL_COUNTS = (*TERRAINS, "coast", "island", "trio", "group")
# Designers often add these. A master that never met the first lost to adept with it.
_LIKELY_POWERS = (
    Power(when="battle", do="strength", amount=1, per="gap"),
    Power(when="build", condition="fewer_temples", do="points", amount=3),
    Power(when="end", condition="most", do="points", amount=10, per="group"),
    Power(when="end", do="points", amount=4, per="trio"),
)


def training_set(rng: Random) -> GameSet:
    """Draws a set to train on.

    Two in five are the default set, and one in three is like a gods edition. The others change the
    default set's rules, its pieces, or even its map and powers.
    """
    game_set, rules, kind = default_set(), dict[str, Any](round_limit=ROUND_LIMIT), rng.random()
    if kind > 0.67:
        return _like_gods(rng)
    if kind > 0.4 and rng.random() < 0.75:
        rules |= _house_rules(rng)
    if kind > 0.44:
        rules |= _options(rng)
    if kind > 0.48 and rng.random() < 0.8:
        game_set = _edited(game_set, rng)
    if kind > 0.54:
        game_set = _with_inventions(game_set, rng)
    if kind > 0.53 and rng.random() < 0.5:
        game_set = _with_places(game_set, rng)
    return game_set.with_rules(rules)


def _like_gods(rng: Random) -> GameSet:
    """Returns the gods edition or the first one, often changed a little as a designer might."""
    gods = edition_set(GODS) if rng.random() < 0.55 else first_gods_set()
    if rng.random() < 0.5:
        return gods
    rules = {
        name: max(1, getattr(gods.rules, name) + rng.randint(-spread, spread))
        for name, spread in {"temples": 2, "round_limit": 2, "attack": 1, "island_bonus": 1}.items()
    }
    rules["battle_prize"] = rng.choice((0, 0, 1, 2))
    tiles = (replace(t, points=max(0, t.points + rng.randint(-1, 1))) for t in gods.tiles)
    powers = [power for power in gods.powers if rng.random() < 0.85]
    powers += [power for power in _LIKELY_POWERS if rng.random() < 0.15 and power not in powers]
    gods = replace(gods, tiles=tuple(tiles), powers=tuple(powers)).with_rules(rules)
    if rng.random() < 0.25:
        return replace(gods, map=DEFAULT_MAP).with_rules({"move": 3})
    return gods


def _house_rules(rng: Random) -> dict[str, Any]:
    return {
        "blue_bonus": rng.randint(0, 4),
        "discards": rng.choice((0, 1, 2, 2, 3)),
        "battle_prize": rng.choice((0, 1, 2, 2, 3, 3, 4)),
        "blue_move": rng.choice((0, 0, 1)),
        "temples": rng.choice((8, 10, 12, 15)),
        "ending": rng.choice(("sudden", "round")),
    }


def _options(rng: Random) -> dict[str, Any]:
    temples = rng.randint(4, rng.choice((12, 20)))
    drawn: dict[str, Any] = {
        "attack": rng.randint(1, 5),
        "defend": rng.randint(2, 5),
        "land": rng.randint(0, 3),
        "move": rng.randint(1, 6),
        "hand": rng.randint(1, 9),
        "temples": temples,
        "pawn_unlocks": sorted(
            rng.randint(0, rng.choice((temples, temples // 2)))
            for _ in range(rng.randint(1, MOST_PAWNS - 1))
        ),
        "sea_cost": rng.randint(0, 2),
        "island_bonus": rng.randint(0, 3),
        "round_limit": rng.randint(10, ROUND_LIMIT),
    }
    drawn |= {n: rng.choice(d.words) for n, d in OPTIONS.items() if isinstance(d, Choice)}
    return {name: value for name, value in drawn.items() if rng.random() < 0.6}


def _edited(game_set: GameSet, rng: Random) -> GameSet:
    spread, slower, copies = rng.uniform(0.5, 2.5), rng.choice((-1, 0, 0, 1)), rng.choice((1, 1, 2))
    tiles = tuple(
        replace(
            tile,
            points=max(0, round(rng.gauss(tile.points, spread))),
            rounds=max(1, tile.rounds + rng.randint(-1, 1) + slower),
            stat=rng.choice(STATS),
            change=rng.choice((-2, -1, -1, 0, 0, 0, 1, 1, 1, 2)),
            count=tile.count * copies,
        )
        for tile in game_set.tiles
    )
    cards = tuple(
        replace(card, bonus=max(1, card.bonus + rng.randint(-1, 2)), count=rng.randint(1, 6))
        for card in game_set.cards
    )
    return replace(game_set, tiles=tiles, cards=cards)


def _with_inventions(game_set: GameSet, rng: Random) -> GameSet:
    def now_and_then(holder: str) -> tuple[Power, ...]:
        return random_powers(rng, holder, 2) if rng.random() < 0.5 else ()

    def spell(number: int) -> Card:
        stat, powers = rng.choice([None, None, *STATS]), (random_power(rng, "card", "invoke"),)
        return Card(
            id=f"K{number}", stat=stat, bonus=2 * bool(stat), count=rng.randint(2, 6), powers=powers
        )

    patrons = range(rng.choice((0, 2, 4)))
    return replace(
        game_set,
        map=random_map(rng) if rng.random() < 0.6 else game_set.map,
        powers=random_powers(rng, "set", 4),
        patrons=tuple(Patron(id=f"P{n}", powers=random_powers(rng, "patron", 3)) for n in patrons),
        tiles=tuple(replace(tile, powers=now_and_then("tile")) for tile in game_set.tiles),
        cards=(
            *(replace(card, powers=now_and_then("card")) for card in game_set.cards),
            *map(spell, range(rng.randint(0, 6))),
        ),
    )


def _with_places(game_set: GameSet, rng: Random) -> GameSet:
    """Adds gates, castles, paddies and secret goals, which random powers seldom are."""

    def ground(tile: Tile) -> Tile:
        power = rng.choice(
            (
                Power(when="ground", do="gate", amount=rng.choice((1, 1, 2))),
                Power(
                    when="ground", condition="defending", do="strength", amount=rng.randint(1, 3)
                ),
                Power(when="ground", do="points", amount=1),
                random_power(rng, "tile", "ground"),
            )
        )
        return replace(tile, powers=(*tile.powers, power)) if rng.random() < 0.3 else tile

    def goal(number: int) -> Card:
        condition, per = rng.choice((None, None, "most")), rng.choice(_GOAL_COUNTS)
        amount = rng.randint(3, 6) if condition else rng.randint(1, 2)
        power = Power(when="end", condition=condition, do="points", amount=amount, per=per)
        return Card(id=f"G{number}", stat=None, bonus=0, count=rng.randint(1, 3), powers=(power,))

    goals = map(goal, range(rng.randint(0, 5)))
    return replace(
        game_set, tiles=tuple(map(ground, game_set.tiles)), cards=(*game_set.cards, *goals)
    )
