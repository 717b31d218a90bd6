"""A game in words: its events, its record, each clan's view, and why an event is illegal."""

from kami.game.game import Game
from kami.game.refusals import IllegalEvent

__all__ = ["Game", "IllegalEvent"]
