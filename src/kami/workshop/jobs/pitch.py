"""Joins the lab's count of people's games to the press's sell sheet."""

from collections.abc import Iterable, Mapping
from typing import Any

from kami.lab.people import count_people
from kami.press.pitch.sell_sheet import Pitch
from kami.publish.address import checked_address
from kami.sets import GameSet


def pitch_of(game_set: GameSet, address: str, records: Iterable[Mapping[str, Any]]) -> Pitch:
    return Pitch(checked_address(address), count_people(game_set, records))
