"""A set: the pieces, the map, the powers and the rule options of one version of the game."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from kami.sets.about import About
from kami.sets.by_hand import LeftOut, design_faults, left_out_of
from kami.sets.domains import CARD_FIELDS, LABELS, PIECE_FIELDS, TILE_FIELDS, Domain, Flag, Number
from kami.sets.drawings import drawing_names
from kami.sets.emblems import with_emblems, without_needless_drawings
from kami.sets.faults import (
    LATEST_FORMAT,
    Fault,
    check_format,
    format_of,
    given,
    rule_faults,
    set_faults,
)
from kami.sets.gods import GODS, about_text, gods_about, gods_json, piece_name
from kami.sets.pieces import HOLDER_OF, Card, Patron, Piece, Tile
from kami.sets.powers import (
    FORMAT_OF_INVENTIONS,
    SEASONS,
    HeldPower,
    Power,
    as_read_in,
    earliest_format,
)
from kami.sets.rules import EDITIONS, Rules
from kami.sets.starting_map import DEFAULT_MAP, trimmed
from kami.words import BadInput, phrase, quoted

P = TypeVar("P", bound=Piece)

EDITION_NAMES = (*EDITIONS, GODS)


@dataclass(frozen=True)
class GameSet:
    """Pieces that are played by hand wait in `left_out`, where no game or record meets them.

    To print or edit a set, `boxed` puts them back among the others.
    """

    tiles: tuple[Tile, ...]
    cards: tuple[Card, ...]
    rules: Rules = field(default_factory=Rules)
    about: About = field(default_factory=About)
    patrons: tuple[Patron, ...] = ()
    powers: tuple[Power, ...] = ()  # its own, which both clans have
    map: tuple[str, ...] = DEFAULT_MAP
    left_out: tuple[LeftOut, ...] = ()

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "GameSet":
        """Reads the set of a record. BadInput names the first fault."""
        check_format(given(data, "format", 1))
        _refuse(set_faults(data))
        return cls._from_sound_json(data)

    @classmethod
    def from_design(cls, data: Mapping[str, Any]) -> "GameSet":
        """Reads a set as a designer writes it, where a piece may be `by_hand`. It comes `boxed`."""
        _refuse(design_faults(data))
        game_set = cls._from_sound_json(data)
        pieces: dict[str, Any] = {
            part: tuple(
                replace(piece, by_hand=typed.get("by_hand") or "")
                for piece, typed in zip(each, data[part], strict=True)
            )
            for part, each in game_set.pieces.items()
            if each
        }
        pieces["patrons"] = without_needless_drawings(pieces.get("patrons", ()))
        return replace(game_set, **pieces)

    @classmethod
    def _from_sound_json(cls, data: Mapping[str, Any]) -> "GameSet":
        version = format_of(data)
        game_set = cls(
            tuple(Tile(**_values(tile, "tiles", version)) for tile in data["tiles"]),
            tuple(Card(**_values(card, "cards", version)) for card in data["cards"]),
            Rules().changed(data.get("rules", {})),
        )
        if version < FORMAT_OF_INVENTIONS:
            return game_set
        patrons = (Patron(**_values(p, "patrons", version)) for p in given(data, "patrons", ()))
        rows = trimmed(given(data, "map", DEFAULT_MAP))
        return replace(game_set, patrons=tuple(patrons), powers=_powers(data, version), map=rows)

    def to_json(self) -> dict[str, Any]:
        """Writes the set as a record holds it, in the earliest format that can.

        Format 1 is not stated. It has no pictures, no `about` and nothing of `left_out`.
        """
        data = {
            "rules": self.rules.to_json(),
            "tiles": [_json(tile, "tiles") for tile in self.tiles],
            "cards": [_json(card, "cards") for card in self.cards],
        }
        if not self.invents:
            return data
        inventions = {
            "map": [] if self.map == DEFAULT_MAP else [*self.map],
            "powers": [power.to_json() for power in self.powers],
            "patrons": [_json(patron, "patrons") for patron in self.patrons],
        }
        used = {key: value for key, value in inventions.items() if value}
        version = earliest_format((each.holder, each.power.to_json()) for each in self.held_powers)
        return {"format": version, **used, **data}

    @property
    def pieces(self) -> dict[str, tuple[Piece, ...]]:
        return {"tiles": self.tiles, "cards": self.cards, "patrons": self.patrons}

    def boxed(self) -> "GameSet":
        """Returns the set with all its pieces, as it is printed and edited."""
        if not self.left_out:
            return self
        pieces: dict[str, Any] = dict(self.pieces)
        for part, place, piece in self.left_out:
            pieces[part] = (*pieces[part][:place], piece, *pieces[part][place:])
        return replace(self, **pieces, left_out=())

    def played(self) -> "GameSet":
        """Returns the set as a program plays it, with the pieces played by hand in `left_out`."""
        if not any(piece.by_hand for part in self.pieces.values() for piece in part):
            return self
        boxed = self.boxed()
        left_out = left_out_of(boxed.pieces)
        gone = {(part, place) for part, place, _ in left_out}
        pieces: dict[str, Any] = {
            part: tuple(piece for place, piece in enumerate(each) if (part, place) not in gone)
            for part, each in boxed.pieces.items()
        }
        return replace(self, **pieces, left_out=left_out)

    @property
    def drawn_patrons(self) -> tuple[Patron, ...]:
        """Its patrons with the drawings that they have in this set."""
        drawn = {patron.id: patron for patron in with_emblems(self.boxed().patrons)}
        return tuple(drawn[patron.id] for patron in self.patrons)

    @property
    def held_powers(self) -> list[HeldPower]:
        """All the set's powers. A power's index in this list is its number in views and logs."""
        return [HeldPower("set", "", power) for power in self.powers] + [
            HeldPower(HOLDER_OF[part], piece.id, power)
            for part in ("patrons", "tiles", "cards")
            for piece in self.pieces[part]
            for power in piece.powers
        ]

    @property
    def invents(self) -> bool:
        """Whether it has a map, patrons or powers, and so needs format 2 or later."""
        return bool(self.map != DEFAULT_MAP or self.patrons or self.held_powers)

    @property
    def has_seasons(self) -> bool:
        return any(word in SEASONS for each in self.held_powers for word in each.power.conditions)

    def with_pictures(
        self, tiles: Iterable[bytes], cards: Iterable[bytes], patrons: Iterable[bytes] | None = None
    ) -> "GameSet":
        """Returns this set with a checked picture, or b"", for each of its pieces."""
        return replace(
            self,
            tiles=_pictured(self.tiles, tiles),
            cards=_pictured(self.cards, cards),
            patrons=self.patrons if patrons is None else _pictured(self.patrons, patrons),
        )

    def with_rules(self, options: Mapping[str, Any]) -> "GameSet":
        _refuse(rule_faults(options))
        return replace(self, rules=self.rules.changed(options))

    def with_edition(self, name: str) -> "GameSet":
        """Returns this set with an edition's options.

        The edition `gods` is a whole set, so it can replace only the default set.
        """
        if name == GODS:
            return edition_set(name, None if self == default_set() else self)
        return edition_set(name, self)

    def in_language(self, language: str) -> "GameSet":
        """Returns this set with its bundled names and texts in a language."""
        about = self.about.to_json()
        ours: dict[str, Any] = {name: about_text(text, language) for name, text in about.items()}
        return replace(
            self,
            tiles=_named(self.tiles, language),
            cards=_named(self.cards, language),
            patrons=_named(self.patrons, language),
            about=replace(self.about, **ours),
            left_out=tuple(
                each._replace(piece=_named([each.piece], language)[0]) for each in self.left_out
            ),
        )


def edition_set(name: str | None, chosen: GameSet | None = None) -> GameSet:
    """Returns the set to play for an edition and a chosen set. Either may be None."""
    if name == GODS:
        if chosen is not None:
            raise BadInput(phrase("sets.whole_edition", name=quoted(name)))
        return gods_set()
    if name is None:
        return chosen or default_set()
    if name not in EDITIONS:
        known = ", ".join(EDITION_NAMES)
        raise BadInput(phrase("sets.unknown_edition", name=quoted(name), known=known))
    return (chosen or default_set()).with_rules(EDITIONS[name])


def _refuse(faults: Iterable[Fault]) -> None:
    for fault in islice(faults, 1):
        raise BadInput(fault.in_json())


def _pictured(pieces: Iterable[P], pictures: Iterable[bytes]) -> tuple[P, ...]:
    return tuple(replace(piece, picture=p) for piece, p in zip(pieces, pictures, strict=True))


def _named(pieces: Iterable[P], language: str) -> tuple[P, ...]:
    return tuple(replace(piece, name=piece_name(piece.name, language)) for piece in pieces)


def tile_of(data: Mapping[str, Any]) -> Tile:
    """Reads one tile as `to_json` wrote it."""
    return Tile(**_values(data, "tiles", LATEST_FORMAT))


def _powers(holder: Mapping[str, Any], version: int) -> tuple[Power, ...]:
    rows = given(holder, "powers", ()) if version >= FORMAT_OF_INVENTIONS else ()
    return tuple(Power.from_json(as_read_in(version, row)) for row in rows)


def _values(piece: Mapping[str, Any], part: str, version: int) -> dict[str, Any]:
    values = {name: piece.get(name) for name in PIECE_FIELDS[part]}
    # A label never stops a record from replaying: an odd one is passed over, a long one cut.
    for label, longest in LABELS.items():
        if isinstance(piece.get(label), str):
            values[label] = piece[label][:longest].encode(errors="replace").decode()
    if isinstance(drawing := piece.get("drawing"), str) and drawing in drawing_names(part):
        values["drawing"] = drawing
    return {**values, "powers": _powers(piece, version)}


def _json(piece: Piece, part: str) -> dict[str, Any]:
    labels = [label for label in (*LABELS, "drawing", "by_hand") if getattr(piece, label)]
    data = {name: getattr(piece, name) for name in (*PIECE_FIELDS[part], *labels)}
    return data | ({"powers": [power.to_json() for power in piece.powers]} if piece.powers else {})


@cache
def default_set() -> GameSet:
    """Our tiles and cards, with the default rules."""
    return GameSet.from_json(
        {"tiles": _shipped("tiles", TILE_FIELDS), "cards": _shipped("cards", CARD_FIELDS)}
    )


@cache
def gods_set() -> GameSet:
    """The gods edition, in English."""
    return replace(GameSet.from_json(gods_json("gods.json")), about=About(**gods_about()))


def first_gods_set() -> GameSet:
    """The gods edition as it was first released. Old records and opinions still need it."""
    return replace(GameSet.from_json(gods_json("first_gods.json")), about=gods_set().about)


def _shipped(part: str, fields: Mapping[str, Domain]) -> list[dict[str, object]]:
    def value(text: str, domain: Domain) -> object:
        if isinstance(domain, Number):
            return int(text)
        return text == "yes" if isinstance(domain, Flag) else text or None

    lines = (Path(__file__).parent / "default" / f"{part}.csv").read_text("utf-8").splitlines()
    return [
        {name: value(row[name], fields[name]) for name in fields} for row in csv.DictReader(lines)
    ]
