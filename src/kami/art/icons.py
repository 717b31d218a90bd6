"""Small signs, each 24 units square."""

from kami.art import palette as c
from kami.art.svg import Box, circle, line, motif, shape

ICON = Box(0, 0, 24, 24)
KANJI = {"attack": "攻", "defend": "守", "land": "地", "move": "動", "invoke": "召"}

_STATS = {
    "attack": "M22.5 1.5Q22 6 19.5 8.5L11.5 16L14 18.5L12 20.5L9 17.5L4 22.5L1.5 20"
    "L6.5 15L3.5 12L5.5 10L8 12.5L16 4Q18.5 2 22.5 1.5Z",
    "defend": "M12 1.5Q16 4.5 21 4.5Q22 17.5 12 22.5Q2 17.5 3 4.5Q8 4.5 12 1.5Z",
    "land": "M2 2h9v9h-9ZM2 13h9v9h-9ZM13 13h9v9h-9ZM17.5 0.5l5.5 5.5l-5.5 5.5l-5.5-5.5Z",
    "move": "M1.5 3.5h5.5l7 8.5l-7 8.5h-5.5l7-8.5ZM10.5 3.5h5.5l7 8.5l-7 8.5h-5.5l7-8.5Z",
}
_HOURGLASS = "M6 3H18Q18 9 13.5 12Q18 15 18 21H6Q6 15 10.5 12Q6 9 6 3Z"
_VOTIVE = "M3 8L12 3L21 8V21H3Z"
_OTHERS = {
    "points": shape(circle(12, 12, 10.5), c.GOLD, 1.4) + shape("M9 9h6v6h-6Z", c.PAPER, 1.3),
    "rounds": shape(_HOURGLASS, c.SNOW, 1.8)
    + shape("M8 20Q9 17 12 15Q15 17 16 20ZM9 7.5H15L12 11Z", c.INK, 0)
    + line("M4.5 2.5h15M4.5 21.5h15", 2.4),
    "temple": shape(
        "M11.2 0h1.6v3L17 6.5L20.5 6L19 9H15.5V11L20 14L24 13.5L22 17H17V24H14V19H10V24H7V17H2"
        "L0 13.5L4 14L8.5 11V9H5L3.5 6L7 6.5L11.2 3Z",
        c.INK,
        0,
    ),
    "island": shape(circle(12, 12, 11), c.SEA, 1.2)
    + shape("M4 15Q7 13 9 7L11 5L14 10L16 9Q18 13 20 15Z", c.MEADOW, 1)
    + line("M6 18q2 1.5 4 0q2 1.5 4 0q2 1.5 4 0", 1.1, c.TRACE),
    "bag": shape(
        "M9 8L6.5 2.5Q12 4.5 17.5 2.5L15 8Q22 13 21 18Q20 22 12 22Q4 22 3 18Q2 13 9 8Z",
        c.THATCH,
        1.3,
    )
    + line("M8 8h8M13 8l3 5M13 8l-1 5", 1.3),
    "deck": shape("M8 1.5h13v18h-13Z", c.PAPER, 1.2)
    + shape("M3.5 4.5h13v18h-13Z", c.NIGHT, 1.2)
    + shape(circle(10, 13.5, 3.2), c.GOLD, 0),
    "pawn": shape(
        "M3 8Q9 5 12 1Q15 5 21 8Q12 10 3 8ZM8 11H16L21 14V19L18 18.5L19 23H5L6 18.5L3 19V14Z",
        c.INK,
        0,
    ),
    "power": shape(_VOTIVE, c.STRAW, 1.2)
    + line("M1 9L12 3L23 9", 3, c.PLUM_SIGN)
    + shape(circle(12, 14, 3.4), c.PLUM_SIGN, 0),
}
# The sign of each effect of a power that is not a stat.
_EFFECT_ICONS = {
    "points": "points",
    "hand": "deck",
    "strength": "attack",
    "moves": "move",
    "draws": "land",
    **dict.fromkeys(("rounds", "hasten", "delay"), "rounds"),
    **dict.fromkeys(("pawns", "deploy", "banish", "push"), "pawn"),
}
ICONS = (*_STATS, *_OTHERS)


@motif
def icon(name: str, colour: str = "") -> str:
    """A stat's sign comes in its own colour unless another is given."""
    return shape(_STATS[name], colour or c.STAT_SIGN[name], 0) if name in _STATS else _OTHERS[name]


@motif
def power_sign(effect: str) -> str:
    """A shrine's votive tablet, 27 units square, with the sign of what a power gives."""
    return (
        shape("M1.5 7L13.5 1.5L25.5 7V26.5H1.5Z", c.SNOW, 1.6, c.PLUM_SIGN)
        + line("M0.6 7.2L13.5 1.4L26.4 7.2", 3.6, c.PLUM_SIGN)
        + icon(_EFFECT_ICONS.get(effect, effect)).at(4.9, 7.6, 0.72)
    )
