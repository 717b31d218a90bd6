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
    circle,
    line,
    motif,
    placed,
    polar,
    polygon,
    rectangle,
    scallops,
    shape,
)

GRADES = 4


def _sky(colour: str) -> str:
    return shape(rectangle(0, 0, 126, 176), colour, 0)


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return shape(circle(x, y, radius), colour, 0.7)


def _rays(x: float, y: float, colour: str) -> str:
    wedges = (
        polygon([(x, y), polar(x, y, 170, angle - 5), polar(x, y, 170, angle + 5)])
        for angle in range(0, 360, 20)
    )
    return shape("".join(wedges), colour, 0)


def _hill(y: float, colour: str, *, flip: bool = False) -> str:
    outline = f"M-66 {y + 6}Q-30 {y - 14} 8 {y}T66 {y + 10}V180H-66Z"
    return placed(shape(outline, colour), 63, 0, flip=flip)


def _pampas(y: float) -> str:
    stalks = (
        f"M{x} {y + 30 + x * 7 % 11}q1-14 {7 + x % 5} {-20 - x % 7}m{-7 - x % 5} {20 + x % 7}q-1-9-5-13"
        for x in range(8, 120, 9)
    )
    return _hill(y, c.LACQUER) + line("".join(stalks), 0.6, c.GILT)


def _sea(y: float, colour: str = c.SEA) -> str:
    return water(Box(0, y, 126, 176 - y), 14, colour)


def _attack(grade: int) -> list[str]:
    if grade == 1:
        target = [
            _disc(66, 96, r, ink)
            for r, ink in (
                (33, c.LACQUER),
                (27, c.SNOW),
                (19, c.LACQUER),
                (14, c.SNOW),
                (7, c.VERMILION),
            )
        ]
        return [
            _sky(c.STRAW),
            line("M52 120L42 150M80 120L90 150", 3),
            *target,
            _pampas(142),
            arrow().at(42, 124, 0.72, turn=40),
            arrow().at(88, 120, 0.6, turn=-32),
        ]
    if grade == 2:
        return [
            _sky(c.PEACH),
            _disc(63, 96, 40, c.VERMILION),
            mist(-4, 112, 56),
            _pampas(142),
            sword().at(62, 102, 0.95, turn=28),
        ]
    if grade == 3:
        return [
            _sky(c.VERMILION),
            _disc(63, 94, 43, c.SNOW),
            mist(70, 116, 60, c.GOLD),
            mist(-10, 62, 46, c.GOLD),
            _pampas(144),
            sword().at(60, 104, 0.98, turn=34),
            sword().at(66, 104, 0.98, flip=True, turn=-34),
        ]
    return [
        _sky(c.VERMILION),
        _rays(63, 104, c.MAPLE),
        _disc(63, 100, 46, c.STRAW),
        _pampas(150),
        sword().at(63, 116, 0.95, turn=52),
        sword().at(63, 116, 0.95, flip=True, turn=-52),
        helmet().at(63, 108, 1.1),
    ]


def _defend(grade: int) -> list[str]:
    if grade == 1:
        stakes = "".join(f"M{x} 158V{112 + x % 3 * 2}l3.5-8l3.5 8V158Z" for x in range(4, 122, 10))
        rails = rectangle(0, 122, 126, 3.5) + rectangle(0, 142, 126, 3.5)
        knots = "".join(f"M{x + 1} {y}l5 6m0-6l-5 6" for x in range(4, 122, 10) for y in (121, 141))
        return [
            _sky(c.HAZE),
            _disc(74, 80, 22, c.SNOW),
            bamboo().at(32, 132, 1.6),
            _hill(134, c.MOSS),
            shape(stakes, c.THATCH),
            shape(rails, c.BARK),
            line(knots, 0.9),
            _hill(156, c.PINE, flip=True),
        ]
    if grade == 2:
        return [
            _sky(c.STONE),
            _disc(60, 76, 26, c.SNOW),
            pine().at(96, 122, 1.4, flip=True),
            broadleaf(c.BLOSSOM).at(22, 122, 1.4),
            shape(rectangle(0, 146, 126, 30), c.SAND),
            shape("M46 146H80L98 176H28Z", c.STREET, 0.6),
            wall().at(16, 146, 2),
            wall().at(110, 146, 2),
            gate().at(63, 148, 2.1),
        ]
    if grade == 3:
        return [
            _sky(c.STAT["defend"]),
            _disc(66, 82, 36, c.SNOW),
            mist(-8, 88, 50, c.BLOSSOM),
            wall().at(22, 132, 1.2),
            wall().at(104, 132, 1.2),
            placed(rampart(44, 18), 63, 158, 1.5),
            castle(2, c.SLATE).at(63, 134, 1.75),
            _sea(152, c.NIGHT),
        ]
    return [
        _sky(c.NIGHT),
        _rays(63, 84, c.STAT["defend"]),
        _disc(63, 84, 44, c.GOLD),
        castle(1, c.PINE).at(18, 152, 1.3),
        castle(1, c.PINE).at(108, 152, 1.3),
        castle(4, c.PINE).at(63, 158, 1.72),
        mist(-14, 150, 66, c.GOLD, 8),
        mist(70, 154, 66, c.GOLD, 8),
        broadleaf(c.BLOSSOM).at(14, 182, 1.2),
        broadleaf(c.BLOSSOM).at(112, 184, 1.2),
    ]


