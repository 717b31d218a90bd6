"""Sets with something planted in them, and runs that stay in this process."""

from dataclasses import replace

from kami.lab.simulate.runs import Run
from kami.sets import Card, Tile, default_set


def quick(games, **more):
    return Run(games=games, workers=1, **more)


def with_tile(**numbers):
    tile = Tile(**{"id": "X", "count": 3, "terrain": "city", "coast": False, **numbers})
    return replace(default_set(), tiles=(*default_set().tiles, tile))


def with_card(game_set=None, **numbers):
    game_set = game_set or default_set()
    return replace(game_set, cards=(*game_set.cards, Card(**{"id": "Z", "count": 3, **numbers})))
