"""The picture on a card: four for each stat, each grander than the last.

They are drawn on the whole card, 126 by 176. The bonus and the kanji cover its upper corners.
"""

from kami.art import palette as c
from kami.art.arms import arrow, helmet, sword
from kami.art.buildings import castle, cottage, gate, rampart, ship, torii, wall
from kami.art.nature import (
    bamboo,
    broadleaf,
    cedar,
    crane,
    flecks,
    fuji,
    goose,
    grass,
    mist,
    peak,
    pine,
    water,
)
from kami.art.svg import (
    Box,
    bokashi,
    circle,
    line,
    motif,
    placed,
    rectangle,
    recut,
    scallops,
    shape,
)

GRADES = 4


def _sky(high: str, low: str) -> str:
    return _heaven(high, low).at()


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return shape(circle(x, y, radius), colour, 0.7, c.GILT)


def _hill(y: float, colour: str, *, flip: bool = False) -> str:
    outline = f"M-66 {y + 6}Q-30 {y - 14} 8 {y}T66 {y + 10}V180H-66Z"
    return placed(shape(outline, colour), 63, 0, flip=flip)


def _pampas(y: float) -> str:
    stalks = (
        f"M{x} {y + 34 + x * 7 % 11}"
        f"q1-16 {8 + x % 5} {-22 - x % 7}m{-8 - x % 5} {22 + x % 7}q-1-9-5-14"
        for x in range(6, 120, 6)
    )
    return _hill(y, c.PINE) + line("".join(stalks), 0.6, c.GILT)


def _sea(y: float, colour: str = c.SEA) -> str:
    return water(Box(0, y, 126, 176 - y), 14, colour)


def _attack(grade: int) -> list[str]:
    if grade == 1:
        rings = ((33, c.LACQUER), (27, c.SNOW), (19, c.LACQUER), (15, c.SNOW), (7, c.VERMILION))
        return [
            _sky(c.MAPLE, c.STRAW),
            mist(-8, 84, 60),
            line("M60 120L54 150M78 120L84 150", 3),
            *(_disc(68, 96, *ring) for ring in rings),
            line(circle(68, 96, 33)),
            _pampas(142),
            arrow().at(42, 124, 0.72, turn=42),
            arrow().at(96, 118, 0.6, turn=-52),
        ]
    if grade == 2:
        return [
            _sky(c.MAPLE, c.PAPER),
            _disc(63, 98, 38, c.VERMILION),
            mist(66, 112, 60),
            _pampas(146),
            broadleaf(c.MAPLE).at(104, 164, 1.2),
            _shower(14, c.RUST),
            sword().at(58, 104, 0.98, turn=28),
        ]
    if grade == 3:
        return [
            _sky(c.CRIMSON, c.VERMILION),
            _disc(63, 96, 42, c.SNOW),
            mist(74, 100, 60, c.GOLD),
            mist(-12, 88, 46, c.GOLD),
            _shower(30, c.BLOSSOM),
            _pampas(146),
            sword().at(60, 106, 0.98, turn=30),
            sword().at(66, 106, 0.98, flip=True, turn=-30),
        ]
    return [
        _sky(c.LACQUER, c.CRIMSON),
        _shower(70, c.GOLD),
        _disc(63, 102, 48, c.STRAW),
        mist(-20, 146, 90, c.GOLD, 8),
        mist(60, 150, 90, c.GOLD, 8),
        sword().at(63, 120, 0.98, turn=46),
        sword().at(63, 120, 0.98, flip=True, turn=-46),
        helmet().at(63, 112, 1.1),
    ]


def _defend(grade: int) -> list[str]:
    if grade == 1:
        canes = "".join(f"M{x} 160V{114 + x % 3 * 2}l4-6V160Z" for x in range(4, 122, 8))
        rails = rectangle(0, 124, 126, 3) + rectangle(0, 142, 126, 3)
        knots = "".join(f"M{x} {y}l4 5m0-5l-4 5" for x in range(4, 122, 8) for y in (123, 141))
        return [
            _sky(c.STAT["defend"], c.HAZE),
            _disc(58, 80, 22, c.SNOW),
            bamboo().at(92, 134, 1.7, flip=True),
            _hill(134, c.MOSS),
            shape(canes, c.STRAW),
            shape(rails, c.THATCH),
            line(knots, 1.1),
            _hill(156, c.PINE, flip=True),
        ]
    if grade == 2:
        return [
            _sky(c.STAT["defend"], c.BLOSSOM),
            _disc(62, 74, 24, c.SNOW),
            pine().at(100, 122, 1.45, flip=True),
            broadleaf(c.BLOSSOM).at(22, 122, 1.4),
            shape(rectangle(0, 146, 126, 30), c.SAND),
            shape("M46 146H80L98 176H28Z", c.STREET, 0.6),
            wall().at(16, 146, 2),
            wall().at(110, 146, 2),
            gate().at(63, 148, 2.1),
        ]
    if grade == 3:
        return [
            _sky(c.NIGHT, c.STAT["defend"]),
            _shower(24, c.SNOW),
            _disc(66, 84, 36, c.STRAW),
            mist(-8, 90, 50, c.BLOSSOM),
            pine().at(106, 122, 0.9, flip=True),
            wall().at(22, 132, 1.2),
            wall().at(104, 132, 1.2),
            placed(rampart(44, 18), 63, 158, 1.5),
            castle(2, c.SLATE).at(63, 134, 1.75),
            _sea(152, c.NIGHT),
        ]
    return [
        _sky(c.LACQUER, c.STAT["defend"]),
        _shower(70, c.GOLD),
        _disc(63, 90, 44, c.GOLD),
        castle(1, c.PINE).at(18, 152, 1.3),
        castle(1, c.PINE).at(108, 152, 1.3),
        castle(4, c.PINE).at(63, 160, 1.72),
        _hill(162, c.PINE),
        mist(14, 152, 96, c.GOLD, 6),
        broadleaf(c.BLOSSOM).at(14, 182, 1.2),
        broadleaf(c.BLOSSOM).at(112, 184, 1.2),
    ]