def _land(grade: int) -> list[str]:
    if grade == 1:
        shoots = [(x + y % 3 * 4, y) for y in (142, 152, 163) for x in range(10, 120, 13)]
        return [
            _sky(c.PAPER),
            _disc(84, 82, 15, c.VERMILION),
            _hill(112, c.MEADOW, flip=True),
            cottage().at(92, 122, 1.1),
            _hill(126, c.LEAF),
            pine().at(42, 126, 1.65),
            shape("M0 136Q60 128 126 136V176H0Z", c.SKY),
            grass(*shoots),
        ]
    if grade == 2:
        return [
            _sky(c.STRAW),
            _disc(62, 72, 20, c.VERMILION),
            peak(False).at(96, 120, 1.05),
            peak(True).at(42, 120, 1.3),
            mist(-6, 110, 84),
            _hill(128, c.MOSS, flip=True),
            *(cedar(c.PINE).at(x, y, 0.8) for x, y in ((100, 130), (113, 134), (14, 142))),
            _sea(138),
            torii().at(60, 158, 1.9),
        ]
    if grade == 3:
        return [
            _sky(c.PEACH),
            _disc(76, 76, 30, c.VERMILION),
            fuji(c.INDIGO).at(60, 140, 1.55),
            mist(66, 112, 60),
            mist(-10, 124, 66),
            _hill(146, c.MOSS),
            _hill(158, c.PINE, flip=True),
            broadleaf(c.BLOSSOM).at(24, 168, 1.25),
            pine().at(100, 168, 1, flip=True),
        ]
    return [
        _sky(c.GOLD),
        _rays(63, 84, c.STRAW),
        _disc(63, 80, 36, c.SNOW),
        fuji(c.VERMILION).at(63, 148, 1.85),
        mist(-14, 112, 56),
        mist(76, 124, 60),
        _sea(142, c.NIGHT),
        crane().at(92, 100, 0.55),
        pine().at(16, 176, 1.3),
    ]


def _great_wave() -> str:
    crest = [
        (0, 100),
        (8, 86),
        (20, 76),
        (35, 72),
        (49, 76),
        (59, 85),
        (62, 97),
        (54, 93),
        (50, 100),
        (44, 92),
        (36, 96),
        (30, 89),
        (21, 97),
        (13, 97),
        (7, 108),
        (0, 112),
    ]
    spray = "".join(
        circle(x, y, r)
        for x, y, r in ((67, 92, 1.8), (66, 104, 1.4), (57, 106, 1.6), (72, 100, 1), (49, 108, 1))
    )
    return (
        shape("M0 100Q14 74 40 78Q54 82 56 92Q36 88 34 112Q36 146 90 150L126 140V176H0Z", c.NIGHT)
        + line("M28 98Q18 140 70 156M19 102Q8 146 56 162M10 110Q2 150 36 166", 2, c.RIPPLE)
        + shape(scallops(crest) + "Z" + spray, c.SNOW, 0.7)
    )


def _move(grade: int) -> list[str]:
    if grade == 1:
        flock = [
            goose().at(x, y, size)
            for x, y, size in ((44, 94, 1.7), (70, 80, 1.4), (78, 106, 1.4), (100, 92, 1.1))
        ]
        return [_sky(c.SKY), _disc(63, 96, 36, c.SNOW), *flock, _pampas(136)]
    if grade == 2:
        return [
            _sky(c.SKY),
            _disc(90, 82, 17, c.GOLD),
            mist(-8, 76, 50),
            _sea(122),
            ship().at(63, 142, 1.8),
            _sea(136),
        ]
    if grade == 3:
        return [
            _sky(c.STRAW),
            _disc(63, 92, 42, c.VERMILION),
            mist(60, 128, 64),
            _sea(146, c.STAT["move"]),
            crane().at(64, 108, 1.25, turn=8),
        ]
    return [
        _sky(c.GOLD),
        _rays(78, 92, c.STRAW),
        _disc(78, 88, 32, c.VERMILION),
        _sea(134),
        ship().at(88, 144, 1.1, flip=True, turn=8),
        _great_wave(),
        _sea(154, c.NIGHT),
        crane().at(84, 76, 0.62, flip=True, turn=-8),
    ]


@motif
def woodcut(stat: str, grade: int) -> str:
    scene = {"attack": _attack, "defend": _defend, "land": _land, "move": _move}[stat]
    return "".join(scene(grade))
