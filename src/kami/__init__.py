"""Kami no Jitsu (Clan Wars). docs/python.md says what programs may rely on."""

from kami import bots
from kami.game import Game, IllegalEvent
from kami.words import BadInput

__all__ = ["BadInput", "Game", "IllegalEvent", "bots"]
