"""A set: the tiles, the cards and the rule options of one version of the game."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from kami.sets.about import About
from kami.sets.domains import CARD_FIELDS, LABELS, TILE_FIELDS, Domain, Flag, Number
from kami.sets.faults import Fault, rule_faults, set_faults
from kami.sets.pieces import Card, Piece, Tile
from kami.sets.rules import EDITIONS, Rules
from kami.words import BadInput, phrase, quoted


@dataclass(frozen=True)
class GameSet:
    tiles: tuple[Tile, ...]
    cards: tuple[Card, ...]
    rules: Rules = field(default_factory=Rules)
    about: About = field(default_factory=About)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "GameSet":
        """Reads the `rules`, `tiles` and `cards` of a record. BadInput names the first fault."""
        _refuse(set_faults(data))
        return cls(
            tuple(Tile(**_values(tile, TILE_FIELDS)) for tile in data["tiles"]),
            tuple(Card(**_values(card, CARD_FIELDS)) for card in data["cards"]),
            Rules().changed(data.get("rules", {})),
        )

    def to_json(self) -> dict[str, Any]:
        """A record's `rules`, `tiles` and `cards`. Pictures and `about` are no part of it."""
        return {
            "rules": self.rules.to_json(),
            "tiles": [_json(tile, TILE_FIELDS) for tile in self.tiles],
            "cards": [_json(card, CARD_FIELDS) for card in self.cards],
        }

    def with_pictures(self, tiles: Iterable[bytes], cards: Iterable[bytes]) -> "GameSet":
        """This set with a checked picture, or b"", for each tile and each card."""
        return replace(
            self,
            tiles=tuple(replace(t, picture=p) for t, p in zip(self.tiles, tiles, strict=True)),
            cards=tuple(replace(c, picture=p) for c, p in zip(self.cards, cards, strict=True)),
        )

    def with_rules(self, options: Mapping[str, Any]) -> "GameSet":
        _refuse(rule_faults(options))
        return replace(self, rules=self.rules.changed(options))

    def with_edition(self, name: str) -> "GameSet":
        if name not in EDITIONS:
            known = ", ".join(EDITIONS)
            raise BadInput(phrase("sets.unknown_edition", name=quoted(name), known=known))
        return self.with_rules(EDITIONS[name])


def _refuse(faults: Iterable[Fault]) -> None:
    for fault in islice(faults, 1):
        raise BadInput(fault.in_json())


def _values(piece: Mapping[str, Any], fields: Iterable[str]) -> dict[str, Any]:
    values = {name: piece.get(name) for name in fields}
    # A label never stops a record from replaying: an odd one is passed over, a long one cut.
    for label, longest in LABELS.items():
        if isinstance(piece.get(label), str):
            values[label] = piece[label][:longest].encode(errors="replace").decode()
    return values


def _json(piece: Piece, fields: Iterable[str]) -> dict[str, Any]:
    labels = [label for label in LABELS if getattr(piece, label)]
    return {name: getattr(piece, name) for name in (*fields, *labels)}


@cache
def default_set() -> GameSet:
    """Our tiles and cards, with the default rules."""
    return GameSet.from_json(
        {"tiles": _shipped("tiles", TILE_FIELDS), "cards": _shipped("cards", CARD_FIELDS)}
    )


def _shipped(part: str, fields: Mapping[str, Domain]) -> list[dict[str, object]]:
    def value(text: str, domain: Domain) -> object:
        if isinstance(domain, Number):
            return int(text)
        return text == "yes" if isinstance(domain, Flag) else text or None

    lines = (Path(__file__).parent / "default" / f"{part}.csv").read_text("utf-8").splitlines()
    return [
        {name: value(row[name], fields[name]) for name in fields} for row in csv.DictReader(lines)
    ]
