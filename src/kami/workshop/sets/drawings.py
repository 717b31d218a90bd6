"""Draws a piece while it is being edited, when some of its values may not be right yet."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import cast

from pydantic import TypeAdapter, ValidationError

from kami.room.errors import NotFound
from kami.sets import Patron, Tile
from kami.sets.drawings import drawing_names
from kami.sets.emblems import EMBLEMS, kami_emblem, with_emblems
from kami.sets.pictures import Picture
from kami.words import BadInput, phrase
from kami.workshop.checking import validation_error
from kami.workshop.sets.drafts import Draft, Piece
from kami.workshop.sets.sound_parts import sound_piece

_PIECE = TypeAdapter(Piece)


def look_names(draft: Draft) -> dict[str, str]:
    """Names each tile's scene, by the tile's id. A scene depends on the rest of the set."""
    from kami.art.looks import looks

    tiles = [
        replace(cast(Tile, sound_piece("tiles", piece)), id=str(piece.get("id")))
        for piece in draft.pieces("tiles")
    ]
    return {tile_id: look.name for tile_id, look in looks(tiles).items()}


def lent_emblems(draft: Draft) -> list[str]:
    """Names the emblem that each patron gets from its place in the set, or "" if it needs none."""
    patrons = [cast(Patron, sound_piece("patrons", piece)) for piece in draft.pieces("patrons")]
    pairs = zip(patrons, with_emblems(patrons), strict=True)
    return ["" if patron.drawing else drawn.drawing for patron, drawn in pairs]


def drawing(
    part: str,
    piece_json: str,
    look: str,
    language: str,
    picture: Callable[[str], bytes],
) -> str:
    """Draws one piece as SVG. `look` is a tile's look or a patron's emblem in its set."""
    from kami.art import card_svg, patron_svg, tile_svg
    from kami.art.labels import Marks
    from kami.art.looks import named_look
    from kami.press.characters import lacking

    try:
        typed = _PIECE.validate_json(piece_json)
    except ValidationError as error:
        raise validation_error(error.errors()[0]) from None
    piece = sound_piece(part, typed)
    if typed.get("picture"):
        with suppress(BadInput):  # a missing picture is one more wrong value
            piece = replace(piece, picture=picture(str(typed["picture"])))
    # An <img> can load no font, so words are outlines, unless only the reader's fonts have them.
    words = piece.id + piece.name + piece.text + piece.by_hand
    marks = Marks(language=language, outlined=not lacking(words))
    if isinstance(piece, Tile):
        return tile_svg(piece, marks=marks, look=named_look(look, piece))
    if isinstance(piece, Patron):
        is_lent = look in EMBLEMS and not (piece.drawing or kami_emblem(piece))
        return patron_svg(replace(piece, drawing=look) if is_lent else piece, marks)
    if piece.stat or piece.by_hand or piece.is_goal or piece.invoked_powers:
        return card_svg(piece, marks)
    return back_drawing(b"")  # A card with no stat and no power has no face yet.


def bare_drawing(part: str, name: str, terrain: str, coast: bool) -> str:
    """Draws one of our drawings with no signs or words, for the designer to choose from."""
    from kami.art.cards import CARD, patron_picture
    from kami.art.scenery import TILE
    from kami.art.svg import document
    from kami.art.tiles import tile_land

    if name not in drawing_names(part):
        raise NotFound(phrase("workshop.refused.gone"))
    if part != "tiles":
        return document(patron_picture(Patron(id="", drawing=name)), CARD)
    tile = Tile(id="", count=1, terrain=terrain, coast=coast, points=0, rounds=0, drawing=name)
    return document(tile_land(tile), TILE)


def back_drawing(picture: bytes) -> str:
    from kami.art.cards import CARD, card_back
    from kami.art.svg import document

    return document(card_back(Picture(picture)), CARD)
