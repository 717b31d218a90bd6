"""The parts of one running server, which its routes share."""

from dataclasses import dataclass, field
from pathlib import Path

from kami.server import limits
from kami.server.computer import Computer
from kami.server.database import Database
from kami.server.gallery import Gallery
from kami.server.hall import Hall
from kami.server.hosting import Hosting
from kami.server.limits import Allowance, Occupancy
from kami.server.owners import Owners


@dataclass
class Services:
    folder: Path
    database: Database
    owners: Owners
    hosting: Hosting
    computer: Computer
    hall: Hall
    gallery: Gallery
    new_games: Allowance = field(default_factory=lambda: Allowance(limits.GAMES_A_MINUTE))
    messages: Allowance = field(default_factory=lambda: Allowance(limits.MESSAGES_A_MINUTE))
    channels: Occupancy = field(
        default_factory=lambda: Occupancy(limits.MAX_CHANNELS, limits.CHANNELS_AN_ADDRESS)
    )
