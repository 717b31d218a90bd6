"""The landscape of a tile, 100 units square. Grounds, streets and coasts meet their neighbours'."""

from kami.art import palette as c
from kami.art.buildings import castle, cottage, gate, house, inn, torii, wall
from kami.art.clans import emblem
from kami.art.nature import (
    bamboo,
    broadleaf,
    cedar,
    crag,
    fuji,
    grass,
    mist,
    peak,
    pine,
    seigaiha,
)
from kami.art.svg import BLEED, Box, circle, line, motif, placed, rectangle, recut, shape

TILE = Box(0, 0, 100, 100)
VARIATIONS = 3
_GROUND = {"forest": c.MEADOW, "city": c.SAND, "mountain": c.HAZE}

_LINES = 68  # percent: scenery is cut finer than the pieces that stand on it
_WHOLE = rectangle(*TILE.grown(BLEED))
# With the sea to the north. It crosses both edges level and at the middle, so any two shores join.
_COAST = "M-6 50H3C12 50 14 44 24 45S36 53 47 49S60 41 70 45S86 50 97 50H106"
_TURNS = {"N": 0, "E": 90, "S": 180, "W": 270}
_SEAS = {
    "N": Box(-6, -6, 112, 58),
    "E": Box(48, -6, 58, 112),
    "S": Box(-6, 48, 112, 58),
    "W": Box(-6, -6, 58, 112),
}


def _forest(variation: int, grand: bool) -> list[str]:
    dark, light = cedar(c.PINE), cedar(c.MOSS)
    glades = "M8 62Q20 50 48 54T92 52Q100 66 78 72T30 76Q6 74 8 62Z"
    floor = [shape(glades, c.GLADE, 0), grass((66, 90), (84, 84))]
    if variation == 0:
        trees = [light.at(76, 62, 0.85), pine().at(36, 69, 1.2)]
    elif variation == 1:
        trees = [bamboo().at(52, 60, 1.05, flip=True), bamboo().at(26, 70, 0.9)]
    else:
        trees = [dark.at(47, 58, 1.2), light.at(28, 68), broadleaf(c.MAPLE).at(72, 65, 0.9)]
    return [*floor, *trees, torii().at(64, 76, 1.15) * grand]


def _city(variation: int, grand: bool) -> list[str]:
    streets = "M-6 62H4Q30 62 50 66T96 62H106M56-6V4Q56 40 60 62T56 96V106"
    floor = [line(streets, 9, c.STREET)]
    shop, cherry = house(c.INDIGO), broadleaf(c.BLOSSOM)
    if grand:
        tree = (cherry, pine(), broadleaf(c.MAPLE))[variation]
        town = [
            tree.at(76, 58, 0.8),
            wall().at(22, 68),
            wall().at(78, 68),
            gate().at(50, 70, 1.35),
        ]
    elif variation == 0:
        town = [inn().at(36, 60, 1.15), shop.at(76, 58)]
    elif variation == 1:
        town = [cherry.at(64, 56, 0.95), house(c.MAPLE).at(36, 60, 1.3)]
    else:
        town = [shop.at(62, 54, 1.15), cottage().at(27, 60, 1.1)]
    return floor + town


def _mountain(variation: int, grand: bool) -> list[str]:
    fir = cedar(c.PINE)
    if grand:
        colour = (c.SHADE, c.SLATE, c.SHADE)[variation]
        back = [fuji(colour).at(49, 68, 1.08, flip=variation == 1)]
    elif variation == 0:
        back = [peak(False).at(73, 70, 0.78, flip=True), peak(True).at(44, 70, 1.2)]
    elif variation == 1:
        back = [peak(False).at(24, 70, 0.7), peak(True).at(75, 70, 0.72), crag().at(47, 72, 1.2)]
    else:
        back = [
            peak(True).at(49, 68, 1.2, flip=True),
            peak(False).at(26, 72, 0.74),
            peak(False).at(75, 72, 0.72),
        ]
    foothills = "M-6 58H2Q12 58 22 63T48 66T76 63T98 58H106V106H-6Z"
    valley = "M-6 96H3Q20 88 42 92T76 91T97 96H106V106H-6Z"
    return [
        *back,
        shape(foothills, c.SCREE, 0),
        mist((8, 46, 30)[variation], 57, 46, depth=4.5),
        shape(valley, c.HAZE, 0),
        *(fir.at(x, y, size) for x, y, size in ((72, 88, 0.55), (82, 91, 0.42))),
    ]


