"""Which scene each tile of a set shows, and how richly."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kami.art.scenes import forests, mountains, shores, towns
from kami.art.scenes.air import RICHES, WEATHERS
from kami.sets import Tile, default_set
from kami.sets.gods import bundled_id

Scene = Callable[[], list[str] | shores.Shore]
_Ground = tuple[str, bool]  # a terrain, and whether it is a coast

# From the humblest to the grandest.
LADDERS: dict[_Ground, tuple[Scene, ...]] = {
    ("forest", False): (
        forests.clearing,
        forests.bamboo_grove,
        forests.cedar_path,
        forests.maple_wood,
        forests.cherry_stream,
        forests.moss_garden,
        forests.ancient_camphor,
    ),
    ("city", False): (
        towns.village,
        towns.market_street,
        towns.swordsmith,
        towns.tea_house,
        towns.watchtower,
        towns.mansion,
        towns.golden_pavilion,
    ),
    ("mountain", False): (
        mountains.mountain_pass,
        mountains.snowy_peaks,
        mountains.hot_spring,
        mountains.rope_bridge,
        mountains.waterfall,
        mountains.hermitage,
        mountains.sacred_peak,
    ),
    ("forest", True): (shores.pine_beach, shores.blossom_shore),
    ("city", True): (shores.fishing_village, shores.harbour),
    ("mountain", True): (shores.sea_cliffs, shores.wedded_rocks),
}
# By a tile's id in the gods edition.
_OWN: dict[_Ground, dict[str, Scene]] = {
    ("forest", False): {
        "F1": forests.bamboo_grove,
        "F2": forests.maple_wood,
        "F3": forests.cedar_path,
        "F4": forests.moss_garden,
        "F5": forests.ancient_camphor,
        "K2": forests.fox_shrine,
    },
    ("city", False): {
        "C1": towns.market_street,
        "C2": towns.swordsmith,
        "C3": towns.tea_house,
        "C4": towns.watchtower,
        "C5": towns.golden_pavilion,
        "K1": towns.bell_shrine,
    },
    ("mountain", False): {
        "M1": mountains.mountain_pass,
        "M2": mountains.hot_spring,
        "M3": mountains.waterfall,
        "M4": mountains.sacred_peak,
        "K3": mountains.lantern_steps,
    },
    ("forest", True): {"SF": shores.pine_beach, "K4": shores.floating_gate},
    ("city", True): {"SC": shores.fishing_village},
    ("mountain", True): {"SM": shores.sea_cliffs},
}


class Look(NamedTuple):
    scene: Scene
    riches: int = 0
    weather: int = 0


def own_scene(tile: Tile) -> Scene | None:
    """The one drawn for its name, if it still has the terrain and the coast to match."""
    return _OWN[_ground(tile)].get(bundled_id(tile.name) or "")


def look_of(tile: Tile, among: Sequence[Tile] = ()) -> Look:
    """`among` its set's tiles. Without them it looks like its nearest kind in the prototype."""
    if tile in among:
        return _looks(tuple(among))[tile]
    prototype = default_set().tiles
    kinds = sorted((each for each in prototype if _ground(each) == _ground(tile)), key=_worth)
    nearest = kinds[min(bisect_left(kinds, _worth(tile), key=_worth), len(kinds) - 1)]
    scene = own_scene(tile) or _looks(prototype)[nearest].scene
    return Look(scene, _riches(_standing(tile, prototype)))


def _ground(tile: Tile) -> _Ground:
    return tile.terrain, tile.coast


def _worth(tile: Tile) -> tuple[int, int, int, str]:
    return tile.points, tile.rounds, tile.change, tile.stat or ""


def _standing(tile: Tile, tiles: Sequence[Tile]) -> float:
    """From 0 to 1, by rank, so that one tile of huge worth does not make the rest look poor."""
    values = sorted({each.points for each in tiles})
    return min(bisect_left(values, tile.points) / max(len(values) - 1, 1), 1)


def _riches(standing: float) -> int:
    return min(int(standing * RICHES), RICHES - 1)


def _rungs(standings: list[float], height: int) -> list[int]:
    """For rising standings: each as near its own rung as it can be without sharing one."""
    count = len(standings)
    if count > height:
        return [place * height // count for place in range(count)]
    rungs = [-1]
    for place, standing in enumerate(standings):
        wanted = max(round(standing * (height - 1)), rungs[-1] + 1)
        rungs.append(min(wanted, height - count + place))
    return rungs[1:]


@lru_cache(2)
def _looks(tiles: tuple[Tile, ...]) -> dict[Tile, Look]:
    standing = {tile: _standing(tile, tiles) for tile in tiles}
    scenes = {tile: scene for tile in tiles if (scene := own_scene(tile))}
    for ground, ladder in LADDERS.items():
        free = [scene for scene in ladder if scene not in scenes.values()] or list(ladder)
        kinds = sorted((t for t in tiles if _ground(t) == ground and t not in scenes), key=_worth)
        rungs = _rungs([standing[tile] for tile in kinds], len(free))
        scenes.update((tile, free[rung]) for tile, rung in zip(kinds, rungs, strict=True))
    shown: Counter[Scene] = Counter()
    looks = {}
    for tile, scene in scenes.items():
        looks[tile] = Look(scene, _riches(standing[tile]), shown[scene] % WEATHERS)
        shown[scene] += 1
    return looks
