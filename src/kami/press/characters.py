"""Finds the characters of a designer's words that the press has no type for."""

from collections.abc import Iterator
from itertools import islice

from kami.art import fonts
from kami.art.lettering import printable
from kami.sets import GameSet
from kami.sets.pieces import HOLDER_OF
from kami.words import Phrase, phrase, quoted

PRINTED_FIELDS = ("id", "name", "text")
# A title, credits or a contact only loses what cannot be printed: they bear on no piece or rule.
_PRINTED_ABOUT = ("story", "red_clan", "blue_clan", "ages", "playing_time")
_MOST_FAULTS = 20


def lacking(text: str) -> str:
    """Some of them in words, or "" if it can all be printed."""
    if text.isascii() and text.isprintable():  # so the font need not be opened
        return ""
    found = [c for c in dict.fromkeys(printable(text)) if c != "\n" and not fonts.has(c)]
    return ", ".join(f"{quoted(c)} (U+{ord(c):04X})" for c in found[:8])


def without_lacking(text: str) -> str:
    """On one line."""
    kept = (c for c in printable(text) if c.isascii() or fonts.has(c))
    return " ".join("".join(kept).split())


def unprintable(game_set: GameSet) -> list[Phrase]:
    return list(islice(_faults(game_set), _MOST_FAULTS))


def _faults(game_set: GameSet) -> Iterator[Phrase]:
    for field in _PRINTED_ABOUT:
        if characters := lacking(getattr(game_set.about, field)):
            place = phrase(f"press.about.{field}")
            yield phrase("press.missing_in_about", field=place, characters=characters)
    for part, pieces in game_set.pieces.items():
        for piece in pieces:
            for field in PRINTED_FIELDS if piece.count else ():
                if characters := lacking(getattr(piece, field)):
                    yield phrase(
                        "press.missing_characters",
                        kind=phrase(f"press.piece.{HOLDER_OF[part]}"),
                        id=quoted(piece.id),
                        field=phrase(f"press.field.{field}"),
                        characters=characters,
                    )
