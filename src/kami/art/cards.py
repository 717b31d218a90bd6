"""A card's face and back, in the manner of hanafuda."""

from kami.art import palette as c
from kami.art.icons import KANJI, icon
from kami.art.labels import NO_MARKS, Marks, id_tag, picture, plaque
from kami.art.lettering import carved, signed
from kami.art.prints import GRADES, woodcut
from kami.art.svg import BLEED, Box, circle, cropped, line, rectangle, shape
from kami.art.tiles import back
from kami.sets import Card
from kami.words import say

CARD = Box(0, 0, 126, 176)
_WINDOW = CARD.grown(-6)


def card_face(card: Card, marks: Marks = NO_MARKS) -> str:
    """The bonus and the stat's sign are at the upper left, which a fanned hand leaves in sight."""
    if card.picture:
        scene = shape(rectangle(*_WINDOW), c.PAPER, 0) + picture(card.picture, _WINDOW)
    else:
        scene = cropped(woodcut(card.stat, min(max(card.bonus, 1), GRADES)).at(), _WINDOW)
    stat = say(f"terms.stat.{card.stat}", marks.language) if marks.language else ""
    name = " · ".join(filter(None, (stat, card.name)))
    room = Box(12, 104, 102, 58) if card.name or card.text else Box(31, 104, 64, 58)
    return (
        shape(rectangle(*CARD.grown(BLEED)), c.LACQUER, 0)
        + scene
        + line(rectangle(*_WINDOW), 1, c.GILT)
        + shape("M6 6H54V40Q54 46 48 46H30V63L18 69L6 63Z", c.STAT[card.stat], 1, c.GILT)
        + carved(signed(card.bonus), 29.5, 26, 37, c.REVERSED, room=41)
        + icon(card.stat, c.REVERSED).at(10, 45, 0.68)
        + shape(circle(99, 27, 17), c.SNOW, 1, c.GILT)
        + carved(KANJI[card.stat], 99, 26.6, 24, c.STAT_SIGN[card.stat], weight=34)
        + plaque(name, card.text, room, 9, marks)
        + id_tag(card.id, 119, 169, 104, marks)
    )


def card_back() -> str:
    return back(CARD, c.NIGHT, 1.3)
