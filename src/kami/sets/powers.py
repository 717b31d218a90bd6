"""Section 13: the words of a power, and which of them go together."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

HOLDERS = ("set", "patron", "tile", "card")

GIFTS = ("points", "hasten", "delay", "deploy")
STRIKES = ("banish", "push")  # these have a target
EFFECTS = (
    *("attack", "defend", "land", "move", "hand", "pawns", "rounds", "strength"),
    *GIFTS,
    *("moves", "draws"),
    *STRIKES,
)
POSITIVE_EFFECTS = ("hasten", "delay", "deploy", "moves", "draws", *STRIKES)

PLACES = ("forest", "city", "mountain", "coast", "island")
ROLES = ("attacking", "defending")
CONDITIONS = ("behind", "ahead", "fewer_temples", *PLACES, *ROLES, "most")
COUNTS = ("temple", *PLACES, "trio", "group", "neighbour", "pawn", "gap")


class MomentRule(NamedTuple):
    """A row of the table in rule 13.2."""

    effects: tuple[str, ...]
    holders: tuple[str, ...]
    here: tuple[str, ...]  # the holders whose powers have a "here" at this moment
    in_battle: bool = False


_LASTING = ("set", "patron", "tile")
MOMENTS = {
    "always": MomentRule(EFFECTS[:6], _LASTING, ("tile",)),
    "wait": MomentRule(("rounds",), _LASTING, _LASTING),
    "start": MomentRule(GIFTS, ("set", "patron"), ()),
    "turn": MomentRule(GIFTS, _LASTING, ("tile",)),
    "build": MomentRule(GIFTS, _LASTING, _LASTING),
    "invoke": MomentRule((*GIFTS, "moves", "draws", *STRIKES), ("card",), ()),
    "battle": MomentRule(("strength",), HOLDERS, HOLDERS, in_battle=True),
    "win": MomentRule(GIFTS, HOLDERS, HOLDERS, in_battle=True),
    "lose": MomentRule(GIFTS, HOLDERS, HOLDERS, in_battle=True),
    "end": MomentRule(("points",), _LASTING, ("tile",)),
}


@dataclass(frozen=True, kw_only=True)
class Power:
    when: str
    condition: str | None = None  # its "if"
    do: str
    amount: int
    per: str | None = None

    @classmethod
    def from_json(cls, row: Mapping[str, Any]) -> "Power":
        """Of a row that is already checked."""
        return cls(
            when=row["when"],
            condition=row.get("if"),
            do=row["do"],
            amount=row["amount"],
            per=row.get("per"),
        )

    def to_json(self) -> dict[str, Any]:
        row = {"when": self.when, "if": self.condition, "do": self.do}
        row_with_amount = {**row, "amount": self.amount, "per": self.per}
        return {name: value for name, value in row_with_amount.items() if value is not None}


class HeldPower(NamedTuple):
    """A power, with what it is written on."""

    holder: str
    id: str  # of the piece; empty for the set itself
    power: Power


def moments_for(holder: str) -> list[str]:
    return [when for when, rule in MOMENTS.items() if holder in rule.holders]


def conditions_for(holder: str, when: str) -> list[str]:
    rule = MOMENTS[when]
    barred = (() if holder in rule.here else PLACES) + (() if rule.in_battle else ROLES)
    return [condition for condition in CONDITIONS if condition not in barred]


def counts_for(holder: str, when: str) -> list[str]:
    return [count for count in COUNTS if count != "neighbour" or holder in MOMENTS[when].here]
