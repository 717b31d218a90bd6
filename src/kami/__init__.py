"""Kami no Jitsu (Clan Wars). docs/python.md says what programs may rely on."""

from importlib import import_module
from typing import TYPE_CHECKING

from kami.words import BadInput

__all__ = ["BadInput", "Game", "IllegalEvent", "bots"]

if TYPE_CHECKING:
    from kami import bots
    from kami.game import Game, IllegalEvent
else:

    def __getattr__(name: str) -> object:
        """The engine is imported on first use, so that a command starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module 'kami' has no attribute {name!r}")
        return (
            import_module("kami.bots")
            if name == "bots"
            else getattr(import_module("kami.game"), name)
        )