@motif
def inland(terrain: str, variation: int, grand: bool) -> str:
    """A `grand` tile has a landmark: a shrine gate, a town gate or the great mountain."""
    scene = {"forest": _forest, "city": _city, "mountain": _mountain}[terrain]
    # A veil of the ground's colour sets the scenery back from pawns, temples and numbers.
    veil = ground(terrain).replace("/>", ' fill-opacity="0.24"/>')
    return ground(terrain) + recut("".join(scene(variation, grand)), _LINES) + veil


@motif
def hamlet(terrain: str, size: int) -> str:
    """A terrain in little, for half a tile: size 0 is the smallest, 2 has a landmark."""
    if terrain == "forest":
        if size == 0:
            return cedar(c.MOSS).at(-6, -1, 0.66) + cedar(c.PINE).at(5, 0, 0.8)
        beside = torii().at(11, 2, 0.7) if size == 2 else cedar(c.MOSS).at(-15, -1, 0.62)
        return beside + pine().at(-2, 0, 0.88)
    if terrain == "city":
        if size == 0:
            return house(c.INDIGO).at(0, 0, 0.9)
        main = gate().at(-2, 0, 0.95) if size == 2 else inn().at(-3, 0)
        return broadleaf(c.BLOSSOM).at(11, -3, 0.62) + main
    if size == 0:
        return peak(False).at(0, 0, 0.5) + mist(-14, -3, 28, depth=3)
    summit = crag() if size == 2 else peak(True)
    return peak(False).at(9, 0, 0.4) + summit.at(-2, 0, 0.66) + mist(-19, -3.5, 38, depth=3.6)


@motif
def _sea(side: str) -> str:
    return shape(_WHOLE, c.SEA, 0) + line(seigaiha(_SEAS[side]), 0.4, c.RIPPLE)


def ground(terrain: str, sea: str | None = None) -> str:
    """A tile with nothing standing on it."""
    if sea is None:
        return shape(_WHOLE, _GROUND[terrain], 0)
    land = (
        placed(shape(f"{_COAST}V106H-6Z", c.SNOW, 0), 0, -2.5)
        + shape(f"{_COAST}V106H-6Z", c.STREET, 0)
        + placed(shape(f"{_COAST}V103H-6Z", _GROUND[terrain], 0), 0, 3.5)
        + line(_COAST, 0.7)
    )
    return _sea(sea).at() + placed(placed(land, -50, -50), 50, 50, turn=_TURNS[sea])


@motif
def coast(terrain: str, sea: str, grand: bool) -> str:
    """The coast turns to face the sea's side; the waves and whatever stands stay upright."""
    # Where each part of the scenery stands, its size, and its scale.
    spots = {
        "N": [(30, 74, 1 + grand, 1), (76, 88, 0, 0.9)],
        "E": [(23, 69, 1 + grand, 0.95)],
        "S": [(47, 40, 1 + grand, 0.95), (14, 44, 0, 0.55)],
        "W": [(77, 62, 1 + grand, 1), (77, 91, 0, 0.8)],
    }[sea]
    scenery = "".join(hamlet(terrain, size).at(x, y, scale) for x, y, size, scale in spots)
    return ground(terrain, sea) + recut(scenery, _LINES)


@motif
def stronghold(clan: str) -> str:
    """The only castle on the map, and the only ground in a clan's colour."""
    # The moon stands behind the pawns, which would be lost on their own colour.
    keep = (
        shape(circle(39, 50, 31), c.STRAW, 0)
        + shape("M-6 84Q30 74 56 76T106 82V106H-6Z", c.CLAN_DARK[clan], 0)
        + castle(3, c.CLAN_DARK[clan]).at(64, 90, 1.15)
    )
    return (
        shape(_WHOLE, c.CLAN[clan], 0)
        + recut(keep, _LINES)
        + line(rectangle(5, 5, 90, 90), 1.2, c.GILT)
        + emblem(clan, c.REVERSED).at(78, 22, 1.3)
    )
