"""Finds everything that is wrong with a set in its JSON form."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kami.sets.domains import CARD_FIELDS, TILE_FIELDS, Domain
from kami.sets.limits import MAX_CARDS, MAX_TILES
from kami.sets.pieces import STARTING_ROWS, STARTING_WIDTH
from kami.sets.rules import OPTIONS
from kami.words import Phrase, phrase, quoted


@dataclass(frozen=True)
class Fault:
    """A cause and where it is, so that each reader can name the place in its own terms."""

    part: str  # "tiles", "cards" or "rules"
    cause: Phrase
    index: int | None = None  # of the tile or card, from 0
    field: str | None = None  # or the option's name

    def in_json(self) -> Phrase:
        place: str | Phrase = self.part
        if self.index is not None:
            place = phrase(f"sets.place.{self.part}", number=self.index + 1)
        if self.field is None:
            return phrase("sets.at", place=place, cause=self.cause)
        return phrase("sets.at_field", place=place, field=self.field, cause=self.cause)


def set_faults(data: Mapping[str, Any]) -> Iterator[Fault]:
    yield from rule_faults(data.get("rules", {}))
    tile_faults = list(_piece_faults("tiles", data.get("tiles"), TILE_FIELDS, MAX_TILES))
    yield from tile_faults
    # Without these fields the tiles cannot be counted.
    if not any(fault.field in (None, "terrain", "coast", "count") for fault in tile_faults):
        yield from _starting_map_faults(data["tiles"])
    yield from _piece_faults("cards", data.get("cards"), CARD_FIELDS, MAX_CARDS)


def rule_faults(options: object) -> Iterator[Fault]:
    if not isinstance(options, Mapping):
        yield Fault("rules", phrase("sets.not_object"))
        return
    for name, value in options.items():
        if name not in OPTIONS:
            cause = phrase("sets.unknown_option", name=quoted(name), known=", ".join(OPTIONS))
            yield Fault("rules", cause)
        elif not OPTIONS[name].allows(value):
            yield Fault("rules", wrong_value(value, OPTIONS[name]), field=name)


def wrong_value(value: object, domain: Domain) -> Phrase:
    if value is None:
        return phrase("sets.missing", expected=domain.expected())
    return phrase("sets.wrong", value=quoted(value), expected=domain.expected())


def _piece_faults(
    part: str, pieces: object, fields: Mapping[str, Domain], most: int
) -> Iterator[Fault]:
    if not isinstance(pieces, list):
        yield Fault(part, phrase("sets.not_list"))
        return
    if len(pieces) > most:
        yield Fault(part, phrase("sets.too_many", count=len(pieces), most=most))
        return
    ids: set[str] = set()
    total = 0
    for index, piece in enumerate(pieces):
        if not isinstance(piece, Mapping):
            yield Fault(part, phrase("sets.not_object"), index)
            continue
        wrong = [name for name, domain in fields.items() if not domain.allows(piece.get(name))]
        for name in wrong:
            yield Fault(part, wrong_value(piece.get(name), fields[name]), index, name)
        if "id" not in wrong:
            if piece["id"] in ids:
                yield Fault(part, phrase("sets.twin", id=quoted(piece["id"])), index, "id")
            ids.add(piece["id"])
        if "change" in fields.keys() - wrong and piece["change"] and piece.get("stat") is None:
            yield Fault(part, phrase("sets.change_without_stat"), index, "stat")
        if "count" not in wrong:
            total += piece["count"]
    if total > most:
        yield Fault(part, phrase("sets.too_many", count=total, most=most))


def _starting_map_faults(tiles: Sequence[Mapping[str, Any]]) -> Iterator[Fault]:
    for terrain, rows in Counter(STARTING_ROWS).items():
        found = sum(t["count"] for t in tiles if t["terrain"] == terrain and not t["coast"])
        if found < rows * STARTING_WIDTH:
            cause = phrase(
                "sets.starting_map",
                terrain=phrase(f"terms.terrain.{terrain}"),
                needed=rows * STARTING_WIDTH,
                found=found,
            )
            yield Fault("tiles", cause)
