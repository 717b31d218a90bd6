"""How much the check and the trials may play. Work is reckoned and not timed, so figures repeat.

The unit of work is one game of the default set between quick masters.
"""

import math
from dataclasses import dataclass

from kami.bots.matches.players import Player
from kami.lab.simulate.runs import Run
from kami.lab.stats.results import Plain
from kami.sets import GameSet

QUICK_EFFORT = 50
QUICK_MASTER = Player("master", QUICK_EFFORT)
FEWEST_FOR_TRIALS = 500  # games that a run must ask for, to have a check and trials
FEWEST_SEEDS = 16  # that are worth playing

_WORK, _USUAL_GAMES = 5600, 10_000  # a default report's
_GROWTH = 0.75  # a smaller run keeps more than its share, or its trials would show nothing
_LEAST_LEFT = 0.5  # of the work, however much the run's own games took
_USUAL_CHOICES = 170  # in a game
_ADEPT, _ADEPT_WITH_POWERS = 1 / 30, 1 / 20  # of the quick master's work; no lower level is slower


def game_work(plain: Plain, game_set: GameSet, player: Player) -> float:
    """Of one game like these. It grows faster than their choices, since the map grows too."""
    choices, rounds = plain["choices"], plain["rounds"]
    assert choices
    assert rounds
    length = math.pow(max(0.5, 2 * choices.value * rounds.value / _USUAL_CHOICES), 1.6)
    powers = len(game_set.held_powers)
    kinds = len(game_set.tiles) + len(game_set.cards)
    work = length * (0.9 + 0.3 * math.sqrt(powers) + powers / 100 + kinds / 400)
    if player.name == "master":
        return work * max(1, (player.effort or QUICK_EFFORT) / QUICK_EFFORT)
    return work * (_ADEPT_WITH_POWERS if powers else _ADEPT)


@dataclass(frozen=True)
class Budget:
    run: Run

    @property
    def games(self) -> int:
        """The run's, or as many of a lower level's as its master's would pay for."""
        effort = self.run.player(self.run.level).effort or 0
        return max(self.run.games, min(_USUAL_GAMES, self.run.games * effort // QUICK_EFFORT))

    @property
    def has_trials(self) -> bool:
        return self.games >= FEWEST_FOR_TRIALS

    @property
    def has_check(self) -> bool:
        """Whoever asks for a lower level wants to see how that level plays."""
        return self.has_trials and self.run.level == "adept"

    @property
    def judge(self) -> Player:
        """Who plays the trials of the plain measures."""
        return QUICK_MASTER if self.run.level in ("adept", "master") else Player(self.run.level)

    def work_left(self, spent: float) -> float:
        whole = _WORK * math.pow(self.games / _USUAL_GAMES, _GROWTH)
        return max(_LEAST_LEFT * whole, whole - spent)
