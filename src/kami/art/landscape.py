"""The title picture: the two clans face each other across a bay."""

from kami.art import palette as c
from kami.art.buildings import castle, cottage, house, inn, pagoda, ship, torii
from kami.art.clans import banner
from kami.art.nature import (
    bamboo,
    broadleaf,
    cedar,
    crane,
    fuji,
    goose,
    mist,
    peak,
    pine,
    rock,
    water,
)
from kami.art.svg import Box, circle, placed, rectangle, shape

LANDSCAPE = Box(0, 0, 480, 270)


def _headland(clan: str) -> str:
    """Drawn for the left; the right is its mirror."""
    tree = broadleaf(c.BLOSSOM if clan == "red" else c.MAPLE)
    parts = [
        shape("M-2 168Q40 150 84 170Q112 184 150 204Q120 214-2 216Z", c.MOSS, 0.7),
        *(cedar(c.PINE).at(x, y, 0.7) for x, y in ((8, 170), (20, 166), (92, 182), (103, 188))),
        castle(3, c.CLAN[clan]).at(54, 178, 1.1),
        shape("M-2 196Q50 180 104 200Q140 212 164 228Q120 242-2 246Z", c.MEADOW, 0.7),
        pagoda(c.CLAN[clan]).at(122, 216, 0.8),
        tree.at(92, 208, 0.8),
        inn().at(24, 208, 0.75),
        house(c.CLAN[clan]).at(52, 212, 0.75),
        cottage().at(76, 222, 0.7),
        banner(clan).at(142, 228, 0.6),
        shape("M-2 226Q40 216 84 240Q112 254 122 272H-2Z", c.PINE, 0.7),
        rock().at(104, 266, 1.6),
        pine().at(34, 262, 1.45)
        if clan == "red"
        else bamboo().at(24, 268, 1.5) + tree.at(60, 268, 1.25),
    ]
    return "".join(parts)


def landscape() -> str:
    """The upper third is open sky, for a title."""
    parts = [
        shape(rectangle(*LANDSCAPE), c.PAPER, 0),
        shape(rectangle(0, 128, 480, 70), c.STRAW, 0),
        shape(circle(282, 122, 40), c.VERMILION, 0),
        mist(-20, 118, 170, c.STRAW, 8),
        mist(340, 112, 170, c.STRAW, 8),
        *(
            peak(x % 20 == 0).at(x, 186, size)
            for x, size in ((100, 1.15), (146, 0.8), (380, 1.2), (336, 0.75))
        ),
        fuji(c.INDIGO).at(236, 188, 1.75),
        mist(118, 160, 96),
        mist(268, 150, 92),
        shape(rectangle(0, 184, 480, 90), c.SEA, 0.6),
        water(Box(0, 180, 480, 24), 8),
        ship().at(282, 200, 0.5),
        water(Box(0, 198, 480, 72), 12),
        torii().at(232, 240, 1.5),
        _headland("red"),
        placed(_headland("blue"), 480, 0, flip=True),
        crane().at(404, 74, 0.62),
        crane().at(446, 50, 0.42),
        *(goose().at(x, y, 0.55) for x, y in ((52, 84), (68, 76), (72, 92), (88, 86))),
    ]
    return "".join(parts)
