"""The landscape of a tile, 100 units square. Grounds, streets and coasts meet their neighbours'."""

from kami.art import palette as c
from kami.art.buildings import castle, cottage, gate, house, inn, torii, wall
from kami.art.clans import banner, crest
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
    rock,
    seigaiha,
)
from kami.art.svg import BLEED, Box, line, motif, placed, rectangle, shape

TILE = Box(0, 0, 100, 100)
VARIATIONS = 3
GROUND = {"forest": c.MEADOW, "city": c.SAND, "mountain": c.HAZE}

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
    ground = [shape(glades, c.GLADE, 0), grass((57, 94), (8, 72), (93, 36))]
    shrine = torii().at(52, 76, 1.05) if grand else rock().at(54, 74, 0.9)
    if variation == 0:
        trees = [
            light.at(38, 38, 0.9),
            dark.at(53, 36, 0.95),
            light.at(86, 60, 0.9),
            dark.at(72, 58, 0.8),
            pine().at(28, 72, 1.12),
            shrine,
            pine().at(79, 95, 0.82, flip=True),
        ]
    elif variation == 1:
        trees = [
            bamboo().at(46, 47, 0.95),
            bamboo().at(78, 68, 0.9, flip=True),
            bamboo().at(20, 73, 0.98),
            shrine,
            broadleaf(c.BLOSSOM).at(78, 96, 0.95),
        ]
    else:
        trees = [
            dark.at(46, 38),
            light.at(60, 50, 0.85),
            light.at(33, 52, 0.8),
            dark.at(13, 66),
            broadleaf(c.MAPLE).at(79, 62, 0.98),
            broadleaf(c.LEAF).at(30, 76, 0.9),
            shrine,
            light.at(70, 96, 0.8),
            dark.at(86, 96, 0.95),
        ]
    return ground + trees


def _city(variation: int, grand: bool) -> list[str]:
    streets = "M-6 62H4Q30 62 50 66T96 62H106M56-6V4Q56 40 60 62T56 96V106"
    ground = [line(streets, 9, c.STREET)]
    shop, tea_house, cherry = house(c.INDIGO), house(c.MAPLE), broadleaf(c.BLOSSOM)
    if grand:
        left, right = [(cherry, cherry), (pine(), cherry), (cherry, broadleaf(c.MAPLE))][variation]
        town = [
            left.at(18, 62, 0.75),
            right.at(82, 60, 0.8),
            castle(3, c.SLATE).at(48, 66, 1.1),
            shop.at(20, 75, 0.85),
            tea_house.at(78, 94, 1.05),
        ]
    elif variation == 0:
        town = [
            inn().at(46, 42, 1.05),
            shop.at(80, 56),
            tea_house.at(22, 58, 1.05),
            cherry.at(48, 76, 0.7),
            shop.at(79, 93, 1.05),
        ]
    elif variation == 1:
        town = [
            cherry.at(47, 35, 0.85),
            shop.at(79, 50, 0.9),
            wall().at(19, 60, 0.9),
            wall().at(73, 60, 0.9),
            gate().at(46, 62, 1),
            inn().at(79, 96, 0.95),
        ]
    else:
        town = [
            shop.at(46, 30, 0.9),
            inn().at(79, 59, 0.95),
            cottage().at(18, 55),
            tea_house.at(44, 62, 1.05),
            pine().at(88, 90, 0.55),
            cottage().at(70, 95, 0.95),
        ]
    return ground + town