def _land(grade: int) -> list[str]:
    if grade == 1:
        shoots = [(x + y % 3 * 4, y) for y in (144, 153, 164) for x in range(10, 120, 13)]
        return [
            _sky(c.LEAF, c.PAPER),
            _disc(92, 78, 13, c.VERMILION),
            _hill(112, c.MEADOW, flip=True),
            cottage().at(94, 122, 1.1),
            _hill(126, c.LEAF),
            pine().at(44, 128, 1.65),
            shape("M0 136Q60 128 126 136V176H0Z", c.SKY),
            grass(*shoots),
        ]
    if grade == 2:
        return [
            _sky(c.LEAF, c.STRAW),
            _disc(70, 76, 20, c.VERMILION),
            peak(False).at(96, 130, 1.15),
            peak(True).at(44, 130, 1.35),
            mist(-6, 108, 84),
            _hill(126, c.MOSS, flip=True),
            *(cedar(c.PINE).at(x, y, 0.8) for x, y in ((100, 130), (112, 134), (14, 142))),
            _sea(138),
            torii().at(60, 158, 1.9),
        ]
    if grade == 3:
        return [
            _sky(c.MOSS, c.STRAW),
            _disc(78, 80, 28, c.VERMILION),
            fuji(c.INDIGO).at(60, 152, 1.75),
            mist(70, 112, 60),
            mist(-10, 124, 66),
            _hill(146, c.MOSS),
            _hill(158, c.PINE, flip=True),
            broadleaf(c.BLOSSOM).at(24, 168, 1.25),
            pine().at(104, 170, 1.05, flip=True),
        ]
    return [
        _sky(c.PINE, c.GOLD),
        _shower(70, c.STRAW),
        _disc(63, 90, 38, c.STRAW),
        fuji(c.VERMILION).at(63, 156, 1.85),
        mist(-14, 114, 56),
        mist(76, 124, 60),
        _sea(144, c.NIGHT),
        crane().at(94, 74, 0.55),
        pine().at(16, 178, 1.3),
    ]


def _great_wave() -> str:
    crest = [(0, 102), (6, 91), (14, 82), (24, 76), (36, 74), (47, 77), (56, 84), (60, 94)]
    talons = [
        (60, 94),
        (53, 90),
        (48, 93),
        (41, 87),
        (34, 90),
        (26, 88),
        (20, 95),
        (12, 98),
        (6, 108),
        (0, 112),
    ]
    claws = "".join(
        f"M{x - 3} {y - 3}q7 0 5 8q-1-4-5-3Z"
        for x, y in (*talons[:-1], (58, 86), (51, 80), (42, 76))
    )
    spray = "".join(
        circle(x, y, 1.1)
        for x, y in ((68, 92), (66, 104), (57, 106), (72, 100), (49, 106), (62, 112))
    )
    return (
        shape("M0 102Q14 76 40 78Q54 82 56 92Q36 88 34 112Q36 146 90 150L126 140V176H0Z", c.NIGHT)
        + shape(
            "M30 94Q14 144 84 156Q24 140 30 94ZM20 98Q2 150 66 164Q12 146 20 98ZM10 104"
            "Q-4 154 44 168Q4 150 10 104Z",
            c.SHALLOWS,
            0,
        )
        + shape(scallops(crest + talons[1:]) + "Z", c.SNOW, 0.7)
        + shape(claws + spray, c.SNOW, 0.6)
    )


def _move(grade: int) -> list[str]:
    if grade == 1:
        flock = ((44, 96, 1.5), (68, 82, 1.25), (76, 108, 1.25), (98, 92, 1))
        return [
            _sky(c.STAT["move"], c.SKY),
            _disc(63, 98, 35, c.SNOW),
            *(goose().at(*each) for each in flock),
            _pampas(138),
        ]
    if grade == 2:
        return [
            _sky(c.STAT["move"], c.PAPER),
            _disc(98, 96, 15, c.GOLD),
            mist(-8, 88, 50),
            _sea(122),
            ship().at(63, 142, 1.8),
            _sea(136),
        ]
    if grade == 3:
        return [
            _sky(c.STAT["move"], c.STRAW),
            _disc(63, 98, 40, c.VERMILION),
            mist(-6, 126, 64),
            _sea(146, c.STAT["move"]),
            crane().at(64, 108, 1.22, turn=8),
        ]
    return [
        _sky(c.NIGHT, c.GOLD),
        _shower(70, c.STRAW),
        _disc(82, 90, 28, c.VERMILION),
        _sea(134),
        ship().at(90, 144, 1.05, flip=True, turn=8),
        _great_wave(),
        _sea(154, c.NIGHT),
        crane().at(84, 72, 0.58, flip=True, turn=-8),
    ]


@motif
def woodcut(stat: str, grade: int) -> str:
    scene = {"attack": _attack, "defend": _defend, "land": _land, "move": _move}[stat]
    return recut("".join(scene(grade)), 60)


@motif
def _heaven(high: str, low: str) -> str:
    return bokashi(f"{high[1:]}-{low[1:]}", Box(0, 0, 126, 176), high, low, low)


def _shower(count: int, colour: str) -> str:
    return flecks(Box(4, 4, 118, 140), count, colour)
