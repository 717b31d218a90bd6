"""How much the check and the trials may play.

Work is estimated and never timed, so that a seed always gives the same report. The unit of work is
one game of the default set between quick masters.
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
FEWEST_SEEDS = 16  # Fewer seeds than this are not worth playing.

_WORK, _USUAL_GAMES = 5600, 10_000  # the work and the games of a default report
_GROWTH = 0.75  # a smaller run keeps more than its share, or its trials would show nothing
_LEAST_LEFT = 0.5  # This share of the work is left, however much the run's own games took.
_GAMES_A_CHECKED = 8  # A check plays at most one game for every so many of the run's.
_USUAL_CHOICES = 170  # the choices in a game of the default set
# Adept's work, as a share of the quick master's. No lower level is slower.
_ADEPT, _ADEPT_WITH_POWERS = 1 / 30, 1 / 20


def game_work(plain: Plain, game_set: GameSet, player: Player) -> float:
    """Estimates the work of one game like these.

    It grows faster than the number of choices, since the map grows too.
    """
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
        """The size of the run, in games. A game of master's counts as several, by its effort."""
        effort = self.run.player(self.run.level).effort or 0
        return max(self.run.games, min(_USUAL_GAMES, self.run.games * effort // QUICK_EFFORT))

    @property
    def has_trials(self) -> bool:
        return self.games >= FEWEST_FOR_TRIALS

    @property
    def has_check(self) -> bool:
        """Only adept is checked. Whoever asks for another level wants that level's figures."""
        return self.has_trials and self.run.level == "adept"

    @property
    def judge(self) -> Player:
        """The player who plays the checks, and the trials of the plain measures."""
        return QUICK_MASTER if self.run.level in ("adept", "master") else Player(self.run.level)

    def check_seeds(self, work: float, work_a_seed: float) -> int:
        """Returns how many seeds a check plays with this work, or 0 if they would be too few."""
        seeds = min(int(work / work_a_seed), self.games // _GAMES_A_CHECKED)
        return seeds if seeds >= FEWEST_SEEDS else 0

    def work_left(self, spent: float) -> float:
        whole = _WORK * math.pow(self.games / _USUAL_GAMES, _GROWTH)
        return max(_LEAST_LEFT * whole, whole - spent)
