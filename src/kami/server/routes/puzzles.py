"""The puzzles that the server offers: ours, and those in its data folder."""

from functools import lru_cache

from kami.puzzles.files import own_folder, puzzles_of
from kami.puzzles.puzzle import Puzzle
from kami.server.http.errors import logger
from kami.server.services import Services
from kami.sets import GameSet
from kami.words import BadInput


def served_puzzles(services: Services, game_set: GameSet) -> list[Puzzle]:
    """A file that cannot be read is the owner's to mend, and must not cost visitors their page."""
    try:
        return puzzles_of(game_set, own_folder(services.folder))
    except BadInput as error:
        _warn_once(str(error))
        return puzzles_of(game_set)


@lru_cache(maxsize=64)
def _warn_once(text: str) -> None:
    logger.warning(text)
