"""Rough worths in points, which decide only which of several true reasons is told."""

from typing import NamedTuple

from kami.bots.teacher.reasons.sites import FreeTile, Site
from kami.engine.position import BLUE, RED, Position
from kami.sets import GameSet
from kami.words import Phrase

_STAT_ROUNDS = (1.2, 1.2, 0.5, 2.2)  # the rounds that +1 to each stat is worth, for a whole game


class Reason(NamedTuple):
    weight: float
    topic: str  # Two reasons of one topic are never told together.
    words: Phrase
    is_fault: bool = False  # It speaks of the worse line, and so is told after the better one's.


class Worths:
    """All are multiples of `round`: about what a round of waiting earns on an average tile."""

    def __init__(self, game_set: GameSet, position: Position) -> None:
        tiles, rules = game_set.tiles, game_set.rules
        points = sum(tile.points * tile.count for tile in tiles)
        rounds = sum(max(1, tile.rounds) * tile.count for tile in tiles)
        built = max(position.clans[RED].built, position.clans[BLUE].built)
        self.progress = max(position.round / rules.round_limit, built / rules.temples)
        self.round = (
            max(1.0, points / rounds) + 1
        )  # A quick temple also brings the next one nearer.
        self.temple = 1.5 * self.round  # what an idle pawn loses
        self.pawn = self.round * (1 + 2 * (1 - self.progress))
        self.game = 20 * self.round

    def stat(self, stat: int, change: int) -> float:
        return self.round * _STAT_ROUNDS[stat] * change * (1.1 - self.progress)

    def tile(self, tile: Site | FreeTile) -> float:
        """Returns what a wait is worth by its points and rounds alone. It is always above 0."""
        return max(self.round / 4, self.temple + tile.points - self.round * tile.rounds)

    def site(self, site: Site) -> float:
        stats = sum(self.stat(*each) for each in enumerate(site.stats))
        return max(self.round / 4, self.tile(site) + site.at_end + stats)