def _mountain(variation: int, grand: bool) -> list[str]:
    fir = cedar(c.PINE)
    if grand:
        back = [
            peak(False).at(78, 68, 0.6),
            fuji((c.SHADE, c.SLATE, c.BARK)[variation]).at(48, 68, 0.92)
            if variation == 3
            else placed(
                fuji((c.SHADE, c.SLATE, c.SHADE)[variation]).at(), 49, 64, 0.94, flip=variation == 1
            ),
        ]
    elif variation == 0:
        back = [peak(False).at(73, 66, 0.72, flip=True), peak(True).at(44, 66, 1.15)]
    elif variation == 1:
        back = [peak(False).at(24, 66, 0.66), peak(True).at(75, 66, 0.7), crag().at(47, 68, 1.12)]
    else:
        back = [
            peak(True).at(50, 58, 1.02, flip=True),
            peak(False).at(27, 68, 0.72),
            peak(False).at(74, 68, 0.68),
        ]
    foot = shape(rectangle(3, 63, 94, 7, 3.5), c.SNOW, 0.5)
    front = [
        peak(False).at(76, 94, 0.58, flip=variation == 1),
        mist(60, 89, 33, depth=3.6),
        fir.at(57, 84, 0.5),
        fir.at(12, 76, 0.45),
        fir.at(20, 77, 0.36),
    ]
    return [*back, foot, *front]


@motif
def inland(terrain: str, variation: int, grand: bool) -> str:
    """A `grand` tile has a landmark: a shrine gate, a castle or the great mountain."""
    scene = {"forest": _forest, "city": _city, "mountain": _mountain}[terrain]
    return shape(_WHOLE, GROUND[terrain], 0) + "".join(scene(variation, grand))


@motif
def _hamlet(terrain: str, size: int) -> str:
    """A terrain in little, for half a tile: size 0 is the smallest, 2 has a landmark."""
    if terrain == "forest":
        if size == 0:
            return cedar(c.MOSS).at(-6, -1, 0.62) + cedar(c.PINE).at(6, 0, 0.75)
        beside = torii().at(12, 1, 0.7) if size == 2 else cedar(c.MOSS).at(13, 0, 0.7)
        return pine().at(-4, 0, 0.85) + beside
    if terrain == "city":
        if size == 0:
            return cottage().at(0, 0, 0.9)
        main = castle(2, c.SLATE).at(-3, 0, 0.85) if size == 2 else inn().at(-3, 0)
        return broadleaf(c.BLOSSOM).at(11, -3, 0.62) + main
    hill = peak(size > 0).at(0, 0, 0.62 if size else 0.42)
    half = 21 if size else 15
    return hill + shape(rectangle(-half, -2, 2 * half, 4.5, 2.25), c.SNOW, 0.5)


@motif
def _sea(side: str) -> str:
    return shape(_WHOLE, c.SEA, 0) + line(seigaiha(_SEAS[side]), 0.7, c.RIPPLE)


@motif
def coast(terrain: str, sea: str, grand: bool) -> str:
    """The coast turns to face the sea's side; the waves and whatever stands stay upright."""
    land = (
        placed(shape(f"{_COAST}V106H-6Z", c.SNOW, 0), 0, -2.5)
        + shape(f"{_COAST}V106H-6Z", c.STREET, 0.9)
        + placed(shape(f"{_COAST}V103H-6Z", GROUND[terrain], 0), 0, 3.5)
    )
    main, *others = {
        "N": [(34, 74), (78, 90)],
        "E": [(25, 70), (40, 34)],
        "S": [(47, 41), (82, 46), (15, 47)],
        "W": [(77, 63), (76, 94)],
    }[sea]
    spots = sorted([(*main, 1 + grand), *((*spot, 0) for spot in others)], key=lambda spot: spot[1])
    return (
        _sea(sea).at()
        + placed(placed(land, -50, -50), 50, 50, turn=_TURNS[sea])
        + "".join(
            _hamlet(terrain, size).at(x, y, 0.7 if sea in "ES" and not size else 1)
            for x, y, size in spots
        )
    )


@motif
def stronghold(clan: str) -> str:
    return (
        shape(_WHOLE, c.CLAN[clan], 0)
        + shape(rectangle(5, 5, 90, 90, 3), c.STRAW, 0.9)
        + mist(52, 14, 36, c.SNOW, 4.5)
        + shape("M5 78Q30 68 50 70T95 74V92q0 3-3 3H8q-3 0-3-3Z", c.MEADOW, 0.7)
        + wall().at(27, 82, 0.9)
        + wall().at(79, 82, 0.9)
        + castle(3, c.CLAN[clan]).at(58, 86, 1.25)
        + banner(clan).at(12, 90, 0.95)
        + crest(clan).at(23, 23, 1.25)
    )
