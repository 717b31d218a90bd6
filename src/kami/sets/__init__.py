"""Pieces, maps, powers and rule options as plain values."""

from kami.sets.game_set import EDITION_NAMES, GameSet, default_set, edition_set
from kami.sets.pieces import CLANS, SIDES, STATS, TERRAINS, Card, Patron, Tile, rival
from kami.sets.powers import Power
from kami.sets.rules import EDITIONS, HOUSE_RULES, OPTIONS, Rules

__all__ = [
    "CLANS",
    "EDITIONS",
    "EDITION_NAMES",
    "HOUSE_RULES",
    "OPTIONS",
    "SIDES",
    "STATS",
    "TERRAINS",
    "Card",
    "GameSet",
    "Patron",
    "Power",
    "Rules",
    "Tile",
    "default_set",
    "edition_set",
    "rival",
]
