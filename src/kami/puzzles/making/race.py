"""Compares lines with a favourite, in as few imagined games as will do."""

from math import sqrt
from operator import sub
from statistics import fmean

from kami.bots.master.chances import Estimator
from kami.bots.steps import finish
from kami.game import Game
from kami.puzzles.puzzle import Line

_BATCHES = 3, 9, 24, 60  # A line is tried in these batches of games, until it is decided.
_ERRORS = 2.0  # It is decided once its loss is this many standard errors from the bar.
_LEAST_SPREAD = 0.12  # A few games can miss a rare battle, so their spread counts as at least this.


class Race:
    def __init__(self, game: Game, favourite: Line) -> None:
        self.estimator, self._at_once = Estimator(game), Estimator(game, rounds=0)
        self._favourite = tuple(favourite)
        self._known: dict[tuple[tuple[str, ...], int], list[float]] = {}
        self.first_look = self._look(favourite)

    def glance(self, line: Line) -> float:
        """Returns a line's loss by master's value alone, with no turn imagined after it."""
        return self.first_look - self._look(line)

    def loss(self, line: Line, bar: float, batches: int = len(_BATCHES)) -> float:
        """Returns a line's loss, measured just well enough to tell on which side of a bar it is."""
        losses: list[float] = []
        for batch in range(batches):
            losses += map(sub, self._trials(self._favourite, batch), self._trials(line, batch))
            mean = fmean(losses)
            spread = sqrt(sum((each - mean) ** 2 for each in losses) / (len(losses) - 1))
            if abs(mean - bar) > _ERRORS * max(spread, _LEAST_SPREAD) / sqrt(len(losses)):
                break
        return mean

    def _look(self, line: Line) -> float:
        return finish(self._at_once.trials(line, 1, 1))[0]

    def _trials(self, line: Line, batch: int) -> list[float]:
        if (key := (tuple(line), batch)) not in self._known:
            self._known[key] = finish(self.estimator.trials(line, 1 + batch, _BATCHES[batch]))
        return self._known[key]
