"""A finished review as the text that every host stores.

The text is a checksum, a line break and the review's JSON. The checksum also covers the game's
events and the program that reviewed them. So one comparison rejects a review that is damaged, that
is of another game, or that an earlier master made and today's hints would contradict.
"""

import hashlib
import json
from functools import cache
from pathlib import Path

import kami
from kami.bots.teacher.review import Review
from kami.game import Game

# A review depends on the code, the weights and the phrases of these packages.
_PACKAGES = ("words", "sets", "engine", "game", "bots")
_SUFFIXES = (".py", ".npz", ".toml")
_SOURCE = Path(kami.__file__).parent


def kept_text(game: Game, review: Review) -> str:
    content = json.dumps(review, separators=(",", ":"))
    return f"{_checksum(game, content)}\n{content}"


def review_in(game: Game, text: str) -> Review | None:
    """Reads a kept review. It gives None unless this program would make the very same one."""
    checksum, _, content = text.partition("\n")
    return json.loads(content) if content and checksum == _checksum(game, content) else None


def _checksum(game: Game, content: str) -> str:
    return hashlib.sha256(json.dumps([_program(), [*game.events], content]).encode()).hexdigest()


@cache
def _program() -> str:
    digest = hashlib.sha256()
    for path in sorted(path for name in _PACKAGES for path in (_SOURCE / name).rglob("*")):
        if path.suffix in _SUFFIXES and path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()
