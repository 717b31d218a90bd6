"""The rule options of section 9, our house rules, and the editions that bundle them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kami.sets.domains import Choice, Domain, Number, Numbers
from kami.sets.limits import MAX_HAND, MAX_NUMBER, MAX_PAWNS, MAX_ROUNDS, MAX_TEMPLES

OPTIONS: dict[str, Domain] = {
    "attack": Number(-MAX_NUMBER, MAX_NUMBER),
    "defend": Number(-MAX_NUMBER, MAX_NUMBER),
    "land": Number(0, MAX_NUMBER),
    "move": Number(0, MAX_NUMBER),
    "hand": Number(0, MAX_HAND),
    "temples": Number(1, MAX_TEMPLES),
    "pawn_unlocks": Numbers(Number(0, MAX_TEMPLES), MAX_PAWNS - 1),
    "sea_cost": Number(0, MAX_NUMBER),
    "island_bonus": Number(0, MAX_NUMBER),
    "round_limit": Number(1, MAX_ROUNDS),
    "cards_per_turn": Choice(("both", "one")),
    "land_tiles": Choice(("all", "first")),
    "battle_card": Choice(("required", "optional")),
    "losses": Choice(("all", "one")),
    "movement": Choice(("turning", "straight")),
    "coast": Choice(("strict", "loose")),
    "refill": Choice(("full", "one")),
    "ending": Choice(("sudden", "round")),
    "blue_bonus": Number(0, MAX_NUMBER),
    "blue_move": Number(0, MAX_NUMBER),
    "discards": Number(0, MAX_HAND),
    "battle_prize": Number(0, MAX_NUMBER),
}

# Ours, not the designers': each is off at 0.
HOUSE_RULES = ("blue_bonus", "blue_move", "discards", "battle_prize")

EDITIONS: dict[str, Mapping[str, Any]] = {
    "prototype": {},
    "tuned": {"ending": "round", "attack": 4, "blue_move": 1, "discards": 1},
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A record leaves out options at these defaults, so they can never change."""

    attack: int = 3
    defend: int = 3
    land: int = 1
    move: int = 2
    hand: int = 5
    temples: int = 15
    pawn_unlocks: tuple[int, ...] = (3, 5, 9, 10)
    sea_cost: int = 1
    island_bonus: int = 1
    round_limit: int = 100
    cards_per_turn: str = "both"
    land_tiles: str = "all"
    battle_card: str = "required"
    losses: str = "all"
    movement: str = "turning"
    coast: str = "strict"
    refill: str = "full"
    ending: str = "sudden"
    blue_bonus: int = 0  # points that blue starts with
    blue_move: int = 0  # added to blue's base Move
    discards: int = 0  # cards that the mover may discard in its march
    battle_prize: int = 0  # points for winning a battle

    # The options that someone set, so that a record gives back what it was given.
    stated: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def pawns(self) -> int:
        return len(self.pawn_unlocks) + 1

    def base(self, stat: str, clan: str) -> int:
        """A clan's stat before any temple."""
        base: int = getattr(self, stat)
        return base + self.blue_move * (stat == "move" and clan == "blue")

    def changed(self, options: Mapping[str, Any]) -> "Rules":
        """These rules with some options, already checked, set anew."""
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in options.items()
        }
        return replace(self, **values, stated=tuple(dict.fromkeys((*self.stated, *options))))

    def to_json(self, *, every: bool = False) -> dict[str, Any]:
        """The options that were set or differ from their defaults, or `every` one."""
        values = {name: getattr(self, name) for name in OPTIONS}
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in values.items()
            if every or name in self.stated or value != getattr(Rules, name)
        }
