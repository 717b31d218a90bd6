"""What drifts over a scene: gold for a rich tile, and weather for one that shares its scene."""

from kami.art import palette as c
from kami.art.nature import crane, flecks, goose, mist
from kami.art.scenes.grounds import TILE
from kami.art.svg import circle, line, motif, shape

RICHES = 4
WEATHERS = 7


@motif
def _gold_mist() -> str:
    """As on a painted screen. It is 40 wide, around 0, 0."""
    return mist(-20, -4, 40, c.BARK, 4).replace("/>", ' fill-opacity="0.3"/>') + mist(
        -20, -4.7, 40, c.GOLD, 4
    )


@motif
def glory(riches: int) -> str:
    """Behind a rich scene: a pale sun, and at the richest gold leaf too."""
    sun = shape(circle(50, 42, 36), c.STRAW, 0.9, c.GILT)
    leaf = flecks(TILE.grown(-4), 70, c.GOLD, 1.4)
    return (
        "",
        "",
        _gold_mist().at(48, 16),
        leaf + sun + _gold_mist().each((22, 16, 0.9), (79, 13, -0.8)),
    )[riches]


@motif
def gilding(riches: int) -> str:
    """Before a scene: more gold mist the richer it is, first where no sign covers it."""
    bands = ((81, 90, 0.7), (16, 36, -0.62), (84, 33, 0.62), (28, 90, -1.1))
    return _gold_mist().each(*bands[: (0, 1, 2, 4)[riches]])


@motif
def weather(kind: int) -> str:
    """Clear, geese, snow, rain, petals, a crane or autumn leaves."""
    spots = [(4 + n * 37 % 92, 4 + n * n * 53 % 89) for n in range(48)]
    return (
        "",
        goose().each((20, 42, 1), (38, 34, 0.9), (58, 40, 0.8), (78, 34, 0.8)),
        shape("".join(circle(x, y, 1 + x % 3 * 0.4) for x, y in spots), c.SNOW, 0.2),
        line("".join(f"M{x} {y - 3}l-3 10" for x, y in spots), 0.5),
        flecks(TILE.grown(-3), 60, c.ROSE, 1.9),
        crane().at(70, 46, 0.5),
        flecks(TILE.grown(-3), 50, c.RUST, 2),
    )[kind]
