"""Tiles, cards and rule options as plain values."""

from kami.sets.game_set import GameSet, default_set
from kami.sets.pieces import CLANS, SIDES, STATS, TERRAINS, Card, Tile, rival
from kami.sets.rules import EDITIONS, HOUSE_RULES, OPTIONS, Rules

__all__ = [
    "CLANS",
    "EDITIONS",
    "HOUSE_RULES",
    "OPTIONS",
    "SIDES",
    "STATS",
    "TERRAINS",
    "Card",
    "GameSet",
    "Rules",
    "Tile",
    "default_set",
    "rival",
]
