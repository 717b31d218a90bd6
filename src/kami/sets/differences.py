"""How one set differs from another."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from kami.sets.domains import CARD_FIELDS, TILE_FIELDS
from kami.sets.game_set import GameSet
from kami.sets.rules import Rules

Value = bool | int | str | list[int] | None


class Difference(TypedDict):
    """A field that has changed, or else a piece that was added or removed."""

    part: Literal["rules", "tiles", "cards", "about"]
    id: NotRequired[str]
    added: NotRequired[bool]
    field: NotRequired[str]
    old: NotRequired[Value]
    new: NotRequired[Value]


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[Difference]:
    """Between two sound sets in their JSON form. The order of the pieces is no difference."""
    before, after = (Rules().changed(each["rules"]).to_json(every=True) for each in (old, new))
    yield from _of_fields({"part": "rules"}, before, after)
    for part in ("tiles", "cards"):
        before, after = ({piece["id"]: piece for piece in each[part]} for each in (old, new))
        for name in before | after:
            if name in before and name in after:
                yield from _of_fields({"part": part, "id": name}, before[name], after[name])
            else:
                yield {"part": part, "id": name, "added": name in after}
    yield from _of_fields({"part": "about"}, old.get("about", {}), new.get("about", {}))


def _of_fields(
    place: Difference, before: dict[str, Any], after: dict[str, Any]
) -> Iterator[Difference]:
    for name in before | after:
        if before.get(name) != after.get(name):
            yield {**place, "field": name, "old": before.get(name), "new": after.get(name)}


def changes_play(difference: Difference) -> bool:
    """A name, a text or a picture does not."""
    field = difference.get("field")
    return difference["part"] == "rules" or field is None or field in TILE_FIELDS | CARD_FIELDS


def play_key(game_set: GameSet) -> str:
    """The same for sets that play alike, whatever their order, names, texts and pictures."""
    parts = (game_set.tiles, TILE_FIELDS), (game_set.cards, CARD_FIELDS)
    pieces = [
        {piece.id: [getattr(piece, name) for name in fields] for piece in part}
        for part, fields in parts
    ]
    facts = json.dumps([game_set.rules.unusual(), *pieces], sort_keys=True)
    return hashlib.sha256(facts.encode()).hexdigest()[:32]
