"""Computer players. A choice depends only on a seed, an effort and what the clan has seen."""

import secrets
from collections.abc import Callable

from kami.bots.bot import Bot, InstinctBot
from kami.bots.instinct import choose_by_instinct
from kami.bots.mind import STYLES
from kami.engine.legal import list_legal
from kami.engine.referee import try_event
from kami.engine.routes import find_routes
from kami.native import load
from kami.words import BadInput, phrase, quoted

__all__ = ["LEVELS", "STYLES", "Bot", "create", "warm_up"]

LEVELS = ("random", "novice", "adept")


def create(
    level: str, seed: int | None = None, effort: int | None = None, seconds: float | None = None
) -> Bot:
    if level not in (*LEVELS, *STYLES):
        known = ", ".join((*LEVELS, *STYLES))
        raise BadInput(phrase("bots.unknown_level", name=quoted(level), known=known))
    return InstinctBot(level, secrets.randbits(63) if seed is None else seed)


def warm_up(progress: Callable[[float], object] = lambda fraction: None) -> None:
    """Compiles what a game against any level needs, or reads it from the cache."""
    steps = (0.4, try_event), (0.5, list_legal), (0.55, find_routes), (1.0, choose_by_instinct)
    for done, entry in steps:
        load(entry)
        progress(done)
