"""The faces of cards and patrons, and their back, in the manner of hanafuda."""

from kami.art import palette as c
from kami.art.icons import KANJI, icon, power_sign
from kami.art.labels import NO_MARKS, Marks, id_tag, picture, plaque
from kami.art.lettering import carved, signed
from kami.art.power_prints import invocation_woodcut, patron_woodcut
from kami.art.prints import GRADES, woodcut
from kami.art.svg import BLEED, Box, Motif, circle, cropped, line, rectangle, shape
from kami.art.tiles import back
from kami.sets import Card, Patron
from kami.sets.pieces import Piece
from kami.sets.sentences import sentence_of
from kami.words import say

CARD = Box(0, 0, 126, 176)
_WINDOW = CARD.grown(-6)


def _framed(piece: Piece, drawn: Motif, frame: str) -> str:
    if piece.picture:
        scene = shape(rectangle(*_WINDOW), c.PAPER, 0) + picture(piece.picture, _WINDOW)
    else:
        scene = cropped(drawn.at(), _WINDOW)
    border = shape(rectangle(*CARD.grown(BLEED)), frame, 0)
    return border + scene + line(rectangle(*_WINDOW), 1, c.GILT)


def _kanji(character: str, colour: str) -> str:
    return shape(circle(99, 27, 17), c.SNOW, 1, c.GILT) + carved(
        character, 99, 26.6, 24, colour, weight=34
    )


def card_picture(card: Card) -> str:
    """The bonus and the signs are at the upper left, which a fanned hand leaves in sight."""
    invoked = [power.do for power in card.powers if power.when == "invoke"]
    if card.stat is None:
        return (
            _framed(card, invocation_woodcut(invoked[-1]), c.LACQUER)
            + shape("M6 6H40V44L23 52L6 44Z", c.PLUM, 1, c.GILT)
            + power_sign(invoked[-1]).at(9.5, 12, 1)
            + _kanji(KANJI["invoke"], c.PLUM_SIGN)
        )
    return (
        _framed(card, woodcut(card.stat, min(max(card.bonus, 1), GRADES)), c.LACQUER)
        + shape("M6 6H54V40Q54 46 48 46H30V63L18 69L6 63Z", c.STAT[card.stat], 1, c.GILT)
        + carved(signed(card.bonus), 29.5, 26, 37, c.REVERSED, room=41)
        + icon(card.stat, c.REVERSED).at(10, 45, 0.68)
        + (power_sign(card.powers[0].do).at(7.5, 71, 0.8) if card.powers else "")
        + _kanji(KANJI[card.stat], c.STAT_SIGN[card.stat])
    )


def _words(piece: Piece, name: str, holder: str, marks: Marks) -> str:
    """Its name, what its powers do, and the designer's text."""
    language = marks.language or "en"
    rules = "\n".join(sentence_of(power, holder).text(language) for power in piece.powers)
    room = Box(12, 104, 102, 58) if piece.name or piece.text else Box(31, 104, 64, 58)
    if rules or holder == "patron":
        height = min(112, 62 + max(0, len(rules + piece.text) - 130) // 5)
        room = Box(10, 162 - height, 106, height)
    slip = plaque(name, piece.text, room, 9, marks, rules)
    return slip + id_tag(piece.id, 119, 169, 104, marks)


def card_words(card: Card, marks: Marks = NO_MARKS) -> str:
    named = card.stat and marks.language and marks.id
    stat = say(f"terms.stat.{card.stat}", str(marks.language)) if named else ""
    return _words(card, " · ".join(filter(None, (stat, card.name))), "card", marks)


def card_face(card: Card, marks: Marks = NO_MARKS) -> str:
    return card_picture(card) + card_words(card, marks)


def patron_picture(patron: Patron, number: int) -> str:
    """`number` is its place in the set."""
    return _framed(patron, patron_woodcut(number), c.CRIMSON)


def patron_words(patron: Patron, marks: Marks = NO_MARKS) -> str:
    return _words(patron, patron.name or patron.id, "patron", marks)


def patron_face(patron: Patron, number: int, marks: Marks = NO_MARKS) -> str:
    return patron_picture(patron, number) + patron_words(patron, marks)


def card_back() -> str:
    return back(CARD, c.NIGHT, 1.3)
