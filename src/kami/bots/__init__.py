"""Computer players. A choice depends only on a seed, an effort and what the clan has seen."""

import secrets
from collections.abc import Callable

from kami.bots.bot import Bot, HeuristicBot
from kami.bots.bot_state import STYLES
from kami.bots.heuristic.dispatch import heuristic_choice
from kami.bots.master.bot import MAX_EFFORT, Advice, MasterBot
from kami.bots.master.search import think
from kami.bots.ranks import BLENDS, RANKS, BlendedBot
from kami.engine.legal import list_legal
from kami.engine.powers import add_up_powers
from kami.engine.referee import try_event
from kami.engine.routes import find_routes
from kami.engine.secrets import guess_hand
from kami.native import load
from kami.words import BadInput, phrase, quoted

__all__ = [
    "LEVELS",
    "OPPONENTS",
    "RANKS",
    "STYLES",
    "Advice",
    "Bot",
    "MasterBot",
    "create",
    "warm_up",
]

LEVELS = ("random", "novice", "adept", "master")
OPPONENTS = ("random", *RANKS)
MAX_SECONDS = 3600

# The entries that a game needs, each with the share of the compiling that is done after it.
ENTRIES: dict[Callable[..., object], float] = {
    add_up_powers: 0.05,
    try_event: 0.2,
    list_legal: 0.27,
    find_routes: 0.3,
    guess_hand: 0.32,
    heuristic_choice: 0.5,
    think: 1.0,
}


def create(
    level: str, seed: int | None = None, effort: int | None = None, seconds: float | None = None
) -> Bot:
    """Makes the bot of a level, a rank or one of adept's STYLES.

    Only master uses `effort` or `seconds`.
    """
    if level not in (*OPPONENTS, *STYLES):
        known = ", ".join((*OPPONENTS, *STYLES))
        raise BadInput(phrase("bots.unknown_level", name=quoted(level), known=known))
    if effort is not None and not (isinstance(effort, int) and 0 < effort <= MAX_EFFORT):
        raise BadInput(phrase("bots.bad_effort", value=quoted(effort), most=MAX_EFFORT))
    if seconds is not None and not (
        isinstance(seconds, int | float) and 0 < seconds <= MAX_SECONDS
    ):
        raise BadInput(phrase("bots.bad_seconds", value=quoted(seconds), most=MAX_SECONDS))
    if effort is not None and seconds is not None:
        raise BadInput(phrase("bots.effort_and_seconds"))
    seed = secrets.randbits(63) if seed is None else int(seed) % 2**63
    if level in BLENDS:
        return BlendedBot(BLENDS[level], seed)
    return MasterBot(seed, effort, seconds) if level == "master" else HeuristicBot(level, seed)


def warm_up(
    progress: Callable[[float], object] = lambda fraction: None, *, compile: bool = True
) -> bool:
    """Loads the compiled code of every level, and returns whether all of it is ready.

    With `compile=False` it loads only what is already in the cache.
    """
    for entry, done in ENTRIES.items():
        if not load(entry, compile=compile):
            return False
        progress(done)
    return True
