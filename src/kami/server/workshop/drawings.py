"""Draws a piece while it is being edited, when some of its values may not be right yet."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kami.server.http.requests import validation_error
from kami.server.workshop.drafts import FIELDS, Piece, tidied
from kami.sets import Card, Tile
from kami.sets.domains import LABELS
from kami.words import BadInput

_PIECE = TypeAdapter(Piece)
_BLANKS: dict[str, Tile | Card] = {
    "tiles": Tile(id="", count=0, terrain="forest", coast=False, points=0, rounds=0),
    "cards": Card(id="", count=0, stat="attack", bonus=0),
}


def drawing(part: str, piece_json: str, picture: Callable[[str], bytes]) -> str:
    from kami.art import card_svg, tile_svg
    from kami.art.labels import Marks
    from kami.press.characters import lacking

    try:
        piece = tidied(_PIECE.validate_json(piece_json))
    except ValidationError as error:
        raise validation_error(error.errors()[0]) from None
    values: dict[str, Any] = {
        name: piece[name]
        for name, domain in FIELDS[part].items()
        if name in piece and domain.allows(piece[name])
    }
    values |= {label: piece[label] for label in LABELS}
    if piece.get("picture"):
        with suppress(BadInput):  # a missing picture is one more wrong value
            values["picture"] = picture(str(piece["picture"]))
    drawn = replace(_BLANKS[part], **values)
    draw: Callable[..., str] = tile_svg if isinstance(drawn, Tile) else card_svg
    # An <img> can load no font, so words are outlines, unless only the reader's fonts have them.
    return draw(drawn, marks=Marks(outlined=not lacking(drawn.name + drawn.text)))
