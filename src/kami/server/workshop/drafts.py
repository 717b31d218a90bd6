"""A set as the editor holds it: a record's JSON form, perhaps with faults, naming its pictures."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

from kami.press.characters import PRINTED_FIELDS, lacking
from kami.sets import GameSet
from kami.sets.about import ABOUT_FIELDS, About
from kami.sets.domains import CARD_FIELDS, LABELS, TILE_FIELDS
from kami.sets.faults import Fault, set_faults
from kami.sets.limits import MAX_CARDS, MAX_ID, MAX_PICTURES, MAX_TEXT, MAX_TILES, MEGABYTE
from kami.sets.typed import tidy, tidy_lines
from kami.words import phrase

FIELDS = {"tiles": TILE_FIELDS, "cards": CARD_FIELDS}

Value = (
    bool
    | Annotated[int, Field(gt=-(10**15), lt=10**15)]
    | Annotated[str, Field(max_length=MAX_TEXT)]
    | None
)
Options = Annotated[dict[str, Value | list[Value]], Field(max_length=100)]
Piece = Annotated[dict[str, Value], Field(max_length=20)]


class Draft(BaseModel):
    rules: Options = {}
    tiles: Annotated[list[Piece], Field(max_length=MAX_TILES)] = []
    cards: Annotated[list[Piece], Field(max_length=MAX_CARDS)] = []
    about: dict[str, str] = {}

    @field_validator("about")
    @classmethod
    def _within_limits(cls, about: dict[str, str]) -> dict[str, str]:
        if any(len(text) > ABOUT_FIELDS.get(name, -1) for name, text in about.items()):
            raise ValueError
        return about

    @classmethod
    def of(cls, game_set: GameSet) -> "Draft":
        """One set has one draft, however it was typed, so that equal versions can be told."""
        data = game_set.to_json()
        for written, piece in zip(
            data["tiles"] + data["cards"], game_set.tiles + game_set.cards, strict=True
        ):
            if piece.picture:
                written["picture"] = digest(piece.picture)
        rules, about = game_set.rules.unusual(), game_set.about.to_json()
        return cls(rules=rules, tiles=data["tiles"], cards=data["cards"], about=about)

    def pieces(self, part: str) -> list[dict[str, Any]]:
        return self.tiles if part == "tiles" else self.cards

    def faults(self, picture_sizes: Mapping[str, int]) -> Iterator[Fault]:
        yield from set_faults(self.model_dump())
        total = 0
        for part in FIELDS:
            for index, piece in enumerate(self.pieces(part)):
                if not (name := piece.get("picture")):
                    continue
                if name not in picture_sizes:
                    yield Fault(part, phrase("workshop.refused.picture"), index, "picture")
                elif total <= MAX_PICTURES < (total := total + picture_sizes[name]):
                    cause = phrase("workshop.refused.pictures", most=MAX_PICTURES // MEGABYTE)
                    yield Fault(part, cause, index, "picture")

    def unprintable(self) -> Iterator[Fault]:
        """These spoil no game, so they are no faults of the draft."""
        for part in FIELDS:
            for index, piece in enumerate(self.pieces(part)):
                for name in PRINTED_FIELDS if piece.get("count") else ():
                    if characters := lacking(tidy_lines(str(piece.get(name) or ""))):
                        cause = phrase("workshop.unprintable", characters=characters)
                        yield Fault(part, cause, index, name)

    def game_set(self, picture: Callable[[str], bytes]) -> GameSet:
        data = {part: [tidied(piece) for piece in self.pieces(part)] for part in FIELDS}
        tiles, cards = (
            [picture(piece["picture"]) if piece.get("picture") else b"" for piece in data[part]]
            for part in FIELDS
        )
        about = {n: (tidy_lines if n == "note" else tidy)(text) for n, text in self.about.items()}
        about = {name: text[: ABOUT_FIELDS[name]] for name, text in about.items()}
        game_set = GameSet.from_json({**data, "rules": self.rules})
        return replace(game_set, about=About(**about)).with_pictures(tiles, cards)

    def canonical(self) -> "Draft":
        """What `Draft.of` gives for this sound draft's set, without loading a picture."""
        plain = Draft.of(self.game_set(lambda _: b""))
        for written, piece in zip(plain.tiles + plain.cards, self.tiles + self.cards, strict=True):
            if piece.get("picture"):
                written["picture"] = piece["picture"]
        return plain


def tidied(piece: Mapping[str, Any]) -> dict[str, Any]:
    """A piece as a set file would give it."""
    labels = {n: tidy_lines(str(piece.get(n) or "")[:most]) for n, most in LABELS.items()}
    if isinstance(piece.get("id"), str):
        labels["id"] = unicodedata.normalize("NFC", piece["id"])[:MAX_ID]
    return {**piece, **labels, **({"stat": None} if piece.get("change") == 0 else {})}


def digest(picture: bytes) -> str:
    return sha256(picture).hexdigest()
