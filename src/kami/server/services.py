"""The parts of one running server, which its routes share."""

from dataclasses import dataclass, field
from pathlib import Path

from kami.server.games.bot_pool import BotPool
from kami.server.games.engine_loader import EngineLoader
from kami.server.games.registry import Registry
from kami.server.http import limits
from kami.server.http.art_cache import ArtCache
from kami.server.http.auth import Owners
from kami.server.http.limits import Allowance, Occupancy
from kami.server.runtime.hosting import Hosting
from kami.server.storage.database import Database


@dataclass
class Services:
    folder: Path
    database: Database
    owners: Owners
    hosting: Hosting
    engine: EngineLoader
    bots: BotPool
    registry: Registry
    art: ArtCache
    new_games: Allowance = field(default_factory=lambda: Allowance(limits.GAMES_A_MINUTE))
    messages: Allowance = field(default_factory=lambda: Allowance(limits.MESSAGES_A_MINUTE))
    feedback: Allowance = field(default_factory=lambda: Allowance(limits.FEEDBACK_A_MINUTE))
    channels: Occupancy = field(
        default_factory=lambda: Occupancy(limits.MAX_CHANNELS, limits.CHANNELS_AN_ADDRESS)
    )
